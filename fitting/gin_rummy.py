"""Fits every number in games/gin_rummy/fitted.py: python -m fitting.gin_rummy

It needs the `arena` and `dev` extras, takes about nine minutes, and repeats from its seed.

It starts from the defaults in weights.py and improves them in rounds. A hand is played with the
present weights. At its decisions two moves are played out on the same shuffles of the stock, and
the next weights are those that best predict the difference in points.
Two hands in three are against `medium`, and the rest against itself. The knock weights are then
fitted again by gin_knocks.py, on far more hands. Last, the errors of weaker players are played out
between two copies of the finished bot, to find what each kind really costs.
"""

from __future__ import annotations

import argparse
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, cast

import numpy

from cardtable.catalog import Catalog
from cardtable.play.bots import Sight
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import BACK, TABLE, Card, Move, Zone
from fitting import gin_playouts
from fitting.gin_knocks import fit_knocks
from fitting.regression import fit, write_fitted
from games.gin_rummy.bot import GinBot, breaks_meld, weighted_sum
from games.gin_rummy.packed import deadwood, pack
from games.gin_rummy.prospects import Prospects, prospects
from games.gin_rummy.rival_hand import RivalHand
from games.gin_rummy.rules import DISCARDS, DRAW, TAKE, GinRummy
from games.gin_rummy.weights import (
    HandWeights,
    KnockWeights,
    PaceWeights,
    PriceWeights,
    RivalWeights,
    TakeWeights,
    Weights,
)

ROUNDS = (100, 100, 200, 300, 800, 1200, 1600)
"""Hands in each round."""
POOLED = 3
"""Each fit uses the samples of at most this many rounds."""
KNOCK_HANDS = 100_000
PRICED_HANDS = 1500
SHUFFLES = 8
PHASES = ("upcard", "passed", "draw", "discard")
ENTRY = Catalog().find("gin-rummy")
SETUP = new_setup(ENTRY, seat_players(["hard", "hard"]), changes={"target": 500}, seed=0)


class QuickSight(Sight[GinRummy]):
    """Answers the bot's questions from the game itself, far faster than a seat's memory does."""

    def __init__(self, game: GinRummy, taken: frozenset[Card]) -> None:
        self.seat, self.view, self.taken = game.turn, game, taken
        self.moves = list(game.moves(game.turn))

    def known(self, zone: Zone) -> list[Card]:
        return [c if zone is self.view.discard or c in self.taken else BACK for c in zone]

    def unplaced(self) -> list[Card]:
        theirs = self.view.hands[1 - self.seat]
        return [*self.view.stock, *(card for card in theirs if card not in self.taken)]


@dataclass
class Hand:
    """One hand in play, between two levels of bot."""

    game: GinRummy
    levels: Sequence[str]
    weights: Weights
    rng: Random
    taken: frozenset[Card] = frozenset()

    @classmethod
    def deal(cls, levels: Sequence[str], weights: Weights, rng: Random) -> Hand:
        setup = SETUP.model_copy(update={"seed": rng.getrandbits(64)})
        game = cast(GinRummy, Controller.deal(ENTRY, setup, record=False).game)
        return cls(game, levels, weights, rng)

    def bot(self) -> GinBot:
        bot = GinBot(QuickSight(self.game, self.taken), self.rng)
        bot.fitted = self.weights
        return bot

    def after(self, move: Move) -> Hand:
        twin = Hand(self.game.copy(), self.levels, self.weights, self.rng, self.taken)
        twin.make(move)
        return twin

    def make(self, move: Move) -> None:
        if move == TAKE:
            self.taken |= {self.game.discard.top}
        self.game.apply(self.game.turn, move)

    def decisions(self) -> Iterator[tuple[Hand, GinBot, Move]]:
        """Play the hand, giving each position that is passed. This one is left at the end."""
        while self.game.phase != "show":
            here = Hand(self.game.copy(), self.levels, self.weights, self.rng, self.taken)
            bot = here.bot()
            move = getattr(bot, self.levels[bot.seat])()
            yield here, bot, move
            self.make(move)

    def settle(self) -> int:
        """Seat 0's points from a hand that has been played."""
        game = self.game
        while game.interlude and game.interlude.move.verb not in ("tally", "deal"):
            game.apply(TABLE, game.interlude.move)
        return game.totals[0] - game.totals[1]

    def points(self, move: Move, stocks: gin_playouts.Array) -> float:
        """Seat 0's average after a move, over these orders of the stock."""
        hand = self.after(move)
        game = hand.game
        if game.phase == "show":
            return hand.settle()
        top = place(game.discard.top) if game.discard else 0
        sets = [bits(cards) for cards in (hand.taken, [game.taken] if game.taken else [])]
        state = (game.turn, PHASES.index(game.phase), game.dealer, game.takes)
        position = numpy.array([*map(bits, game.hands), bits(game.discard), top, *sets, *state])
        if move == DRAW:  # each shuffle has its own top card
            position[:2] = [*map(bits, self.game.hands)]
            position[7] = gin_playouts.PASSED
        return gin_playouts.mean_points(position, stocks, self.levels[1] == "hard", self.weights)

    def gap(self, first: Move, second: Move) -> float:
        """The points by which seat 0's first move beats its second."""
        stock = [*map(place, self.game.stock)]
        shuffler = numpy.random.default_rng(self.rng.getrandbits(64))
        stocks = shuffler.permuted(numpy.tile(stock, (SHUFFLES, 1)), axis=1)
        return self.points(first, stocks) - self.points(second, stocks)


