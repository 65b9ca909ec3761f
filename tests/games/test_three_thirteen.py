"""Three Thirteen: rounds, wilds, going out, every house rule, and the bots."""

import pytest

from cardtable.catalog import Catalog
from cardtable.play.bots import decide
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import cards, codes
from cardtable.testing import Refused, dealt, play, position, settle

GAME = "three-thirteen"
THIRTEEN_MELDED = "AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JD JH JS"


def table(*hands, preset=None, rules=None, **state):
    """The round that suits the last hand's size."""
    state = {"round": len(hands[-1].split()) - 3, **state}
    state.setdefault("discard", "" if "own_discards" in state else "QH")
    return position(GAME, len(hands), preset=preset, options=rules, hands=hands, **state)


def penalty(hand, preset=None, **rules):
    game = table("", hand, preset=preset, rules=rules)
    return game.best(game.hands[1]).points


def idle(game, turns=1):
    """Each turn takes a discard and throws it back."""
    for _ in range(turns):
        play(game, "take")
        play(game, f"discard {game.hands[game.turn].top.code}")


def finished(*hands, **state):
    """Seat 0 goes out, and the others keep their hands."""
    game = table(*hands, **state)
    play(game, "take", "out QH")
    idle(game, len(hands) - 1)
    return game


def verbs(game):
    return {move.verb for move in game.legal(game.turn)}


@pytest.mark.parametrize(
    ("rounds", "sizes"),
    [
        ("short", [3, 4, 5, 6, 7]),
        ("standard", [*range(3, 14)]),
        ("fourteens", [*range(3, 15)]),
        ("fifteens", [*range(3, 16)]),
        ("up_down", [*range(3, 14), *range(13, 2, -1)]),
    ],
)
def test_hands_grow_the_wild_rank_follows_and_the_deal_moves_left(rounds, sizes):
    game = dealt(GAME, 3, options={"rounds": rounds})
    for number, size in enumerate(sizes, game.dealer):
        assert [len(hand) for hand in game.hands] == [size] * 3
        assert game.melding.wild_rank == {14: 1, 15: 2}.get(size, size)
        assert (game.dealer, game.turn) == (number % 3, (number + 1) % 3)
        game.end_round()
        settle(game)
    assert game.over


def test_a_wild_completes_a_set_and_goes_out():
    game = table("7H 7S KD", "2C 9D QS", stock="5C 3C")
    play(game, "draw", "out KD")
    assert (game.first_out, game.penalties[0]) == (0, 0)
    assert codes(game.view(1).hands[0]) == "3C 7H 7S"


@pytest.mark.parametrize(
    ("hand", "rules", "points"),
    [
        ("9H 4S 4D KC", {}, 9),
        ("9H 4S 4D KC", {"preset": "one_wild"}, 49),
        ("QS KS AS 2D 2H", {}, 25),
        ("QS KS AS 2D 2H", {"ace_high": True}, 4),
        ("KS AS 2S", {"ace_high": True}, 27),
        ("4H 8H 2H", {}, 14),
        ("4H 8H 2H", {"flush_melds": True}, 0),
        ("8S 8S 8D 9D 10D KC", {}, 26),
        ("3C 9H KD", {}, 22),
        ("3C 9H KD", {"wild_penalty": 15}, 34),
        ("AC 9H KD", {"ace_penalty": 13}, 32),
        ("AC 9H KD", {"ace_penalty": 20, "ace_high": True}, 39),
        ("JC QH KD", {"court_values": "ranked"}, 36),
        ("JK 9H KD", {"jokers": "wild"}, 39),
        ("JK 9H KD", {"jokers": "give"}, 19),
        ("JK JK JK", {"jokers": "wild"}, 60),
        ("JK JK JK", {"jokers": "wild", "all_wild_melds": True}, 0),
        ("3C JK JK", {"jokers": "wild", "max_wilds": 1}, 43),
        ("3C JK JK", {"jokers": "wild", "max_wilds": 1, "all_wild_melds": True}, 0),
        ("3C 3D 3H", {"max_wilds": 1}, 0),
        ("3C 4C 3H", {"max_wilds": 1}, 0),
        ("3D 4C 3H", {"max_wilds": 1}, 10),
        ("AC 2C 3C 4C 5C 6C 7C 8C 9C 2D KH", {"double_courts": True}, 24),
        ("AC 2C 3C 4C 5C 6C 7C 8C 2D KH", {"double_courts": True}, 12),
    ],
)
def test_what_a_hand_costs(hand, rules, points):
    assert penalty(hand, **rules) == points


