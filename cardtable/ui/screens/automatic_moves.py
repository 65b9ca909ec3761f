"""The moves at a table that need no key now: those asked for earlier, and forced ones."""

from __future__ import annotations

import math
from collections.abc import Callable

from cardtable.play.forced import forced_move
from cardtable.play.live import PACES, LiveTable
from cardtable.rules import Move, Seat
from cardtable.settings import Settings
from cardtable.ui.display.overlays import Overlay
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import Spot
from cardtable.ui.input.ahead import Ahead
from cardtable.ui.widgets import frame

QUICKEST_BEAT = 0.7
"""However fast the pace, there is time to see a forced move before it is made."""


class AutomaticMoves:
    """Says which move is due, and makes it through `submit`. The screen keeps the timers."""

    def __init__(
        self, live: LiveTable, viewer: Viewer, submit: Callable[[tuple[Seat, Move] | None], None]
    ) -> None:
        self._live = live
        self._viewer = viewer
        self._table = viewer.display
        self._submit = submit
        self._ahead = Ahead(shuffles=viewer.display.view.shuffles)
        self.holding_back = False
        """After a hint or an undo, a forced move waits for the player."""

    # Asked for earlier

    @property
    def _may_ask(self) -> bool:
        return len(self._viewer.seats) == 1 and self._viewer.overlay is Overlay.NONE

    def buttons(self) -> frame.Keys:
        """What someone who is waiting may ask for."""
        table = self._table
        if table.can_move or not self._may_ask:
            return []
        offers = self._ahead.buttons(table.view, self._viewer.seats[0])
        return [(key, table.say(text)) for key, text in offers]

    def ask(self, key: str) -> bool:
        """Take the key of one of those buttons; False if it is not one."""
        asked = self._may_ask and self._ahead.press(key, self._table.view, self._viewer.seats[0])
        if asked:
            self.do_as_asked()
        return asked

    def pick_next(self, spot: Spot) -> None:
        """Pick this once the pause that is showing is over."""
        self._ahead.spot = spot

    def follow(self) -> bool:
        """Drop what the game has overtaken, and say whether anything is still asked for."""
        ahead = self._ahead
        ahead.follow(self._table.view, self._table.offer[0])
        return bool(ahead.move or ahead.spot or ahead.skipping)

    def do_as_asked(self) -> None:
        """Do what was asked for earlier, if the table has moved on far enough."""
        table, ahead, viewer = self._table, self._ahead, self._viewer
        spot, ahead.spot = ahead.spot, None
        if ahead.move and ahead.move in table.offer[1]:
            move, ahead.move = ahead.move, None
            self._submit((table.offer[0], move))
        elif spot and viewer.overlay is Overlay.NONE and table.offers(spot):
            self._submit(table.click(spot))
        elif ahead.skipping and viewer.held:
            self._live.go_on(viewer.seats)
        elif ahead.skipping:
            self._live.hurry()

    # Forced

    def forced(self, settings: Settings) -> Move | None:
        """The move that will play itself, unless the player is doing something with it."""
        table = self._table
        wanted = settings.auto_play and table.layout.beat and not self.holding_back
        idle = self._viewer.overlay is Overlay.NONE and table.can_move and not table.picked
        return forced_move(self._live.controller, table.offer[0]) if wanted and idle else None

    def seconds_to_forced(self, settings: Settings) -> float:
        """How long a forced move is shown first. With none, it is for ever."""
        beat = self._table.layout.beat * max(QUICKEST_BEAT, PACES[settings.pace])
        return beat if self.forced(settings) else math.inf
