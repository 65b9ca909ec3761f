import pytest

from cardtable.errors import Problem
from cardtable.rules import BACK, JOKER, Move, card, cards
from cardtable.testing import Refused, dealt, play, position, settle

HIDDEN = "QC QD QH JC JH JS 10C 10D 10H 10S"
ALL_BUT_SIX = "AC^ 2C^ 3C^ 4C^ 5C^ QC 7C^ 8C^ 9C^ 10C^"


def layout(size=10, **slots):
    """Useless cards face down, except in the slots given as s3="7D"."""
    return " ".join(slots.get(f"s{n}", code) for n, code in enumerate(HIDDEN.split()[:size], 1))


def table(*layouts, draw="", options=None, **state):
    """`draw` is the top of the stock, first card first."""
    slots = [each.split() for each in (*layouts, HIDDEN)[: max(2, len(layouts))]]
    game = position("trash", len(slots), options=options, slots=slots, **state)
    game.stock += cards(draw)[::-1]
    return game


def finish_round(game):
    """Deal the next round from a whole pack."""
    for zone in game.zones.values():
        zone[:], zone.marks = [], ()
    game.stock += game.pack()
    settle(game)


def verbs(game):
    return {move.verb for move in game.legal(game.turn)}


@pytest.mark.parametrize(
    ("seats", "options", "size"),
    [
        (2, {}, 52),
        (3, {}, 104),
        (2, {"dead_jokers": True}, 54),
        (4, {"wild": "jokers", "dead_jokers": True}, 108),
    ],
)
def test_the_pack_grows_with_the_table(seats, options, size):
    game = dealt("trash", seats, options=options)
    assert (len(game.stock), game.trash) == (size - 10 * seats, [])
    assert game.view(0).slots[0] == ([BACK],) * 10


def test_each_whole_layout_is_dealt_in_turn():
    game = dealt("trash", options={"slots": 3}, deck="AC 2C 3C 4C 5C 6C")
    assert [slot.top for slot in game.slots[game.turn]] == cards("AC 2C 3C")


def test_the_youngest_can_start():
    assert dealt("trash", 3, preset="dig").turn == 0
    assert dealt("trash", 3, preset="dig", options={"youngest": 3}).turn == 2
    with pytest.raises(Problem, match="from 1 to 2"):
        dealt("trash", 2, preset="dig", options={"youngest": 3})


def test_each_card_placed_turns_up_the_next():
    game = table(layout(s3="7D", s7="QS"), draw="3H")
    play(game, "draw")
    with pytest.raises(Refused, match="goes in slot 3"):
        play(game, Move("trash", (card("3H"),), "held"))
    play(game, "place 3H", "place 7D", "trash QS")
    assert [game.view(None).slots[0][n] for n in (2, 6)] == [cards("3H"), cards("7D")]
    assert (game.trash, game.turn) == (cards("QS"), 1)


def test_a_number_already_in_place_is_trashed():
    game = table(layout(s5="5C^"), draw="5H")
    play(game, "draw")
    assert verbs(game) == {"trash"}


def test_the_right_card_frees_a_wild_for_a_face_down_slot():
    game = table(layout(s4="KS^", s9="JD"), draw="4D")
    play(game, "draw", "place 4D")
    with pytest.raises(Refused, match="face-down"):
        play(game, "place KS held slots.0.3")
    play(game, "place KS slots.0.8", "trash JD")
    assert game.slots[0][8] == cards("KS")


def test_wilds_can_be_fixed_in_place():
    game = table(layout(s4="KS^"), draw="4D", options={"move_wilds": False})
    play(game, "draw")
    assert verbs(game) == {"trash"}


@pytest.mark.parametrize(
    ("wild", "wilds"), [("kings", "KD"), ("jacks", "JD"), ("jokers", "JK"), ("none", "")]
)
def test_only_the_chosen_cards_are_wild(wild, wilds):
    game = table(layout(), options={"wild": wild, "dead_jokers": True})
    assert [each for each in (*cards("JD QS KD"), JOKER) if game.homes(0, each)] == cards(wilds)


def test_a_card_above_your_slots_may_suit_the_next_player():
    game = table(layout(8), draw="9C")
    play(game, "draw", "trash 9C", "take")
    assert (game.held, game.turn) == (cards("9C"), 1)


def test_the_round_winner_starts_with_one_slot_fewer():
    game = table(ALL_BUT_SIX, draw="KH")
    play(game, "draw", "place KH")
    assert game.trash == cards("QC")
    finish_round(game)
    assert ([len(game.layout(seat)) for seat in (0, 1)], game.turn) == ([9, 10], 0)


@pytest.mark.parametrize(("drawn", "winners"), [("AS", (0,)), ("KD", (0,)), ("2C", ())])
def test_filling_a_layout_of_one_wins_the_game(drawn, winners):
    game = table("QC", draw=drawn, wins=(9, 0))
    play(game, "draw", "place" if winners else "trash")
    settle(game)
    assert game.winners == winners


@pytest.mark.parametrize("options", [{"rounds_to_win": 3}, {"slots": 3}])
def test_the_game_can_be_shorter(options):
    game = table("QC", layout(3), draw="AS", wins=(2, 0), options=options)
    play(game, "draw", "place")
    settle(game)
    assert game.winners == (0,)


def test_only_a_useful_top_card_may_be_taken_unless_you_may_dig():
    with pytest.raises(Refused, match="no slot"):
        play(table(layout(), trash="2H 6S QD"), Move("take", source="trash"))
    game = table(layout(), trash="2H 6S QD", options={"trash_pick": "any"})
    assert [move.value for move in game.legal(0) if move.value] == cards("2H 6S")
    play(game, Move("dig", value=card("6S")))
    assert game.trash == cards("2H QD")


def test_an_empty_stock_is_rebuilt_from_all_but_the_top_of_the_trash():
    game = table(layout(), stock="QS", trash="2H 6S")
    play(game, "draw", "trash")
    assert (sorted(game.stock), game.trash) == (cards("2H 6S"), cards("QS"))


@pytest.mark.parametrize(("ann", "wins"), [(layout(s1="AC^"), (1, 0)), (layout(), (0, 1))])
def test_the_fourth_empty_stock_ends_the_round_and_a_tie_goes_to_the_next_player(ann, wins):
    game = table(ann, stock="QS", emptied=3)
    play(game, "draw", "trash")
    assert game.wins == wins


def test_with_a_last_turn_everyone_who_finishes_loses_a_slot():
    game = table(ALL_BUT_SIX, ALL_BUT_SIX, HIDDEN, draw="6H 6D QS", options={"last_turn": True})
    play(game, "draw", "place", "draw", "place", "draw", "trash")
    finish_round(game)
    assert (game.wins, game.turn) == ((1, 1, 0), 0)


def test_finishing_the_game_in_the_same_round_shares_it():
    game = table("QC", "QD", draw="AH AD", wins=(9, 9), options={"last_turn": True})
    play(game, "draw", "place", "draw", "place")
    settle(game)
    assert game.winners == (0, 1)
