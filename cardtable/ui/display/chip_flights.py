"""Chips on their way to a bet, to the pot and to a winner, from how a round table's bets change."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from cardtable.rules import Seat, words
from cardtable.ui.display.animation import FLIGHT, Flight
from cardtable.ui.display.card_flights import Sighting
from cardtable.ui.draw.picture import Ink, Rect, Spot, label
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.styles.chips import amount_of

GAP = 0.05
"""Seconds between the chips of one payment."""
_COLOURS = ("accent", "warn", "text")


class InFront(NamedTuple):
    """The chips before a seat are its bet or, with a plus sign, what it has won."""

    bet: int
    won: int


def chip_flights(before: Sighting, after: Sighting, middle: Rect) -> list[Flight]:
    """Old bets are cleared before new chips come. With no pot, the house is in the `middle`."""
    pot, flights = after.spots.get(Spot("pot")) or before.spots.get(Spot("pot")), []
    tables = [area for area in after.scene.layout.areas.values() if area.bets]
    for seat in range(after.scene.view.seats) if tables else ():
        bet, behind = (after.spots.get(Spot(f"{name}.{seat}")) for name in ("bet", "chips"))
        if not (bet and behind):
            continue
        now = _in_front(after.scene, tables[0], seat)
        was = _in_front(before.scene, tables[0], seat) if before.spots else InFront(0, 0)
        if was.won and not now.won:
            flights += _payment(was.won, bet, behind)
        if now.bet > was.bet:
            flights += _payment(now.bet - was.bet, behind, bet)
        elif now.bet < was.bet and not now.won:
            returned = after.scene.view.score(seat) or 0
            returned -= before.scene.view.score(seat) or 0
            flights += _payment(was.bet - now.bet, bet, behind if returned > 0 else pot or middle)
        if now.won > was.won:
            flights += _payment(now.won, pot or middle, bet, FLIGHT)
    return flights


def _in_front(scene: Scene, table: Area, seat: Seat) -> InFront:
    chips = replace(scene, seat=seat).ask(table.bets)
    chips = words("{0}", chips) if isinstance(chips, int) else chips
    amount = max(0, amount_of(chips))
    return InFront(0, amount) if scene.say(chips).startswith("+") else InFront(amount, 0)


def _payment(amount: int, start: Rect, end: Rect, delay: float = 0.0) -> list[Flight]:
    """A string of chips, a little longer for each digit of the amount."""
    colours = (_COLOURS * 2)[: len(str(amount)) + 1]
    chips = (label("●", Ink(colour, bold=True)) for colour in colours)
    return [Flight(chip, start, end, delay + GAP * number) for number, chip in enumerate(chips)]
