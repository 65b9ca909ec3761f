"""What a knock is worth: the knocker's melds, the points for a hand, and the final bonuses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from cardtable.kit.rummy.solver import PLAIN, Arrangement, arrangements
from cardtable.rules import PACK, Card

from .options import HouseRules

BIG_GIN_BONUS: Final = 31


class Outcome(NamedTuple):
    """How a hand ended, and its points before any doubling."""

    name: str
    bonus: int
    gap: int

    @property
    def points(self) -> int:
        return self.bonus + self.gap

    @property
    def undercut(self) -> bool:
        return self.name == "undercut"


def safest(hand: Sequence[Card], discards: Sequence[Card], decks: int) -> Arrangement:
    """Of the arrangements with least deadwood, the first that fewest unseen cards could extend."""
    unseen = Counter(PACK * decks) - Counter([*hand, *discards])

    def openings(found: Arrangement) -> int:
        fitting = (card for card in unseen if any(PLAIN.meld((*m, card)) for m in found.melds))
        return sum(unseen[card] for card in fitting)

    tied = arrangements(hand)
    return min(tied, key=openings) if tied[1:] else tied[0]


def outcome(knocker: int, defender: int, rules: HouseRules, *, big: bool = False) -> Outcome:
    """The result of a knock, from each side's deadwood."""
    if big:
        return Outcome("big gin", BIG_GIN_BONUS, defender)
    if not knocker:
        return Outcome("gin", rules.gin_bonus, defender)
    if knocker < defender:
        return Outcome("knock", 0, defender - knocker)
    return Outcome("undercut", rules.undercut_bonus, knocker - defender)


def bonuses(won: bool, hands: int, rival_hands: int, rules: HouseRules) -> tuple[int, int]:
    """One player's game bonus and box bonus."""
    shutout = rules.shutout and not rival_hands
    return rules.game_bonus * won * (2 if shutout else 1), rules.box_bonus * hands
