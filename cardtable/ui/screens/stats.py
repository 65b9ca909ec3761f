"""The standings with head to head, the records with a chart of form, and accuracy over time."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.play.backlog import Backlog
from cardtable.play.storage.league import OVERALL, Entrant, League, Meetings
from cardtable.play.storage.measures import PlayerProgress
from cardtable.play.storage.results import Standing
from cardtable.ui.display.accuracy_chart import draw_progress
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
    centred,
    clip,
    label,
    row,
)
from cardtable.ui.text import progress_words
from cardtable.ui.text import standing_words as words
from cardtable.ui.text.record_rows import RECORD_HEADS, record_row
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.page import Page

WIDTH = 80
TOP = 4
CHART_GAMES = 32
CHART_HEIGHT = 4
WINDOW = 8
BAR_WIDTH = 20
NAME_WIDTH = 24
TABS = ("Standings", "Records", "Accuracy")
STANDINGS, RECORDS, ACCURACY = range(len(TABS))
ACCURACY_HEIGHT = 10
_STANDING_COLUMNS = (5, 7, 33, 47, 54, 62, 66)
"""Where each cell of the standings starts, or for a count, where it ends."""
_CHOSEN = Ink("black", bold=True)


class StatsScreen(Page):
    """Three lists, for all games or one. Below each is more about the row under the cursor.

    On a host the standings are the room's, and `you` is the reader's identity. Once the standings
    are left, any games that have no accuracy yet are graded in the background.
    """

    scrolls = True

    def __init__(self, league: League, records: list[Standing], you: str = "") -> None:
        super().__init__()
        self._you = you
        self._league, self._all_records = league, records
        self._games = list(dict.fromkeys([OVERALL, *league.games(), *(r.game for r in records)]))
        self._tab = STANDINGS
        self._backlog: Backlog | None = None
        self._all_progress: list[PlayerProgress] = []
        self._known = (False, 0)
        """How far the grading had got when the progress was last added up."""
        self._show(OVERALL, you)

    def _show(self, game: str, person: str) -> None:
        """Turn to a game, with the cursor on this person if they have played it."""
        self._game, self._table = game, self._league.table(game)
        self._records = [each for each in self._all_records if game in (OVERALL, each.game)]
        self._people, self._rows, self._opponents = ListView(), ListView(), ListView(cursor=False)
        self._players = ListView()
        self._people.at = next((at for at, e in enumerate(self._table) if e.person == person), 0)
        self._lines: list[Picture] = []
        """The records, laid out when they are first shown."""

    @property
    def _chosen(self) -> Entrant | None:
        return self._table[self._people.at] if self._table else None

    def _turn_to(self, tab: int) -> None:
        self._tab = tab % len(TABS)
        if self._backlog is None and self._tab != STANDINGS:
            self._backlog = Backlog(self.profile.records)
            self.run_worker(self._backlog.run(self.app.compute, self._follow_grading))

    def _follow_grading(self) -> None:
        """The cursor stays on its row as others arrive."""
        assert self._backlog is not None
        if self._known != (known := (self._backlog.looked, self._backlog.graded)):
            chosen = [each[:2] for each in self._progress[self._players.at :][:1]]
            self._known, self._all_progress = known, self._backlog.progress()
            rows = (at for at, each in enumerate(self._progress) if each[:2] in chosen)
            self._players.at = next(rows, 0)
        self.redraw()

    @property
    def _progress(self) -> list[PlayerProgress]:
        return [each for each in self._all_progress if self._game in (OVERALL, each.game)]

    def press(self, key: str) -> None:
        chosen = self._chosen
        if key in ("escape", "q", "enter"):
            self.close()
        elif key in ("tab", "shift+tab"):
            self._turn_to(self._tab + (1 if key == "tab" else -1))
        elif key in ("left", "right"):
            at = self._games.index(self._game) + (1 if key == "right" else -1)
            self._show(self._games[at % len(self._games)], chosen.person if chosen else self._you)
        elif self._tab == ACCURACY:
            self._players.press(key, len(self._progress))
        elif self._tab == RECORDS:
            self._rows.press(key, len(self._records))
        elif key == "space" and chosen:
            turn = "home" if self._opponents.at_end else "pagedown"
            self._opponents.press(turn, len(chosen.head_to_head))
        elif self._people.press(key, len(self._table)):
            self._opponents.top = 0

    def point(self, spot: Spot | None) -> None:
        if spot and spot.name == "tab":
            self._turn_to(spot.at)
        elif spot and spot.name in ("less", "more"):
            self.press("left" if spot.name == "less" else "right")
        elif (self._people, self._rows, self._players)[self._tab].point(spot):
            self._opponents.top = 0

    def draw(self, width: int, height: int) -> Picture:
        other = TABS[(self._tab + 1) % len(TABS)].lower()
        keys = [("↑↓", "choose"), ("←→", "game"), ("Tab", other), ("Esc", "back")]
        title = TABS[self._tab]
        if len(self._games) == 1:
            screen = frame.frame(width, height, title, "", "", keys[-1:])
            frame.panel(screen, title, [frame.paragraph("Finish a game to begin them.", 60)])
            return screen
        scope = "The shared tables of this room" if self._tab == STANDINGS else "Your own games"
        grading = progress_words.grading_note(self._backlog) if self._backlog else ""
        screen = frame.frame(width, height, title, scope if self._you else "", grading, keys)
        body = (self._standings_page, self._records_page, self._accuracy_page)[self._tab]
        screen.paste(self._choices(), (width - WIDTH) // 2 + 2, 2)
        screen.paste(body(height - TOP - 1), (width - WIDTH) // 2, TOP)
        return screen

    def _choices(self) -> Picture:
        """The tabs, and the game between its arrows."""
        tabs = [
            frame.button("", name, Spot("tab", at), focused=at == self._tab)
            for at, name in enumerate(TABS)
        ]
        name = label(clip(words.game_name(self._game, self.profile.catalog), 24), STRONG)
        less = label("  ◀  ", ACCENT).as_spot(Spot("less"))
        more = row([centred(name, 24), label("  ▶  ", ACCENT)], 0).as_spot(Spot("more"))
        picture, game = row(tabs, 2), row([less, more], 0)
        picture.paste(game, WIDTH - 2 - game.width, 0)
        return picture

    def _standings_page(self, height: int) -> Picture:
        chosen = self._chosen
        if chosen is None:
            return _notice("Nobody has finished one at a shared table yet.")
        most_met = max(len(each.head_to_head) for each in self._table)
        room, page = height - 7, _standing_line(words.STANDING_HEADS, DIM, DIM)
        people = self._people.draw(
            len(self._table), WIDTH, max(room // 2, room - most_met), self._person
        )
        page.paste(people, 0, 1)
        top = page.height + 1
        page.paste(self._head_to_head(chosen, height - top - 4), 7, top)
        foot = min(height - 2, max(top + most_met + 2, frame.SMALLEST[1] - TOP - 3))
        for y, note in enumerate((words.PROVISIONAL, words.SCALE), foot):
            page.put(2, y, note, DIM)
        return page

    def _person(self, at: int) -> Picture:
        entrant = self._table[at]
        if entrant.person == self._you:
            entrant = entrant._replace(name=f"{clip(entrant.name, NAME_WIDTH - 6)} (you)")
        *cells, form = words.standing_row(entrant, self._table)
        line, here = Picture(), at == self._people.at
        if here:
            line.fill(Rect(1, 0, WIDTH - 3, 1), "cursor")
            line.put(1, 0, "▶", _CHOSEN)
        inks = (_CHOSEN, Ink("black")) if here else (STRONG, TEXT)
        line.paste(_standing_line((*cells, ""), *inks), 0, 0)
        for x, ending in enumerate(form, _STANDING_COLUMNS[-1]):
            line.put(x, 0, ending, inks[1] if here else ACCENT if ending in "Ww" else DIM)
        return line

    def _head_to_head(self, entrant: Entrant, room: int) -> Picture:
        met = entrant.head_to_head
        if not met:
            return label(f"{entrant.name} has had no opponent yet.", DIM)
        window = self._opponents.window(len(met), room)
        picture = Picture()
        picture.put(picture.put(0, 0, clip(entrant.name, 18), ACCENT), 0, " against", DIM)
        picture.put(24, 0, "".join(f"{head:>8}" for head in words.MEETING_HEADS[1:]), DIM)
        for y, at in enumerate(window, 1):
            name, *counts = words.meeting_row(met[at])
            picture.put(0, y, clip(name, NAME_WIDTH))
            picture.put(24, y, "".join(f"{count:>8}" for count in counts))
            picture.paste(_bar(met[at]), 51, y)
        if len(window) < len(met):
            picture.paste(frame.button("Space", "more", frame.key_spot("Space")), 51, 0)
        return picture

    def _records_page(self, height: int) -> Picture:
        if not self._records:
            return _notice("You have not finished this game yet.")
        if not self._lines:
            rows = [record_row(each, self.profile.catalog) for each in self._records]
            if self._game == OVERALL:
                cut = [[clip(a, 19), b, clip(c, 8), *d] for a, b, c, *d in rows]
                self._lines = _lines_of(RECORD_HEADS, cut)
            else:
                self._lines = _lines_of(RECORD_HEADS[1:], [each[1:] for each in rows])
        page = _listing(self._rows, self._lines, height - CHART_HEIGHT - 6)
        page.paste(form_chart(self._records[self._rows.at].form), 2, page.height + 1)
        marks = "* and small letters mark games with hints or undo, and T with the trainer."
        page.put(2, page.height + 1, marks, DIM)
        return page

    def _accuracy_page(self, height: int) -> Picture:
        progress, backlog = self._progress, self._backlog
        if backlog and not progress:
            waiting = progress_words.grading_note(backlog)
            return _notice(waiting or progress_words.NO_ACCURACY)
        rows = [progress_words.progress_row(each, self.profile.catalog) for each in progress]
        cut = [[clip(player, 16), clip(game, 19), *rest] for player, game, *rest in rows]
        tall = min(2 * ACCURACY_HEIGHT, max(ACCURACY_HEIGHT, height // 2))
        room = min(height - tall - 3, len(rows))
        page = _listing(self._players, _lines_of(progress_words.PROGRESS_HEADS, cut), room)
        chosen = progress[self._players.at]
        page.paste(draw_progress(chosen, WIDTH - 4, tall), 2, room + 2)
        if any(each.trained for each in chosen.history):
            page.put(2, room + 2 + tall, "T marks a game with the trainer.", DIM)
        return page


def _listing(view: ListView, heads_and_lines: Sequence[Picture], room: int) -> Picture:
    heads, *lines = heads_and_lines

    def line(at: int) -> Picture:
        picture = label("▶" * (at == view.at), ACCENT)
        picture.paste(lines[at], 2, 0)
        return picture

    picture = Picture()
    picture.paste(heads, 2, 0)
    picture.paste(view.draw(len(lines), WIDTH, room, line), 0, 1)
    return picture


def _standing_line(cells: Sequence[str], main: Ink, rest: Ink) -> Picture:
    """Cells under `STANDING_HEADS`, of which the name and rating are the `main` ones."""
    line = Picture()
    for at, (x, cell) in enumerate(zip(_STANDING_COLUMNS, cells, strict=True)):
        start = x if words.STANDING_HEADS[at] in ("Player", "Rating", "Form") else x - len(cell)
        line.put(start, 0, clip(cell, NAME_WIDTH), main if at in (1, 2) else rest)
    return line


def _lines_of(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Picture]:
    """The headings and every row, laid out together so that columns stay put as they scroll."""
    table = frame.columns(heads, rows)
    lines = [Picture(table.width, 1) for _ in range(table.height)]
    for line, strokes in zip(lines, table.lines(table.height), strict=True):
        for x, text, ink in strokes:
            line.put(x, 0, text, ink)
    return lines


def _notice(text: str) -> Picture:
    return centred(label(text, DIM), WIDTH)


def _bar(met: Meetings) -> Picture:
    """A dot for each game ahead, level and behind, or with many games, their shares."""
    games = met.ahead + met.level + met.behind
    width = min(games, BAR_WIDTH)
    ahead, level = (round(width * n / games) for n in (met.ahead, met.ahead + met.level))
    bar = label("●" * ahead, ACCENT)
    bar.put(ahead, 0, "·" * (level - ahead), TEXT)
    bar.put(level, 0, "○" * (width - level), DIM)
    return bar


def form_chart(form: str) -> Picture:
    """For each recent game, its result, and as a bar the share won of the last few until then."""
    picture = Picture()
    picture.put(picture.put(0, 0, "Form", STRONG), 0, f": wins in the last {WINDOW} games", DIM)
    picture.put(0, 1, "100%", DIM)
    picture.put(2, CHART_HEIGHT, "0%", DIM)
    for column, end in enumerate(range(len(form))[-CHART_GAMES:]):
        recent, x = form[: end + 1][-WINDOW:].upper(), 5 + 2 * column
        halves = round(2 * CHART_HEIGHT * recent.count("W") / len(recent))
        for level in range(CHART_HEIGHT):
            picture.put(x, CHART_HEIGHT - level, " ▄█"[max(0, min(2, halves - 2 * level))], ACCENT)
        picture.put(x, CHART_HEIGHT + 1, form[end], TEXT if recent[-1] != "L" else WARN)
    return picture
