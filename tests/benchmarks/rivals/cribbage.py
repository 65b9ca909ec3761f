"""A baseline that keeps its best hand and pegs greedily."""

from itertools import combinations

from cardtable.games.cribbage.odds import hand_odds, mean
from cardtable.games.cribbage.scoring import pegged, total
from cardtable.play.bots import Choice
from cardtable.rules import Move


def greedy(controller, seat):
    """Keeps the best average over all starters; plays for the most points now, else high."""
    sight = controller.sight(seat)
    view, moves = sight.view, sight.moves
    if view.phase == "discard":
        hand = moves[0].cards
        keep = max(combinations(hand, 4), key=lambda four: mean(hand_odds(four, sight.hidden)))
        return Choice(Move("discard", tuple(card for card in hand if card not in keep)))
    if view.phase == "play":
        return Choice(max(moves, key=lambda m: (total(pegged([*view.line, m.card])), m.card)))
    return Choice(moves[0])


RIVALS = {"greedy": greedy}
