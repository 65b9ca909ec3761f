"""Gin rummy: the deal, turns, knocks, lay-offs, scoring, the counter and the bots."""

import json
from pathlib import Path
from random import Random

import pytest

from cardtable.catalog import Catalog
from cardtable.games.gin_rummy.counter import COUNTERS
from cardtable.games.gin_rummy.packed import deadwood, pack, unpack
from cardtable.games.gin_rummy.scoring import safest
from cardtable.kit.rummy.solver import PLAIN, solve
from cardtable.play.bots import bot_for, decide
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import PACK, Move, card, cards, codes
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say

MELDED = "AS 2S 3S 7H 7D 7C 9C 10C JC"
GIN = f"{MELDED} 4S"
LAYS_TWO = "KH KD KS 2H 3H 4H 4S 5S 8D 6C"
UNDERCUTS = "KH KD KS 2H 3H 4H 7S QC 2D 3C"
NINETEEN = "KH KD KS KC AH 2H 3H 5S 5D 9H"


def drawn(mine, theirs=LAYS_TWO, **state):
    """Seat 0 has drawn Q♦."""
    return position("gin-rummy", hands=[f"{mine} QD", theirs], phase="discard", **state)


def knocked(mine, theirs, **state):
    game = drawn(mine, theirs, **state)
    play(game, "knock QD")
    while game.interlude.kind == "pause":
        settle(game, 1)
    return game


def turned_up(upcard, **rules):
    others = [each for each in PACK if each.code != upcard][:20]
    return dealt("gin-rummy", deck=f"{codes(others)} {upcard}", **rules)


def draw_and_throw(game):
    play(game, "draw")
    play(game, f"discard {game.hands[game.turn].top.code}")


def verbs(game):
    return {move.verb for move in game.legal(game.turn)}


def test_the_deal_is_ten_each_and_an_upcard_offered_to_the_other_player():
    game = dealt("gin-rummy")
    assert [len(zone) for zone in (*game.hands, game.discard, game.stock)] == [10, 10, 1, 31]
    assert game.turn != game.dealer
    assert verbs(game) == {"take", "pass"}


def test_either_player_may_deal_first():
    assert {dealt("gin-rummy", seed=seed).dealer for seed in range(12)} == {0, 1}


def test_after_two_passes_the_first_player_must_draw_from_the_stock():
    game = dealt("gin-rummy")
    play(game, "pass", "pass")
    assert game.turn != game.dealer
    assert verbs(game) == {"draw"}


def test_a_dealer_who_takes_the_upcard_finishes_a_normal_turn():
    game = dealt("gin-rummy")
    play(game, "pass", "take", "discard")
    assert game.turn != game.dealer
    assert verbs(game) == {"draw", "take"}


def test_a_card_just_taken_cannot_go_straight_back():
    game = position("gin-rummy", hands=[GIN, LAYS_TWO], discard="QD", phase="draw")
    play(game, "take")
    for move in ("discard QD", "knock QD"):
        with pytest.raises(Refused, match="just taken Q♦"):
            play(game, move)


def test_the_hand_groups_itself_and_counts_its_deadwood():
    game = position("gin-rummy", hands=["7H 7S 7C 8C 9C 2D 3D 4D AS KH"], phase="draw")
    groups = [codes(group) for group in game.arrange(game.hands[0])]
    assert groups == ["2D 3D 4D", "7C 8C 9C", "AS 7H 7S KH"]
    assert game.hand_note(game.hands[0]) == "deadwood 25"


def test_queen_king_ace_is_no_run():
    assert solve(cards("QS KS AS")).points == 21


def test_a_knock_over_the_limit_is_refused_and_costs_nothing():
    game = drawn(f"{MELDED} 4D", options={"knock_limit": 3})
    before = game.position()
    with pytest.raises(Refused, match="leaves 4 deadwood"):
        play(game, "knock QD")
    assert game.position() == before


