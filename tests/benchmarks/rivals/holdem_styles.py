"""Fourteen short scripts that play hold'em in different styles, and share no code with `hard`.

The split was fixed before `hard` was written: it is tuned on `TUNING`, and meets `HELD_OUT` only
for the report.
"""

from functools import cache, cached_property
from itertools import combinations
from random import Random

from cardtable.kit.poker import ranking
from cardtable.kit.poker.betting import FOLD
from cardtable.play.bots import Choice, bot_seed
from cardtable.rules import PACK, Amount

CARDS = [ranking.tally([card]) for card in PACK]


def chen(first, second):
    """Bill Chen's points for two cards, unrounded, with the kicker to break ties."""
    low, high = sorted(map(ranking.height, (first, second)))
    points = {14: 10, 13: 8, 12: 7, 11: 6}.get(high, high / 2)
    if low == high:
        return max(5, 2 * points) + high / 100
    gap = high - low - 1
    points += 2 * (first.suit == second.suit) - (0, 1, 2, 4, 5)[min(gap, 4)]
    return points + (gap < 2 and high < 12) + low / 100


@cache
def top_shares():
    """For each score, the share of hands that are at least as good."""
    scores = sorted((chen(*two) for two in combinations(PACK, 2)), reverse=True)
    return {score: place / len(scores) for place, score in enumerate(scores, 1)}


class Turn:
    """What a script looks at: its own cards, the board and the betting."""

    def __init__(self, game, seat):
        self.game, self.seat, self.moves = game, seat, game.legal(seat)
        self.rng = Random(bot_seed(game.seed, seat, game.step))
        self.roll = self.rng.random()
        self.street, self.owed = game.street, game.owed(seat)
        self.price = self.owed / (game.pot + self.owed)
        self.stay = self.moves[0]
        self.give_up = FOLD if self.owed else self.stay
        raised = [each for each in game.actions if each[3] in ("bet", "raise")]
        now = [each[1] for each in raised if each[0] == game.street]
        self.bets, self.was_raised = len(now), seat in now
        self.led_last = bool(raised) and raised[-1][1] == seat
        self.last = game.live[-1] == seat
        self.crowd = len(game.live) - 1
        self.board = ranking.tally(game.shared_cards())
        self.cards = self.board + ranking.tally(game.hands[seat])
        self.drawing = 0 < self.street < 3 and ranking.is_drawing(self.cards)

    @cached_property
    def top(self):
        """How near the top the two cards are, from 0 to 1. A crowd makes them look worse."""
        return min(1.0, top_shares()[chen(*self.game.hands[self.seat])] * self.crowd**0.7)

    @cached_property
    def equity(self):
        """Its share of the pot against random hands, roughly."""
        left = [card for card in CARDS if not card & self.cards & ranking.CARD_BITS]
        count, won = 7 - len(self.game.shared_cards()), 0.0
        for _ in range(12):
            self.rng.shuffle(left)
            for at in range(0, 6 * count, count):
                rest = sum(left[at + 2 : at + count])
                own = ranking.rate(self.cards + rest)
                other = ranking.rate(self.board + rest + left[at] + left[at + 1])
                won += (own > other) + (own == other) / 2
        return (won / 72) ** (self.crowd**0.6)

    @cached_property
    def made(self):
        """0 for nothing, 1 for a lesser pair, 2 for top pair or an overpair, 3 for better."""
        own = ranking.rate(self.cards)
        gain = ranking.category(own) - ranking.category(ranking.rate(self.board))
        if gain != 1:
            return 3 if gain else 0
        best = max(map(ranking.height, self.game.shared_cards()))
        return 2 if own >= ranking.weakest(ranking.category(own), best) else 1

    def bet(self, part):
        """A bet or raise of this part of the pot, as near as the rules allow; else a call."""
        offer = self.moves[1]
        if not isinstance(offer.value, Amount):
            return self.stay if offer.value is None else offer
        to = round(self.game.high + part * (self.game.pot + self.owed))
        return offer._replace(value=max(offer.value.low, min(to, offer.value.high)))

    def call_if(self, good):
        return self.stay if good else self.give_up


def min_raiser(t):
    """Min-raises every button, bets a third when checked to, overbets strong hands, calls by the
    price, and gives up when raised."""
    if not t.street and not t.bets and (t.seat == t.game.button or t.top < 0.3):
        return t.bet(0)
    if t.equity > (0.82 if t.street else 0.66):
        return t.bet(1.5) if t.bets < 2 or t.equity > 0.9 else t.stay
    if t.was_raised:
        return t.call_if(t.equity > (0.72 if t.street else 0.58))
    if not t.owed:
        return t.bet(1 / 3) if t.street and t.last else t.stay
    return t.call_if(t.equity > t.price + 0.15)


