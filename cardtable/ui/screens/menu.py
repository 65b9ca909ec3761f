"""The menu: Continue, then the games by family. Typing searches."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.play.controller import Controller
from cardtable.play.setup import Setup
from cardtable.play.sharing import (
    LONGEST_CODE,
    daily_setup,
    game_of_the_day,
    is_share_code,
    read_share_code,
    today,
)
from cardtable.rules import cards
from cardtable.rules.phrases import clean
from cardtable.ui.draw.cards import LARGE, SMALL, Shape, draw_card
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
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.page import Page
from cardtable.ui.widgets.text_field import edit

WIDTH = 72
CONTINUES = 3


class Item(NamedTuple):
    """A row of the menu. `search` is the text that typing matches."""

    family: str
    name: str
    detail: str
    blurb: str
    open: Callable[[], None]
    search: str = ""


def table_for(page: Page, controller: Controller) -> Page:
    """The game's table. If its layout has a mistake, the save is let go for the next try."""
    try:
        return page.app.table(controller)
    except Problem:
        controller.close()
        raise


class MenuScreen(Page):
    """The first screen."""

    def __init__(self) -> None:
        super().__init__()
        self.list_view = ListView()
        self.typed = ""
        self.items: list[Item] = []
        self.warning = ""

    def on_mount(self) -> None:
        self.profile.warnings += self.profile.catalog.problems if self.profile.local else []

    def on_screen_resume(self) -> None:
        self.items, self.typed, self.list_view.at = self.gather(), "", 0
        self.warning = " ".join(self.profile.warnings)
        self.profile.warnings.clear()

    def gather(self) -> list[Item]:
        """Every row, in order."""
        catalog, items = self.profile.catalog, []
        for path, setup in self.profile.saves.unfinished()[:CONTINUES]:
            name, who = catalog.entries[setup.game].name, ", ".join(p.name for p in setup.seats)
            blurb = "Go on from where you left off."
            items.append(Item("Continue", name, who, blurb, partial(self._resume, path)))
        order = sorted(catalog, key=lambda e: (e.manifest.order, e.manifest.family, e.name))
        families = list(dict.fromkeys(entry.manifest.family for entry in order))
        order.sort(key=lambda entry: families.index(entry.manifest.family))
        return [*items, *map(self._game, order), *self.extras()]

    def extras(self) -> list[Item]:
        """The rows after the games."""
        daily = game_of_the_day(self.profile.catalog, today())
        same = "Today's game, dealt the same for everyone."
        rows = (
            ("Daily deal", daily.name, same, partial(self._daily, daily)),
            ("Records", "", "Games played and won, streaks, bests and form.", self._records),
            ("Themes and settings", "", "Colours, pace, motion and your name.", self._settings),
        )
        return [
            Item("More", *row, search=row[0] + " stats" * (row[0] == "Records")) for row in rows
        ]

    def _daily(self, entry: Entry) -> None:
        self._deal(entry, daily_setup(entry, today(), self.profile.name))

    def _shared(self) -> None:
        self._deal(*read_share_code(self.typed, self.profile.catalog, self.profile.name))

    def _deal(self, entry: Entry, setup: Setup) -> None:
        self.app.push_screen(table_for(self, self.profile.saves.start(entry, setup)))

    def _records(self) -> None:
        from cardtable.ui.screens.stats import StatsScreen

        self.app.push_screen(StatsScreen(self.profile.records.standings()))

    def _settings(self) -> None:
        from cardtable.ui.screens.settings import SettingsScreen

        self.app.push_screen(SettingsScreen())

    def paste(self, text: str) -> None:
        self.typed, self.list_view.at = clean(self.typed + text, LONGEST_CODE), 0

    def _game(self, entry: Entry) -> Item:
        game = entry.manifest
        players = f"{entry.seat_range} player{'s' * (game.max_seats > 1)}"
        detail = f"{players:<13}{f'age {game.age}+':<8}{game.minutes:>6} min"
        search = " ".join((game.name, game.id, game.family, *game.aliases))
        return Item(game.family, game.name, detail, game.blurb, partial(self._open, entry), search)

    def _open(self, entry: Entry) -> None:
        self.app.push_screen(self.app.set_up(entry))

    def _resume(self, path: Path) -> None:
        self.app.push_screen(table_for(self, self.profile.saves.resume(path)))

    @property
    def shown(self) -> list[Item]:
        """The rows that match what was typed."""
        if is_share_code(self.typed):
            return [Item("Share code", "Play this deal", "", "", self._shared)]
        parts = self.typed.lower().split()
        found = [i for i in self.items if all(part in i.search.lower() for part in parts)]
        if parts:
            found.sort(key=lambda item: not item.name.lower().startswith(self.typed.lower()))
        return found

    def press(self, key: str) -> None:
        shown, self.warning = self.shown, ""
        if key == "enter" and shown:
            try:
                shown[self.list_view.at].open()
            except Problem as problem:
                self.warning = str(problem)
        elif key == "escape":
            self.typed, self.list_view.at = "", 0
        elif key == "q" and not self.typed:
            self.close()
        elif not self.list_view.press(key, len(shown)):
            typed = edit(self.typed, key, LONGEST_CODE)
            if typed is not None:
                self.typed, self.list_view.at = typed.lstrip(), 0

    def point(self, spot: Spot | None) -> None:
        if spot and spot.name == "item":
            self.list_view.at = spot.at
            self.press("enter")

    def draw(self, width: int, height: int) -> Picture:
        leave = ("Esc", "clear") if self.typed else ("q", "leave")
        keys = [("↑↓", "choose"), ("Enter", "play"), ("a-z", "search"), leave]
        note = (
            f"Search: {self.typed[-50:]}_"
            if self.typed
            else "Type to search, or paste a share code"
        )
        screen = frame.frame(width, height, "cardtable", note, "", keys)
        shown, left = self.shown, (width - WIDTH) // 2
        blurb = shown[self.list_view.at].blurb if shown else "No game matches. Esc shows them all."
        foot = frame.paragraph(self.warning or blurb, WIDTH + 4, WARN if self.warning else TEXT)
        screen.paste(foot, (width - foot.width) // 2, height - 1 - max(1, foot.height))
        top = 2 + self._banner(screen, LARGE if height >= 40 else SMALL) + 1
        rows = height - top - 2 - max(1, foot.height)
        window = self.list_view.window(len(shown), rows)
        for y, at in enumerate(window, top):
            item, here = shown[at], at == self.list_view.at
            if at == window.start or item.family != shown[at - 1].family:
                screen.put(left, y, clip(item.family, 13), Ink("accent"))
            line = Picture()
            line.fill(Rect(0, 0, WIDTH - 14, 1), "cursor" if here else "felt")
            name = f"{'▶' if here else ' '} {clip(item.name, 23)}"
            line.put(0, 0, name, Ink("black", bold=True) if here else STRONG)
            line.put(26, 0, clip(item.detail, 31), Ink("black") if here else DIM)
            screen.paste(line.as_spot(Spot("item", at)), left + 14, y)
        if window.stop < len(shown):
            screen.put(left + 16, top + rows, f"↓ {len(shown) - window.stop} more", DIM)
        return screen

    def _banner(self, screen: Picture, size: int) -> int:
        shape, banner = Shape(size), Picture()
        for number, card in enumerate(cards("10C JD QS KH AS")):
            banner.paste(draw_card(card, shape), number * (shape.peek + size - 1), 0)
        x, y = banner.width + 3, shape.height // 2
        banner.put(x, y - 1, "c a r d t a b l e", ACCENT)
        banner.put(x, y, f"{len(self.profile.catalog.entries)} games. Pull up a chair.", DIM)
        screen.paste(banner, (screen.width - banner.width) // 2, 2)
        return shape.height
