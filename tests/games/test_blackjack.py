import pytest

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.games.blackjack.bot import worth_of
from cardtable.games.blackjack.dealer_odds import BUST, dealer_odds
from cardtable.games.blackjack.totals import add_up, dealer_hits, total
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import BACK, cards
from cardtable.rules.events import Said
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say
from cardtable.ui.display.table_display import TableDisplay

GAME = "blackjack"
ENTRY = Catalog().find(GAME)


def house_round(mine, dealer, then="", *, bet=10, chips=None, **options):
    """One player's round, dealt and peeked at."""
    (first, second), (up, down) = mine.split(), dealer.split()
    game = dealt(GAME, options=options, deck=f"{first} {up} {second} {down} {then}")
    game.chips = (chips or game.chips[0],)
    act(game, f"bet {bet}")
    return game


def act(game, *moves):
    """Make these moves, letting the dealer act after each but leaving the cards on the table."""
    for move in moves:
        play(game, move)
        while game.interlude and game.interlude.kind == "pause":
            settle(game, 1)
    return game.chips[0] - 500


def verbs(game):
    return {move.verb for move in game.legal(game.turn)}


def best(game):
    return max(game.legal(game.turn), key=lambda move: worth_of(game, move)).verb


def duel(first, second, then="", **options):
    (a, b), (c, d) = first.split(), second.split()
    return dealt(GAME, preset="head_to_head", options=options, deck=f"{a} {c} {b} {d} {then}")


@pytest.mark.parametrize(
    ("hand", "count"),
    [("AS 6H", "soft 17"), ("AS 6H 9D", "16"), ("AS AH 9C", "soft 21"), ("AC AD AH 6S", "soft 19")],
)
def test_an_ace_counts_eleven_while_it_can(hand, count):
    assert str(total(cards(hand))) == count


@pytest.mark.parametrize(
    ("pays", "bet", "won"), [("3:2", 10, 15), ("6:5", 10, 12), ("6:5", 14, 16)]
)
def test_a_natural_is_paid_at_once_rounded_down(pays, bet, won):
    game = house_round("AS KH", "9D 7C", bet=bet, natural_pays=pays)
    assert act(game) == won and len(game.house) == 2


def test_two_naturals_push():
    assert act(house_round("AS KH", "AD QC"), "decline") == 0


def test_insurance_covers_a_dealer_natural_and_is_otherwise_lost():
    assert act(house_round("10S 9H", "AD KC"), "insure") == 0
    assert act(house_round("10S 9H", "AD 8C"), "insure", "stand") == -5


@pytest.mark.parametrize(("mine", "note"), [("10S 9H", "insured: even"), ("AS KH", "insured: +10")])
def test_the_felt_counts_a_winning_insurance_into_the_result(mine, note):
    game = house_round(mine, "AD KC")
    act(game, "insure")
    assert game.hand_note(game.hands[0][0])[1] == note


def test_a_dealer_natural_under_a_ten_ends_the_round_before_any_play():
    game = house_round("6S 5H", "KD AC")
    assert act(game) == -10 and not game.to_act()


def test_split_aces_get_one_card_each_and_their_21_is_not_a_natural():
    game = house_round("AS AH", "10H 9S", "KD 5C")
    act(game, "split")
    assert game.gains[0] == (10, -10)


def test_a_split_ace_may_split_again_or_stand_only_if_the_rules_allow():
    game = house_round("AS AH", "9H 9S", "AD 5C", resplit_aces=True)
    act(game, "split")
    assert verbs(game) == {"stand", "split"}
    game = house_round("AS AH", "9H 9S", "AD 5C")
    assert act(game, "split") == -20


def test_the_first_split_hand_is_finished_before_the_second_gets_a_card():
    game = house_round("KS 10H", "9H 9S", "QD 3C", max_hands=2, double_after_split=False)
    act(game, "split")
    assert [len(hand) for hand in game.boxes(0)] == [2, 1] and verbs(game) == {"hit", "stand"}