def maniac(t):
    """Raises the pot with most hands, and slows down only after a re-raise."""
    if t.bets < 2 and (t.roll < 0.65 or t.equity > 0.6):
        return t.bet(1)
    return t.bet(1) if t.equity > 0.8 else t.call_if(t.equity > t.price + 0.12)


def station(t):
    """Limps, calls down with any pair, draw or ace, and bets only two pair or better."""
    if not t.street:
        return t.bet(1) if t.top < 0.04 else t.call_if(t.top < (0.9 if t.price < 0.42 else 0.25))
    if t.made == 3 and t.bets < 2:
        return t.bet(0.6)
    return t.call_if(t.made or t.drawing or t.equity > 0.42 or (t.street == 1 and t.roll < 0.5))


def tight_regular(t):
    """Raises good hands, bets the flop after raising, and goes on with pairs and draws."""
    if not t.street:
        raises, calls = ((0.65, 0), (0.12, 0.5), (0.035, 0.2), (0.02, 0.04))[min(t.bets, 3)]
        return (
            t.bet(0.8)
            if t.top < raises
            else t.call_if(t.top < calls * min(1, 0.33 / t.price if t.price else 1) ** 3)
        )
    if not t.owed:
        follows = t.street == 1 and t.led_last and t.roll < 0.7
        return t.bet(0.66) if t.made >= 2 or follows or (t.drawing and t.roll < 0.6) else t.stay
    if t.equity > 0.92:
        return t.bet(0.8)
    return t.call_if(
        t.equity > 0.32 + t.price + 0.1 * t.was_raised or (t.drawing and t.price < 0.3)
    )


def check_raiser(t):
    """Never leads, and raises bets with strong hands, draws and some air."""
    if not t.street:
        if t.top < (0.7, 0.08, 0.03)[min(t.bets, 2)]:
            return t.bet(0.75)
        return t.call_if(t.top < (0.7 if t.price < 0.34 else 0.2 if t.price < 0.42 else 0.06))
    if not t.owed:
        return t.bet(0.5) if t.last and (t.equity > 0.68 or t.roll < 0.25) else t.stay
    if t.bets == 1 and (t.equity > 0.82 or t.drawing or t.roll < 0.18):
        return t.bet(0.9)
    return t.call_if(t.equity > t.price + (0.42 if t.bets > 1 else 0.27))


def shover(t):
    """Goes all in before the flop with good hands, and after it with top pair or a draw."""
    if not t.street:
        return t.bet(1000) if t.top < (0.15 if t.bets else 0.25) else t.call_if(t.price < 0.34)
    return t.bet(1000) if t.made >= 2 or (t.drawing and t.street == 1) else t.give_up


def floater(t):
    """Calls flops with anything, and takes the pot away when nobody bets the turn or river."""
    if not t.street:
        if t.top < (0.8, 0.1, 0.03)[min(t.bets, 2)]:
            return t.bet(0.6)
        return t.call_if(t.top < (0.8 if t.price < 0.34 else 0.3 if t.price < 0.42 else 0.06))
    if not t.owed:
        return t.bet(0.7) if t.equity > 0.72 or (t.street > 1 and t.roll < 0.6) else t.stay
    if t.equity > 0.93:
        return t.bet(0.8)
    floats = t.street == 1 and t.bets == 1 and t.price < 0.3
    return t.call_if(floats or t.equity > t.price + 0.33)


def three_bet_bluffer(t):
    """Re-raises a third of its hands before the flop, and keeps betting after it."""
    if not t.street:
        bluffs = t.roll < (1, 0.28, 0.08, 0)[min(t.bets, 3)] and t.top < 0.85 and t.price < 0.42
        if bluffs or t.top < (0.85, 0.15, 0.05, 0.025)[min(t.bets, 3)]:
            return t.bet(0.9)
        return t.call_if(t.top < (0.55 if t.price < 0.36 else 0.15 if t.price < 0.43 else 0.05))
    if not t.owed:
        barrels = t.led_last and t.roll < (0.85, 0.5, 0.3)[t.street - 1]
        return t.bet(0.55) if barrels or t.equity > 0.72 else t.stay
    if t.equity > 0.9:
        return t.bet(0.8)
    return t.call_if(t.equity > t.price + 0.3 or (t.drawing and t.price < 0.3))