def place(card: Card) -> int:
    return 16 * (card.number // 13) + card.rank


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << place(card) for card in cards)


def agreement(weights: Weights, rng: Random, hands: int = 60) -> float:
    """The share of hands that end alike when compiled and when played by the real bot and rules.

    They part only where two moves tie, or where the knocker can lay out melds in two ways.
    """
    same = 0
    for _ in range(hands):
        hand = Hand.deal(("hard", "hard"), weights, rng)
        here, _, move = next(iter([*hand.decisions()]))
        stock = numpy.array([[*map(place, here.game.stock)]])
        same += here.points(move, stock) == hand.settle()
    return same / hands


class Upcard(NamedTuple):
    """An upcard's terms, with the two hands whose costs make its `saving`."""

    terms: TakeWeights
    now: Prospects
    then: Prospects


@dataclass
class Samples:
    """Each decision ends with the points by which its first move beat its second."""

    discards: list[tuple[Prospects, Prospects, float]] = field(default_factory=list)
    takes: list[tuple[Upcard, float]] = field(default_factory=list)
    knocks: list[tuple[KnockWeights, float]] = field(default_factory=list)
    rivals: list[tuple[RivalHand, list[Card]]] = field(default_factory=list)

    def add_hand(self, hand: Hand) -> None:
        """Seat 0 learns."""
        own = [each for each in hand.decisions() if each[1].seat == 0 and each[1].moves[1:]]
        for here, bot, _ in own:
            if here.game.phase != "discard":
                self.add_take(here, bot)
            elif not (knock := bot.knock()):
                self.add_discard(here, bot)
            elif bot.left_by(knock):
                self.add_discard(here, bot)
                gap = here.gap(knock, DISCARDS[bot.best_throw[1]])
                self.knocks.append((bot.knock_terms(knock), gap))
        if own:
            here, bot, _ = hand.rng.choice(own)
            self.rivals.append((bot.rival_hand, list(here.game.hands[1])))

    def add_discard(self, here: Hand, bot: GinBot) -> None:
        """The best discard against another, most often one of the next best."""
        whole = [card for card in bot.discards if not breaks_meld(card, bot.hand)]
        whole.sort(key=lambda card: bot.cost_of_discard(card, bot.hand))
        if others := whole[1:]:
            pair = whole[0], others[int(len(others) * here.rng.random() ** 2)]
            first, second = (bot.after_throwing(card, bot.hand) for card in pair)
            self.discards.append((first, second, here.gap(*(DISCARDS[card] for card in pair))))

    def add_take(self, here: Hand, bot: GinBot) -> None:
        """Taking against leaving, when the upcard is of some use."""
        terms = bot.take_terms()
        if (terms.melds or terms.saving > 0) and not bot.upcard_makes_gin():
            then = bot.after_throwing(bot.best_throw[1], bot.with_upcard)
            upcard = Upcard(terms, prospects(bot.hand, bot.rival_hand), then)
            self.takes.append((upcard, here.gap(TAKE, bot.opening(take=False))))