def test_ten_may_knock_but_need_not_and_eleven_may_not():
    assert verbs(drawn(f"{MELDED} KC")) == {"knock", "discard"}
    assert verbs(drawn("AS 2S 3S 7H 7D 7C 8D AD AH AC")) == {"knock", "discard"}
    assert verbs(drawn("AS 2S 3S 7H 7D 7C 5D AD 2C 3C")) == {"discard"}


def test_lay_offs_chain_and_are_shown_in_the_meld():
    game = knocked(f"{MELDED} 4D", LAYS_TWO)
    assert game.totals == (10, 0)
    assert codes(game.laid_off) == "4S 5S"
    assert codes(game.view(1).arrange(game.hands[0])[0]) == "AS 2S 3S 4S 5S"
    assert say(game.notice) == "Knock: 14 − 4 = 10 to Ann"


def test_two_cards_are_laid_off_one_after_the_other():
    game = knocked("4S 5S 6S 7H 7D 7C 9C 10C JC AD", "8S 7S KH KD KS 2H 3H 4H 9D 6C")
    assert codes(game.laid_off) == "7S 8S"
    assert game.totals == (14, 0)


def test_the_defender_breaks_a_set_when_laying_off_saves_more():
    game = knocked("AS 2S 3S 7H 7D 7C 9C 10C JC 2D", "4S 4H 4D 5S 6S KH KD KS 9H 8D")
    assert game.totals == (23, 0)


def test_nothing_is_laid_off_on_deadwood_or_without_the_option():
    assert not knocked("2S 3S 4S 5S 7H 7D 7C 7S AD AC", "AH KH KD KS 2H 9H 8D 6C JC QC").laid_off
    assert knocked(f"{MELDED} 4D", LAYS_TWO, options={"lay_offs": False}).totals == (19, 0)


def test_gin_allows_no_lay_offs():
    assert knocked(GIN, NINETEEN).totals == (44, 0)


def test_gin_cannot_be_undercut():
    assert knocked(GIN, "KH KD KS KC AH 2H 3H 5S 5D 5H").totals == (25, 0)


@pytest.mark.parametrize(
    ("loose", "preset", "points"), [("8D", None, 28), ("8D", "simple", 13), ("5D", None, 25)]
)
def test_a_defender_with_no_more_deadwood_undercuts(loose, preset, points):
    assert knocked(f"{MELDED} {loose}", UNDERCUTS, preset=preset).totals == (0, points)


def test_of_equal_arrangements_the_knocker_shows_the_one_hardest_to_lay_off_on():
    hand = cards("2C 2D 2H AH 3H")
    assert codes(safest(hand, cards("2S"), 1).melds[0]) == "2C 2D 2H"
    assert codes(safest(hand, cards("4H"), 1).melds[0]) == "AH 2H 3H"


def test_big_gin_melds_all_eleven_for_31():
    state = {"hands": [f"{GIN} QC", NINETEEN], "phase": "discard"}
    assert "big_gin" not in verbs(position("gin-rummy", **state))
    game = position("gin-rummy", options={"big_gin": True}, **state)
    play(game, "big_gin")
    settle(game, 2)
    assert game.totals == (50, 0)


@pytest.mark.parametrize(("upcard", "limit"), [("6H", 6), ("KH", 10), ("AH", 0)])
def test_in_oklahoma_the_upcard_sets_the_limit(upcard, limit):
    assert turned_up(upcard, preset="oklahoma").limit == limit
    assert turned_up(upcard).limit == 10


def test_a_spade_upcard_doubles_the_hand():
    assert turned_up("9S", preset="oklahoma").doubled
    assert not turned_up("9H", preset="oklahoma").doubled
    assert not turned_up("9S").doubled
    assert knocked(GIN, NINETEEN, doubled=True).totals == (88, 0)


def test_with_two_packs_a_set_may_hold_twins_and_be_any_size():
    mine = "7H 7H 7D 7D 7C 9C 9C 9S AS 2D"
    game = knocked(mine, "7S 7S KH KD KS 2H 3H 4H 8D 6C", options={"decks": 2})
    assert game.totals == (11, 0)


