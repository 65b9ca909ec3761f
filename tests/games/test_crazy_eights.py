import pytest

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.play.bots import decide
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import card, cards
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say
from cardtable.ui.display.table_display import TableDisplay
from cardtable.ui.draw.picture import Spot


def table(discard, *hands, preset=None, **state):
    options = state.pop("options", None)
    state = {"suit": discard[-1], "discard": discard, "hands": hands} | state
    return position("crazy-eights", len(hands), preset=preset, options=options, **state)


def playable(game):
    return {move.card for move in game.legal(game.turn) if move.cards}


def verbs(game):
    return {move.verb for move in game.legal(game.turn)}


@pytest.mark.parametrize(("seats", "size", "each"), [(2, "auto", 7), (3, "auto", 5), (5, 8, 8)])
def test_two_players_get_seven_cards_and_more_get_five(seats, size, each):
    game = dealt("crazy-eights", seats, options={"hand_size": size})
    assert [len(hand) for hand in game.hands] == [each] * seats
    assert game.turn == (game.dealer + 1) % seats


def test_six_players_cannot_have_eight_cards_each():
    with pytest.raises(Problem, match="six hands"):
        dealt("crazy-eights", 6, options={"hand_size": 8})


def test_an_eight_turned_up_goes_under_half_the_stock():
    game = dealt("crazy-eights", 2, deck="AC 2C 3C 4C 5C 6C 7C 9C 10C JC QC KC AD 2D 8H 5S")
    assert game.discard == cards("5S")
    # 37 cards remained, so 18 covered the eight, and one of those was then turned up.
    assert game.stock[::-1].index(card("8H")) == 17


def test_a_card_must_match_the_suit_or_the_rank_or_be_an_eight():
    game = table("JD", "JS 4D 8C 5H", "2C")
    assert playable(game) == {*cards("JS 4D 8C")}
    with pytest.raises(Refused, match="diamonds, jacks or eights"):
        play(game, "play 5H")


def test_an_eight_names_the_suit_and_it_stays_in_view():
    game = table("JD", "8H 3D", "2C 9H 8S")
    play(game, "play 8H C")
    assert playable(game) == {*cards("2C 8S")}
    assert "♣ clubs" in game.to_follow(1)


def test_a_named_suit_stands_through_a_pass():
    game = table("JD", "8H 3C", "9H", stock="", reshuffles_left=0)
    play(game, "play 8H C", "pass")
    assert playable(game) == {card("3C")}


def test_you_draw_until_you_can_play():
    game = table("5H", "KC", "2C", stock="4D 5C 9D 2S")
    play(game, "draw", "draw")
    assert verbs(game) == {"draw"}
    play(game, "draw", "play 5C")
    assert (game.hands[0], game.turn) == (cards("KC 2S 9D"), 1)


def test_at_the_draw_limit_you_play_or_pass():
    game = table("5H", "KC", "2C", stock="3S 5C 2S", options={"draw_limit": 1})
    play(game, "draw")
    assert verbs(game) == {"pass"}
    play(game, "pass", "draw")
    assert verbs(game) == {"play"}


@pytest.mark.parametrize(("free", "allowed"), [(True, {"play", "draw"}), (False, {"play"})])
def test_drawing_with_a_card_that_fits_is_a_house_rule(free, allowed):
    assert verbs(table("5H", "KH", "2C", options={"free_draw": free})) == allowed


def test_the_winner_scores_the_other_hands():
    game = table("5H", "KH", "8D KS", "AH 7C")
    play(game, "play KH")
    settle(game)
    assert (game.winners, game.totals) == ((0,), (68, 0, 0))


def test_a_blocked_round_goes_to_the_lowest_hand_by_the_differences():
    game = table("5H", "3C", "KS", "9D AC", stock="")
    play(game, "pass", "pass", "pass")
    settle(game)
    assert (game.winners, game.totals, game.reshuffles_left) == ((0,), (14, 0, 0), 3)


def test_a_tie_in_a_blocked_round_is_shared_and_scores_nothing():
    game = table("5H", "3C", "3S", "KS", stock="")
    play(game, "pass", "pass", "pass")
    settle(game)
    assert (game.winners, game.totals) == ((0, 1), (0, 0, 0))


def test_a_pass_after_drawing_does_not_count_towards_a_block():
    game = table("5H", "3C", "KS", stock="2S")
    play(game, "draw", "pass", "pass")
    assert game.to_act() == (0,)


