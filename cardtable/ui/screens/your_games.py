"""Every save: who played, when, the score and whose turn it is, and what can be done with it."""

from __future__ import annotations

import asyncio
from functools import partial

from cardtable.errors import Problem
from cardtable.play.storage.saved_games import SavedGame, own_seats, saved_games
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    STRONG,
    TEXT,
    WARN,
    Ink,
    Picture,
    Rect,
    Spot,
    clip,
    label,
    row,
)
from cardtable.ui.screens.confirm import ConfirmDeletion
from cardtable.ui.screens.opening import table_for
from cardtable.ui.text.save_words import (
    ALREADY_OVER,
    NO_REVIEW,
    NO_SAVES,
    played_when,
    what_deleting_does,
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.form import rotate
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.page import Page

TABS = ("All", "Unfinished", "Finished")
WIDEST = 110
NAME_WIDTH = 21
_CHOSEN = Ink("button_text", "button", bold=True)


class YourGamesScreen(Page):
    """Only the saves in view are read, and off the event loop, so a long list scrolls at once.

    With `only`, it lists the saves of that game.
    """

    scrolls = True

    def __init__(self, *, unfinished: bool = False, only: str = "") -> None:
        super().__init__()
        self.tab = TABS[unfinished]
        self.only = only
        self.list_view = ListView()
        self.games: list[SavedGame] = []
        self.shown: list[SavedGame] = []
        self.notice = ("", TEXT)
        self._asking = False
        self._in_view: list[SavedGame] = []
        self._unread = asyncio.Event()

    def on_mount(self) -> None:
        self.run_worker(self._read_those_in_view())

    def on_screen_resume(self) -> None:
        self._asking = False
        self._list_again()

    def _list_again(self) -> None:
        """The cursor stays with its save, which may have moved up by being played."""
        was = self.current
        self.games = saved_games(self.profile.saves, self.games)
        if self.only:
            self.games = [g for g in self.games if self.profile.saves.is_of(g.path, self.only)]
        self._filter()
        places = (at for at, game in enumerate(self.shown) if was and game.path == was.path)
        self.list_view.at = next(places, self.list_view.at)

    def _filter(self) -> None:
        over = self.tab == "Finished"
        self.shown = [game for game in self.games if self.tab == "All" or game.over == over]

    async def _read_those_in_view(self) -> None:
        while await self._unread.wait():
            self._unread.clear()
            if unread := [game for game in self._in_view if game.progress is None]:
                await asyncio.to_thread(self._read, unread)
                self.redraw()

    def _read(self, games: list[SavedGame]) -> None:
        for game in games:
            if game in self._in_view:
                game.read_progress()

    @property
    def current(self) -> SavedGame | None:
        """The save under the cursor."""
        return self.shown[min(self.list_view.at, len(self.shown) - 1)] if self.shown else None

    # What can be done

    def press(self, key: str) -> None:
        game, self.notice = self.current, ("", TEXT)
        if key in ("escape", "q"):
            self.close()
        elif key in ("left", "right"):
            self._show(rotate(TABS, self.tab, -1 if key == "left" else 1))
        elif game and key in ("enter", "c", "w", "v", "d", "delete"):
            try:
                self._act(game, key)
            except Problem as problem:
                self.notice = (game.explain(problem), WARN)
        else:
            self.list_view.press(key, len(self.shown))

    def point(self, spot: Spot | None) -> None:
        self.notice = ("", TEXT)
        if spot and spot.name == "tab":
            self._show(TABS[spot.at])
        else:
            self.list_view.point(spot)

    def _show(self, tab: str) -> None:
        self.tab, self.list_view.at = tab, 0
        self._filter()

    def _act(self, game: SavedGame, key: str) -> None:
        from cardtable.ui.screens.replay import ReplayScreen
        from cardtable.ui.screens.review import ReviewScreen

        saves = self.profile.saves
        if key in ("d", "delete"):
            self._ask_to_delete(game)
        elif key == "w" or (key == "enter" and game.over):
            self.app.push_screen(ReplayScreen(saves.look_at(game.path)))
        elif key == "v" and game.read_progress().reviewable:
            record = saves.look_at(game.path)
            self.app.push_screen(ReviewScreen(record, own_seats(record)))
        elif key == "v" or game.over:
            raise Problem(NO_REVIEW if key == "v" else ALREADY_OVER)
        else:
            self.app.push_screen(table_for(self, saves.resume(game.path)))

    def _ask_to_delete(self, game: SavedGame) -> None:
        game.read_progress()
        lines = [
            f"{game.name}, {played_when(game.updated)}",
            game.players,
            what_deleting_does(game, self.profile.records),
        ]
        delete, self._asking = partial(self._delete, game), True
        self.app.push_screen(ConfirmDeletion(self, "Delete this game?", lines, delete))

    def _delete(self, game: SavedGame) -> None:
        name = game.name
        try:
            game.delete(self.profile.records)
        except Problem as problem:
            self.notice = (game.explain(problem), WARN)
        else:
            self.notice = (f"{name} was deleted.", ACCENT)

    # Drawing

    def draw(self, width: int, height: int) -> Picture:
        keys = [("↑↓", "choose"), ("PgUp", "newer"), ("PgDn", "older")] * bool(self.shown)
        keys += [("←→", "filter"), ("Esc", "back")]
        wide, game = min(width - 2, WIDEST), self.current
        left, foot = (width - wide) // 2, self._foot(wide)
        room = height - 7 - max(2, foot.height)
        tall = 3 if room >= 24 else 2
        rows = self.list_view.draw(len(self.shown), wide, room, partial(self._row, wide - 2), tall)
        place = f"{self.list_view.at + 1} of {len(self.shown)}" if game else ""
        screen = frame.frame(width, height, "Your games", "The latest first", place, keys)
        screen.paste(self._tabs(), left + 1, 2)
        screen.paste(rows, left, 4)
        if game and not self._asking:
            screen.paste(foot, (width - foot.width) // 2, height - 2 - max(2, foot.height))
            buttons = frame.key_buttons(_actions(game), wide)
            screen.paste(buttons, (width - buttons.width) // 2, height - 2)
        elif not game:
            text = f"None of your games is {self.tab.lower()}." if self.games else NO_SAVES
            frame.panel(screen, "Your games", [frame.paragraph(text, 66)])
        self._in_view = self.shown[self.list_view.top :][: room // tall]
        self._unread.set()
        return screen

    def _tabs(self) -> Picture:
        """Brackets mark the chosen one, for terminals with no colour."""
        tabs = [label(f"[{t}]", _CHOSEN) if t == self.tab else label(f" {t} ", DIM) for t in TABS]
        return row([tab.as_spot(Spot("tab", at)) for at, tab in enumerate(tabs)])

    def _foot(self, wide: int) -> Picture:
        """A notice, or whatever the row under the cursor has no room for."""
        (text, ink), game = self.notice, self.current
        if not text and game and game.progress:
            if game.progress.damaged:
                text, ink = game.progress.state, WARN
            elif cell_len(game.players) > wide - NAME_WIDTH - 5:
                text = clip(game.players, 2 * wide - 20)
        return frame.paragraph(text, wide, ink)

    def _row(self, wide: int, at: int) -> Picture:
        game, here, block = self.shown[at], at == self.list_view.at, Picture()
        progress, when, x = game.progress, played_when(game.updated), NAME_WIDTH + 3
        state, mood = "…", DIM
        if progress and progress.damaged:
            state, mood = f"Cannot be opened. {progress.state}", WARN
        elif progress:
            state, mood = progress.state, ACCENT if progress.own_turn else TEXT
        strong, faint = (Ink("black", bold=True), Ink("black")) if here else (STRONG, DIM)
        block.fill(Rect(0, 0, wide, 2), "cursor" if here else "felt")
        block.put(0, 0, f"{'▶' if here else ' '} {clip(game.name, NAME_WIDTH)}", strong)
        block.put(x, 0, clip(state, wide - x), strong if here else mood)
        block.put(2, 1, when, faint)
        block.put(x, 1, clip(game.players, wide - x), faint)
        return block


def _actions(game: SavedGame) -> frame.Keys:
    progress = game.progress
    if progress and progress.damaged:
        return [("d", "Delete")]
    review = [("v", "Review")] if progress and progress.reviewable else []
    if not game.over:
        return [("Enter", "Continue"), *review, ("w", "Replay"), ("d", "Delete")]
    return [("Enter", "Replay"), *review, ("d", "Delete")]
