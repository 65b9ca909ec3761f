"""The draw of draw poker: what may be thrown away, replacing it, and the words for that."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardtable.kit.poker import ranking
from cardtable.kit.poker.game import Poker
from cardtable.rules import ACE, BACK, Card, Move, Pick, Seat, Words, Zone

__all__ = [
    "NOT_NOW",
    "DrawLimits",
    "draw_label",
    "draw_mark",
    "draw_stage",
    "in_reading_order",
    "replace_cards",
]

NOT_NOW = "It is time to bet, not to draw."


class DrawLimits(NamedTuple):
    """The fewest and most cards to draw, and whether keeping an ace allows four."""

    fewest: int = 0
    most: int = 5
    four_with_ace: bool = False

    def moves(self, hand: Zone) -> list[Move]:
        """The ways to draw to a hand."""
        aces = [card for card in hand if card.rank == ACE and self.four_with_ace]
        return [
            Move("draw", tuple(hand), value=Pick(self.fewest, self.most)),
            *(Move("draw", tuple(card for card in hand if card is not ace)) for ace in aces),
        ]

    def prompt(self) -> Words:
        """What a seat is asked at the draw."""
        ace = " (4 if you keep an ace)" if self.four_with_ace else ""
        if self.fewest:
            return f"Pick {self.fewest} to {self.most} cards to throw away{ace}."
        return f"Pick up to {self.most} cards to throw away{ace}, or stand pat."


def replace_cards(
    game: Poker[Any],
    seat: Seat,
    thrown: Sequence[Card],
    discards: Sequence[Zone],
    limits: DrawLimits,
) -> None:
    """Make a seat's draw. The next seat then draws, or after the last the betting starts again."""
    hand, count = game.hands[seat], len(thrown)
    game.move(thrown, hand, discards[seat])
    if count > limits.most:
        game.turn_up(hand)
        game.say("@0 show[s] {1} to draw four.", seat, hand[0])
    game.deal(game.stock, hand, count)
    if len(hand) < 5:
        _restock(game, [pile for pile in discards if pile.owner != seat])
        game.deal(game.stock, hand, 5 - len(hand))
    if count:
        game.say("@0 draw[s] {1 card}.", seat, count, but=seat)
        game.tell(seat, "@0 throw[s] {1} and draw[s] {2}.", seat, thrown, hand[-count:])
    else:
        game.say("@0 stand[s] pat.", seat)
    if seat == game.live[-1]:
        game.later_round(doubled=True)
    else:
        game.turn = game.live[game.live.index(seat) + 1]


def _restock(game: Poker[Any], discards: Sequence[Zone]) -> None:
    """Shuffle the folded hands and these discards into a new stock."""
    game.gather([hand for hand in game.hands if hand.owner not in game.live], game.stock)
    game.gather(discards, game.stock)
    game.shuffle(game.stock)
    game.say("The stock is empty, so the cards thrown away are shuffled.")


def draw_label(move: Move) -> Words:
    """A draw's name on its button."""
    return f"Draw {len(move.cards)}" if move.cards else "Stand pat"


def draw_mark(count: int) -> str:
    """The note beside a seat that drew this many."""
    return f"drew {count}" if count else "pat"


def draw_stage(street: int, drawing: bool) -> Words:
    """How far a hand has got."""
    if drawing:
        return "The draw"
    return "After the draw" if street else "Before the draw"


def in_reading_order(hand: Zone) -> Sequence[Sequence[Card]] | None:
    """For `arrange`: five visible cards as one group, those that count most first."""
    return [ranking.best_five(hand)] if len(hand) == 5 and BACK not in hand else None