def test_with_nothing_to_draw_an_eight_must_be_played():
    game = table("5H", "8S 3C", "KS", stock="")
    with pytest.raises(Refused, match="fits"):
        play(game, "pass")


def test_the_discards_become_a_stock_only_so_many_times():
    game = table("2S 3S 5H", "KC", "QC", stock="", reshuffles_left=1)
    play(game, "draw")
    assert (game.discard, len(game.stock), game.reshuffles_left) == (cards("5H"), 1, 0)
    assert verbs(table("2S 3S 5H", "KC", "QC", stock="", reshuffles_left=0)) == {"pass"}


def test_twos_pass_on_a_debt_and_an_eight_is_no_defence():
    game = table("5H", "2H 4C", "2S 4D", "8D", preset="action")
    play(game, "play 2H", "play 2S")
    assert verbs(game) == {"draw"}
    play(game, "draw")
    assert (len(game.hands[2]), game.turn, game.debt) == (5, 0, 0)


def test_a_debt_is_dropped_when_the_cards_run_out():
    game = table("5H", "2H 4C", "KS", preset="action", stock="9C", reshuffles_left=0)
    play(game, "play 2H", "draw")
    assert (game.hands[1], game.debt, game.turn) == (cards("KS 9C"), 0, 0)


@pytest.mark.parametrize(
    ("seats", "played", "turn"), [(3, "QH", 2), (2, "QH", 0), (4, "AH", 3), (2, "AH", 1)]
)
def test_a_queen_skips_and_an_ace_reverses(seats, played, turn):
    game = table("5H", f"{played} 4C", *["KS", "KC", "KD"][: seats - 1], preset="action")
    play(game, f"play {played}")
    assert game.turn == turn


def test_an_action_card_does_nothing_as_the_starter_or_the_last_card():
    deck = "AC 2C 3C 4C 5C 6C 7C 9C 10C JC QC KC AD 2D 2H"
    assert dealt("crazy-eights", 2, preset="action", deck=deck).debt == 0
    game = table("5H", "2H", "KS", preset="action")
    play(game, "play 2H")
    settle(game)
    assert game.totals == (10, 0)


def test_going_out_on_an_eight_names_no_suit():
    assert [move.value for move in table("5H", "8S", "KS").legal(0) if move.cards] == [None]


def test_the_next_round_starts_with_no_named_suit_and_the_deal_passes_left():
    game = table("5C", "8S 3C", "KS", preset="match", stock="", reshuffles_left=0, dealer=0)
    play(game, "play 8S H", "pass", "pass")
    game.stack = tuple(cards("AC 2C 3C 4C 5C 6C 7C 9C 10C JC QC KC AD 2D 5S"))
    game.stock += [each for each in game.pack() if each not in cards("5C 8S 3C KS")]
    settle(game)
    assert (game.round, game.dealer, game.suit) == (2, 1, "S")
    assert "Suit named:" not in game.to_follow(0)


@pytest.mark.parametrize("state", [{"totals": (90, 99)}, {"totals": (5, 12), "round": 30}])
def test_a_match_ends_at_the_target_or_after_thirty_rounds(state):
    game = table("5H", "KH", "KS", preset="match", **state)
    play(game, "play KH")
    settle(game)
    assert game.winners == (0,)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_good_bot_saves_its_eight_and_plays_into_its_long_suit(level):
    entry = Catalog().find("crazy-eights")
    deck = "8S AD 5C 2D 2C 3D 9C 4D JC 6D KC 7D QH 9D 5H"
    setup = new_setup(entry, seat_players(["Ann", "Ben"]), seed=1, deck=deck)
    controller = Controller.deal(entry, setup)
    choice = decide(entry, controller.sight(controller.game.turn), level, 1, explain=True)
    assert choice.move.card is card("5C")
    assert "4 more in clubs" in say(choice.reason)


def test_picking_an_eight_asks_for_the_suit_in_so_many_words():
    game = dealt("crazy-eights", 2, deck="8H 8S")
    display = TableDisplay(Catalog().find("crazy-eights"))
    display.show(game.view(game.turn), say, game.turn, [game.turn])
    display.click(Spot(game.hands[game.turn].name, 0))
    assert "Which suit must come next?" in display.draw(80, 24).text()


def test_reshuffles_are_counted_only_when_the_stock_is_nearly_gone():
    assert not dealt("crazy-eights").stock_note(0)
    game = table("9H", "2C", "3C", stock="4D 5D", reshuffles_left=3)
    assert say(game.stock_note(0)) == "3 reshuffles left"
