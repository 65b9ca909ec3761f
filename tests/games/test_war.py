import pytest

from cardtable.rules import BACK, cards
from cardtable.testing import dealt, play, position, settle


def table(*packs, battles=0, **options):
    """Packs are written top first."""
    piles = [" ".join(pack.split()[::-1]) for pack in packs]
    options = {"pickup": "fixed"} | options
    return position("war", len(packs), options=options, packs=piles, battles=battles)


def fight(game):
    play(game, "battle")
    while game.fighting:
        settle(game, 1)
    return [pack[::-1] for pack in game.packs]


def sizes(game):
    return [len(pack) for pack in fight(game)]


@pytest.mark.parametrize(("seats", "each"), [(2, 26), (3, 17), (4, 13)])
def test_the_packs_are_even_and_hidden_even_from_their_owners(seats, each):
    assert dealt("war", seats).view(0).packs == ([BACK] * each,) * seats


def test_the_higher_card_wins_and_goes_under_first():
    assert fight(table("AS 3D", "KH 9C")) == [cards("3D AS KH"), cards("9C")]


def test_aces_can_be_low():
    assert sizes(table("AS 3D", "2H 9C", aces="low")) == [1, 3]


def test_a_tie_is_settled_by_three_down_and_one_up():
    packs = fight(table("7S 2C 3C 4C KD 5H", "7H 2D 3D 4D 9S 6H"))
    assert packs == [cards("5H 7S 2C 3C 4C KD 7H 2D 3D 4D 9S"), cards("6H")]


def test_a_second_tie_is_a_second_war_in_the_same_battle():
    game = table("7S 2C 9C 3C 4C 5H", "7H 2D 9D 3D KD 6H", war_cards=1)
    assert (sizes(game), game.battles) == ([1, 11], 1)


def test_a_short_pack_fights_with_its_last_card():
    assert sizes(table("7S 2C AD", "7H 2D 3D 4D 9S 6H")) == [8, 1]


def test_a_short_pack_can_lose_outright_and_the_winner_lays_no_more():
    game = table("7S 2C AD", "7H 2D 3D 4D 9S 6H", short_war="lose")
    assert fight(game)[1] == cards("2D 3D 4D 9S 6H 7H 7S 2C AD")
    assert game.winners == (1,)


def test_when_everyone_is_short_last_cards_decide():
    assert sizes(table("7S 2C AD", "7H 9S", short_war="lose")) == [5, 0]


def test_with_no_cards_the_card_already_turned_stands():
    game = table("9S", "9H 2D 3D 4D 5C JC")
    assert (sizes(game), game.packs[1]) == ([6, 1], cards("JC"))


def test_a_tie_below_the_highest_card_is_ignored_and_the_pot_is_taken_clockwise():
    assert fight(table("4S 2C", "4H 2D", "JD 2H"))[2] == cards("2H JD 4S 4H")


@pytest.mark.parametrize(("who", "after"), [("tied", [8, 1, 3]), ("all", [1, 1, 10])])
def test_the_whole_table_can_join_a_war(who, after):
    game = table("7S 2C 9C 5H", "7H 2D 8D 6H", "3H 2H AH 4H", war_cards=1, war_players=who)
    assert sizes(game) == after


def test_a_tie_with_no_cards_to_lay_is_void_but_counts():
    game = table("QS", "QH")
    assert (fight(game), game.battles, game.over) == ([cards("QS"), cards("QH")], 1, False)


@pytest.mark.parametrize(("ann", "winners"), [("AS 2C 3C", (0,)), ("AS", (0, 1))])
def test_the_biggest_pack_wins_at_the_limit(ann, winners):
    game = table(ann, "KH 4D 5D", battles=9, max_battles=10)
    fight(game)
    assert game.winners == winners


def test_a_position_that_repeats_for_ever_still_ends():
    game = table("6C 4C", "3C 5C 2C", max_battles=60)
    play(game, "skip")
    assert (game.packs[0][::-1], game.battles, game.winners) == (cards("6C 4C"), 60, (1,))


def test_a_key_before_the_table_is_cleared_starts_the_next_battle():
    game = table("AS 3D 4D", "KH 9C 5D")
    play(game, "battle", "battle")
    assert (game.battles, game.laid) == (2, (cards("3D"), cards("9C")))


@pytest.mark.parametrize("seats", [2, 4])
def test_keys_auto_play_and_skipping_reach_the_same_end(seats):
    keyed, auto, skipped = (dealt("war", seats, preset="quick", seed=3) for _ in range(3))
    while not keyed.over:
        play(keyed, "battle")
    play(auto, "auto")
    settle(auto, 1000)
    play(skipped, "skip")
    assert auto.over
    assert keyed.packs == auto.packs == skipped.packs


def test_bots_alone_play_without_being_asked():
    game = dealt("war", preset="quick", people=())
    settle(game)
    assert game.over
