"""Whether a seat knows more of the other seats' cards than someone who only watched."""

from __future__ import annotations

from collections import Counter

from cardtable.play.bots.memory import Candidates, Memory
from cardtable.play.bots.witness import Witness
from cardtable.play.controller import Controller
from cardtable.rules import TABLE, Seat
from cardtable.rules.zones import SPECTATOR


def knows_others_cards(controller: Controller, seat: Seat) -> bool:
    """Whether it saw in private a card that another seat now holds, as by a pass or a peek."""
    zones = controller.public.zones
    spectator = Witness(SPECTATOR, zones)
    spectator.catch_up(controller.steps)
    memory = controller.sight(seat).memory
    return any(
        _known(memory, name) - _known(spectator.memory, name)
        for name, zone in zones.items()
        if zone.owner not in (TABLE, seat)
    )


def _known(memory: Memory, zone: str) -> Counter[Candidates]:
    return Counter(slot for slot in memory.slots[zone] if slot.bit_count() == 1)
