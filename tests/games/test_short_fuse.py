from random import Random

import pytest

from cardtable.catalog import Catalog
from cardtable.games.short_fuse.deck import BOMB, DUCK, PEEK, SNIP, VETO
from cardtable.play.bots import decide
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import BACK, Move, codes
from cardtable.rules.events import Said, as_seen
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say

ANN, BOB, CY = range(3)


def bench(ann="", bob="TIN", cy="ROPE", stock="BOMB BOMB CORK BOLT COG", **more):
    return position("short-fuse", 3, hands=[ann, bob, cy], stock=stock, **more)


def window(game, *vetoers):
    for seat in list(game.to_act()):
        play(game, "veto" if seat in vetoers else "pass", seat=seat)


def unopposed(game, *moves):
    for move in moves:
        play(game, move)
        window(game)


def witnessed(game, seat):
    seen = [each for event in game.events if (each := as_seen(event, 1 << seat, game.zones))]
    return seen, game.view(seat).position()


def log(game, seat):
    return " ".join(say(e.phrase) for e in witnessed(game, seat)[0] if type(e) is Said)


@pytest.mark.parametrize(("seats", "stock"), [(2, 35), (3, 29), (4, 23), (5, 16)])
def test_the_deal_gives_eight_cards_with_a_snip_and_one_bomb_too_few(seats, stock):
    game = dealt("short-fuse", seats)
    assert len(game.stock) == stock and game.stock.count(BOMB) == seats - 1
    assert all(len(hand) == 8 and hand.count(SNIP) == 1 for hand in game.hands)


@pytest.mark.parametrize(
    ("draws", "preset", "owed"), [(0, None, 4), (1, None, 3), (0, "simple", 2)]
)
def test_a_shove_hands_on_the_turns_still_owed(draws, preset, owed):
    game = bench("SHOV", "SHOV", preset=preset)
    unopposed(game, "shove")
    assert (game.turn, game.owed) == (BOB, 2)
    play(game, *["draw"] * draws)
    unopposed(game, "shove")
    assert (game.turn, game.owed) == (CY, owed)


def test_a_duck_pays_one_of_two_turns():
    game = bench("SHOV", "DUCK")
    unopposed(game, "shove", "duck")
    assert (game.turn, game.owed, len(game.stock)) == (BOB, 1, 5)


@pytest.mark.parametrize(("answers", "turn", "spent"), [([BOB], ANN, 2), ([BOB, ANN], BOB, 3)])
def test_an_odd_number_of_vetoes_cancels(answers, turn, spent):
    game = bench("DUCK VETO", "VETO")
    play(game, "duck")
    for seat in answers:
        window(game, seat)
        assert seat not in game.to_act() and len(game.to_act()) == 2
    window(game)
    assert (game.turn, len(game.discard)) == (turn, spent)


def test_of_two_vetoes_only_the_first_to_the_left_is_spent():
    game = bench("DUCK", "VETO", "VETO")
    play(game, "duck")
    window(game, BOB, CY)
    assert game.hands[BOB] == [] and game.hands[CY] == [VETO]


@pytest.mark.parametrize("closes", ["prompt", "timed"])
def test_a_window_is_the_same_whether_or_not_a_veto_is_held(closes):
    def watch(bob, bottom):
        game = bench("PEEK", bob, stock=f"{bottom} BOMB BOMB BOLT COG", options={"window": closes})
        play(game, "peek")
        during = (game.to_act(), game.next_timer())
        window(game)
        settle(game)
        return during, witnessed(game, ANN), witnessed(game, CY)

    assert watch("VETO", "CORK") == watch("CORK", "VETO")


def test_a_peek_stays_in_view_for_the_peeker_alone_until_a_stir():
    game = bench("PEEK STIR")
    unopposed(game, "peek")
    assert codes(game.view(ANN).stock) == "?? ?? CORK BOLT COG"
    assert set(game.view(BOB).stock) == {BACK} and "Cog" not in log(game, BOB)
    unopposed(game, "stir")
    assert set(game.view(ANN).stock) == {BACK}


def test_a_second_peek_does_not_take_away_the_first():
    game = bench("PEEK", "PEEK")
    unopposed(game, "peek")
    play(game, "draw")
    unopposed(game, "peek")
    assert codes(game.view(ANN).stock) == "?? ?? CORK BOLT"
    assert codes(game.view(BOB).stock) == "?? BOMB CORK BOLT"


def test_a_peek_at_a_short_stock_shows_what_there_is():
    game = bench("PEEK", stock="BOMB BOMB")
    unopposed(game, "peek")
    assert codes(game.view(ANN).stock) == "BOMB BOMB"


def test_the_odds_count_only_what_the_seat_has_seen():
    game = bench("PEEK", stock="CORK BOMB BOMB BOLT COG")
    unopposed(game, "peek")
    assert "2 in 5 (40%)" in game.view(BOB).odds(BOB)
    assert "safe" in game.view(ANN).odds(ANN)
    assert (game.risk(ANN), game.risk(BOB)) == (0, 0.4)


