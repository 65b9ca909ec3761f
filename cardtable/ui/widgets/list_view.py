"""A list that may be longer than its window: its cursor, its scrolling and its picture."""

from __future__ import annotations

from collections.abc import Callable

from cardtable.ui.draw.picture import ACCENT, DIM, Picture, Rect, Spot

WHEEL_ROWS = 3
_STEPS = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1}
_PAGES = {"pageup": -1, "pagedown": 1}
_WHEEL = {"wheel_up": -1, "wheel_down": 1}


class ListView:
    """`at` is the row under the cursor, and `top` the first in view.

    A list with no `cursor`, such as a page of text, only scrolls. A page that holds a list sets
    `scrolls`, so that the wheel does not come as arrows, which wrap round.
    """

    def __init__(self, *, cursor: bool = True) -> None:
        self.cursor = cursor
        self.at = 0
        self.top = 0
        self._count = 0
        self._rows = 10
        self._height = 10
        self._placed: int | None = None
        """The cursor's row when the window last followed it, or when a person last scrolled."""

    def press(self, key: str, count: int) -> bool:
        """Take a key for a list of `count` rows; False if it is not the list's."""
        self._count = count
        if key in ("home", "end"):
            self._move(count if key == "end" else -count)
        elif key in _PAGES:
            self._move(_PAGES[key] * self._rows)
        elif key in _WHEEL:
            top = self.top
            self._scroll_to(top + _WHEEL[key] * WHEEL_ROWS)
            if self.top == top:
                self.at = self._within(self.at + _WHEEL[key])
        elif key in _STEPS and self.cursor:
            self.at = (self.at + _STEPS[key]) % max(1, count)
        elif key in _STEPS:
            self._move(_STEPS[key])
        else:
            return False
        return True

    def point(self, spot: Spot | None) -> bool:
        """Take a click. True if it fell on a row, which now has the cursor."""
        if spot and spot.name == "scroll":
            self._scroll_to(round(spot.at * self._last_top / max(1, self._height - 1)))
        elif spot and spot.name == "row" and spot.at < self._count:
            self.at = self._placed = spot.at
            return True
        return False

    @property
    def at_end(self) -> bool:
        """Whether the last row is in view."""
        return self.top >= self._last_top

    @property
    def _last_top(self) -> int:
        return max(0, self._count - self._rows)

    def _within(self, at: int) -> int:
        return max(0, min(self._count - 1, at))

    def _move(self, rows: int) -> None:
        at = self._within(self.at + rows)
        self._scroll_to(self.top + rows)
        self.at = self._placed = at

    def _scroll_to(self, top: int) -> None:
        """Move the window, and the cursor no further than keeps it in view."""
        self.top = max(0, min(top, self._last_top))
        at = max(self.top, min(self.at, self.top + self._rows - 1))
        self.at = self._placed = self._within(at)

    def window(self, count: int, rows: int) -> range:
        """The rows to show. A cursor that has moved is given a row in view on each side."""
        self._count, self._rows = count, max(1, rows)
        self.at, self._height = self._within(self.at), self._rows
        if self.cursor:
            margin = int(self.at != self._placed and rows > 2)
            self.top = min(max(self.top, self.at + 1 + margin - self._rows), self.at - margin)
            self._placed = self.at
        self.top = max(0, min(self.top, self._last_top))
        return range(self.top, min(count, self.top + self._rows))

    def draw(
        self, count: int, width: int, height: int, row: Callable[[int], Picture], tall: int = 1
    ) -> Picture:
        """The rows in view, each `tall` lines high, and in the last column a scroll bar if needed.

        `row` draws one by its number, and should leave the last two columns free.
        """
        window, picture = self.window(count, height // tall), Picture(width)
        for at in window:
            y = (at - window.start) * tall
            if self.cursor:
                picture.spots[Spot("row", at)] = Rect(0, y, width - 1, tall)
            picture.paste(row(at), 0, y)
        if len(window) < count:
            self._height = len(window) * tall
            picture.paste(self._scroll_bar(), width - 1, 0)
        return picture

    def _scroll_bar(self) -> Picture:
        """The thumb touches an end only when the list is at that end."""
        size = max(1, min(self._height - 2, round(self._height * self._rows / self._count)))
        travel = self._height - size
        start = round(travel * self.top / self._last_top)
        if 0 < self.top < self._last_top:
            start = max(1, min(travel - 1, start))
        bar = Picture()
        for y in range(self._height):
            bar.put(0, y, *(("█", ACCENT) if start <= y < start + size else ("│", DIM)))
            bar.spots[Spot("scroll", y)] = Rect(-1, y, 3, 1)  # one cell is easy to miss
        return bar
