"""The patterns on top of the pile that the house rules let you slap."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardtable.rules import JACK, JOKER, KING, QUEEN, Card

from .options import HouseRules


class Pattern(NamedTuple):
    """Its name, and the cards that make it."""

    name: str
    cards: Sequence[Card]


def enabled(rules: HouseRules) -> list[str]:
    """The names of the patterns that are in force."""
    switches = {
        "double": rules.slap_double,
        "sandwich": rules.slap_sandwich,
        "top-bottom": rules.slap_top_bottom,
        "ten": rules.slap_tens,
        "ten-sandwich": rules.slap_tens_sandwich,
        "marriage": rules.slap_marriage,
        "divorce": rules.slap_divorce,
        f"run of {rules.slap_run}": rules.slap_run != "off",
        "joker": rules.slap_joker,
    }
    return [name for name, on in switches.items() if on]


def pattern(pile: Sequence[Card], rules: HouseRules) -> Pattern | None:
    """A pattern in force that ends at the top card."""
    return next((found for found in patterns(pile) if found.name in enabled(rules)), None)


def patterns(pile: Sequence[Card]) -> Iterator[Pattern]:
    """Every pattern that ends at the top card, whatever the house rules."""
    if pile and pile[-1] is JOKER:
        yield Pattern("joker", pile[-1:])
    for span, (same, ten, royal) in _SPANS.items():
        if len(pile) >= span:
            cards, ranks = pile[-span:], {pile[-span].rank, pile[-1].rank}
            if len(ranks) == 1:
                yield Pattern(same, cards)
            if ranks == {KING, QUEEN}:
                yield Pattern(royal, cards)
            pictures = all(card.rank >= JACK for card in cards[1:-1])
            if cards[0].rank + cards[-1].rank == 10 and JOKER not in cards and pictures:
                yield Pattern(ten, cards)
    if len(pile) > 1 and pile[0].rank == pile[-1].rank:
        yield Pattern("top-bottom", (pile[0], pile[-1]))
    for length in (3, 4):
        cards = pile[-length:]
        steps = {(after.rank - before.rank) % 13 for before, after in pairwise(cards)}
        if len(cards) == length and JOKER not in cards and steps in ({1}, {12}):
            yield Pattern(f"run of {length}", cards)


_SPANS = {2: ("double", "ten", "marriage"), 3: ("sandwich", "ten-sandwich", "divorce")}
