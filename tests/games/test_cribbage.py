import subprocess
import sys
from itertools import product
from random import Random

import pytest

from cardtable.catalog import Catalog
from cardtable.games.cribbage import odds
from cardtable.games.cribbage.scoring import pegged, shown, total
from cardtable.play.bots import decide
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import TABLE, Move, card, cards
from cardtable.rules.events import Said
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say
from cardtable.ui.display.viewer import Viewer


def in_play(*hands, starter="2C", **state):
    """Seat 0 to lead, and the last seat dealing."""
    state = {"phase": "play", "dealer": len(hands) - 1} | state
    return position("cribbage", len(hands), hands=hands, starter=starter, **state)


def at_show(*hands, crib="2D 4D 8C KH", **state):
    game = in_play(*hands, crib=crib, **state)
    game.begin_show()
    return game


def lay(game, text):
    for code in text.split():
        settle(game)
        play(game, f"play {code}")


def until_held(game):
    while game.interlude and game.interlude.kind == "pause":
        settle(game, 1)


def log(game):
    return [say(event.phrase) for event in game.events if type(event) is Said]


@pytest.mark.parametrize(
    ("hand", "starter", "in_hand", "in_crib"),
    [
        ("5H 5D 5C JS", "5S", 29, 29),
        ("4H 5S 5D 6C", "6H", 24, 24),
        ("2H 4H 8H QH", "KS", 4, 0),
        ("2H 4H 8H QH", "KH", 5, 5),
        ("2H 4H 6H 8S", "JH", 0, 0),
        ("QH KD AS 2C", "6H", 0, 0),
    ],
)
def test_a_show_scores_as_the_rules_say(hand, starter, in_hand, in_crib):
    scores = [total(shown(cards(hand), card(starter), crib=crib)) for crib in (False, True)]
    assert scores == [in_hand, in_crib]


@pytest.mark.parametrize(
    ("count", "points"),
    [
        ("4S 6H 5D", 5),
        ("4S 6H 5D 5C", 2),
        ("4S 6H 5D 5C 7H", 0),
        ("KS 7H 7D 7C", 8),
        ("KC 9D 4H 5S 3C", 5),
        ("2S 2H 2D 2C", 12),
        ("KS AH 2D", 0),
        ("7S AH 5D 3C 2S 6H 4D", 7),
    ],
)
def test_the_last_card_of_a_count_scores_all_that_applies(count, points):
    assert total(pegged(cards(count))) == points


@pytest.mark.parametrize(("seats", "dealt_each"), [(2, 6), (3, 5), (4, 5)])
def test_everyone_keeps_four_and_the_crib_gets_four(seats, dealt_each):
    game = dealt("cribbage", seats)
    assert {len(hand) for hand in game.hands} == {dealt_each}
    for seat in range(seats):
        assert len(game.hands[0]) == dealt_each, "discards stay sealed until all are in"
        play(game, Move("discard", tuple(game.hands[seat][4:])), seat=seat)
    assert {len(zone) for zone in (*game.hands, game.crib)} == {4}
    assert {str(each) for each in game.view(game.dealer).crib} == {"a hidden card"}


@pytest.mark.parametrize(("first_lead", "leader"), [("non_dealer", 0), ("dealer", 1)])
def test_a_jack_for_starter_gives_the_dealer_two(first_lead, leader):
    game = in_play("AS", "2S", starter="", stock="JH", options={"first_lead": first_lead})
    game.apply(TABLE, Move("cut"))
    assert (game.front, game.turn) == ((0, 2), leader)


def test_his_heels_can_win_and_the_score_stops_at_the_target():
    game = in_play("AS", "2S", starter="", stock="JH", front=(120, 120))
    game.apply(TABLE, Move("cut"))
    settle(game)
    assert (game.winners, game.front) == ((1,), (120, 121))


def test_the_last_to_play_pegs_the_go_and_the_other_leads():
    game = in_play("KS 9H 8D 7C", "QH 6S AD KC")
    lay(game, "KS QH 9H AD")
    settle(game)
    assert (game.front, game.turn, game.line) == ((0, 1), 0, [])


def test_at_twenty_eight_a_four_and_a_nine_are_a_go():
    game = in_play("KS 8H 3D", "QH 4C 9D")
    lay(game, "KS QH 8H")
    assert game.turn == 0
    assert "Ben says go." in log(game)


