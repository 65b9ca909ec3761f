"""Poker baselines: always-call, always-raise, tight-passive, and one that bets its raw equity."""

from cardtable.kit.poker.betting import FOLD
from cardtable.play.bots import Choice, bot_for, bot_seed
from tests.benchmarks.rivals.holdem_styles import HELD_OUT, TUNING


def raw_equity(bot, deals=200):
    """The share of the pot that a hand wins against rivals who hold random cards."""
    hands = [bot.anyone(deals) for _ in bot.view.live[1:]]
    ends = [bot.finish(deal) for deal in zip(*hands, strict=True)]
    return sum((end[0] == max(end)) / end.count(max(end)) for end in ends) / deals


def always_call(bot):
    return bot.moves[0]


def always_raise(bot):
    return bot.raising(1.0)


def tight_passive(bot):
    """Never bets. Calls with the best third of hands."""
    return bot.moves[0] if not bot.view.owed(bot.seat) or bot.standing() > 2 / 3 else FOLD


def bets_its_equity(bot):
    """Bets its equity's part of the pot when ahead, and calls when the pot odds are there."""
    view, equity = bot.view, raw_equity(bot)
    owed = view.owed(bot.seat)
    if equity > 1 / len(view.live) + (0.25 if owed else 0.1):
        return bot.raising(equity)
    return bot.moves[0] if equity >= owed / (view.pot + owed) else FOLD


def rival(bets):
    """A chooser that bets this way. In draw poker it draws as well as `hard` does."""

    def choose(controller, seat):
        game = controller.game
        seed = bot_seed(game.seed, seat, game.step)
        bot = bot_for(controller.entry, controller.sight(seat), seed)
        return Choice(bot.usual_draw() if bot.moves[0].verb == "draw" else bets(bot))

    return choose


BASELINES = {
    "always-call": rival(always_call),
    "always-raise": rival(always_raise),
    "tight-passive": rival(tight_passive),
    "raw-equity": rival(bets_its_equity),
}
RIVALS = BASELINES | TUNING | HELD_OUT