@pytest.mark.parametrize(("hits", "gain"), [(False, 10), (True, -10)])
def test_the_dealer_hits_soft_17_only_by_house_rule(hits, gain):
    game = house_round("10S 8H", "AD 6C", "3S", hit_soft_17=hits, insurance=False)
    assert act(game, "stand") == gain


def test_a_double_takes_one_card_for_twice_the_bet():
    assert act(house_round("6S 5H", "10C 6D", "9D 8S"), "double") == 20


@pytest.mark.parametrize(
    ("rule", "hand", "allowed"),
    [("9-11", "5S 4H", True), ("10-11", "5S 4H", False), ("9-11", "AS 8H", False)],
)
def test_doubling_ranges_are_hard_totals(rule, hand, allowed):
    assert ("double" in verbs(house_round(hand, "9C 6D", double_on=rule))) == allowed


def test_a_bust_loses_even_though_the_dealer_would_have_bust():
    game = house_round("KS 6H", "10C 6D", "9D KH")
    assert act(game, "hit") == -10 and len(game.house) == 2


def test_twenty_one_stands_by_itself():
    assert act(house_round("KS 6H", "10C 9D", "5D"), "hit") == 10


def test_surrender_gives_up_half_and_only_as_the_first_action():
    assert act(house_round("KS 6H", "10C 9D", surrender=True), "surrender") == -5
    game = house_round("KS 2H", "10C 9D", "3C", surrender=True)
    with pytest.raises(Refused, match="first thing"):
        act(game, "hit", "surrender")


def test_extra_bets_need_the_full_chips():
    assert verbs(house_round("8S 8H", "AC 9D", chips=14)) == {"hit", "stand"}


@pytest.mark.parametrize("bet", [8, 11, 202])
def test_a_bet_is_even_and_within_the_limits(bet):
    with pytest.raises(Refused, match="even amount from 10 to 200"):
        play(dealt(GAME), f"bet {bet}")


@pytest.mark.parametrize(("mine", "winners"), [("KS QH", (0,)), ("KS 9H", ())])
def test_a_lone_player_wins_only_by_ending_ahead(mine, winners):
    game = house_round(mine, "10C 9D", rounds=1)
    act(game, "stand")
    settle(game)
    assert game.over and game.winners == winners


def test_the_game_ends_when_nobody_can_cover_the_least_bet():
    game = house_round("KS 7H", "10C 9D", chips=19)
    act(game, "stand")
    settle(game)
    assert game.over


@pytest.mark.parametrize(("left", "after"), [(14, 14), (13, 52)])
def test_the_shoe_is_shuffled_once_three_quarters_are_used(left, after):
    game = house_round("KS 7H", "10C 9D", decks=1)
    game.deal(game.stock, game.discards, len(game.stock) - left)
    act(game, "stand")
    settle(game)
    assert len(game.stock) == after


@pytest.mark.parametrize(("discarded", "left"), [(True, 47), (False, 51)])
def test_an_empty_shoe_takes_the_discards_or_else_a_fresh_pack(discarded, left):
    game = house_round("2S 3H", "9C 9D", decks=1)
    game.gather(game.stock, game.discards if discarded else game.hands[0][3])
    play(game, "hit")
    assert len(game.stock) == left


def test_head_to_head_a_natural_only_ties_another_21():
    game = duel("AS KH", "7S 7H", "7D")
    play(game, "stand", "hit", "stand")
    assert game.wins == (0, 0)


def test_head_to_head_shows_only_the_up_card_until_a_bust():
    game = duel("9S 2H", "7S 7H", "KD QD")
    first = game.turn
    play(game, "hit")
    assert game.turn == first and game.view(1 - first).hands[first][0][1:] == [BACK, BACK]
    play(game, "hit")
    assert game.wins[1 - first] == 1 and BACK not in game.view(None).hands[first][0]
    settle(game)
    assert game.dealer == first


