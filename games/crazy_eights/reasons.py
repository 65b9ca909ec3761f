"""Why a card is the one to play: what it does to the next player, and what it leaves in hand."""

from __future__ import annotations

from collections.abc import Iterator

from cardtable.play.bots import Sight
from cardtable.rules import QUEEN, SUIT_NAMES, Move, Words, words

from .rules import EIGHT, TWO, CrazyEights, points


def causes(sight: Sight[CrazyEights], move: Move) -> Iterator[Words]:
    """What is true of this play and not of every other, the most telling first."""
    view, card = sight.view, move.card
    rest = [each for each in view.hands[sight.seat] if each is not card]
    plain = [each for each in rest if each.rank != EIGHT]
    others, after = view.fitting(plain), (sight.seat + view.direction) % view.seats
    suit = move.value or card.suit
    name, kept = SUIT_NAMES[suit], sum(each.suit == suit for each in plain)
    if card.rank == TWO and view.options.twos_draw:
        yield words("a two leaves @0 with {1} to draw", after, view.debt + 2)
    if card.rank == QUEEN and view.options.queens_skip:
        yield words("a queen makes @0 miss a turn", after)
    if not move.value and not others:
        saved = bool(view.fitting(rest))
        yield (
            "it saves your eight for when nothing fits"
            if saved
            else "no other card fits, and a draw would add to your hand"
        )
    if move.value and others and min(map(len, view.hands)) <= 2:
        yield "the round may end soon, and an eight left in hand is 50 points"
    rival_suits = {each.suit for each in others} - {suit}
    if move.value or rival_suits:
        if view.drew_on[after] == suit:
            yield words("@0 went to the stock on {1}, and may still have none", after, name)
        lengths = [sum(each.suit == other for each in plain) - 1 for other in rival_suits]
        if kept > max(lengths, default=0):
            yield f"you have {kept} more in {name} to follow it"
    for other in others:
        twin = next((c for c in plain if c.rank == other.rank and c.suit != other.suit), None)
        if twin and not any(each.rank == card.rank for each in plain):
            yield words("it keeps {0} and {1}, which let you change suit", other, twin)
    if others and all(points([card]) > points([other]) for other in others):
        yield f"it sheds {points([card])} points, the most of the cards that fit"
    unseen = [each.suit for each in sight.unplaced() if each.rank != EIGHT]
    if rival_suits and all(unseen.count(suit) < unseen.count(other) for other in rival_suits):
        yield words(
            "with only {0} of the {1} unseen, @2 may have to draw", unseen.count(suit), name, after
        )
    if kept:
        yield f"you still have {kept} more in {name} to follow it"
    if twin := next((each for each in plain if each.rank == card.rank), None):
        yield words("if its rank stays on top, {0} can follow it", twin)
    if move.value:
        text = "only {0} of the {1} plain cards unseen would let @2 follow suit"
        yield words(text, unseen.count(suit), len(unseen), after)
    yield f"it rids you of your last plain card in {name}"
