"""`cardtable export`: finished hands in the open PHH format, as one file of numbered hands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import tomlkit

from cardtable.kit.exporting import Exporter, SeenStep
from cardtable.rules import BACK, Card, Move, Seat

from .rules import Holdem


def export_hands(steps: Iterable[SeenStep]) -> str:
    hands = [hand_history(hand) for hand in _finished_hands(steps)]
    if not hands:
        raise ValueError("no hand has been finished yet")
    return "\n".join(tomlkit.dumps({str(hand["hand"]): hand}) for hand in hands)


def _finished_hands(steps: Iterable[SeenStep]) -> Iterator[list[SeenStep]]:
    """The steps of each hand, from its deal to the one that pays the pots."""
    hand: list[SeenStep] = []
    number = 1
    for step in steps:
        if step.view.hand_number == number:
            hand.append(step)
            if step.view.awards:
                yield hand
                hand, number = [], number + 1


def hand_history(hand: Sequence[SeenStep]) -> dict[str, Any]:
    """One hand's fields. PHH lists the players from the button's left, as `live` does."""
    dealt: Holdem = hand[0].view
    ended: Holdem = hand[-1].view
    players, unit = dealt.live, dealt.stakes().unit
    limit = dealt.stakes().cap is not None
    return {
        "variant": "FT" if limit else "NT",
        **_forced_bets(dealt),
        **({"small_bet": unit, "big_bet": 2 * unit} if limit else {"min_bet": unit}),
        "starting_stacks": [dealt.brought[seat] for seat in players],
        "actions": tomlkit.item(list(_actions(hand))).multiline(True),
        "hand": dealt.hand_number,
        "seats": [seat + 1 for seat in players],
        "seat_count": dealt.seats,
        "players": [hand[0].names[seat] for seat in players],
        "finishing_stacks": [ended.stacks[seat] for seat in players],
    }


def _forced_bets(dealt: Holdem) -> dict[str, Any]:
    small, big = dealt.blinds
    blinds = {small: dealt.small_blind(), big: dealt.stakes().unit}
    # Heads-up, PHH still gives the small blind first, though the big blind is the first player.
    order = dealt.blinds if len(dealt.live) == 2 else dealt.live
    # Readers take antes before blinds, so a short big blind's ante is written as it was paid.
    antes = [dealt.carried if seat == big else 0 for seat in order]
    everyone = dealt.stakes().ante
    return {
        "ante_trimming_status": bool(everyone),
        "antes": [everyone] * len(order) if everyone else antes,
        "blinds_or_straddles": [blinds.get(seat, 0) for seat in order],
    }


def _actions(hand: Sequence[SeenStep]) -> Iterator[str]:
    dealt: Holdem = hand[0].view
    player = {seat: f"p{number}" for number, seat in enumerate(dealt.live, 1)}
    yield from (f"d dh {player[seat]} {_spelled(dealt.hands[seat])}" for seat in dealt.live)
    for (_, _, before, _), (seat, move, view, _) in pairwise(hand):
        if seat in player:
            yield f"{player[seat]} {_turn(before, seat, move)}"
        if street := view.board[len(before.board) :]:
            yield f"d db {_spelled(street)}"
        if view.shown and not before.shown:
            for each in _showdown_order(view):
                cards = f" {_spelled(view.hands[each])}" if each in view.shown else ""
                yield f"{player[each]} sm{cards}"


def _turn(before: Holdem, seat: Seat, move: Move) -> str:
    """A raise that nobody has the chips to match any of is no more than a call."""
    if move.verb == "fold":
        return "f"
    reach = max(before.bets[each] + before.stacks[each] for each in before.live if each != seat)
    return f"cbr {move.value}" if move.value and reach > before.high else "cc"


def _showdown_order(view: Holdem) -> Sequence[Seat]:
    first = view.live.index(view.shown[0])
    return view.live[first:] + view.live[:first]


def _spelled(cards: Iterable[Card]) -> str:
    """As "AsTh", with "??" for a card that was not seen."""
    return "".join("??" if c is BACK else c.code.replace("10", "T").capitalize() for c in cards)


EXPORTER: Exporter = export_hands