def test_a_discard_that_leaves_two_in_the_stock_voids_the_hand_but_a_knock_stands():
    game = drawn(f"{MELDED} 4D", stock="5H 6H", dealer=1)
    play(game, "discard QD")
    assert (game.voids, game.totals, game.dealer, game.to_act()) == (1, (0, 0), 1, ())
    assert knocked(f"{MELDED} 4D", LAYS_TWO, stock="5H 6H").totals == (10, 0)


def test_ten_turns_with_no_stock_draw_void_the_hand():
    game = dealt("gin-rummy")
    play(game, *["take", "discard"] * 9)
    draw_and_throw(game)
    play(game, *["take", "discard"] * 9)
    assert not game.voids
    play(game, "take", "discard")
    assert game.voids == 1


@pytest.mark.parametrize(("totals", "winners"), [((12, 30), (1,)), ((7, 7), ())])
def test_five_void_hands_end_the_match_without_bonuses(totals, winners):
    game = drawn(GIN, stock="5H 6H", voids=4, totals=totals, ledger=((1, "knock", 7),))
    play(game, "discard QD")
    assert (game.over, game.winners) == (True, winners)
    assert (game.score(0), game.score(1)) == totals


def test_a_scored_hand_breaks_a_string_of_void_ones():
    assert knocked(GIN, NINETEEN, voids=4).voids == 0


@pytest.mark.parametrize(
    ("rule", "was", "dealer"), [("alternate", 0, 1), ("winner", 0, 0), ("loser", 1, 1)]
)
def test_who_deals_next(rule, was, dealer):
    game = knocked(GIN, NINETEEN, dealer=was, options={"next_dealer": rule})
    settle(game)
    assert (game.dealer, game.turn, len(game.stock)) == (dealer, 1 - dealer, 31)


def test_bonuses_are_added_only_at_the_end():
    ledger = ((0, "knock", 20),) * 3 + ((1, "knock", 30), (1, "knock", 7))
    game = knocked(GIN, NINETEEN, totals=(60, 37), ledger=ledger)
    assert game.score(0) == 104
    settle(game)
    assert (game.winners, game.score(0), game.score(1)) == ((0,), 304, 87)
    sums = [("Score", 104, 37), ("Game bonus", 100, 0), ("Box bonus", 100, 50), ("Final", 304, 87)]
    assert game.sheet().rows[-4:] == sums


@pytest.mark.parametrize(("shutout", "final"), [(True, 354), (False, 254)])
def test_a_shutout_doubles_the_game_bonus(shutout, final):
    state = {"totals": (60, 0), "ledger": ((0, "gin", 60),), "options": {"shutout": shutout}}
    game = knocked(GIN, NINETEEN, **state)
    settle(game)
    assert game.score(0) == final


def test_an_undercut_past_100_wins_the_match_whatever_the_boxes_add():
    ledger = ((0, "knock", 11),) * 9 + ((1, "gin", 75),)
    game = knocked(f"{MELDED} 8D", UNDERCUTS, totals=(99, 75), ledger=ledger)
    settle(game)
    assert (game.winners, game.score(0), game.score(1)) == ((1,), 324, 253)


def test_the_counter_and_the_packed_hand_agree_with_every_oracle_hand():
    for line in (Path(__file__).parents[1] / "data" / "gin.jsonl").read_text().splitlines():
        case = json.loads(line)
        hand = cards(" ".join(case["cards"]))
        fields = COUNTERS["gin"](hand, False).fields
        melds = [cards(" ".join(meld)) for meld in fields["melds"]]
        assert fields["deadwood"] == deadwood(pack(hand)) == case["deadwood"]
        assert PLAIN.value(hand) - sum(map(PLAIN.value, melds)) == case["deadwood"]


