from itertools import combinations
from random import Random

import pytest

from cardtable.catalog import Catalog
from cardtable.games.thirteen.bot import ThirteenBot
from cardtable.games.thirteen.combinations import beats, combination, instant_win, plays
from cardtable.games.thirteen.planning import bits, plan
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import Move, card, cards
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say
from cardtable.ui.draw.picture import Spot
from cardtable.ui.input.selection import Selection

THREE_PAIRS, QUAD = "4S 4D 5C 5H 6S 6D", "8S 8C 8D 8H"
FOUR_PAIRS = "9S 9D 10C 10H JS JD QS QD"
FIVE_PAIRS = f"{FOUR_PAIRS} KS KD"
DRAGON = "3S 4D 5C 6H 7S 8S 9D 10C JH QS KD AC 7H"


def table(*hands, **options):
    return position("thirteen", len(hands), hands=hands, opener=None, options=options)


def in_turn(*hands):
    """The deck that deals these hands."""
    return " ".join(code for codes in zip(*map(str.split, hands), strict=True) for code in codes)


@pytest.mark.parametrize(
    ("new", "old", "standard", "southern"),
    [
        ("9H", "9D", True, True),
        ("10S", "9H", True, True),
        ("2S", "AH", True, True),
        ("7S 7H", "7C 7D", True, True),
        ("5S 6S 7D", "5H 6H 7C", True, True),
        ("5D 6D 7S", "5H 6H 7C", False, False),
        ("6C 7H 8C 9C", "5H 6H 7C", False, False),
        (THREE_PAIRS, "2H", True, True),
        (THREE_PAIRS, "AH", False, False),
        (THREE_PAIRS, "2S 2C", False, False),
        (QUAD, "2H", True, True),
        (QUAD, "2S 2C", False, True),
        (QUAD, THREE_PAIRS, False, True),
        (THREE_PAIRS, "3S 3C 3D 3H", False, False),
        (FOUR_PAIRS, "2S 2C", True, True),
        (FOUR_PAIRS, "2S", False, True),
        (FOUR_PAIRS, QUAD, False, True),
        (FOUR_PAIRS, "2S 2C 2D", False, False),
        (FIVE_PAIRS, "2S 2C 2D", True, True),
    ],
)
def test_what_beats_what(new, old, standard, southern):
    pair = combination(cards(new)), combination(cards(old))
    assert [beats(*pair, bombs) for bombs in ("standard", "southern")] == [standard, southern]


def test_with_bombs_off_nothing_chops_a_two():
    assert not beats(combination(cards(QUAD)), combination(cards("2S")), "off")


@pytest.mark.parametrize(
    ("text", "usual", "with_twos"),
    [
        ("QS KD AH", True, True),
        ("KD AH 2S", False, True),
        ("2S 3D 4C", False, False),
        ("KS KD AS AH 2S 2H", False, False),
        ("5S 6S", False, False),
        ("5S 5D 6S 6D", False, False),
    ],
)
def test_runs_stop_at_the_ace_and_never_wrap(text, usual, with_twos):
    assert [bool(combination(cards(text), twos)) for twos in (False, True)] == [usual, with_twos]


@pytest.mark.parametrize("twos", [False, True])
def test_the_plays_listed_are_exactly_the_combinations_in_the_hand(twos):
    hand = cards("JS JD QC QD QH KS KH AS AD 2S 2C")
    subsets = [some for size in range(1, 12) for some in combinations(hand, size)]
    expected = sorted(some for some in subsets if combination(some, twos))
    assert sorted(plays(hand, twos, None, "standard")) == expected


def test_the_lowest_card_dealt_must_be_in_the_first_lead():
    game = dealt(
        "thirteen",
        2,
        deck=in_turn(DRAGON.replace("3S", "2H"), "4C 4H 5S 5D 6S 6C 8C 8D 9S 9C JS JC KS"),
    )
    assert game.turn == 1
    with pytest.raises(Refused, match="must include 4♣"):
        play(game, "play 4H")
    with pytest.raises(Refused, match="cannot pass"):
        play(game, "pass")
    play(game, "play 4C 4H")


def test_the_first_lead_can_be_free():
    game = dealt("thirteen", options={"must_include_lowest": False})
    assert card("3S") in game.hands[game.turn]
    assert len({move.card for move in game.legal(game.turn)}) == 13


@pytest.mark.parametrize(("locks", "next_up"), [(True, 2), (False, 1)])
def test_a_pass_lasts_until_the_cards_are_cleared(locks, next_up):
    game = table("4C JD 3S", "AS 5S", "9S 6S", "KS 7S", pass_locks=locks)
    play(game, "play 4C", "pass", "play 9S", "pass", "play JD")
    assert game.turn == next_up
    play(game, *["pass"] * (1 if locks else 3))
    settle(game)
    assert (game.turn, game.table, game.passed) == (0, [], ())