def test_a_card_that_passes_thirty_one_is_refused():
    game = in_play("KS 8H 3D", "QH 2C 9D")
    lay(game, "KS QH 8H")
    with pytest.raises(Refused, match="9♦ would make 37"):
        play(game, "play 9D")


def test_thirty_one_has_no_go_point_and_pairs_do_not_cross_the_reset():
    game = in_play("KS JH AS", "10H AD")
    lay(game, "KS 10H JH AD")
    assert game.front == (0, 2)
    lay(game, "AS")
    assert game.front == (0, 2)
    settle(game, 1)
    assert game.front == (1, 2)


def test_the_non_dealer_counts_out_first():
    game = at_show("2H 4H 8H QH", "5H 5D 5C JS", starter="KS", front=(117, 120))
    settle(game)
    assert (game.winners, game.front) == ((0,), (121, 120))


def test_hands_are_shown_from_the_dealers_left_and_the_crib_last():
    game = at_show("2H 4H 8H QH", "5H 5D 5C JS", "AS 3S 9S QD", starter="KS", dealer=1)
    settle(game)
    shows = [line.split(" shows ") for line in log(game) if " shows " in line]
    assert [who for who, _ in shows] == ["Cy", "Ann", "Ben", "Ben"]
    assert shows[-1][1].startswith("the crib")
    assert game.dealer == 2


def test_the_show_is_called_a_combination_at_a_time_with_its_cards_lit():
    game = at_show("7H 8S 8D KC", "AS 3S 9S QD")
    seen = []
    for _ in range(3):
        settle(game, 1)
        seen.append((game.commentary(0), game.lit()))
    assert seen == [
        ("Fifteen two…", cards("7H 8D")),
        ("Fifteen two, fifteen four…", cards("7H 8S")),
        ("Fifteen two, fifteen four, and a pair is six…", cards("8D 8S")),
    ]


@pytest.mark.parametrize(
    ("options", "claim", "scores"),
    [
        ({"muggins": True}, 20, (20, 4)),
        ({"counting": "manual"}, 20, (20, 0)),
        ({"muggins": True}, 29, (24, 0)),
    ],
)
def test_a_claim_scores_no_more_than_itself_or_the_hand(options, claim, scores):
    game = at_show("4H 5S 5D 6C", "AS 3S 9S QD", starter="6H", options=options)
    assert game.bot_moves(0, game.legal(0)) == [Move("claim", value=24)]
    play(game, f"claim {claim}")
    until_held(game)
    assert game.front == scores


@pytest.mark.parametrize(("claim", "told"), [(29, True), (24, False), (20, False)])
def test_an_overclaim_is_pointed_out(claim, told):
    game = at_show("4H 5S 5D 6C", "AS 3S 9S QD", starter="6H", preset="club")
    play(game, f"claim {claim}")
    until_held(game)
    assert any(line.startswith("That is 5 fewer than") for line in log(game)) == told


@pytest.mark.parametrize(("seats", "teams", "told"), [(4, True, 1), (4, False, 0), (3, True, 0)])
def test_partnerships_are_named_before_the_first_deal(seats, teams, told):
    game = dealt("cribbage", seats, options={"teams": teams})
    assert sum("play against" in line for line in log(game)) == told


@pytest.mark.parametrize(("front", "winner"), [((100, 118), 1), ((101, 118), 0)])
def test_muggins_can_win_but_only_after_the_claim_is_pegged(front, winner):
    game = at_show("4H 5S 5D 6C", "AS 3S 9S QD", starter="6H", preset="club", front=front)
    play(game, "claim 20")
    settle(game)
    assert game.wins[winner] == 1


@pytest.mark.parametrize(("teams", "scores"), [(True, (0, 2, 0, 2)), (False, (0, 2, 0, 0))])
def test_partners_share_their_pegs(teams, scores):
    game = in_play("KS", "5H", "AS", "AD", options={"teams": teams})
    lay(game, "KS 5H")
    assert game.front == scores


@pytest.mark.parametrize(
    ("target", "skunks", "loser", "points"),
    [
        (121, "single", 91, 1),
        (121, "single", 90, 2),
        (121, "single", 60, 2),
        (121, "double", 61, 2),
        (121, "double", 60, 3),
        (121, "off", 10, 1),
        (61, "double", 31, 1),
        (61, "double", 30, 2),
    ],
)
def test_a_skunk_is_judged_by_the_best_loser(target, skunks, loser, points):
    options = {"target": target, "skunks": skunks}
    game = in_play("KS", "5H", "AS", options=options, front=(5, target - 1, loser))
    lay(game, "KS 5H")
    settle(game)
    assert game.wins == (0, points, 0)


