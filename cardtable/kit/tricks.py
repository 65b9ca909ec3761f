"""Trick taking: following suit, playing to a trick, and who takes it.

A `trick` is a `seat_pile()`, in which each seat's card lies before it. `trumps` is a suit, and
anything else means that there are none.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cardtable.rules import (
    ACE,
    CLUBS,
    DIAMONDS,
    HEARTS,
    KING,
    SPADES,
    SUIT_NAMES,
    Card,
    Game,
    Seat,
    Zone,
    of_suit,
)

__all__ = [
    "Ranking",
    "aces_high",
    "aces_low",
    "by_suit",
    "card_led",
    "following",
    "gather_trick",
    "play_to_trick",
    "trick_cards",
    "trick_prompt",
    "trick_refusal",
    "trick_taker",
    "winning",
]

Ranking = Callable[[Card], int]
"""Gives a card's strength within its suit. The higher number wins."""


def aces_high(card: Card) -> int:
    """A card's strength within its suit, from 1 for the two to 13 for the ace."""
    return KING if card.rank == ACE else card.rank - 1


def aces_low(card: Card) -> int:
    """A card's strength within its suit, from 1 for the ace to 13 for the king."""
    return card.rank


def by_suit(hand: Iterable[Card], ranking: Ranking = aces_high) -> list[list[Card]]:
    """A hand as players hold it: black and red suits by turns, each from low to high."""
    held = sorted(hand, key=ranking)
    suits = ([card for card in held if card.suit == s] for s in (CLUBS, DIAMONDS, SPADES, HEARTS))
    return [suit for suit in suits if suit]


def following(hand: Sequence[Card], led: Card | None) -> Sequence[Card]:
    """The cards that may be played: those of the suit led, or with none, any."""
    return (led and [card for card in hand if card.suit == led.suit]) or hand


def winning(cards: Sequence[Card], trumps: str = "", ranking: Ranking = aces_high) -> Card:
    """Of cards in the order played, the highest trump, or else the highest of the suit led."""
    led = cards[0].suit
    return max(cards, key=lambda card: (card.suit == trumps, card.suit == led, ranking(card)))


def card_led(trick: Sequence[Zone], leader: Seat) -> Card | None:
    """The card that opened the trick, or None before the lead."""
    return trick[leader].top if trick[leader] else None


def trick_cards(trick: Sequence[Zone], leader: Seat) -> list[Card]:
    """The trick so far, in the order played."""
    return [card for pile in (*trick[leader:], *trick[:leader]) for card in pile]


def trick_taker(
    trick: Sequence[Zone], leader: Seat, trumps: str = "", ranking: Ranking = aces_high
) -> Seat:
    """The seat whose card is winning the trick. Of equal cards, the first played wins."""
    best = winning(trick_cards(trick, leader), trumps, ranking)
    return next(pile.owner for pile in (*trick[leader:], *trick[:leader]) if best in pile)


def play_to_trick(
    game: Game[Any], card: Card, hand: Zone, trick: Sequence[Zone], leader: Seat, trumps: str = ""
) -> None:
    """Play a card and say so. If it does not follow suit, everyone learns that the hand is void."""
    led = card_led(trick, leader)
    game.move(card, hand, trick[hand.owner])
    if led is None:
        how = "lead[s]"
    elif card.suit == led.suit:
        how = "play[s]"
    else:
        game.lacks(hand, of_suit(led.suit))
        how = "trump[s] with" if card.suit == trumps else "throw[s] away"
    game.say(f"@0 {how} {{1}}.", hand.owner, card)


def gather_trick(
    game: Game[Any], trick: Sequence[Zone], taken: Zone, last_trick: Sequence[Zone] = ()
) -> None:
    """Clear a trick away to `taken`.

    Given a second `seat_pile()` as `last_trick`, the trick stays on show there instead, and it is
    the trick before that goes to `taken`.
    """
    if not last_trick:
        game.gather(trick, taken)
        return
    game.gather(last_trick, taken)
    for played, on_show in zip(trick, last_trick, strict=True):
        game.gather(played, on_show)


def trick_prompt(hand: Sequence[Card], led: Card | None) -> str:
    """What to ask of the player who holds this hand: to lead, to follow, or to play any card."""
    if led is None:
        return "Lead any card."
    if any(card.suit == led.suit for card in hand):
        return f"Follow suit: play one of your {SUIT_NAMES[led.suit]}."
    return f"You have no {SUIT_NAMES[led.suit]}, so play any card."


def trick_refusal(card: Card, hand: Sequence[Card], led: Card | None) -> str:
    """Why the duty to follow suit forbids this card, or "" if it does not."""
    if led and card.suit != led.suit and any(held.suit == led.suit for held in hand):
        return f"You must follow suit: you still hold {SUIT_NAMES[led.suit]}."
    return ""
