"""OpenSpiel's simple gin bot and RLCard's novice, seated at our table.

Neither remembers anything between turns, so each decision is put to the real bot as a position in
its own terms. Our table melds and lays off for them, which OpenSpiel's bot would not do for itself.
"""

from functools import cache

from cardtable.games.gin_rummy.rules import DRAW, PASS, TAKE
from cardtable.play.bots import Choice, bot_seed
from cardtable.rules import PACK, Move

SPIEL_CARDS = sorted(PACK, key=lambda card: ("SCDH".index(card.suit), card.rank))
RLCARD_CARDS = sorted(PACK, key=lambda card: ("SHDC".index(card.suit), card.rank))


@cache
def _spiel(limit):
    import pyspiel

    game = pyspiel.load_game("gin_rummy", {"knock_card": limit})
    bot = pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), 0)
    return pyspiel.gin_rummy, game.new_initial_state(), bot


def open_spiel(controller, seat):
    """Deals the bot its ten cards with our card as the upcard, and to discard, has it take that."""
    sight = controller.sight(seat)
    view, moves = sight.view, sight.moves
    if len(moves) == 1:
        return Choice(moves[0])
    actions, undealt, bot = _spiel(view.limit)
    discarding = view.phase == "discard"
    eleven = [SPIEL_CARDS.index(c) for c in (*view.hands[seat], *view.discard[-1:])[:11]]
    others = [card for card in range(52) if card not in eleven][:10]
    state = undealt.clone()
    for card in (*eleven[:10], *others, eleven[10]):
        state.apply_action(card)
    assert sorted(state.hands()[0]) == sorted(eleven[:10])
    bot.restart()
    if not discarding:
        takes = bot.step(state) == actions.DRAW_UPCARD_ACTION
        return Choice(TAKE if takes else PASS if PASS in moves else DRAW)
    state.apply_action(actions.DRAW_UPCARD_ACTION)
    verb, action = "discard", bot.step(state)
    if action == actions.KNOCK_ACTION:
        state.apply_action(action)
        verb, action = "knock", bot.step(state)
    move = Move(verb, (SPIEL_CARDS[action],))
    return Choice(move if move in moves else _nearest(view, moves))


def _nearest(view, moves):
    """OpenSpiel lets a taken card go straight back. We do not, so keep the least deadwood."""
    return min(moves, key=lambda m: (m.verb != "knock", view.left_after(view.turn, m.card)))


@cache
def _novice():
    import rlcard.models

    return rlcard.models.load("gin-rummy-novice-rule").agents[0]


def rlcard_novice(controller, seat):
    """Offers our moves as RLCard's actions. Passing the upcard stands as a draw."""
    import numpy
    from rlcard.games.gin_rummy.utils import action_event as events

    sight = controller.sight(seat)
    view, offered = sight.view, {}
    for move in sight.moves:
        if not move.cards:
            taking = move == TAKE
            offered[events.pick_up_discard_action_id if taking else events.draw_card_action_id] = (
                move
            )
        elif move.verb == "knock" and not view.left_after(seat, move.card):
            offered[events.gin_action_id] = move
        else:
            first = events.knock_action_id if move.verb == "knock" else events.discard_action_id
            offered[first + RLCARD_CARDS.index(move.card)] = move
    hand = numpy.array([card in view.hands[seat] for card in RLCARD_CARDS], dtype=int)
    numpy.random.seed(bot_seed(controller.game.seed, seat, view.step) % 2**32)
    return Choice(offered[_novice().step({"legal_actions": list(offered), "obs": [hand]})])


RIVALS = {"open_spiel": open_spiel, "rlcard": rlcard_novice}
