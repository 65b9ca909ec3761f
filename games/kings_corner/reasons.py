"""Why `hard` plays a card or holds it. A reason is given only if the table bears it out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from cardtable.rules import ACE, KING, RANK_CODES, Card, Move, Words, words

from .rules import KingsCorner
from .turns import Kind, Shape, kind, wants


def for_playing(
    view: KingsCorner, move: Move, after: Shape, stop: Shape, unseen: Counter[Kind]
) -> Words:
    """`after` is the position after the move, and `stop` the one in which the turn should end."""
    if not move.cards:
        if len(stop.hand) < len(after.hand) and len(stop.sides) > len(after.sides):
            return "that frees a side, where any card of yours can go"
        if target := view.zones[move.target]:
            return words("that covers {0} before they can play on it", target.top)
        return "a king's pile does more good in a corner, since that frees a side"
    card, pile = move.card, view.zones[move.target]
    follower = next((c for c in view.hands[view.turn] if kind(c) == wants(card)), None)
    if follower:
        return words("your {0} can then follow it", follower)
    if mover := next((side[0] for side in view.sides if _can_move(side, pile, card)), None):
        return words("the {0} pile can then move onto it, which frees a side", mover)
    if not pile and pile.place.family == "sides":
        return "left empty, that side would take any card of theirs"
    if pile and unseen[kind(card)]:
        return f"if you wait, the other {_named(kind(card))} may take its place"
    if not unseen[wants(card)]:
        return "nothing goes on an ace" if card.rank == ACE else "no card of theirs can go on it"
    return "that is one card fewer to get rid of"


def for_holding(view: KingsCorner, others: Sequence[Move], unseen: Counter[Kind]) -> Words:
    """Names what the best of the other moves would give away."""
    for move in others:
        if not move.cards:
            side = view.zones[move.source][0]
            return words("Leave the {0} pile: moving it gives them a new side to play on.", side)
        card = move.card
        if unseen[wants(card)]:
            gift = words("Hold {0}: playing it lets them play a {1}", card, _named(wants(card)))
            if card.rank == KING:
                return words("{0}, and a corner will wait for it.", gift)
            safe = view.zones[move.target] and not unseen[kind(card)]
            return words("{0}, and no card of theirs fits its place." if safe else "{0}.", gift)
    return words("{0} can wait: playing it now gains you nothing.", others[0].card)


def _can_move(side: Sequence[Card], pile: Sequence[Card], onto: Card) -> bool:
    return bool(side) and side is not pile and kind(side[0]) == wants(onto)


def _named(card: Kind) -> str:
    return f"{'red' if card % 2 else 'black'} {RANK_CODES[card // 2]}"
