"""Trick taking: following suit, and which card takes a trick."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from cardtable.rules import ACE, CLUBS, DIAMONDS, HEARTS, KING, SPADES, Card

Strength = Callable[[Card], int]


def aces_high(card: Card) -> int:
    """A card's strength within its suit, from 1 to 13."""
    return KING if card.rank == ACE else card.rank - 1


def aces_low(card: Card) -> int:
    """A card's strength within its suit, from 1 to 13."""
    return card.rank


def following(hand: Sequence[Card], led: Card | None) -> Sequence[Card]:
    """The cards that may be played: those of the suit led, or with none, any."""
    return (led and [card for card in hand if card.suit == led.suit]) or hand


def winning(trick: Sequence[Card], trumps: str, strength: Strength = aces_high) -> Card:
    """The highest trump, or else the highest card of the suit led."""
    led = trick[0].suit
    return max(trick, key=lambda card: (card.suit == trumps, card.suit == led, strength(card)))


def by_suit(hand: Iterable[Card], strength: Strength = aces_high) -> list[list[Card]]:
    """A hand as players hold it: black and red suits by turns, each from low to high."""
    held = sorted(hand, key=strength)
    suits = ([card for card in held if card.suit == s] for s in (CLUBS, DIAMONDS, SPADES, HEARTS))
    return [suit for suit in suits if suit]
