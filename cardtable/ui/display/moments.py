"""What moves on one screen: a step's cards, chips and pegs, and then the confetti of a win."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from cardtable.rules import Seat, Zone
from cardtable.rules.events import Unpacked
from cardtable.ui.display.animation import FLIGHT, Flight, draw_flights, landed, lasts
from cardtable.ui.display.card_flights import (
    Journey,
    Sighting,
    card_flights,
    journeys,
    to_trick_winner,
)
from cardtable.ui.display.chip_flights import chip_flights
from cardtable.ui.display.confetti import SHOWER, draw_confetti
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.overlays import Overlay
from cardtable.ui.display.result_banner import is_won_here
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import Picture, Rect, Spot
from cardtable.ui.table.scene import Scene

HOLE = 0.07
"""Seconds for a peg to go from one hole to the next."""
LONGEST_WALK = 0.85
"""A high score walks faster, so as to be home before a bot next moves."""
_HIDING = (Overlay.CURTAIN, Overlay.INTRODUCTION)


@dataclass
class StepInMotion:
    """One step being shown. Its times are in seconds at the normal pace."""

    began: float
    pace: float
    arriving: set[Spot]
    walks: Mapping[Seat, range]
    """The holes that each peg has yet to leave."""
    flights: Sequence[Flight] = ()

    def pegs_at(self, seconds: float) -> dict[Seat, int]:
        """The hole that each peg which is still walking has reached."""
        gone = {
            seat: int(seconds / min(HOLE, LONGEST_WALK / len(holes)))
            for seat, holes in self.walks.items()
        }
        return {s: self.walks[s][n] for s, n in gone.items() if n < len(self.walks[s])}


class Moments:
    """Draws a viewer's screen, with motion from each view to the next. It never reads a clock.

    Every frame has the spots of the table as it now is, so no key or click need wait for one.
    `affordable` is asked before a motion and for each further `FLIGHT` of it, and may refuse.
    """

    def __init__(self, viewer: Viewer, affordable: Callable[[], bool] = lambda: True) -> None:
        self.viewer = viewer
        self._affordable = affordable
        self._paid_until = 0.0
        self._last: Sighting | None = None
        self._eyes = viewer.eyes
        self._size = (0, 0)
        self._deal_due = viewer.controller.step == 0
        self._put_off: list[Journey] = []
        """The journeys of cards that are left lying, which are shown when the next cards come."""
        self._motion: StepInMotion | None = None
        self._cheer_due = False
        self._cheer_began: float | None = None

    @property
    def moving(self) -> bool:
        """Whether the last picture needs another after it."""
        return self._motion is not None or self.celebrating

    @property
    def celebrating(self) -> bool:
        """Whether confetti is falling."""
        return self._cheer_began is not None

    def stop(self) -> None:
        """Let everything land at once."""
        self._motion, self._cheer_due, self._cheer_began = None, False, None

    def draw(self, width: int, height: int, margins: Margins, now: float, pace: float) -> Picture:
        """The screen at this time. With a `pace` of 0, nothing moves."""
        viewer, last = self.viewer, self._last
        scene, size = viewer.display.scene, (width, height)
        changed = last is not None and last.scene.view is not scene.view
        steady = size == self._size and viewer.eyes == self._eyes
        if changed or not (steady and pace):
            self.stop()
        self._deal_due &= scene.view.step == 0
        if self._deal_due and viewer.overlay not in _HIDING:
            self._deal_due = False
            self._begin(Sighting(scene, {}), size, margins, now, pace)
        elif last and changed:
            if steady and scene.view.step == last.scene.view.step + 1:
                self._begin(last, size, margins, now, pace)
            else:
                self._put_off = []
            ended = scene.view.over and not last.scene.view.over
            self._cheer_due = bool(pace) and ended and is_won_here(scene.view, viewer.seats)
        picture = self._frame(size, margins, now)
        self._last, self._eyes, self._size = Sighting(scene, picture.spots), viewer.eyes, size
        return picture

    def _begin(
        self, before: Sighting, size: tuple[int, int], margins: Margins, now: float, pace: float
    ) -> None:
        """Races are left still, since a card that is seen late is a card lost."""
        viewer, scene = self.viewer, self.viewer.display.scene
        earlier, self._put_off = self._put_off, []
        if not pace or scene.view.realtime() or viewer.overlay in _HIDING:
            return
        found = self._journeys(before)
        self._put_off = [each for each in found if each.source.name in margins.left_lying]
        if self._put_off:
            found = [each for each in found if each not in self._put_off]
        elif margins.left_lying:
            self._put_off = earlier
        else:
            found += [each._replace(target=Spot(each.target.name)) for each in earlier]
        walks = _walks(before.scene, scene)
        betting = any(area.bets for area in scene.layout.areas.values())
        if not (found or walks or betting) or not self._is_paid_for(now):
            return
        landing = {each.target for each in found if each.target.at >= 0}
        motion = StepInMotion(now, pace, landing, walks)
        after = Sighting(scene, self._table(motion, size, margins, 0.0).spots)
        x, y, width, height = viewer.display.felt
        middle = Rect(x + width // 2, y + height // 3, 1, 1)
        cards = card_flights(found, before, after, middle)
        motion.flights = [*cards, *chip_flights(before, after, middle)]
        self._motion = motion

    def _journeys(self, before: Sighting) -> list[Journey]:
        scene, events = self.viewer.display.scene, self.viewer.last_events()
        zones = before.scene.view.zones
        if any(type(event) is Unpacked for event in events):
            zones = {name: Zone.empty(name, zone.place) for name, zone in zones.items()}
        found = journeys(events, zones, {spot.name for spot in before.spots})
        return to_trick_winner(found, scene) if before.spots else found

    def _frame(self, size: tuple[int, int], margins: Margins, now: float) -> Picture:
        """A score sheet waits until all has landed, and confetti until the sheet is up."""
        if motion := self._motion:
            seconds = (now - motion.began) / motion.pace
            going = seconds < lasts(motion.flights) or motion.pegs_at(seconds)
            if going and self._is_paid_for(now):
                table = self._table(motion, size, margins, seconds)
                return draw_flights(table, motion.flights, seconds)
            self._motion = None
        if self._cheer_due:
            self._cheer_due, self._cheer_began = False, now
        screen, began = self.viewer.draw(*size, margins), self._cheer_began
        if began is not None and now - began < SHOWER and self._is_paid_for(now):
            return draw_confetti(screen, now - began)
        self._cheer_began = None
        return screen

    def _table(
        self, motion: StepInMotion, size: tuple[int, int], margins: Margins, seconds: float
    ) -> Picture:
        in_flight = motion.arriving - landed(motion.flights, seconds)
        margins = replace(margins, in_flight=in_flight, pegs_at=motion.pegs_at(seconds))
        return self.viewer.display.draw(*size, margins)

    def _is_paid_for(self, now: float) -> bool:
        if now >= self._paid_until and self._affordable():
            self._paid_until = now + FLIGHT
        return now < self._paid_until


def _walks(before: Scene, after: Scene) -> dict[Seat, range]:
    was, now = _front_pegs(before), _front_pegs(after)
    return {
        seat: range(was[seat], hole) for seat, hole in now.items() if hole > was.get(seat, hole)
    }


def _front_pegs(scene: Scene) -> dict[Seat, int]:
    boards = (scene.ask(area.text) for area in scene.layout.areas.values() if area.style == "pegs")
    return {seat: lane.front for board in boards for lane in board.lanes for seat in lane.seats}
