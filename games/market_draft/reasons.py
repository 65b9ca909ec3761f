"""What a card does for a basket, in words."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.rules import Card

from .goods import BOOT, CANDLE, FLOWERS, FRUIT, HONEY, SPICE, TEACUP
from .scoring import SPICE_POINTS, Basket, blooms, servings, so_many


def use_of(card: Card, basket: Basket, rivals: Sequence[Basket], later: int) -> str:
    """`later` is how many picks of the round come after this one."""
    held, picks = basket.count(card), so_many(later, "pick")
    if card is BOOT:
        return "The Boot makes a pair, for 5." if held % 2 else _short(card, 1, 5, later)
    if card is TEACUP:
        wanted = 2 - held % 3
        return _short(card, wanted, 10, later) if wanted else "The Teacup makes three, for 10."
    if card is SPICE and held < 5:
        more = ", and the next would add more" if held < 4 and later else ""
        return f"This Spice adds {SPICE_POINTS[held + 1] - SPICE_POINTS[held]}{more}."
    if card in FRUIT and servings(basket)[1]:
        return f"Your Honey triples the {card}, to {3 * card.rank}."
    if card in FRUIT:
        return f"The {card} is a sure {card.rank}, with no set to finish."
    if card in FLOWERS:
        ours, theirs = blooms([*basket, card]), max(map(blooms, rivals))
        race = f"{so_many(ours, 'bloom')} to the best rival's {theirs}"
        return f"The most blooms score 6, and you will have {race}."
    if card is CANDLE:
        return "Candles last the whole game, and whoever has most gains 6."
    if card is SPICE or not later:
        return f"The {card} cannot score for you, but nobody else gets it."
    if card is HONEY:
        return f"Honey triples your next fruit, and you have {picks} left to find one."
    return f"A Tote lets you take two cards at once, with {picks} left to use it."


def _short(card: Card, wanted: int, points: int, later: int) -> str:
    if wanted > later:
        return f"The {card} cannot score for you, but nobody else gets it."
    more = so_many(wanted, f"more {card}")
    return f"With {more} it scores {points}, and you have {so_many(later, 'pick')} left."
