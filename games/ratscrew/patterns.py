"""The house rules, and the patterns on top of the pile that they let you slap."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from cardtable.kit.options import Options, option
from cardtable.rules import JACK, JOKER, KING, QUEEN, Card


class HouseRules(Options):
    slap_double: bool = option(True, "Slap two of a rank in a row: 5 5.")
    slap_sandwich: bool = option(True, "Slap two of a rank with one card between: 5 9 5.")
    slap_top_bottom: bool = option(False, "Slap a card of the same rank as the pile's first.")
    slap_tens: bool = option(False, "Slap two in a row that add up to ten: 3 7, or A 9.")
    slap_tens_sandwich: bool = option(False, "Slap two that make ten around a picture: 3 Q 7.")
    slap_marriage: bool = option(False, "Slap a king and a queen in a row.")
    slap_divorce: bool = option(False, "Slap a king and a queen with one card between.")
    slap_run: Literal["off", 3, 4] = option("off", "Slap this many ranks in order, up or down.")
    slap_joker: bool = option(False, "Play with two jokers, and slap either on sight.")
    chances: Literal["standard", "one"] = option(
        "standard", "J, Q, K and A give the next player 1, 2, 3 and 4 chances; or always one."
    )
    burn_cards: int = option(1, "Cards that a false slap costs.", 0, 3)
    slap_in: bool = option(True, "With no cards, you stay in when someone else wins a pile.")
    max_flips: int = option(1500, "After this many flips, the largest stack wins.", 52, 5000)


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
