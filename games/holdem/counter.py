"""`cardtable score poker`: names the best five of five to seven cards."""

from __future__ import annotations

from cardtable.kit.counting import Count, Counter
from cardtable.kit.poker import ranking
from cardtable.rules import Card


def count_poker(cards: list[Card], crib: bool) -> Count:
    if not 5 <= len(cards) <= 7:
        raise ValueError(f"a poker hand is 5 to 7 cards, not {len(cards)}")
    best, strength = ranking.best_five(cards), ranking.strength(cards)
    category = ranking.CATEGORIES[ranking.category(strength)]
    line = f"{ranking.hand_name(strength).capitalize()}: {' '.join(map(str, best))}"
    return Count({"category": category, "best": [card.code for card in best]}, [line])


COUNTERS: dict[str, Counter] = {"poker": count_poker}