@pytest.mark.parametrize(("direction", "leader"), [("clockwise", 1), ("counter", 3)])
def test_when_nobody_beats_a_player_who_is_out_the_next_one_leads(direction, leader):
    game = table("2H", "AS 5S", "9S 6S", "KS 7S", direction=direction)
    play(game, "play 2H", "pass", "pass", "pass")
    settle(game)
    assert (game.turn, game.table) == (leader, [])


def test_a_player_who_passed_may_come_back_with_a_bomb_only():
    game = table("3S 3C", f"{QUAD} 2H 4S", "2S 5S", bomb_after_pass=True)
    play(game, "play 3S", "pass", "play 2S", "pass")
    assert game.legal(1) == [Move("play", tuple(cards(QUAD))), Move("pass")]
    play(game, f"play {QUAD}")
    assert 1 not in game.passed
    play(game, "pass", "pass")
    settle(game)
    assert (game.turn, game.table) == (1, [])


@pytest.mark.parametrize(("play_on", "totals"), [(True, (2, 1, 0)), (False, (2, 0, 0))])
def test_each_player_scores_a_point_for_every_one_below(play_on, totals):
    game = table("3S", "4S", "5S 6S", play_on=play_on)
    play(game, *["play 3S", "play 4S"][: 1 + play_on])
    settle(game)
    assert (game.totals, game.winners) == (totals, (0,))


@pytest.mark.parametrize("later_lead", ["winner", "lowest"])
def test_who_leads_the_second_hand(later_lead):
    game = table("3S", "4S", "5S", "6S", play_on=False, hands=2, later_lead=later_lead)
    play(game, "play 3S")
    settle(game)
    holder = next(hand.owner for hand in game.hands if card("3S") in hand)
    assert (game.turn, game.opener) == (
        (0, None) if later_lead == "winner" else (holder, card("3S"))
    )


@pytest.mark.parametrize(
    ("hand", "basic", "full"),
    [
        ("2S 2C 2D 2H", 0, 0),
        (DRAGON, 1, 1),
        (FIVE_PAIRS, None, 2),
        ("JS JD QS QD KS KD AS AD 2S 2D", None, None),
        (f"{QUAD} 3S 3C 5S 5C JS JC KS KC", None, 3),
        ("3S 3C 3D 5S 5C 5D JS JC JD KS KC KD", None, 4),
    ],
)
def test_hands_that_win_as_dealt(hand, basic, full):
    found = [instant_win(cards(hand), rule) for rule in ("off", "basic", "full")]
    assert found == [None, basic, full]


@pytest.mark.parametrize(
    ("rival", "totals"),
    [
        ("2S 2C 2D 2H 3C 3D 4S 4C 9S 9C JS JC KS", (0, 1)),
        ("3C 4S 5S 6S 7C 8C 9S 10S JS QC KS AS 3D", (1, 0)),
        ("3C 4S 5S 6S 7C 8C 9S 10S JS QC KS AD 3D", (0, 1)),
    ],
)
def test_of_two_instant_wins_the_earlier_kind_and_then_the_highest_card_wins(rival, totals):
    game = dealt("thirteen", 2, deck=in_turn(DRAGON, rival), options={"instant_wins": "basic"})
    settle(game)
    assert (game.over, game.totals) == (True, totals)


def test_picked_cards_are_named_on_the_button():
    game = table("5H 6H 7C 7D", "3S")
    selection = Selection(game.view(0), 0, game.legal(0))
    for at in (2, 0, 1):
        selection.pick(Spot("hands.0", at))
    assert [say(button.label) for button in selection.buttons] == ["Go with a run of 3: 5♥ 6♥ 7♣"]


def test_hard_expects_fewer_loose_answers_from_a_player_who_passed():
    entry = Catalog().find("thirteen")
    mine = "3S 3C 4S 5S 6S 7S 8S 9S 10S JS QS KS AS"
    deck = in_turn(mine, "3D 4C 4D 5C 5D 6C 6D 7C 7D 8C 8D 9C 9D")
    setup = new_setup(entry, seat_players(["A", "B"]), deck=deck, seed=1)
    controller = Controller.deal(entry, setup)
    controller.submit(0, Move("play", tuple(cards("3S 3C"))))
    controller.submit(1, Move("pass"))
    controller.time_up()
    bot = ThirteenBot(controller.sight(0), Random(1))

    def with_a_loose_pair(imagine):
        plans = (plan(bits(imagine().hands[1])) for _ in range(150))
        return sum(any(p.made[:2] == (2, 1) and not p.made.is_twos for p in each) for each in plans)

    unweighted = with_a_loose_pair(lambda: bot.sight.imagine(bot.rng))
    assert with_a_loose_pair(bot.imagine) < 0.75 * unweighted