def test_a_stake_is_capped_at_the_smaller_stack_and_no_chips_loses():
    game = duel("KS QH", "7S 7H", stake=100, wins_needed=10)
    first = game.turn
    game.chips = (970, 30) if first == 0 else (30, 970)
    play(game, "stand", "stand")
    settle(game)
    assert game.winners == (first,) and game.chips[first] == 1000


def test_head_to_head_is_for_two():
    with pytest.raises(Problem, match="two players"):
        dealt(GAME, 3, options={"mode": "head_to_head"})


@pytest.mark.parametrize(
    ("mine", "up", "options", "right"),
    [
        ("10S 2H", "3D", {}, "hit"),
        ("10S 3H", "2D", {}, "stand"),
        ("AS 7H", "9D", {}, "hit"),
        ("AS 7H", "3D", {}, "double"),
        ("9S 9H", "7D", {}, "stand"),
        ("9S 9H", "8D", {}, "split"),
        ("8S 8H", "KD", {}, "split"),
        ("4S 4H", "5D", {}, "split"),
        ("4S 4H", "5D", {"double_after_split": False}, "hit"),
        ("10S 6H", "KD", {"surrender": True}, "surrender"),
        ("7S 4H", "AD", {"insurance": False}, "hit"),
        ("7S 4H", "AD", {"insurance": False, "hit_soft_17": True}, "double"),
        ("AS 8H", "6D", {"hit_soft_17": True}, "double"),
        ("10S 9H", "AD", {}, "decline"),
    ],
)
def test_the_hint_agrees_with_the_published_chart(mine, up, options, right):
    assert best(house_round(mine, f"{up} 5C", **options)) == right


def test_the_dealers_odds_match_drawing_every_card_in_turn():
    def bust(hand, shoe):
        if not dealer_hits(add_up(hand), True):
            return add_up(hand).points > 21
        left = [(v, [n - (w == v) for w, n in enumerate(shoe)]) for v in range(11) if shoe[v]]
        return sum(shoe[v] / sum(shoe) * bust([*hand, v], rest) for v, rest in left)

    shoe = [0, 3, 4, 2, 4, 4, 3, 4, 4, 4, 15]
    assert dealer_odds(6, shoe, True)[BUST] == pytest.approx(bust([6], shoe))


def test_five_players_with_four_hands_each_fit_the_smallest_screen():
    hands = [["8S^ 2C^ 3D^ 4H^", "8H^ KD^", "8D^ 2S^ 9C^", "8C^ 3C^ 2H^ 9D^"]] * 5
    bets, gains = ((200,) * 4,) * 5, ((None,) * 4,) * 5
    game = position(GAME, 5, hands=hands, house="9S^ 9H", bets=bets, gains=gains, phase="play")
    display = TableDisplay(ENTRY)
    display.show(game.view(0), say, 0, [0])
    screen = display.draw(80, 24).text()
    assert not display.cut_off, screen


def test_people_playing_the_house_have_no_secrets_from_each_other():
    table = Controller.deal(ENTRY, new_setup(ENTRY, seat_players(["Ann", "Ben"]), seed=1))
    play(table.game, "bet 10", "bet 20")
    assert table.view(0).position() == table.view(None).position()


@pytest.mark.parametrize(
    ("mine", "dealer", "line"),
    [
        ("KS 9H", "KD QC", "Ann loses 10: the dealer's 20 beats Ann's 19."),
        ("KS QH", "KD 9C", "Ann wins 10: Ann's 20 beats the dealer's 19."),
        ("KS 9H", "KD 9C", "Ann pushes: the dealer also has 19."),
        ("KS 9H", "KD 6C", "Ann wins 10: the dealer is bust."),
    ],
)
def test_a_settled_hand_is_told_with_its_reason(mine, dealer, line):
    game = house_round(mine, dealer, "QS")
    act(game, "stand")
    assert line in [say(event.phrase) for event in game.events if type(event) is Said]
