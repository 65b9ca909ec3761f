"""The streets of hold'em: after two cards each come the flop, the turn and the river."""

from __future__ import annotations

from typing import Any

from cardtable.kit.poker.game import Poker
from cardtable.rules import Zone, words

__all__ = ["deal_street"]

STREETS = (("flop", 3), ("turn", 1), ("river", 1))


def deal_street(game: Poker[Any], board: Zone, burned: Zone) -> None:
    """Burn a card, deal the next street and bet on it; after the river, show down."""
    if game.street == len(STREETS):
        game.show_down()
    elif not game.shown and not game.is_contested():
        # With no betting left, the hands are turned over before the board runs out.
        for seat in game.live:
            game.turn_over(seat)
        _say_equities(game)
        game.end_round()
    else:
        name, count = STREETS[game.street]
        game.deal(game.stock, burned)
        game.deal(game.stock, board, count)
        game.say("The {0} is {1}.", name, board[-count:])
        if game.shown:
            _say_equities(game)
        game.later_round(doubled=name != "flop")


def _say_equities(game: Poker[Any]) -> None:
    """Only where a person is playing, since a search or a simulation would wait for nothing."""
    if game.events is not None and game.people and (shares := game.equities()):
        parts = [words("@0 {1}", seat, str(share)) for seat, share in shares.items()]
        places = ", ".join(f"{{{at}}}" for at in range(len(parts)))
        game.say(f"Chances: {places}.", *parts)
