"""What the cards gave a seat in one hand of hold'em, in chips.

Each card that comes moves the seat's share of the chips that are already in the pot. Cards that
the seat cannot see count as any cards, so that nobody's betting passes for luck.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, pairwise
from random import Random
from typing import Any

from cardtable.kit.poker.game import Poker
from cardtable.kit.poker.pots import Pot, cut_pots, keep_winners
from cardtable.kit.poker.ranking import rate, tally
from cardtable.rules import BACK, PACK, Card, Seat

BOARD = 5
RUN_OUTS = 1000
"""Where there are more ways to deal the unseen cards, this many are drawn."""


def luck_of_cards(seat: Seat, views: Sequence[Poker[Any]]) -> dict[str, float]:
    """From the seat's views of one hand. What comes after it has folded is no luck of its own."""
    first = views[0]
    if seat not in first.live:
        return {}
    rng, blinds = Random(first.hand_number), [Pot(first.pot, first.live)]
    luck = {"your cards": _share(first, seat, (), blinds, rng) - first.pot / len(first.live)}
    for before, after in pairwise(views):
        old, new = before.shared_cards(), after.shared_cards()
        if len(new) > len(old) and seat in before.live:
            known = not any(BACK in before.hands[each] for each in before.live)
            source = "all-in run-outs" if known else "the board"
            pots = cut_pots(before.put_in, before.live, before.carried)
            gain = _share(before, seat, new, pots, rng) - _share(before, seat, old, pots, rng)
            luck[source] = luck.get(source, 0.0) + gain
    return luck


def _share(
    view: Poker[Any], seat: Seat, board: Sequence[Card], pots: Sequence[Pot], rng: Random
) -> float:
    """What the seat would take of these pots on average, if the rest were dealt out now."""
    held = {each: [card for card in view.hands[each] if card is not BACK] for each in view.live}
    seen = {*board, *(card for cards in held.values() for card in cards)}
    unseen = [tally([card]) for card in PACK if card not in seen]
    lacking = {each: len(view.hands[each]) - len(held[each]) for each in view.live}
    to_come = BOARD - len(board)
    count = to_come + sum(lacking.values())
    deals: list[Sequence[int]] = (
        [*combinations(unseen, count)]
        if count <= 2 and count in (0, to_come)
        else [rng.sample(unseen, count) for _ in range(RUN_OUTS)]
    )
    known, won = {each: tally([*board, *cards]) for each, cards in held.items()}, 0.0
    for deal in deals:
        shared, at, strengths = sum(deal[:to_come]), to_come, {}
        for each, missing in lacking.items():
            strengths[each] = rate(known[each] + shared + sum(deal[at : at + missing]))
            at += missing
        for chips, winners in (keep_winners(pot, strengths) for pot in pots):
            won += chips / len(winners) if seat in winners else 0.0
    return won / len(deals)
