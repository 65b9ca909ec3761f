"""Plays the rest of a hand quickly with all cards known. Hands are bit sets, 13 bits a suit."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cardtable.kit.tricks import Ranking
from cardtable.rules import SUITS, Card

SUIT_BITS = {suit: 0x1FFF << 13 * number for number, suit in enumerate(SUITS)}
_MASKS = tuple(SUIT_BITS.values())
_SUIT_OF = {1 << at: _MASKS[at // 13] for at in range(52)}
_OF_STRENGTH = tuple(sum(1 << at + 13 * suit for suit in range(4)) for at in range(13))


def bits(cards: Iterable[Card], strength: Ranking) -> int:
    return sum([1 << card.number // 13 * 13 + strength(card) - 1 for card in cards])


def play_out(
    hands: list[int], leader: int, trick: Sequence[int], trumps: int, misere: bool
) -> list[int]:
    """The tricks that each seat takes from here, the unfinished one included."""
    taken, laid = [0, 0, 0], list(trick)
    while laid or hands[leader]:
        for place in range(len(laid), 3):
            seat = (leader + place) % 3
            card = choose(hands, seat, laid, trumps, misere)
            hands[seat] ^= card
            laid.append(card)
        leader = (leader + laid.index(_best(laid, trumps))) % 3
        taken[leader] += 1
        laid = []
    return taken


def choose(hands: Sequence[int], seat: int, laid: Sequence[int], trumps: int, misere: bool) -> int:
    """The card that a sound player who saw every hand would play without looking ahead."""
    hand, left, right = hands[seat], hands[seat - 2], hands[seat - 1]
    if misere:
        return _duck(hand, laid, left, right)
    if not laid:
        return _lead(hand, left, right, trumps)
    suit = _SUIT_OF[laid[0]]
    legal = hand & suit or hand & trumps
    rivals = list(laid)
    if len(laid) == 1 and (last := left & suit or left & trumps):
        rivals.append(_top(last))
    best = _best(rivals, trumps)
    winners = legal & -best if legal & _SUIT_OF[best] else legal & trumps
    if cards := winners or hand & suit:
        return cards & -cards
    return _weakest(hand & ~trumps or hand)


def _best(laid: Sequence[int], trumps: int) -> int:
    cards = sum(laid)
    return _top(cards & trumps or cards & _SUIT_OF[laid[0]])


def _lead(hand: int, left: int, right: int, trumps: int) -> int:
    """Draw trumps or cash a sure winner; failing that, work on the longest suit."""
    others, own = left | right, hand & trumps
    longest_rival = max((left & trumps).bit_count(), (right & trumps).bit_count())
    if longest_rival and own > others & trumps and own.bit_count() >= longest_rival:
        return _top(own)
    exit_suit, length = 0, -1
    for suit in _MASKS:
        if suit != trumps and (cards := hand & suit):
            ruffed = (left & trumps and not left & suit) or (right & trumps and not right & suit)
            if not ruffed and cards > others & suit:
                return _top(cards)
            if (size := 0 if ruffed else cards.bit_count()) > length:
                exit_suit, length = cards, size
    if not exit_suit:
        return _top(own) if own > others & trumps else own & -own
    return exit_suit & -exit_suit


def _duck(hand: int, laid: Sequence[int], left: int, right: int) -> int:
    if not laid:
        for suit in _MASKS:
            cards, theirs, others = hand & suit, left & suit, right & suit
            if cards and (safe := cards & max(theirs & -theirs, others & -others, 1) - 1):
                return _top(safe)
        return _weakest(hand)
    cards = hand & _SUIT_OF[laid[0]]
    if not cards:
        return _weakest(hand, _OF_STRENGTH[::-1])
    under = cards & _best(laid, 0) - 1
    return _top(under or cards) if under or len(laid) == 2 else cards & -cards


def _top(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def _weakest(cards: int, order: Sequence[int] = _OF_STRENGTH) -> int:
    for strength in order:
        if found := cards & strength:
            break
    return found & -found
