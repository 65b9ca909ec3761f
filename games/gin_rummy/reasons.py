"""Why `hard` draws, throws and knocks as it does, from the facts that its choice rests on."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.kit.rummy.melds import FACE_VALUES
from cardtable.kit.rummy.solver import solve
from cardtable.rules import Card, Words, words

from .packed import PACKED, Packed, deadwood, in_melds, size, unpack
from .prospects import Out, loose_and_outs
from .rival_hand import KIN, RivalHand

MOST_NAMED = 3
RISKIER = 0.1
"""A gap between two cards' chances of helping the rival that is worth a mention."""


def for_taking(top: Card, hand: Packed, thrown: Card, rival: RivalHand) -> Words:
    kept = hand + PACKED[top] - PACKED[thrown]
    change = words("deadwood {0} becomes {1}", deadwood(hand), deadwood(kept))
    if meld := next((meld for meld in solve(unpack(kept)).melds if top in meld), None):
        return words("{0} makes {1}: {2}.", top, meld, change)
    if outs := _outs_for(top, kept, rival):
        return words("With {0} in place of {1}, {2} would make a meld.", top, thrown, _any(outs))
    return words("{0} can replace {1}: {2}.", top, thrown, change)


def for_leaving(top: Card, hand: Packed, rival: RivalHand) -> Words:
    draws = words("{0 unseen card} would meld", _copies(_outs(hand, rival), rival))
    if size(in_melds(hand + PACKED[top])) > size(in_melds(hand)):
        return words("{0} melds, but gains less than a new card may: {1}.", top, draws)
    return words("{0} makes no meld, and taking it costs you a draw: {1}.", top, draws)


def for_throwing(card: Card, hand: Packed, allowed: Sequence[Card], rival: RivalHand) -> Words:
    """Sets the card against the highest loose one, which is what a beginner would throw."""
    kept = hand - PACKED[card]
    if card not in loose_and_outs(hand)[0]:
        return words("Your melds can spare {0}, which leaves {1} deadwood.", card, deadwood(kept))
    own, loose = _outs_for(card, hand, rival), loose_and_outs(kept)[0]
    higher = [c for c in loose if c in allowed and FACE_VALUES[c.rank] > FACE_VALUES[card.rank]]
    if not higher:
        hope = words("only {0} would meld it", _any(own)) if own else "no single draw would meld it"
        return words("{0} costs you {1 point} of deadwood, and {2}.", card, _pips(card), hope)
    high = max(higher, key=_pips)
    if len(outs := _outs_for(high, kept, rival)) > len(own):
        odds = "fewer cards would meld {2}" if own else "no single draw would meld {2}"
        return words(f"Keep {{0}}: {{1}} would meld it, and {odds}.", high, _any(outs), card)
    if rival.danger(high) > rival.danger(card) + RISKIER:
        if taken := [c for c in rival.known if any(c in kin for kin in KIN[high])]:
            return words(
                "They took {0}, so {1} may meld for them. {2} is safer.", taken, high, card
            )
        risks = (round(100 * rival.danger(each)) for each in (card, high))
        text = "{0} is safer than {1}: it melds for them about {2}% of the time, against {3}%."
        return words(text, card, high, *risks)
    left = _copies(_outs(kept, rival), rival)
    return words("It leaves {0} deadwood, and {1 unseen card} would meld.", deadwood(kept), left)


def for_playing_on(kept: Packed, rival: RivalHand) -> Words:
    gin = [out.card for out in _outs(kept, rival) if out.gain >= len(loose_and_outs(kept)[0])]
    if gin:
        return words("Play on: {0} would give you gin, and its bonus.", _any(gin))
    text = "Play on: with only {0} deadwood you may undercut their knock, or still reach gin."
    return words(text, deadwood(kept))


def for_knocking(left: int, theirs: float) -> Words:
    text = "Knock before they improve: you have {0} deadwood, and by now a rival averages {1}."
    return words(text, left, round(theirs))


def _outs(hand: Packed, rival: RivalHand) -> list[Out]:
    return [out for out in loose_and_outs(hand)[1] if rival.unseen[out.card]]


def _outs_for(card: Card, hand: Packed, rival: RivalHand) -> list[Card]:
    return [out.card for out in _outs(hand, rival) if card in out.melds]


def _copies(outs: Sequence[Out], rival: RivalHand) -> int:
    return sum(rival.unseen[out.card] for out in outs)


def _pips(card: Card) -> int:
    return FACE_VALUES[card.rank]


def _any(cards: Sequence[Card]) -> Words:
    if len(cards) > MOST_NAMED:
        return f"{len(cards)} different cards"
    return words(("{0}", "{0} or {1}", "{0}, {1} or {2}")[len(cards) - 1], *sorted(cards))
