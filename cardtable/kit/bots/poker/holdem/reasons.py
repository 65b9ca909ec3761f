"""Why a hold'em move is best, in the terms that a poker book would use."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cardtable.kit.bots.poker.holdem import charts, starting_hands
from cardtable.kit.bots.poker.holdem.betting_round import BettingRound
from cardtable.kit.bots.poker.holdem.lookahead import Lookahead, acts_last
from cardtable.kit.bots.poker.holdem.preflop import PreflopReading, range_after
from cardtable.kit.bots.poker.prices import how_often
from cardtable.kit.poker import outs, ranking
from cardtable.kit.poker.game import Poker
from cardtable.rules import RANK_NAMES, Move, Seat, plural

_POSITIONS = ("in the big blind", "in the small blind", "on the button", "in the cutoff")
LEVEL = 0.02
"""A raise within this many big blinds of a fold is as good as one."""


def position_of(game: Poker[Any], seat: Seat, positions: charts.Positions) -> str:
    """Where a seat is, as in "on the button"."""
    behind = positions.behind(seat)
    if seat == game.button or (behind == 1 and seat not in game.blinds):
        return "on the button"
    if behind < len(_POSITIONS):
        return _POSITIONS[behind]
    if seat == positions.order[0]:
        return "under the gun"
    return "in the hijack" if behind == len(_POSITIONS) else "in early position"


def starting_name(kind: starting_hands.HandKind) -> str:
    """As in "king-queen suited", or "a pair of nines"."""
    high, low, suited = starting_hands.shape_of(kind)
    first = 1 if high == ranking.ACE_HIGH else high
    if high == low:
        return f"a pair of {plural(first)}"
    return f"{RANK_NAMES[first]}-{RANK_NAMES[low]} {'suited' if suited else 'offsuit'}"


def _standing(lookahead: Lookahead[Any], seats: list[Seat]) -> float:
    """Our equity against these seats' ranges, if nobody bet again."""
    reading = lookahead.reading
    return reading.share(lookahead.state, {seat: reading.ranges[seat] for seat in seats}, 0)


def _pot_odds(game: Poker[Any], seat: Seat) -> float:
    """The equity that a call needs. Chips beyond what the seat can match are not to be won."""
    owed = game.owed(seat)
    return owed / (BettingRound.of(game).pot_for(seat) + owed)


def before_the_flop(
    game: Poker[Any],
    move: Move,
    lookahead: Lookahead[Any],
    reading: PreflopReading,
    raises: Sequence[Move],
) -> str:
    """Position and the opening range, or else the raiser's range and the pot odds."""
    seat, name = lookahead.seat, game.label(move)
    hand, where = starting_name(reading.own), position_of(game, seat, reading.positions)
    raisers = [action[1] for action in game.actions if action[3] == "raise"]
    if not raisers:
        least = -LEVEL * game.stakes().unit
        if move.verb == "fold" and any(lookahead.price(each) > least for each in raises):
            return f"Fold: {where}, {hand} is on the edge, and a raise only breaks even."
        return f"{name}: {_unraised(game, move, reading, hand, where)}."
    width = max(0.01, charts.share_of_hands(range_after(reading.ranges[raisers[-1]])))
    equity = _standing(lookahead, raisers[-1:])
    wins = f"{hand} wins {equity:.0%} against the raiser's {width:.0%} range"
    odds = _pot_odds(game, seat)
    if move.verb == "raise":
        folds = lookahead.takes_it(move)
        if equity >= 0.5 or folds < 0.2:
            return f"{name}{' for value' if equity >= 0.5 else ''}: {wins}."
        return f"{name} as a semi-bluff: they fold {how_often(folds)}, and {wins}."
    if move.verb == "call":
        thin = "; the pot is worth the gamble" if equity < odds else ""
        return f"{name}: {wins}, and the pot odds ask for {odds:.0%}{thin}."
    if equity < odds:
        return f"Fold: {wins}, but the pot odds ask for {odds:.0%}."
    snag = "others still in" if len(game.live) > 2 else "more bets to face"
    return f"Fold: {wins}. That meets pot odds of {odds:.0%}, but not with {snag}."


