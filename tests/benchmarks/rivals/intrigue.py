"""The two ways that newcomers try to beat a bluffer."""

from random import Random

from cardtable.games.intrigue.bot import regular
from cardtable.games.intrigue.roles import ACTIONS, BY_NAME
from cardtable.games.intrigue.rules import CHALLENGE
from cardtable.kit.interrupts import PASS
from cardtable.play.bots import Choice
from cardtable.rules import Move


def doubter(controller, seat):
    """Plays like `medium`, but challenges every claim."""
    view = controller.sight(seat).view
    return Choice(CHALLENGE if view.phase == "claim" else regular(view, seat, Random(view.step)))


def honest(controller, seat):
    """Plays like `medium`, but never bluffs."""
    view = controller.sight(seat).view
    move, hand = regular(view, seat, Random(view.step)), view.hands[seat]
    if move.verb == "block" and BY_NAME[move.value] not in hand:
        return Choice(PASS)
    if move.verb in ACTIONS and ACTIONS[move.verb].claims not in (None, *hand):
        return Choice(Move("wage"))
    return Choice(move)


RIVALS = {"doubter": doubter, "honest": honest}
