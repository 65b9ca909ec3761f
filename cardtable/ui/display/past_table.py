"""The table as a seat saw it just before one of its moves."""

from __future__ import annotations

from cardtable.play.coach.positions import Position
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import ACCENT, STRONG, Picture
from cardtable.ui.text.review_words import Told, verdict_on
from cardtable.ui.widgets import frame


class PastTable:
    """It shows one seat's view and nothing else, whatever has become of the game since."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.viewer = Viewer(position.table(), [position.graded.seat])
        self.viewer.update()
        self.display = self.viewer.display
        self.told = Told(position.graded, self.display.view, self.display.say)

    def margins(self, title: str, keys: frame.Keys) -> Margins:
        """The log of the time, under a title and over keys of the page's own."""
        margins = self.viewer.margins()
        margins.message, margins.keys = title, keys
        return margins

    def mark_best(self) -> None:
        """Point at the best move's cards."""
        self.display.propose(self.position.graded.best)

    def draw_with_verdict(self, width: int, height: int, keys: frame.Keys) -> Picture:
        """The table, with both moves, their figures and the reason under it."""
        graded = self.position.graded
        margins = self.margins(f"Hand {graded.hand}: {verdict_on(graded)}", keys)
        margins.prompt, margins.tone = self.told.figures, ACCENT if graded.flagged else STRONG
        margins.footnotes = [self.told.reason or " "]
        return self.viewer.draw(width, height, margins)
