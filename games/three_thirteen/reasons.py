"""Why to take, draw or discard, by the melds that a card makes or is near to."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.kit.rummy.melds import partners
from cardtable.kit.rummy.solver import without
from cardtable.rules import Card, Words, words

from .rules import ThreeThirteen

LONGEST_NAMED = 5


def _meld_with(game: ThreeThirteen, hand: Sequence[Card], card: Card) -> Words:
    """The meld that a card joins once it is taken and the best discard is made, if any."""
    melds = game.best([*hand, card], discard=True).melds
    held = sum(meld.count(card) for meld in game.best(hand).melds)
    joined = [meld for meld in melds if card in meld]
    if sum(meld.count(card) for meld in joined) <= held:
        return ""
    short = len(joined[0]) <= LONGEST_NAMED
    return words("{0}", joined[0]) if short else f"a meld of {len(joined[0])}"


def _near(game: ThreeThirteen, card: Card, loose: Sequence[Card]) -> list[Card]:
    """The loose cards that are one short of a meld with this one."""
    return partners(card, [card, *(each for each in loose if not game.melding.is_wild(each))])


def for_taking(game: ThreeThirteen, hand: Sequence[Card], top: Card) -> Words:
    if game.melding.is_wild(top):
        return words("{0} is wild, so it can stand for any card in a meld.", top)
    now, then = game.best(hand), game.best([*hand, top], discard=True)
    change = f"your penalty goes from {now.points} to {then.points}"
    if meld := _meld_with(game, hand, top):
        return words("{0} makes {1}, and {2}.", top, meld, change)
    if near := _near(game, top, now.deadwood):
        return words("{0} goes with {1}, one card short of a meld.", top, near[0])
    if then.discard and then.points < now.points:
        return words("{0} takes the place of {1}, so {2}.", top, then.discard, change)
    return words("{0} adds nothing to your penalty, and a card from the stock might.", top)


def for_drawing(
    game: ThreeThirteen, hand: Sequence[Card], tops: Sequence[Card], hope: int
) -> Words:
    """`hope` is the percentage of unseen cards that would leave fewer loose."""
    stock = f"{hope}% of the unseen cards would meld" if hope else "the stock may start a meld"
    if len(tops) != 1:
        return f"No discard on offer does enough for your hand, and {stock}."
    top, now = tops[0], game.best(hand)
    if _meld_with(game, hand, top) or game.melding.is_wild(top):
        saved = now.points - game.best([*hand, top], discard=True).points
        return words("{0} fits, but saves only {1 point}, and {2}.", top, max(0, saved), stock)
    if near := _near(game, top, now.deadwood):
        return words("{0} with your {1} would still be a card short, and {2}.", top, near[0], stock)
    return words("{0} adds nothing to your melds, and {1}.", top, stock)


def for_discarding(
    game: ThreeThirteen, hand: Sequence[Card], card: Card, taken: Sequence[Card]
) -> Words:
    """`taken` are the cards that the next player is known to hold."""
    kept = game.best(without(hand, [card]))
    cost = words("{0 point}", game.melding.value([card]))
    if game.first_out is not None:
        return f"This is your last turn, so only points count: {kept.points} is the least to show."
    if game.best(hand).points < kept.points + game.melding.value([card]):
        return words(
            "Your melds can best spare {0}, which leaves a penalty of {1}.", card, kept.points
        )
    dearer = [c for c in kept.deadwood if game.melding.value([c]) > game.melding.value([card])]
    for other in sorted(dearer, reverse=True):
        if near := _near(game, other, without(kept.deadwood, [other])):
            text = "{0} costs more than {1}, but with {2} it is one card short of a meld."
            return words(text, other, card, near[0])
        if (wanted := _near(game, other, taken)) and not _near(game, card, taken):
            text = "{0} costs more than {1}, but goes with the {2} that the next player took."
            return words(text, other, card, wanted[0])
    if near := _near(game, card, kept.deadwood):
        return words(
            "{0} with {1} is still no meld, and it costs {2} if left.", card, near[0], cost
        )
    if dearer:
        return words("{0} goes with no other loose card, and it costs {1} if left.", card, cost)
    return words("{0} goes with no other loose card, and at {1}, none costs more.", card, cost)
