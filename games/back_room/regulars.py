"""How the regulars play: by their three percentages, and from their own cards only."""

from __future__ import annotations

from cardtable.kit.bots.poker.bettor import Bettor
from cardtable.kit.poker import ranking
from cardtable.kit.poker.betting import FOLD, OPENING
from cardtable.rules import Move

from .rules import BackRoom
from .town import Regular


def regular_bet(bot: Bettor[BackRoom], regular: Regular) -> Move:
    """Raise some strong hands and bluff some weak ones, once a round; otherwise call or give up."""
    view, seat, stay = bot.view, bot.seat, bot.moves[0]
    owed, roll = view.owed(seat), 100 * bot.rng.random()
    acted = any(action[:2] == (view.street, seat) for action in view.actions)
    opened = view.high > (view.stakes().unit if view.blinds and not view.street else 0)
    if view.holds_strong(seat):
        raises = roll < regular.raises and not (acted and view.bets[seat] and opened)
        return bot.raising(0.75) if raises else stay
    steep = owed > 4 * view.stakes().unit and owed > 0.4 * view.pot
    if not view.street:
        plays = regular.plays / 100 / (3 if steep else 1)
        if view.footing(seat) != OPENING and view.bets[seat] and not steep:
            return stay
        if bot.standing() < 1 - plays:
            return FOLD if owed else stay
    if roll < regular.bluffs and not opened:
        return bot.raising(0.6)
    if not view.street or not owed:
        return stay
    cards = ranking.tally(view.playing_cards(seat))
    paired = ranking.category(ranking.rate(cards)) > ranking.category(ranking.strength(view.board))
    hopeful = paired or (view.street < bot.rounds - 1 and ranking.is_drawing(cards))
    stays = (50 + regular.plays / 2 if hopeful else regular.plays / 3) / (2 if steep else 1)
    return stay if 100 * bot.rng.random() < stays else FOLD
