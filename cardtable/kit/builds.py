"""Building as in patience: down in alternating colours, and up by suit."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.rules import ACE, RANK_CODES, Card, Phrase, words

__all__ = ["fits", "goes_up", "home_for", "misfit"]


def fits(card: Card, top: Card) -> bool:
    """Whether a card is one rank below another and of the other colour."""
    return card.rank + 1 == top.rank and card.red != top.red


def home_for(card: Card) -> str:
    """What a card below a king can be built on: "a black 8"."""
    return f"a {'black' if card.red else 'red'} {RANK_CODES[card.rank + 1]}"


def misfit(card: Card, top: Card) -> Phrase:
    """Why a card does not go on another."""
    if top.rank == ACE:
        return words("Nothing goes on an ace.")
    wanted = f"{'black' if top.red else 'red'} {RANK_CODES[top.rank - 1]}"
    return words("{0} does not fit: {1} takes a {2}.", card, top, wanted)


def goes_up(card: Card, foundation: Sequence[Card]) -> bool:
    """Whether a card is next on a pile that builds up by suit from the ace."""
    return card.rank == len(foundation) + 1 and (not foundation or card.suit == foundation[0].suit)
