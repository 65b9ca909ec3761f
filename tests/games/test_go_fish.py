import pytest

from cardtable.catalog import Catalog
from cardtable.play.bots import bot_for
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import Move, card, cards
from cardtable.rules.zones import EVERYONE
from cardtable.testing import Refused, dealt, play, position, settle

ALL_BUT_ACES = [
    " ".join(r + s for r in ranks.split() for s in "CDHS")
    for ranks in ("2 3 4 5 6 7", "8 9 10 J Q K")
]


def table(*hands, pond="2C 2D 2H 2S", options=None, **state):
    return position("go-fish", len(hands), options=options, hands=hands, pond=pond, **state)


def hand(game, seat):
    return sorted(game.hands[seat])


def fish(game, ask):
    play(game, ask, "fish 0")
    settle(game)


@pytest.mark.parametrize(
    ("seats", "size", "each"),
    [(2, "auto", 7), (3, "auto", 7), (4, "auto", 5), (2, 5, 5), (6, 7, 7)],
)
def test_the_deal_depends_on_the_number_of_players(seats, size, each):
    game = dealt("go-fish", seats, options={"hand_size": size})
    assert [len(h) + len(b) for h, b in zip(game.hands, game.books, strict=True)] == [each] * seats
    assert len(game.pond) == 52 - seats * each


def test_you_may_ask_only_for_a_rank_that_you_hold():
    game = table("3C 9D", "KD 4S")
    with pytest.raises(Refused):
        play(game, Move("ask", (card("KD"),), "", "seat.1"))
    assert game.turn == 0


def test_a_player_with_no_cards_cannot_be_asked():
    with pytest.raises(Refused, match="Ben has no cards"):
        play(table("3C", "", "3D", pond=""), "ask 3C seat.1")


def test_a_good_ask_takes_every_card_of_the_rank_and_asks_again():
    game = table("3C 9D", "3H 3S KD")
    play(game, "ask 3C")
    assert (hand(game, 0), hand(game, 1), game.turn) == (cards("3C 3H 3S 9D"), cards("KD"), 0)


def test_giving_one_hands_over_the_first_in_suit_order():
    game = table("3C 9D", "3S 3H KD", options={"give": "one"})
    play(game, "ask 3C")
    assert hand(game, 1) == cards("3S KD")


@pytest.mark.parametrize(("lucky", "turn"), [(True, 0), (False, 1)])
def test_fishing_the_rank_asked_for_earns_another_ask(lucky, turn):
    game = table("7C 9D", "KD", pond="7H 2C", options={"lucky_draw": lucky})
    fish(game, "ask 7C")
    assert game.turn == turn
    assert any(getattr(event, "seen", 0) == (EVERYONE,) for event in game.events) == lucky


def test_fishing_another_book_lays_it_but_ends_the_turn():
    game = table("5C 5D 5H 9D", "KD", pond="5S 2C")
    fish(game, "ask 9D")
    assert (game.books[0], hand(game, 0), game.turn) == (cards("5C 5D 5H 5S"), cards("9D"), 1)


def test_the_card_picked_leaves_the_pond_and_the_others_keep_their_places():
    game = table("9D", "KD", pond="2C 3C 4C 5C", places=(0, 1, 2, 3))
    play(game, "ask 9D", "fish 2")
    assert (hand(game, 0), game.pond, game.places) == (cards("4C 9D"), cards("2C 3C 5C"), (0, 1, 3))


def test_when_both_hands_empty_the_asker_draws_first():
    game = table("QC QD QH", "QS")
    play(game, "ask QC")
    assert (hand(game, 0), hand(game, 1), game.turn) == (cards("2C"), cards("2D"), 0)


def test_a_refill_of_five_lays_books_and_repeats_until_the_pond_is_dry():
    game = table("QC", "QS KD", pond="2C 2D 3C 3D", options={"refill": 5, "book_size": 2})
    play(game, "ask QC")
    assert (game.score(0), game.hands[0], game.pond) == (3, [], [])


def test_the_last_book_decides_the_game():
    game = table("AC AD", "AH AS", pond="", books=ALL_BUT_ACES)
    play(game, "ask AC")
    assert (game.winners, game.score(0), game.score(1)) == ((0,), 7, 6)


def test_pairs_are_laid_from_the_deal_and_the_last_suit_is_kept():
    deck = "4C 2C 4H 3C 4S 5C 8D 6C 8S 7C JC 9C KH 10C AS"
    game = dealt("go-fish", 2, preset="pairs", deck=deck)
    assert (hand(game, game.turn), game.score(game.turn)) == (cards("4S JC KH"), 2)
    assert game.pond[0] is card("AS")


def test_a_player_who_runs_out_with_the_pond_empty_is_skipped():
    game = table("QC QD QH", "QS", "3C 3D", "3H 3S", pond="")
    play(game, "ask QC seat.1")
    assert game.turn == 2


@pytest.mark.parametrize(("rule", "turn"), [("left", 1), ("asked", 2)])
def test_a_miss_passes_the_turn_left_or_to_the_player_asked(rule, turn):
    game = table("3C", "4C", "5C", options={"next_turn": rule})
    fish(game, "ask 3C seat.2")
    assert game.turn == turn


def test_thirty_misses_with_the_pond_empty_end_the_game_and_a_tie_is_shared():
    game = table("3C", "4C", pond="")
    for _ in range(29):
        play(game, "ask")
    assert not game.over
    play(game, "ask")
    assert game.winners == (0, 1)


def test_a_good_ask_resets_the_stalemate_count():
    game = table("3C 5C", "3D 4C", pond="", misses=29)
    play(game, "ask 3C", "ask 5C")
    assert not game.over


def test_the_quick_game_ends_with_the_first_empty_hand_or_pond():
    game = table("QC QD QH 3C", "QS", options={"end": "first_empty"})
    play(game, "ask QC")
    assert (game.winners, len(game.pond)) == ((0,), 4)
    game = table("5C 5D 5H 9D", "KD", pond="5S", options={"end": "first_empty"})
    fish(game, "ask 9D")
    assert game.winners == (0,)


def test_bots_remember_an_ask_and_easy_sometimes_forgets_it():
    entry = Catalog().find("go-fish")
    deck = "7C 7D 2C 3C 4C 5C 6C 8C 9C 10C JC QC KC AC 2D 3D 4D 5D 6D 8D 9D 10D"
    setup = new_setup(entry, seat_players(["Ann", "Ben", "Cy"]), seed=1, deck=deck)
    controller = Controller.deal(entry, setup)
    first, second, third = controller.game.around(controller.game.turn)
    controller.submit(first, Move("ask", (card("7C"),), "", f"seat.{third}"))
    controller.submit(first, Move("fish", (), "pond", "", 0))
    controller.time_up()
    sure = Move("ask", (card("7D"),), "", f"seat.{first}")

    def found(level):
        bots = [bot_for(entry, controller.sight(second), n) for n in range(40)]
        return sum(getattr(bot, level)() == sure for bot in bots)

    assert found("hard") == found("medium") == 40
    assert 10 < found("easy") < 35
