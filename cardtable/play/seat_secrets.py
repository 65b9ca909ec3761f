"""Whether a seat knows more of the other seats' cards than someone who only watched."""

from __future__ import annotations

from collections import Counter

from cardtable.play.bots.memory import Candidates, Memory
from cardtable.play.bots.witness import Witness
from cardtable.play.controller import Controller
from cardtable.rules import TABLE, Seat
from cardtable.rules.zones import SPECTATOR


class SeatSecrets:
    """Follows one game, so that it can be asked after every move."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._spectator: Witness | None = None
        self._undoings = 0

    def knows_others_cards(self, seat: Seat) -> bool:
        """Whether it saw in private a card that another seat now holds, as by a pass or a peek."""
        public, own = self._public_memory(), self._controller.sight(seat).memory
        return any(
            _known(own, name) - _known(public, name)
            for name, zone in self._controller.public.zones.items()
            if zone.owner not in (TABLE, seat)
        )

    def _public_memory(self) -> Memory:
        controller = self._controller
        undoings = controller.revision - controller.step  # a move adds one to each
        if self._spectator is None or undoings != self._undoings:
            self._spectator, self._undoings = Witness(SPECTATOR, controller.public.zones), undoings
        self._spectator.catch_up(controller.steps)
        return self._spectator.memory


def _known(memory: Memory, zone: str) -> Counter[Candidates]:
    return Counter(slot for slot in memory.slots[zone] if slot.bit_count() == 1)
