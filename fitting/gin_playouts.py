"""Plays a hand of gin out by the usual rules, compiled, for the millions of playouts of a fit.

It follows `medium` and `hard` in games/gin_rummy, and the fit checks that it still does. A set of
cards is an integer with 16 bits to a suit, and a card is its bit's number.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy

from games.gin_rummy.weights import HandWeights, Weights

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])
Array = Any

RANKS = 0b11111111111110
EVERY_SUIT = 1 | 1 << 16 | 1 << 32 | 1 << 48
PACK = RANKS * EVERY_SUIT
LIMIT, BONUS, DEAD_STOCK, MOST_TAKES = 10, 25, 2, 10
UPCARD, PASSED, DRAW, DISCARD = range(4)
HELD, LIVE, DANGER, OUTS = range(4)
"""The rows of a `reading`, which has a column for each card."""


def compiled(function: FunctionT) -> FunctionT:
    return cast(FunctionT, numba.njit(cache=True)(function))


def compiled_for_integers(function: FunctionT) -> FunctionT:
    return cast(FunctionT, numba.njit("int64(int64)", cache=True)(function))


@compiled_for_integers
def size(cards: int) -> int:
    count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


@compiled_for_integers
def first(cards: int) -> int:
    return size((cards & -cards) - 1)


@compiled_for_integers
def pips(cards: int) -> int:
    total = 0
    while cards:
        total += min(10, first(cards) & 15)
        cards &= cards - 1
    return total


@compiled_for_integers
def runs(cards: int) -> int:
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


@compiled_for_integers
def in_melds(hand: int) -> int:
    """Counts through every way to make a set of each rank: all, none, or all but one suit."""
    a, b, c, d = hand, hand >> 16, hand >> 32, hand >> 48
    ranks = (a & b & (c | d) | c & d & (a | b)) & RANKS
    best, contested = runs(hand), ranks * EVERY_SUIT & runs(hand)
    if not contested:
        return best | hand & ranks * EVERY_SUIT
    for way in range(6 ** size(ranks)):
        sets, rest = 0, ranks
        while rest:
            rank, choice = rest & -rest, way % 6
            same = hand & rank * EVERY_SUIT & ~(rank << 16 * choice if choice < 4 else 0)
            sets |= same if choice < 5 and size(same) >= 3 else 0
            rest, way = rest - rank, way // 6
        found = sets | runs(hand - sets)
        if pips(found) > pips(best):
            best = found
    return best


@compiled_for_integers
def deadwood(hand: int) -> int:
    return pips(hand - in_melds(hand))


@compiled_for_integers
def wanted(hand: int) -> int:
    a, b, c, d = hand, hand >> 16, hand >> 32, hand >> 48
    pairs = (a & b | c & d | (a | b) & (c | d)) & RANKS
    along = hand << 1 & (hand << 2 | hand >> 1) | hand >> 1 & hand >> 2
    return (along | pairs * EVERY_SUIT) & PACK


@compiled
def read_rival(reading: Array, unseen: int, known: int, refused: int, weights: Weights) -> None:
    ranks = (refused | refused >> 16 | refused >> 32 | refused >> 48) & RANKS
    by, held = weights.rival, reading[HELD]
    reading[:] = 0
    for card in range(64):
        if unseen >> card & 1:
            fall = by.same_rank * (ranks >> (card & 15) & 1)
            fall += by.next_in_suit * size(refused & 0b101 << card - 1)
            fall += by.next_but_one * size(refused & (4 << card | 1 << card >> 2))
            held[card] = math.exp(-fall)
    scale = (10 - size(known)) / held.sum()
    for card in range(64):
        held[card] = 1.0 if known >> card & 1 else min(0.9, held[card] * scale)
        reading[LIVE, card] = (unseen >> card & 1) * (1 - held[card])
    for card in range(1, 62):
        a, b, c = held[card ^ 16], held[card ^ 32], held[card ^ 48]
        below, above = held[card - 1], held[card + 1]
        safe = (1 - a * b) * (1 - a * c) * (1 - b * c) * (1 - below * above)
        safe *= (1 - below * held[card - 2]) * (1 - above * held[card + 2])
        reading[DANGER, card] = 1 - safe


@compiled
def appraise(
    hand: int, reading: Array, late: float, known: int, by: HandWeights
) -> tuple[float, float]:
    """The cost of ten cards, and their outs for gin."""
    melded, draws = in_melds(hand), wanted(hand) & ~hand
    loose, gin_outs, extensions = hand - melded, 0.0, 0.0
    while draws:
        live, then = reading[LIVE, first(draws)], in_melds(hand | draws & -draws)
        gain, draws = size(then) - size(melded), draws & draws - 1
        gin_outs += live * (gain > 0 and gain >= size(loose))
        extensions += live * (gain == 1)
        joined = then & loose if gain > 1 else 0
        while joined:
            reading[OUTS, first(joined)] += live
            joined &= joined - 1
    pip = by.pip_early + (by.pip_late - by.pip_early) * late
    each = by.loose_early + (by.loose_late - by.loose_early) * late
    fade = by.fade_early + (by.fade_late - by.fade_early) * late
    cost, total = -by.extension * extensions - by.gin_out * gin_outs, 0.0
    while loose:
        card, loose = first(loose), loose & loose - 1
        value = min(10, card & 15) * (1 - by.lay_off * reading[DANGER, card] * (known > 0))
        total += value
        cost += (pip * value + each) * math.exp(-fade * reading[OUTS, card])
        reading[OUTS, card] = 0
    return cost + by.undercut * min(total, 10) * late, gin_outs


@compiled
def best_discard(
    hand: int, cards: int, reading: Array, late: float, known: int, by: HandWeights
) -> tuple[float, int]:
    least, lowest, best = size(in_melds(hand)) - 2, math.inf, 0
    for breaking in (False, True):
        rest = cards if best == 0 else 0
        while rest:
            card, rest = first(rest), rest & rest - 1
            if breaking or size(in_melds(hand - (1 << card))) >= least:
                cost = appraise(hand - (1 << card), reading, late, known, by)[0]
                cost += by.feeding * reading[DANGER, card]
                if cost < lowest:
                    lowest, best = cost, card
    return lowest, best


@compiled
def plain_discard(hand: int, cards: int, for_each_wanted: float) -> int:
    """The discard that leaves least deadwood, less so much for each card that would then meld."""
    lowest, best = math.inf, 0
    while cards:
        card, cards = first(cards), cards & cards - 1
        kept = hand - (1 << card)
        loose = kept - in_melds(kept)
        left = pips(loose) - for_each_wanted * size(wanted(loose))
        if left < lowest:
            lowest, best = left, card
    return best


@compiled
def score(knocker: int, defender: int) -> int:
    """The knocker's points, after the best lay-offs."""
    melded, left, theirs = in_melds(knocker), deadwood(knocker), deadwood(defender)
    if not left:
        return BONUS + theirs
    along = runs(melded)
    sets = melded - along
    sets = ((sets | sets >> 16 | sets >> 32 | sets >> 48) & RANKS) * EVERY_SUIT
    layable = defender & sets | _reach(along, defender)
    laid = layable
    while laid:
        if not laid & ~sets & ~_reach(along, laid):
            theirs = min(theirs, deadwood(defender - laid))
        laid = laid - 1 & layable
    return theirs - left - BONUS * (left >= theirs)