def limp_trapper(t):
    """Limps everything that it plays, re-raises its best, and hides big hands until the turn."""
    if not t.street:
        if t.bets and t.top < (0.1 if t.bets == 1 else 0.03):
            return t.bet(1.1)
        return t.call_if(t.top < (0.85 if not t.bets else 0.55 if t.price < 0.38 else 0.1))
    if t.street > 1 and t.equity > 0.87:
        return t.bet(1) if t.bets < 2 or t.equity > 0.95 else t.stay
    if not t.owed:
        return t.bet(0.5) if t.last and 0.55 < t.equity < 0.8 else t.stay
    return t.call_if(t.equity > t.price + 0.25)


def small_ball(t):
    """Many small raises and bets, and no big pot without a big hand."""
    if not t.street:
        if t.top < (0.9, 0.1, 0.025)[min(t.bets, 2)]:
            return t.bet(0.5)
        return t.call_if(t.top < (0.75 if t.price < 0.34 else 0.25 if t.price < 0.42 else 0.04))
    if not t.owed:
        return t.bet(0.3) if t.equity > 0.55 or t.roll < 0.45 else t.stay
    if t.equity > 0.92 or (t.bets == 1 and t.roll < 0.08):
        return t.bet(0.45)
    return t.call_if(t.equity > 1.9 * t.price + 0.08 or (t.drawing and t.price < 0.27))


def overbettor(t):
    """Bets one and a half pots with its best hands, its draws and a few of its worst."""
    if not t.street:
        if t.top < (0.6, 0.13, 0.035)[min(t.bets, 2)]:
            return t.bet(1.4)
        return t.call_if(t.top < (0.6 if t.price < 0.34 else 0.2 if t.price < 0.42 else 0.06))
    if not t.owed:
        bluffs = t.drawing or (t.equity < 0.3 and t.roll < 0.3)
        return t.bet(1.5) if t.equity > 0.78 or bluffs else t.stay
    return t.bet(1.5) if t.equity > 0.93 else t.call_if(t.equity > t.price + 0.3)


def rock(t):
    """Plays few hands, never bluffs, and needs top pair to face a second bet."""
    if not t.street:
        if t.top < (0.4, 0.06, 0.02)[min(t.bets, 2)]:
            return t.bet(1)
        return t.call_if(t.top < (0.35 if t.price < 0.34 else 0.1 if t.price < 0.42 else 0.03))
    if t.made >= (3 if t.owed else 2) and t.bets < 2:
        return t.bet(0.75)
    return t.call_if(
        t.made >= (1 if t.street == 1 and t.bets < 2 else 2) or (t.drawing and t.price < 0.26)
    )


def loose_regular(t):
    """Opens wide, mixes its sizes, bets thinly for value, and semi-bluffs on every street."""
    if not t.street:
        if t.top < (0.85, 0.2, 0.06, 0.03)[min(t.bets, 3)]:
            return t.bet(0.7 + 0.4 * bool(t.bets))
        return t.call_if(t.equity > t.price + 0.07 * t.bets + 0.12 * (t.price > 0.42))
    if not t.owed:
        bluffs = t.drawing or (t.equity < 0.35 and t.roll < 0.45)
        return t.bet(t.rng.choice((0.4, 0.66, 1))) if t.equity > 0.66 or bluffs else t.stay
    if t.equity > 0.86 + 0.04 * t.bets or (t.bets == 1 and t.drawing and t.roll < 0.4):
        return t.bet(0.8)
    return t.call_if(t.equity > t.price + 0.1 + 0.05 * t.street + 0.15 * (t.bets > 1))


def donk_bettor(t):
    """Leads into the raiser with any piece of the board, sizes by its strength, and min-raises."""
    if not t.street:
        if t.top < (0.35, 0.07, 0.03)[min(t.bets, 2)]:
            return t.bet(1)
        return t.call_if(t.top < (0.8 if t.price < 0.36 else 0.25 if t.price < 0.43 else 0.08))
    if not t.owed:
        return t.bet(t.equity**2) if t.made or t.drawing or t.roll < 0.2 else t.stay
    if t.made >= 2 and t.bets == 1:
        return t.bet(0)
    return t.call_if(t.equity > t.price + 0.25 + 0.15 * (t.bets > 1))


def choosers(*styles):
    """Each script as a chooser, by name. It is given the game, and reads only its own hand."""

    def chooser(style):
        return lambda controller, seat: Choice(style(Turn(controller.game, seat)))

    return {style.__name__.replace("_", "-"): chooser(style) for style in styles}


TUNING = choosers(min_raiser, maniac, station, tight_regular, check_raiser, shover, floater)
HELD_OUT = choosers(
    three_bet_bluffer, limp_trapper, small_ball, overbettor, rock, loose_regular, donk_bettor
)