def _unraised(game: Poker[Any], move: Move, reading: PreflopReading, hand: str, where: str) -> str:
    spot = reading.spot_of(reading.seat, game.actions)
    if move.verb == "check":
        return f"{where} the flop is free, and {hand} gains nothing by building the pot"
    if move.verb == "call":
        odds = _pot_odds(game, reading.seat)
        return f"{where}, pot odds of {odds:.0%} make {hand} worth playing"
    if any(action[3] == "call" for action in game.actions):
        if move.verb == "fold":
            return f"{where}, {hand} is too weak to play, even behind a limper"
        return f"a limp is seldom a strong hand, so {where} {hand} makes it pay"
    solved = charts.solution(spot)
    does = "opens" if solved.stay_rate < solved.raise_rate + 0.05 else "plays"
    if spot.pushes:
        depth = reading.stack_of(reading.seat, game.actions) / game.stakes().unit
        where, does = f"with {depth:.0f} big blinds {where}", "goes all in with"
    elif spot.opener > 1:
        where += f", with {spot.opener} still to act"
    rule = f"{where}, a sound player {does} about {solved.stay_rate:.0%} of hands"
    listed = solved.stays[reading.own] > 0.5
    if move.verb == "fold":
        return rule + (f", but here {hand} falls short" if listed else f", and not {hand}")
    return rule + (f", {hand} among them" if listed else f", and here {hand} pays too")


def holding_name(game: Poker[Any], seat: Seat) -> str:
    """A hand as players speak of it, by how it fits the board: "top pair", "a set"."""
    hand, board = game.hands[seat], game.shared_cards()
    strength = game.strength(seat)
    kind, shared = ranking.category(strength), ranking.strength(board)
    own, heights = sorted(map(ranking.height, hand)), sorted(map(ranking.height, board))
    if strength == shared:
        return "only the board"
    if kind == ranking.category(shared) and kind <= ranking.TRIPS:
        if own[0] != own[1] and not {*own} & {*heights}:
            return ranking.hand_name(ranking.strength(hand))
    elif kind == ranking.TRIPS and own[0] == own[1]:
        return "a set"
    elif kind == ranking.PAIR and own[0] > heights[-1]:
        return "an overpair"
    elif kind == ranking.PAIR and own[0] != own[1]:
        pair = next(each for each in own if each in heights)
        return {heights[-1]: "top pair", heights[0]: "bottom pair"}.get(pair, "middle pair")
    return ranking.hand_name(strength).split(",")[0]


def after_the_flop(game: Poker[Any], move: Move, lookahead: Lookahead[Any]) -> str:
    """The hand and its draws against the rivals' ranges, beside the pot odds or the folds."""
    seat, name = lookahead.seat, game.label(move)
    rivals = [each for each in game.live if each != seat]
    equity, odds = _standing(lookahead, rivals), _pot_odds(game, seat)
    draws, hand = outs.draws(game.hands[seat], game.shared_cards()), holding_name(game, seat)
    if draws:
        drawing = f"{outs.draws_name(draws)},"
        hand = drawing if hand.endswith(" high") else f"{hand} with {drawing}"
    # A hint has two lines at the table, and the name of a draw takes the room of the rest.
    against = "" if draws else f" against their range{'s' if rivals[1:] else ''}"
    wins = f"{hand} wins {equity:.0%}{against}"
    ahead = equity > 1 / len(game.live)
    if move.verb == "check":
        last = acts_last(lookahead.state, seat)
        if equity > 0.8 and not last:
            return f"Check: {wins}, so let them bet into it."
        if ahead:
            return f"Check: {wins}, but too few worse hands would call a bet."
        if last and len(game.shared_cards()) < 5:
            return f"Check: {wins}, and you act last, so take the free card."
        return f"Check: {wins}, and too few better hands would fold to a bet."
    if move.verb == "call":
        implied = ", but implied odds close the gap" if equity < odds else ""
        return f"{name}: {wins}. The pot odds ask for {odds:.0%}{implied}."
    if move.verb == "fold":
        if equity < odds:
            return f"Fold: {wins}, but the pot odds ask for {odds:.0%}."
        return f"Fold: {wins}. That meets pot odds of {odds:.0%}, but more bets will come."
    if ahead:
        payers = "worse hands and draws" if len(game.shared_cards()) < 5 else "worse hands"
        return f"{name} for value: {wins}, so make {payers} pay."
    bluff, folds = "semi-bluff" if draws else "bluff", lookahead.takes_it(move)
    return f"{name} as a {bluff}: they fold {how_often(folds)}, and {wins}."