def test_in_a_match_the_lowest_scorer_deals_the_next_game():
    game = in_play("KS", "5H", "AS", options={"match_points": 2}, front=(95, 120, 100))
    lay(game, "KS 5H")
    settle(game)
    assert (game.over, game.dealer, game.front, game.wins) == (False, 0, (0, 0, 0), (0, 1, 0))


def test_a_game_won_in_the_middle_of_a_count_leaves_nothing_to_the_next():
    game = in_play("KS", "5H", options={"match_points": 2}, front=(95, 120))
    lay(game, "KS 5H")
    settle(game)
    assert (game.games, game.laid_by, game.line) == (2, (), [])


def stacked(first, second, **fields):
    """A controller with these hands dealt, and the seat that holds the first."""
    entry = Catalog().find("cribbage")
    deck = " ".join(
        code for pair in zip(first.split(), second.split(), strict=True) for code in pair
    )
    setup = new_setup(entry, seat_players(["Ann", "Ben"]), seed=1, deck=deck)
    controller = Controller.deal(entry, setup)
    vars(controller.game).update(fields)
    return controller, 1 - controller.game.dealer


def hint(controller, seat):
    return decide(controller.entry, controller.sight(seat), "hard", 1, explain=True)


def test_hard_gives_a_pair_of_fives_only_to_its_own_crib():
    fives, other = "5H 5D 7S 8C 8D 9H", "AS 2S 3S JC QC KC"
    as_dealer, pone = stacked(other, fives)
    assert sorted(hint(as_dealer, 1 - pone).move.cards) == cards("5D 5H")
    as_pone, pone = stacked("5H 5D 6S 7C 9D KH", other)
    choice = hint(as_pone, pone)
    assert sorted(choice.move.cards) == cards("9D KH")
    assert "a pair and two runs of three" in say(choice.reason)


def test_hard_keeps_four_fives():
    controller, pone = stacked("5H 5D 5S 5C 9D 2H", "AS 2S 3S JC QC KC")
    assert sorted(hint(controller, pone).move.cards) == cards("2H 9D")


def test_hard_needing_two_keeps_cards_that_peg_over_a_big_crib():
    controller, pone = stacked("AS 2S 3S JC QC KC", "AH 4D 6C 7D QH KD", front=(119, 119))
    assert sorted(hint(controller, 1 - pone).move.cards) == cards("QH KD")


def test_the_chances_far_from_home_are_found_in_a_process_that_has_worked_out_nothing_yet():
    code = (
        "from cardtable.games.cribbage.odds import turns, winning_chance\n"
        "for dealing in True, False: print(winning_chance(45, 45, dealing, turns(dealing)))"
    )
    fresh = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert not fresh.stderr
    dealer, other = map(float, fresh.stdout.split())
    assert dealer + other == pytest.approx(1)


def test_one_of_two_players_gets_home_first_from_anywhere_on_the_board():
    for ours, theirs in product(range(1, odds.REACH + 1), repeat=2):
        dealer = odds.winning_chance(ours, theirs, True, odds.turns(True))
        other = odds.winning_chance(theirs, ours, False, odds.turns(False))
        assert dealer + other == pytest.approx(1)


def test_a_go_keeps_low_cards_out_of_the_imagined_hand():
    controller, pone = stacked("KS 7H 3D AC 2H 2D", "QH 9C 9D 8S 6C 6D")
    for seat, text in ((pone, "2H 2D"), (1 - pone, "6C 6D")):
        controller.submit(seat, Move("discard", tuple(cards(text))))
    controller.time_up()
    for seat, code in ((pone, "KS"), (1 - pone, "QH"), (pone, "7H")):
        assert controller.submit(seat, Move("play", (card(code),)))
    worlds = [controller.sight(pone).imagine(Random(n)) for n in range(20)]
    assert min(each.rank for world in worlds for each in world.hands[1 - pone]) == 5


def test_the_board_runs_out_along_one_street_and_home_along_the_next():
    controller, _ = stacked("AS", "2S", back=(1, 60), front=(7, 62))
    viewer = Viewer(controller, [0])
    viewer.update()
    lanes = [line.strip(" │") for line in viewer.draw(80, 24).text().splitlines() if "····" in line]
    assert lanes[0].startswith("· ○···· ·●··· ")
    assert "····○" in lanes[1] and "●" not in lanes[1]
    assert "···●·" in lanes[3]
