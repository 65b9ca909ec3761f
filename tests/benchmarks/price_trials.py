"""How each game is played out by `prices`: when to stop, what to count, and what a blunder is.

A result is read from the rules, and a blunder is known by a rule of the game. Neither asks a bot.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import combinations

from cardtable.games.blackjack import rules as blackjack
from cardtable.games.blackjack.totals import total as blackjack_total
from cardtable.games.cribbage import scoring as cribbage
from cardtable.games.cribbage.bot import HOME_STRAIGHT, POINTS_A_GAME
from cardtable.games.cribbage.odds import REACH
from cardtable.games.gin_rummy import rules as gin
from cardtable.games.kings_corner.bot import shape_of
from cardtable.games.kings_corner.rules import END
from cardtable.games.kings_corner.turns import fewest
from cardtable.kit.rummy.solver import solve
from cardtable.rules import Move


def at_a_sheet(start, game):
    return game.interlude is not None and game.interlude.kind == "sheet"


def before(*verbs):
    """Stops when the table is about to do one of these."""
    return lambda start, game: game.interlude is not None and game.interlude.move.verb in verbs


def never(start, game):
    return False


def share_of_win(start, game, seat):
    return 1 / len(game.winners) if seat in game.winners else 0.0


def own_score(start, game, seat):
    return game.score(seat)


def lead_in_totals(start, game, seat):
    others = [each for other, each in enumerate(game.totals) if other != seat]
    return game.totals[seat] - sum(others) / len(others)


def verbs(view, graded):
    return f"{graded.played.verb} for {graded.best.verb}"


@dataclass
class Trial:
    games: int = 6
    """By `easy` and `medium`, for the flagged moves."""
    hard_games: int = 2
    share: float = 1.0
    """Of the decisions, how many are looked at."""
    worlds: int = 2
    """For each flagged move."""
    source: str = "imagined"
    level: str = "hard"
    """Who plays out, and with how much `effort`."""
    effort: float = 0.1
    rival: str = ""
    """Who plays the other seats, if not `level`."""
    seats: int = 2
    changes: dict = field(default_factory=dict)
    settled: Callable = at_a_sheet
    worth: Callable = share_of_win
    same_unit: bool = True
    """Whether `worth` is in the unit of the prices."""
    kind: Callable = verbs
    blunder: Callable | None = None
    """Given the sight, `hard`'s move and a generator, perhaps a large blunder."""


def blackjack_worth(start, game, seat):
    return game.chips[seat] / start.bets[seat][start.active if start.phase == "play" else 0]


def blackjack_blunder(sight, own, rng):
    """Hits a hard 19 or more, doubles a hard 16 or more, or stands on 10 or 11."""
    if sight.view.phase != "play":
        return None
    hand = blackjack_total(sight.view.in_play())
    points = 0 if hand.soft else hand.points
    wrong = {
        blackjack.HIT: points >= 19,
        blackjack.DOUBLE: points >= 16,
        blackjack.STAND: points in (10, 11),
    }
    return _one_of([move for move in sight.moves if wrong.get(move)], rng)


def near_home(game):
    """From here the review prices a chance of winning, at so many points a game."""
    needs = [game.options.target - score for score in game.front]
    return min(needs) <= HOME_STRAIGHT and max(needs) < REACH


def cribbage_settled(start, game):
    return not near_home(start) and game.dealer != start.dealer


def cribbage_worth(start, game, seat):
    if near_home(start):
        return POINTS_A_GAME * share_of_win(start, game, seat)
    return game.front[seat] - game.front[1 - seat]


def cribbage_kind(view, graded):
    return view.phase + " near home" * near_home(view)


def cribbage_blunder(sight, own, rng):
    """Keeps five points fewer before the cut, or passes over five points in the play."""
    view, hand = sight.view, sight.view.hands[sight.seat]

    def points(move):
        if view.phase == "play":
            return cribbage.total(cribbage.pegged([*view.line, move.card]))
        return _plain_count([card for card in hand if card not in move.cards])

    if view.phase not in ("discard", "play") or max(view.front) > view.options.target - 40:
        return None
    discards = [Move("discard", two) for two in combinations(sorted(hand), 2)]
    moves = sight.moves if view.phase == "play" else discards
    return _one_of([move for move in moves if points(move) <= points(own) - 5], rng)


