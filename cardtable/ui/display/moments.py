"""What follows a step on one screen: its motion, a beat before a score sheet, and confetti."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from cardtable.ui.display.margins import Margins
from cardtable.ui.display.overlays import Overlay
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import ACCENT, Picture, Rect, Spot
from cardtable.ui.table.scene import Scene

if TYPE_CHECKING:
    from cardtable.ui.display.card_flights import Journey
    from cardtable.ui.display.step_motion import StepMotion

BEAT = 1.4
"""Seconds for which the last cards lie in full view before a score sheet, at the normal pace."""
SHOWER = 2.4
"""Seconds of confetti."""
PAID_FOR = 0.28
"""The seconds of motion that each consent of `affordable` buys."""
_HIDING = (Overlay.CURTAIN, Overlay.INTRODUCTION)
_SHEET_KEYS = ("enter", "space", "escape")


class LastFrame(NamedTuple):
    """The view that was last drawn, where its things were, and whether it waited for Enter."""

    scene: Scene
    spots: Mapping[Spot, Rect]
    held: bool = False


class Moments:
    """Draws a viewer's screen, with motion from each view to the next. It never reads a clock.

    Every frame has the spots of the table as it now is, so no key or click need wait for one.
    `affordable` is asked before a motion and again as it goes on, and may refuse.
    """

    def __init__(self, viewer: Viewer, affordable: Callable[[], bool] = lambda: True) -> None:
        self.viewer = viewer
        self._affordable = affordable
        self._paid_until = 0.0
        self._last: LastFrame | None = None
        self._eyes = viewer.eyes
        self._size = (0, 0)
        self._deal_due = viewer.controller.step == 0
        self._put_off: Sequence[Journey] = ()
        self._motion: StepMotion | None = None
        self._began = 0.0
        """When the present motion, beat or shower began."""
        self._beat = 0.0
        """The length of the beat that is under way or to come."""
        self._cheer_due = False
        self.celebrating = False
        """Whether confetti is falling."""

    @property
    def moving(self) -> bool:
        """Whether the last picture was one frame of many."""
        return self._motion is not None or self.celebrating

    def next_frame(self, now: float, frame_time: float) -> float | None:
        """The seconds until the picture changes by itself, if it will."""
        if self.moving:
            return frame_time
        return self._began + self._beat - now if self._beat else None

    def hastens_sheet(self, key: str) -> bool:
        """Take a key that would dismiss a sheet before it was seen, and bring the sheet up."""
        if not (self._beat and key in _SHEET_KEYS):
            return False
        self._motion, self._beat = None, 0.0
        return True

    def land(self) -> None:
        """End a step's motion. A celebration may still follow."""
        self._motion = None

    def stop(self) -> None:
        """Let everything land at once, and wait and celebrate no more."""
        self._motion, self._beat, self._cheer_due, self.celebrating = None, 0.0, False, False

    def draw(
        self,
        width: int,
        height: int,
        margins: Margins,
        now: float,
        pace: float,
        *,
        still: bool = False,
    ) -> Picture:
        """The screen at this time. If `still`, nothing moves, and at no `pace`, nothing waits."""
        viewer, last = self.viewer, self._last
        scene, size = viewer.display.scene, (width, height)
        changed = last is not None and last.scene.view is not scene.view
        steady, moves = size == self._size and viewer.eyes == self._eyes, bool(pace) and not still
        if changed or not (steady and pace) or (still and self.moving):
            self.stop()
        self._deal_due &= scene.view.step == 0
        if self._deal_due and viewer.overlay not in _HIDING:
            self._deal_due = False
            if moves:
                self._set_out(LastFrame(scene, {}), size, margins, now)
        elif last and changed:
            if moves and steady and scene.view.step == last.scene.view.step + 1:
                self._set_out(last, size, margins, now)
            else:
                self._put_off = ()
            if viewer.overlay is Overlay.SHEET and not last.scene.view.over:
                # A table that was held has been looked at already.
                self._began, self._beat = now, 0.0 if last.held else BEAT * pace
                self._cheer_due = moves and viewer.won_here
        picture = self._frame(size, margins, now, pace)
        self._last = LastFrame(scene, picture.spots, viewer.held)
        self._eyes, self._size = viewer.eyes, size
        return picture

    def _set_out(
        self, last: LastFrame, size: tuple[int, int], margins: Margins, now: float
    ) -> None:
        if self.viewer.overlay in _HIDING:
            self._put_off = ()
            return
        from cardtable.ui.display.step_motion import StepMotion

        motion = StepMotion(self.viewer, last.scene, last.spots, margins, self._put_off)
        self._put_off = motion.put_off
        if motion.has_anything_to_move and self._is_paid_for(now):
            motion.set_out(size, margins)
            self._motion, self._began = motion, now

    def _frame(self, size: tuple[int, int], margins: Margins, now: float, pace: float) -> Picture:
        """A score sheet waits until all has landed and been seen, and confetti until it is up."""
        if self._motion:
            seconds = (now - self._began) / pace
            if self._motion.is_going(seconds) and self._is_paid_for(now):
                return self._motion.draw(size, self._before_sheet(margins), seconds)
            self._motion, self._began = None, now
        if now < self._began + self._beat:
            return self.viewer.display.draw(*size, self._before_sheet(margins))
        self._beat = 0.0
        if self._cheer_due:
            self._cheer_due, self.celebrating, self._began = False, True, now
        screen, seconds = self.viewer.draw(*size, margins), now - self._began
        self.celebrating = self.celebrating and seconds < SHOWER and self._is_paid_for(now)
        if not self.celebrating:
            return screen
        from cardtable.ui.display.confetti import draw_confetti

        return draw_confetti(screen, seconds / SHOWER)

    def _before_sheet(self, margins: Margins) -> Margins:
        """A sheet that is still to come has no buttons yet, and the prompt gives the result."""
        if self.viewer.overlay is not Overlay.SHEET:
            return margins
        display = self.viewer.display
        result = display.say(display.view.result) or " "
        return replace(margins, prompt=result, tone=ACCENT, footnotes=[" "])

    def _is_paid_for(self, now: float) -> bool:
        if now >= self._paid_until and self._affordable():
            self._paid_until = now + PAID_FOR
        return now < self._paid_until
