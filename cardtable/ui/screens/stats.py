"""Records by game, level and player, with a chart of form."""

from __future__ import annotations

from functools import cached_property

from cardtable.play.storage.results import Standing
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, TEXT, WARN, Picture, Spot, clip, label
from cardtable.ui.text.record_rows import RECORD_HEADS, record_row
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.page import Page

CHART_GAMES = 32
CHART_HEIGHT = 4
WINDOW = 8


class StatsScreen(Page):
    """The row under the cursor is charted."""

    scrolls = True

    def __init__(self, standings: list[Standing]) -> None:
        super().__init__()
        self.standings = standings
        self.list_view = ListView()

    @cached_property
    def _lines(self) -> list[Picture]:
        """The headings and every row, laid out together so that columns stay put as they scroll."""
        rows = [record_row(standing, self.profile.catalog) for standing in self.standings]
        cut = [[clip(a, 19), b, clip(c, 9), *d] for a, b, c, *d in rows]
        table = frame.columns(RECORD_HEADS, cut)
        lines = [Picture(table.width, 1) for _ in range(table.height)]
        for line, strokes in zip(lines, table.lines(table.height), strict=True):
            for x, text, ink in strokes:
                line.put(x, 0, text, ink)
        return lines

    def press(self, key: str) -> None:
        if not self.list_view.press(key, len(self.standings)) and key in ("escape", "q", "enter"):
            self.close()

    def point(self, spot: Spot | None) -> None:
        self.list_view.point(spot)

    def draw(self, width: int, height: int) -> Picture:
        keys = [("↑↓", "choose"), ("Esc", "back")]
        screen = frame.frame(width, height, "Records", "* some with hints or undo", "", keys)
        if not self.standings:
            frame.panel(screen, "Records", [frame.paragraph("Finish a game to begin them.", 60)])
            return screen
        heads, *lines = self._lines
        wide = heads.width + 4
        left = max(0, (width - wide) // 2)

        def line(at: int) -> Picture:
            picture = label("▶" * (at == self.list_view.at), ACCENT)
            picture.paste(lines[at], 2, 0)
            return picture

        rows = self.list_view.draw(len(lines), min(wide, width), height - CHART_HEIGHT - 9, line)
        screen.paste(heads, left + 2, 2)
        screen.paste(rows, left, 3)
        chart = form_chart(self.standings[self.list_view.at].form)
        screen.paste(chart, left + 2, min(5 + rows.height, height - 2 - chart.height))
        return screen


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