@compiled
def _reach(along: int, cards: int) -> int:
    """Those of the cards that continue these runs."""
    reached = along
    while (reached << 1 | reached >> 1) & cards & ~reached:
        reached |= (reached << 1 | reached >> 1) & cards
    return reached - along


@compiled
def play_out(
    position: Array, stock: Array, rival_is_hard: bool, weights: Weights, passed: Array
) -> int:
    """Seat 0's points. The stock is drawn from its end.

    While `passed` has rows to fill, seat 0 plays on for gin. Each knock that it passes over fills
    one, with the terms of `KnockWeights` and then the points that the knock would have scored.
    """
    hands, row = position[:2].copy(), 0
    pile, top, seen, just_taken, turn, phase, dealer, takes = position[2:]
    left_in_stock, reading = len(stock), numpy.zeros((4, 64))
    while True:
        hand, hard = hands[turn], turn == 0 or rival_is_hard
        known, late = hands[1 - turn] & seen, min(1.0, (31 - left_in_stock) / 20)
        if hard:
            refused = 0 if phase == UPCARD and turn != dealer else pile
            read_rival(reading, PACK - hand - pile - known, known, refused, weights)
        if phase != DISCARD:
            drawn = hand | 1 << top
            take = melds = size(in_melds(drawn)) > size(in_melds(hand))
            if hard:
                by, saving = weights.take, appraise(hand, reading, late, known, weights.hand)[0]
                saving -= best_discard(drawn, hand, reading, late, known, weights.hand)[0]
                urge = by.early * (1 - late) + by.late * late + by.saving * saving
                urge += by.melds * melds + by.near_gin * (size(in_melds(hand)) >= 8)
                take = urge > 0 or not deadwood(drawn - (1 << plain_discard(drawn, hand, 0.0)))
            if take and phase != PASSED:
                just_taken, takes = 1 << top, takes + 1
                hands[turn], pile, seen = drawn, pile - just_taken, seen | just_taken
            elif phase == UPCARD:
                turn, phase = 1 - turn, PASSED if turn == dealer else UPCARD
                continue
            else:
                left_in_stock, takes = left_in_stock - 1, 0
                hands[turn] |= 1 << stock[left_in_stock]
            phase = DISCARD
            continue
        cards = hand - just_taken
        knocking = hand - (1 << plain_discard(hand, cards, 0.0))
        knock = deadwood(knocking) <= LIMIT
        if hard:
            top = best_discard(hand, cards, reading, late, known, weights.hand)[1]
        else:
            top = plain_discard(hand, cards, 0.5)
        kept = hand - (1 << top)
        if hard and knock and deadwood(knocking):
            outs = appraise(kept, reading, late, known, weights.hand)[1]
            loose, last = size(kept - in_melds(kept)), left_in_stock <= DEAD_STOCK + 1
            terms = numpy.array(
                [1 - late, late, deadwood(knocking), loose, outs, size(known), 1.0 * last]
            )
            knock = (terms * numpy.array(weights.knock)).sum() > 0
            if turn == 0 and row < len(passed):
                passed[row, :-1], passed[row, -1] = terms, score(knocking, hands[1])
                knock, row = False, row + 1
        if knock:
            return int(score(knocking, hands[1 - turn]) * (1 - 2 * turn))
        if left_in_stock <= DEAD_STOCK or takes >= MOST_TAKES:
            return 0
        hands[turn], pile, just_taken = kept, pile | 1 << top, 0
        turn, phase = 1 - turn, DRAW


@compiled
def mean_points(position: Array, stocks: Array, rival_is_hard: bool, weights: Weights) -> float:
    """Seat 0's average over these orders of the stock."""
    total = 0
    for stock in stocks:
        total += play_out(position, stock, rival_is_hard, weights, numpy.zeros((0, 0)))
    return total / len(stocks)
