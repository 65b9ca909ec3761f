"""Fits when gin's `hard` knocks. It is a stage of `python -m fitting.gin_rummy`.

A knock ends the hand and changes nothing before it. So one hand that is played on for gin, with
each knock that it passed over, shows what any knock weights would have scored in it.
"""

from __future__ import annotations

import numpy

from fitting import gin_playouts
from fitting.gin_playouts import UPCARD, Array
from games.gin_rummy.weights import KnockWeights, Weights

AGAINST_ITSELF = 10
"""One hand in this many. Waiting pays against a rival who knocks at once, as `medium` and most
people do, and loses to one who waits too. With more of those, `hard` is weaker against the rest."""
CLOSE = 5.0
"""A knock counts for less as its urge passes this many points, since only close ones can change."""
MOST_PASSED = 20
STEPS = 8


def fit_knocks(weights: Weights, hands: int, seed: int) -> KnockWeights:
    """Each step predicts what a knock gains over playing on by the last step's weights."""
    passed, ends = _played_on(weights, hands, seed)
    terms, scores = passed[..., :-1], passed[..., -1]
    by = numpy.array(weights.knock)
    for _ in range(STEPS):
        urges, gains, later = terms @ by, numpy.zeros_like(scores), ends
        knocks = urges > 0
        for turn in reversed(range(MOST_PASSED)):
            gains[:, turn] = scores[:, turn] - later
            later = numpy.where(knocks[:, turn], scores[:, turn], later)
        met = terms.any(axis=2) & (knocks.cumsum(axis=1) == knocks)
        say = numpy.exp(-((urges[met] / CLOSE) ** 2) / 4)
        by = numpy.linalg.lstsq(terms[met] * say[:, None], gains[met] * say, rcond=None)[0]
    return KnockWeights(*(float(f"{value:.3g}") for value in by))


def _played_on(weights: Weights, hands: int, seed: int) -> tuple[Array, Array]:
    """For each hand in which seat 0 could knock, the knocks passed over and its final points."""
    shuffler = numpy.random.default_rng(seed)
    pack = [card for card in range(64) if gin_playouts.PACK >> card & 1]
    found, ends = [], []
    for number in range(hands):
        cards, dealer = shuffler.permutation(pack), shuffler.integers(2)
        sets = [(1 << part).sum() for part in (cards[:10], cards[10:20], cards[20:21])]
        position = numpy.array([*sets, cards[20], 0, 0, 1 - dealer, UPCARD, dealer, 0])
        passed = numpy.zeros((MOST_PASSED, len(KnockWeights._fields) + 1))
        itself = number % AGAINST_ITSELF == 0
        end = gin_playouts.play_out(position, cards[21:], itself, weights, passed)
        if passed.any():
            found.append(passed)
            ends.append(end)
    return numpy.array(found), numpy.array(ends)