def test_going_out_with_a_loose_card_is_refused():
    game = table("7H 7S KD", "2C 9D QS")
    with pytest.raises(Refused, match="leaves 7♥ 7♠ K♦"):
        play(game, "take", "out QH")


def test_a_loose_joker_stops_you_going_out_even_when_it_costs_nothing():
    game = table("JK JK JK 7H 7S 7D", "2C 9D QS 4H 5S KC", rules={"jokers": "give", "max_wilds": 1})
    with pytest.raises(Refused, match="leaves Joker"):
        play(game, "take", "out QH")


def test_everyone_else_gets_one_last_turn_and_only_the_first_out_earns_the_bonus():
    game = table("7H 7S 7D", "9C 9D 9H", "2C 9D QS", rules={"out_bonus": -5})
    play(game, "take", "out QH", "take")
    assert verbs(game) == {"discard"}
    play(game, "discard QH")
    assert game.penalties == (0, 0, None)
    idle(game)
    assert (game.totals, game.to_act()) == ((-5, 0, 21), ())


def test_the_wild_bonus_is_minus_the_hand_size():
    assert finished("7H 7S 7D 7C", "2C 9D QS AH", rules={"out_bonus": "wild"}).totals == (-4, 22)


@pytest.mark.parametrize(("preset", "points"), [(None, 22), ("redemption", 3)])
def test_lay_offs_chain_onto_a_shown_run(preset, points):
    game = finished("5C 6C 7C 8C", "9C 10C 2H AD", preset=preset)
    assert game.totals == (0, points)
    assert len(game.arrange(game.hands[0])[0]) == (6 if preset else 4)


def test_a_later_player_may_lay_off_on_any_hand_already_shown():
    game = finished("5C 6C 7C 8C", "KH KD KS 9C", "KC 10C 2H AD", preset="redemption")
    assert game.totals == (0, 0, 3)


@pytest.mark.parametrize(("most", "points"), [("any", 19), (1, 22)])
def test_a_lay_off_respects_the_limit_on_wilds(most, points):
    rules = {"lay_offs": True, "max_wilds": most}
    assert finished("7H 7S 3D", "3C 9D KS", rules=rules).totals == (0, points)


def test_without_first_turn_out_each_player_waits_a_turn():
    game = table("7H 7S 7D", "9C 9D 9H", rules={"first_turn_out": False})
    for _ in range(2):
        with pytest.raises(Refused, match="first turn"):
            play(game, "take", "out QH")
        play(game, "discard QH")
    play(game, "take", "out QH")


def test_a_false_claim_costs_20_and_play_goes_on():
    game = table("7H 7S KD", "2C 9D QS", rules={"false_out_penalty": True})
    play(game, "take", "out KD")
    assert (game.totals, game.first_out, game.turn) == ((20, 0), None, 1)
    assert game.discard == cards("KD")


def test_the_kings_call_is_only_before_your_first_draw_with_kings_wild():
    hands = THIRTEEN_MELDED, "2D 4D 6D 8D 10D QD AH 3H 5H 7H 9H 2S 4S"
    assert "call" not in verbs(table(*hands))
    assert "call" not in verbs(table(*hands, preset="one_wild", turns=2))
    assert "call" not in verbs(table("7H 7S 7D", "2C 9D QS", preset="one_wild"))
    game = table(*hands, preset="one_wild")
    play(game, "call")
    assert (game.first_out, game.turn, len(game.hands[0])) == (0, 1, 13)


