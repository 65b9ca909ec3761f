"""Steps forward and back through a saved game."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.private_hands import hidden_from, may_look_from
from cardtable.play.setup import YOU
from cardtable.play.storage.saved_games import own_seats
from cardtable.rules import BACK, TABLE, Seat, words
from cardtable.rules.zones import SPECTATOR, Eyes
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.table_display import TableDisplay
from cardtable.ui.draw.picture import Picture, Spot
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.page import Page

_STEPS = {"right": 1, "space": 1, "enter": 1, "left": -1, "pagedown": 10, "pageup": -10}
_STEPS |= {"home": -(10**9), "end": 10**9}


class ReplayScreen(Page):
    """A finished game shows every card, unless its hands are private.

    Otherwise it shows what its one reader could see. `seats` says who that is, if not the save.
    """

    def __init__(self, record: Controller, seats: Sequence[Seat] | None = None) -> None:
        super().__init__()
        self.record = record
        self.shown = record.fork(0)
        self.table_display = TableDisplay(record.entry)
        people = own_seats(record) if seats is None else seats
        self.seat: Seat = people[0] if people else 0
        alone = len(people) == 1 and may_look_from(record, self.seat)
        self.own_seat = self.seat if alone else None

    @property
    def face_up(self) -> bool:
        """Whether every card is showing."""
        return self.record.over and not hidden_from(self.record, self.own_seat)

    @property
    def eyes(self) -> Eyes:
        """Whose log is shown, and unless the cards are face up, whose view."""
        return 1 << self.seat if self.own_seat is not None or self.face_up else SPECTATOR

    def why_hidden(self) -> str:
        """What is said of a finished game whose cards are not all showing."""
        return "Folded hands stay private."

    def keys_while_hidden(self) -> frame.Keys:
        """What can be done about that."""
        return []

    def press(self, key: str) -> None:
        steps, here = self.record.steps, self.shown.step
        if key in _STEPS:
            wanted = max(0, min(len(steps) - 1, here + _STEPS[key]))
            if wanted < here:
                self.shown = self.record.fork(wanted)
            for step in steps[here + 1 : wanted + 1]:
                self.shown.follow(step)
        elif key in ("up", "down", "tab") and self.face_up:
            self.seat = (self.seat + (-1 if key == "up" else 1)) % len(self.shown.players)
        elif key in ("escape", "q"):
            self.close()

    def point(self, spot: Spot | None) -> None:
        self.press("right")

    def draw(self, width: int, height: int) -> Picture:
        shown, names = self.shown, self.shown.names()
        say = Narrator(names, names.index(YOU) if YOU in names else None)
        view = self.record.face_up_at(shown) if self.face_up else shown.seen_by(self.eyes)
        self.table_display.show(view, say, self.seat, ())
        log = list(islice(self.shown.log(self.eyes), 40))
        keys = [("←→", "step"), ("Home", "start"), ("End", "end"), ("q", "leave")]
        keys[3:3] = [("Tab", "turn the table")] if self.face_up else self.keys_while_hidden()
        margins = Margins(
            [say(text) for _, text in log], sum(n == shown.step for n, _ in log), keys
        )
        margins.prompt = f"Step {shown.step} of {len(self.record.steps) - 1}"
        if self.record.over and not self.face_up:
            margins.prompt += f". {self.why_hidden()}"
        margins.footnotes = [
            say(words("@0: {1}", zone.owner, sorted(zone)))
            for zone in view.zones.values()
            if zone and not zone.place.ordered and BACK not in zone
            if zone.owner not in (self.seat, TABLE)
        ]
        screen = self.table_display.draw(width, height, margins)
        if self.table_display.cut_off:  # turning the table still shows each hand
            margins.footnotes = []
            screen = self.table_display.draw(width, height, margins)
        if self.table_display.cut_off:  # a whole pack face up may need a wider window
            self.table_display.show(shown.seen_by(self.eyes), say, self.seat, ())
            screen = self.table_display.draw(width, height, margins)
        return screen