def test_a_packed_hand_of_two_packs_agrees_with_the_solver():
    rng, cramped = Random(1), [each for each in PACK * 2 if each.rank in (1, 2, 3, 4, 12, 13)]
    for _ in range(300):
        hand = rng.sample(cramped, 11)
        assert deadwood(pack(hand)) == solve(hand).points
        assert sorted(unpack(pack(hand))) == sorted(hand)


def test_the_counter_discards_from_eleven_cards_and_refuses_other_counts():
    assert COUNTERS["gin"](cards(f"{MELDED} 4D QD"), False).fields["discard"] == "QD"
    with pytest.raises(ValueError, match="not 9"):
        COUNTERS["gin"](cards(MELDED), False)


def offered(mine, upcard, stock=""):
    """A real table at which the seat to move holds `mine`."""
    entry, named = Catalog().find("gin-rummy"), cards(f"{mine} {upcard} {stock}")
    theirs = [each for each in PACK[::-1] if each not in named][:10]
    deck = [each for pair in zip(named, theirs, strict=False) for each in pair] + named[10:]
    setup = new_setup(entry, seat_players(["Ann", "Ben"]), seed=1, deck=codes(deck))
    return Controller.deal(entry, setup)


def choice(table, level):
    return decide(table.entry, table.sight(table.game.turn), level, 1, explain=level == "hard")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_takes_the_card_that_makes_gin_and_goes_gin(level):
    table = offered(f"{MELDED} QD", "4S")
    assert table.submit(table.game.turn, choice(table, level).move)
    assert choice(table, level).move == Move("knock", (card("QD"),))


def test_hard_leaves_a_useless_king_and_says_why():
    hint = choice(offered("AS 2S 3S 7H 7D 9C 10C 4D 5H 2C", "KD"), "hard")
    assert hint.move.verb == "pass"
    assert say(hint.reason) == (
        "K♦ makes no meld, and taking it costs you a draw: 6 unseen cards would meld."
    )


def after_drawing(mine, upcard, drawn):
    table = offered(mine, upcard, drawn)
    for verb in ("pass", "pass", "draw"):
        seat = table.game.turn
        table.submit(seat, next(move for move in table.legal(seat) if move.verb == verb))
    return table


def test_a_hint_to_take_names_the_meld():
    hint = choice(offered("AS 2S 3S 7H 7D 9C QC 4D 5H KD", "7C"), "hard")
    assert say(hint.reason).startswith("7♣ makes 7♣ 7♦ 7♥: deadwood 52 becomes ")


def test_a_hint_to_keep_a_high_pair_names_the_cards_that_would_meld_it():
    hint = choice(after_drawing("AS 2S 3S 4C 5C 6C 9H 9D 8H 8D", "KD", "5H"), "hard")
    assert hint.move == Move("discard", (card("5H"),))
    assert say(hint.reason).endswith("would meld it, and no single draw would meld 5♥.")


def test_a_hint_to_play_on_names_the_cards_that_make_gin():
    table = after_drawing(f"{MELDED} 5D", "KD", "KH")  # 4♠, 7♠, 8♣ and Q♣ each make gin
    reason = bot_for(table.entry, table.sight(table.game.turn), 1).explain(
        Move("discard", (card("KH"),))
    )
    assert say(reason) == "Play on: 4 different cards would give you gin, and its bonus."


def test_the_quick_melds_of_one_pack_agree_with_the_solver_where_sets_and_runs_compete():
    rng, low = Random(1), [each for each in PACK if each.rank <= 5]
    for hand in (rng.sample(low, 11) for _ in range(150)):
        assert deadwood(pack(hand)) == solve(hand).points


def test_the_coach_prices_breaking_a_meld_above_the_noise():
    table = offered("AS 2S 3S 7H 7D 9C QC 4D 5H KD", "7C")
    seat = table.game.turn
    table.submit(seat, table.legal(seat)[0])
    good, bad = (Move("discard", (card(code),)) for code in ("KD", "7H"))
    best, worst = bot_for(table.entry, table.sight(seat), 1).weigh([bad, good])
    assert (best.move, worst.move) == (good, bad)
    assert best.value - worst.value > 2 * worst.error
