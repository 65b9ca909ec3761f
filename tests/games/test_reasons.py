"""A hint's reason names a cause, and is true of its position."""

from random import Random

import pytest

from cardtable.games.cribbage import reasons as cribbage
from cardtable.play.bots import Sight, bot_for
from cardtable.play.bots.memory import Memory
from cardtable.rules import PACK, Move, cards
from cardtable.testing import position
from cardtable.testing.positions import say
from tests.benchmarks.hints import hints_of, only_a_figure
from tests.tables import advance, catalog, deal


def why(name, game, verb, played="", value=None):
    view = game.view(0)
    bot = bot_for(catalog().find(name), Sight(0, view, Memory.of_view(view), ()), 1, 0.01)
    return say(bot.explain(Move(verb, tuple(cards(played)), value=value)))


@pytest.mark.parametrize(
    ("line", "hand", "said"),
    [
        ("", "KS 5H", "5♥ would let any ten-card make fifteen"),
        ("KD 6C", "9S 5H", "5♥ would let any ten-card make 31"),
        ("", "4S 9H", "No card can make fifteen from 4"),
        ("", "3S 3H KD", "If a three makes a pair, your 3♥ pegs 6"),
        ("7D", "KS 6H", "6♥ would let a five or an eight make a run"),
        ("7D", "KS 7H", "7♥ would peg 2, but let a seven peg 6"),
        ("7D", "8S KH", "It pegs 2 for fifteen"),
        ("KD QC", "9S 3H", "Only an ace or a two can follow 29"),
    ],
)
def test_in_the_play_of_cribbage_the_first_card_is_set_against_the_others(line, hand, said):
    line, hand = cards(line), cards(hand)
    unseen = [card for card in PACK if card not in (*line, *hand)]
    assert said in cribbage.for_the_play(line, hand[0], hand, unseen)


def test_no_trap_is_promised_when_a_third_player_comes_between():
    hand = cards("3S 3H KD")
    unseen = [card for card in PACK if card not in hand]
    assert "pegs" not in cribbage.for_the_play([], hand[0], hand, unseen, seats=3)


@pytest.mark.parametrize(
    ("keep", "held"),
    [
        ("5H 5D JS QC", "four fifteens and a pair"),
        ("AH 2H 8H QH", "a flush"),
        ("AH 8H QH 2S", ""),
        ("JH QD QS KC", "a pair and two runs of three"),
    ],
)
def test_what_four_cards_hold_is_named_without_a_starter(keep, held):
    assert cribbage.in_hand(cards(keep)) == held


@pytest.mark.parametrize(
    ("given", "ours", "said"),
    [
        ("5H KD", True, "a fifteen is two sure points"),
        ("2H 3D", True, "make fifteen with any ten-card"),
        ("7H 7D", False, "worth giving their crib a pair"),
        ("8H KD", False, "too far apart for a run"),
        ("9H KD", False, "need three more cards for a run"),
    ],
)
def test_a_discard_is_told_by_what_it_does_in_the_crib(given, ours, said):
    assert said in cribbage.for_the_crib(cards(given), ours)


@pytest.mark.parametrize(
    ("deck", "said"),
    [
        ("10S 6D 3H 10C", "a dealer's 6 busts 42% of the time"),
        ("10S 7D 2H 10C", "a dealer's 7 busts only 26% of the time. Take the 31% risk"),
        ("AS 6D AH 10C", "each makes 21 with any ten-card"),
    ],
)
def test_blackjack_gives_the_chances_that_players_learn(deck, said):
    controller = deal("blackjack", "Ann", deck=deck)
    controller.submit(0, Move("bet", value=10), controller.step)
    while controller.game.phase != "play" or controller.game.interlude:
        advance(controller, controller.game.step + 1)
    bot = bot_for(controller.entry, controller.sight(0), 1)
    assert said in say(bot.explain(bot.hard()))


@pytest.mark.parametrize(
    ("trick", "hand", "said"),
    [
        ("", "AS 2S", "The top trump wins and draws theirs"),
        ("", "3H KH", "It may draw out A♥. With that gone, your K♥ is the top heart"),
        ("", "KH JH", "only A♥ beats it"),
        ("", "3H 2S", "It is your last heart, so you can ruff"),
        ("9H 4H", "10H AH", "You play last, and it is the cheapest card that beats 9♥"),
        ("9H 4H", "2S 3D", "You have no hearts, so a trump beats 9♥"),
        ("AH 4H", "2H KH", "Keep K♥, which is now the top heart"),
    ],
)
def test_sergeant_major_goes_by_the_cards_that_are_still_out(trick, hand, said):
    state = {
        "phase": "play",
        "call": "S",
        "leader": int(bool(trick)),
        "trick": ["", *trick.split()],
    }
    game = position("sergeant-major", hands=[hand, "5C 6C", "7C 8C"], **state)
    assert said in why("sergeant-major", game, "play", hand.split()[0])


def test_thirteen_knows_the_highest_card_and_a_rival_who_is_nearly_out():
    game = position("thirteen", 2, hands=["2H 4S 4C 9D", "5C"])
    assert "Only a bomb can beat it" in why("thirteen", game, "play", "2H")
    assert "Ben has 1 card left, too few to follow a pair" in why("thirteen", game, "play", "4S 4C")


def test_crazy_eights_names_a_suit_only_when_another_could_have_been_played():
    game = position("crazy-eights", 2, hands=["5C 9C 9D 8H", "2S 3S 4S"], discard="KC", suit="C")
    assert "it keeps 9♣ and 9♦, which let you change suit" in why(
        "crazy-eights", game, "play", "5C"
    )


def test_three_thirteen_says_why_a_dearer_card_is_kept():
    game = position("three-thirteen", 2, hands=["7C KD KS AH", "2S 4S 9H"], drawn=True)
    assert "one card short of a meld" in why("three-thirteen", game, "discard", "7C")


@pytest.mark.parametrize("game", ["sergeant-major", "cribbage", "thirteen", "go-fish"])
def test_what_a_rival_may_hold_includes_all_that_they_do_hold(game):
    controller, rng = deal(game, "easy,easy,easy"), Random(1)
    for step in sorted(rng.sample(range(45), 6)):
        sight = advance(controller, step).sight(0)
        for seat in (1, 2):
            assert {*controller.game.hands[seat]} <= {*sight.may_hold(sight.view.hands[seat])}


@pytest.mark.parametrize("game", ["cribbage", "blackjack", "sergeant-major", "market-draft"])
def test_no_hint_only_quotes_a_figure(game):
    assert only_a_figure("It makes 9. The rest of the play then comes to +2.0 for you on average.")
    found = [reason for *_, reason in hints_of(catalog().find(game), 12, 1, 0.002)]
    assert len(found) == 12 and not [*filter(only_a_figure, found)]