def test_a_snipped_bomb_can_go_on_top_with_a_turn_still_owed():
    game = bench("SHOV", "SNIP", stock="BOMB CORK COG BOMB")
    unopposed(game, "shove")
    play(game, "draw")
    settle(game)
    with pytest.raises(Refused):
        play(game, "hide 5")
    play(game, "hide 1")
    assert (game.turn, game.owed, codes(game.stock)) == (BOB, 1, "BOMB CORK COG BOMB")
    assert game.discard.top is SNIP


def test_where_a_bomb_goes_back_shows_to_nobody_even_one_who_peeked():
    def watch(hiding):
        game = bench("PEEK DUCK", "SNIP", stock="BOMB CORK BOLT COG BOMB")
        unopposed(game, "peek", "duck")
        play(game, "draw")
        settle(game)
        play(game, hiding)
        return witnessed(game, ANN), witnessed(game, CY)

    assert watch("hide 1") == watch("hide 2") == watch("hide 5") == watch("scatter")


def test_with_no_snip_a_player_is_out_unseen_and_owed_turns_are_dropped():
    game = bench("SHOV", "TIN VETO", stock="BOMB COG BOMB")
    unopposed(game, "shove")
    play(game, "draw")
    settle(game)
    assert (game.alive, game.turn, game.owed) == ((True, False, True), CY, 1)
    assert set(game.view(ANN).box) == {BACK} and game.stock.count(BOMB) == 1
    play(game, "draw", "draw")
    settle(game)
    assert game.winners == (CY,)


def test_a_triple_that_misses_gains_nothing():
    game = bench("COG COG COG")
    unopposed(game, "triple seat.1 Snip")
    assert not game.hands[ANN] and codes(game.discard) == "COG COG COG"
    assert "Ben has no Snip" in log(game, CY)


def test_a_triple_takes_one_copy_in_public():
    game = bench("DUCK DUCK DUCK", "SNIP SNIP")
    unopposed(game, "triple seat.1 Snip")
    assert game.hands[ANN] == game.hands[BOB] == [SNIP] and game.turn == ANN
    assert "hands over a Snip" in log(game, CY)


@pytest.mark.parametrize("moves", [["pair seat.1"], ["beg seat.1", "give TIN"]])
def test_only_the_two_players_see_a_card_begged_or_stolen(moves):
    game = bench("BEG COG COG")
    unopposed(game, moves[0])
    play(game, *moves[1:])
    assert game.hands[ANN].top.name == "Tin" and game.to_act() == (ANN,)
    assert ["Tin" in log(game, seat) for seat in range(3)] == [True, True, False]


def test_a_hand_emptied_by_its_veto_has_nothing_to_give():
    game = bench("BEG VETO", "VETO")
    play(game, "beg seat.1")
    window(game, BOB)
    window(game, ANN)
    window(game)
    assert not game.hands[ANN] and game.legal(ANN) == [Move("draw", source="stock")]


def test_an_empty_hand_cannot_be_a_target():
    with pytest.raises(Refused, match="holds a card"):
        play(bench("BEG", ""), "beg BEG seat.1")


def test_simple_rules_allow_only_junk_pairs():
    game = bench("COG COG COG SNIP SNIP", preset="simple")
    assert {codes(move.cards) for move in game.legal(ANN)} == {"", "COG COG"}


def test_five_kinds_buy_a_card_that_was_already_discarded():
    game = bench("COG TIN ROPE CORK CORK DUCK", discard="SNIP", preset="scrapyard")
    with pytest.raises(Refused):
        play(game, "five COG TIN ROPE CORK CORK")
    play(game, "five COG TIN ROPE CORK DUCK")
    assert game.legal(ANN) == [Move("name", value="Snip")]
    unopposed(game, "name Snip")
    assert codes(game.hands[ANN]) == "CORK SNIP"


def test_a_bot_remembers_its_peek_and_does_not_draw_the_bomb():
    entry, players = Catalog().find("short-fuse"), seat_players(["Ann", "Bob"])
    for seed in range(400):
        setup = new_setup(entry, players, seed=seed, deck="PEEK PEEK DUCK DUCK")
        table = Controller.deal(entry, setup)
        if table.game.stock.top is BOMB:
            break
    seat = table.game.turn
    assert DUCK in table.game.hands[seat] and table.submit(seat, Move("peek", (PEEK,)))
    assert table.submit(1 - seat, Move("pass"))
    assert table.sight(seat).imagine(Random(1)).stock.top is BOMB
    for level in ("medium", "hard"):
        assert decide(entry, table.sight(seat), level, 1, 0.05).move.verb != "draw"


def test_the_veto_prompt_leaves_the_play_to_the_table_and_tells_only_you_that_you_have_none():
    game = bench("DUCK VETO", "VETO")
    play(game, "duck DUCK")
    assert say(game.view(BOB).happening(BOB)[0]) == "Ann plays Duck."
    assert say(game.view(BOB).prompt(BOB)) == "Play a Veto to stop it?"
    assert say(game.view(CY).prompt(CY)) == "You have no Veto to stop it, so pass."
    assert say(game.view(ANN).prompt(CY)) == "Play a Veto to stop it?"
    window(game, BOB)
    assert say(game.view(ANN).prompt(ANN)) == "Play a Veto to save it?"
