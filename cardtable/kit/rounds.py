"""Dealing a round, and keeping the stock supplied until it ends."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cardtable.rules import Game, Seat, Zone

__all__ = ["deal_round", "refill_stock"]


def deal_round(game: Game[Any], hands: Sequence[Zone], dealer: Seat, count: int | None) -> None:
    """Gather and shuffle every card, then deal `count` to each hand from the dealer's left.

    None deals the whole stock. Leave out the hands of any seats that sit the round out.
    """
    game.reshuffle()
    order = sorted(hands, key=lambda hand: (hand.owner - dealer - 1) % game.seats)
    game.deal(game.stock, order, count)


def refill_stock(game: Game[Any], *discards: Zone) -> None:
    """Shuffle all but the top card of each discard pile into the stock."""
    for pile in discards:
        game.take(pile, range(len(pile) - 1), game.stock)
    game.shuffle(game.stock)