def _plain_count(four):
    """Fifteens and pairs, and one run."""
    subsets = [some for size in (2, 3, 4) for some in combinations(four, size)]
    ranks = {card.rank for card in four}
    run = max(size for size in range(5) for low in ranks if ranks >= {*range(low, low + size)})
    pairs = sum(one.rank == other.rank for one, other in combinations(four, 2))
    return 2 * sum(cribbage.pips(some) == 15 for some in subsets) + 2 * pairs + run * (run > 2)


def gin_blunder(sight, own, rng):
    """Passes over gin, or throws a card from a meld and adds 15 or more to the deadwood."""
    view, hand = sight.view, sight.view.hands[sight.seat]
    if view.phase != "discard":
        makes_gin = not solve([*hand, view.discard.top], discard=True).points
        return _one_of([m for m in sight.moves if m != gin.TAKE and makes_gin], rng)
    left = {move: view.left_after(sight.seat, move.card) for move in sight.moves}
    throws = [move for move in left if move.verb == "discard"]
    return _one_of([move for move in throws if left[move] >= (left[own] and left[own] + 15)], rng)


def kings_blunder(sight, own, rng):
    """Ends the turn with a win in hand, or with a side empty when the rival has few cards."""
    view = sight.view
    gift = not all(view.sides) and len(view.hands[1 - sight.seat]) <= 3
    return END if own != END and (gift or not fewest(shape_of(view, sight.seat))) else None


def round_won(winners):
    return lambda start, game, seat: (seat in winners(game)) / max(1, len(winners(game)))


def any_pause(start, game):
    return game.interlude is not None


def between_hands(start, game):
    return game.phase != "hand"


def _one_of(moves, rng):
    return rng.choice(moves) if moves else None


POKER = {"settled": before("deal", "cash_up"), "worth": own_score, "source": "dealt"}
IN_WINS = Trial(level="medium", settled=never, same_unit=False, share=0.3, worlds=1)
"""For a game that prices moves in a unit of its own, such as strength, which play never counts."""
TRIALS = {
    "blackjack": Trial(
        games=100,
        hard_games=15,
        worlds=6,
        seats=1,
        settled=before("clear"),
        worth=blackjack_worth,
        blunder=blackjack_blunder,
    ),
    "cribbage": Trial(
        games=60,
        hard_games=24,
        settled=cribbage_settled,
        worth=cribbage_worth,
        kind=cribbage_kind,
        blunder=cribbage_blunder,
    ),
    "gin-rummy": Trial(
        games=70,
        hard_games=5,
        worlds=1,
        source="dealt",
        settled=before("tally", "deal"),
        worth=lead_in_totals,
        blunder=gin_blunder,
    ),
    "kings-corner": Trial(
        games=300, hard_games=30, worlds=1, source="dealt", rival="medium", blunder=kings_blunder
    ),
    "holdem": Trial(changes={"max_hands": 20, "blinds_double_every": 0}, **POKER),
    "five-card-draw": Trial(changes={"max_hands": 20}, **POKER),
    "back-room": Trial(seats=1, source="dealt", settled=between_hands, worth=own_score),
    "double-solitaire": replace(IN_WINS, changes={"mode": "turns", "draw_count": 1}),
    "three-thirteen": replace(IN_WINS, changes={"rounds": "short"}),
    "crazy-eights": Trial(level="medium", settled=any_pause, worth=round_won(lambda g: g.lowest())),
    "trash": Trial(level="medium", settled=any_pause, worth=round_won(lambda g: g.finished)),
    "intrigue": Trial(level="medium", settled=never),
    "short-fuse": Trial(level="medium", settled=never),
    "thirteen": Trial(level="medium", seats=4, share=0.3, worth=own_score),
    "market-draft": Trial(level="medium", changes={"rounds": 1}, worth=lead_in_totals),
    "sergeant-major": Trial(
        level="medium", seats=3, changes={"max_hands": 3}, share=0.3, worth=own_score
    ),
}