def refit(weights: Weights, rounds: Sequence[Samples]) -> Weights:
    discards = [sample for each in rounds for sample in each.discards]
    knocks = [sample for each in rounds for sample in each.knocks]
    rivals = [sample for each in rounds for sample in each.rivals][-2000:]
    paces = [(rival.late, deadwood(pack(cards))) for rival, cards in rivals]

    def holding_misses(by: RivalWeights) -> list[float]:
        return [p - (c in cards) for rival, cards in rivals for c, p in rival.chances(by).items()]

    def pace_misses(by: PaceWeights) -> list[float]:
        return [by.dealt * math.exp(-by.fall * late) - found for late, found in paces]

    def discard_misses(by: HandWeights) -> list[float]:
        return [second.cost(by) - first.cost(by) - gap for first, second, gap in discards]

    hand = fit(weights.hand, discard_misses, least=0, pull=3)
    takes = [
        (terms._replace(saving=now.cost(hand) - then.cost(hand)), gap)
        for each in rounds
        for (terms, now, then), gap in each.takes
    ]
    return Weights(
        fit(weights.rival, holding_misses, pull=0.1),
        fit(weights.pace, pace_misses, pull=0.1),
        hand,
        fit(weights.take, lambda by: [weighted_sum(by, x) - gap for x, gap in takes]),
        fit(weights.knock, lambda by: [weighted_sum(by, x) - gap for x, gap in knocks]),
    )


def fit_prices(weights: Weights, hands: int, rng: Random) -> PriceWeights:
    """A price is a sum of the price weights, so each weight's part can be read off the bot."""
    count = len(PriceWeights._fields)
    bases = [PriceWeights(*(float(at == one) for at in range(count))) for one in range(-1, count)]
    samples = []
    for number in range(hands):
        level = ("easy", "medium", "hard")[number % 3]
        for here, bot, move in Hand.deal((level, "hard"), weights, rng).decisions():
            if bot.seat or not bot.moves[1:]:
                continue
            best, here.levels = bot.hard(), ("hard", "hard")
            if level == "hard" and rng.random() < (1 if best.verb in ("knock", "take") else 0.15):
                move = rng.choice(bot.moves)
            if bot.merit(best) - bot.merit(move) < 2:
                continue
            prices = []
            for basis in bases:
                bot.fitted = weights._replace(price=basis)
                prices.append(bot.merit(best) - bot.merit(move))
            gap = here.gap(best, move)
            samples.append(([price - prices[0] for price in prices[1:]], gap - prices[0]))

    def misses(by: PriceWeights) -> list[float]:
        """Scaled so that the mean price comes out right, and a few huge ones do not rule."""
        return [(weighted_sum(by, x) - gap) / math.sqrt(1 + sum(x)) for x, gap in samples]

    print(f"{len(samples)} errors played out")
    return fit(PriceWeights(), misses, least=0.05)


def finish(weights: Weights, seed: int, scale: float) -> Weights:
    """The stages after the rounds, each with luck of its own."""
    weights = weights._replace(knock=fit_knocks(weights, round(KNOCK_HANDS * scale), seed))
    print(weights.knock, flush=True)
    prices = fit_prices(weights, round(PRICED_HANDS * scale), Random(-1 - seed))
    return weights._replace(price=prices)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="play this many times the hands")
    args = parser.parse_args()
    rng, weights, rounds = Random(args.seed), Weights(), []
    for hands in ROUNDS:
        rounds.append(samples := Samples())
        for number in range(round(hands * args.scale)):
            samples.add_hand(Hand.deal(("hard", "medium" if number % 3 else "hard"), weights, rng))
        weights = refit(weights, rounds[len(rounds) // 2 :][-POOLED:])
        sizes = ", ".join(f"{len(found)} {name}" for name, found in vars(samples).items())
        print(f"{sizes}: {weights}", flush=True)
    alike = agreement(weights, rng)
    print(f"{alike:.0%} of compiled hands end as the real ones do")
    if alike < 0.75:
        raise SystemExit("gin_playouts.py no longer plays as the bot does")
    write_fitted("gin_rummy", finish(weights, args.seed, args.scale))


if __name__ == "__main__":
    main()