def test_a_round_with_no_penalties_is_replayed_once_with_no_bonus():
    state = {"rules": {"double_naughts": True, "out_bonus": -10}, "dealer": 1}
    game = finished("7H 7S 7D", "9C 9D 9H", **state)
    settle(game)
    assert (game.round, game.dealer, game.totals, game.replayed) == (0, 1, (0, 0), True)
    game = finished("7H 7S 7D", "9C 9D 9H", replayed=True, **state)
    settle(game)
    assert (game.round, game.dealer, game.totals, game.replayed) == (1, 0, (-10, 0), False)


def test_a_joker_given_away_is_out_of_play_and_may_be_the_way_out():
    game = table("7H 7S JK", "2C 9D QS", rules={"jokers": "give"}, discard="7D")
    play(game, "take", "out JK seat.1")
    assert (game.gifts[1], verbs(game)) == (cards("JK"), {"draw"})
    game = table("7H 7S JK", "2C 9D QS", rules={"jokers": "wild"})
    play(game, "take")
    assert "give" not in verbs(game)


def test_with_own_piles_the_upcard_is_the_dealers_and_any_top_may_be_taken():
    game = dealt(GAME, 3, options={"discard_piles": "own"})
    first = game.turn
    assert [pile.owner for pile in game.discards if pile] == [game.dealer]
    play(game, "draw", "discard")
    sources = {move.source for move in game.legal(game.turn)}
    assert sources == {"stock", f"own_discards.{first}", f"own_discards.{game.dealer}"}


def test_a_reshuffle_leaves_each_top_card():
    state = {"stock": "5C", "own_discards": ["2H 4H", "6H 8H"], "rules": {"discard_piles": "own"}}
    game = table("7H 7S KD", "2C 9D QS", **state)
    play(game, "draw", "discard KD")
    assert [codes(pile) for pile in game.discards] == ["KD", "8H"]
    assert sorted(game.stock) == cards("2H 4H 6H")


@pytest.mark.parametrize(("earlier", "totals"), [(1, (0, 0)), (2, (19, 21))])
def test_the_third_empty_stock_ends_the_round(earlier, totals):
    game = table("7H 7S KD", "2C 9D QS", stock="5C", reshuffles=earlier)
    play(game, "draw", "discard KD")
    assert game.totals == totals


def test_forty_turns_each_end_the_round():
    game = table("7H 7S KD", "2C 9D QS")
    idle(game, 79)
    assert game.to_act()
    idle(game)
    assert game.totals == (24, 21)


def test_the_lowest_totals_share_the_win():
    hands = "7H 7S 7D 7C 2H 2S 2D", "9C 9D 9H AC 2C 3C 4S", "9C 9D 9H AC 2C 3C KS"
    game = finished(*hands, preset="quick", totals=(10, 6, 1))
    settle(game)
    assert (game.over, game.winners) == (True, (0, 1))


def turn_of(level, deck, **changes):
    """The first turn of a bot that is dealt every other card of `deck`."""
    entry = Catalog().find(GAME)
    setup = new_setup(entry, seat_players(["Ann", "Ben"]), seed=1, deck=deck, changes=changes)
    controller = Controller.deal(entry, setup)
    seat, made = controller.game.turn, []
    for _ in range(2):
        made.append(decide(entry, controller.sight(seat), level, 1).move)
        assert controller.submit(seat, made[-1])
    return [f"{move.verb} {codes(move.cards)}".strip() for move in made]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_takes_a_wild_and_goes_out(level):
    assert turn_of(level, "7H 2C 7S 9D KD QS 3C") == ["take", "out KD"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_no_bot_makes_a_false_claim_or_throws_a_wild(level):
    draw, throw = turn_of(level, "3H 2C 7S 9D KD QS JC 9H", false_out_penalty=True)
    assert draw == "draw"
    assert throw in ("discard KD", "discard 9H", "discard 7S")
