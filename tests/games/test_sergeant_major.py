from random import Random

import pytest

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.kit.tricks import aces_low, winning
from cardtable.play.bots import Weight, bot_for, decide
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser, play_out
from cardtable.rules import BACK, Move, card, cards
from cardtable.rules.events import Said
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say
from cardtable.ui.display.viewer import Viewer
from tests.tables import advance, deal

GAME = "sergeant-major"


def new_hand(hands=("", "", ""), **state):
    """A hand just dealt by seat 0, unless told otherwise."""
    game = position(GAME, hands=hands, **({"dealer": 0, "round": 2} | state))
    game.begin_hand(game.options.needs)
    return game


def scored(tricks, **state):
    """The table once seat 0, dealing, and the others have taken these tricks."""
    game = position(GAME, **({"dealer": 0, "tricks": tricks, "call": "S"} | state))
    game.set_targets(game.options.needs)
    game.score_hand()
    return game


def heard(game, seat):
    said = [event for event in game.events if type(event) is Said]
    return " ".join(say(event.phrase) for event in said if event.seen >> seat & 1)


def test_the_deal_gives_sixteen_each_and_targets_of_eight_five_and_three():
    game = dealt("358")
    assert [len(zone) for zone in (*game.hands, game.kitty)] == [16, 16, 16, 4]
    assert [game.targets[seat] for seat in game.around(game.dealer)] == [8, 5, 3]


@pytest.mark.parametrize(("kitty", "held"), [("discard_first", 16), ("take_first", 20)])
def test_the_dealer_calls_and_settles_the_kitty_and_then_eldest_leads(kitty, held):
    game = dealt(GAME, options={"kitty": kitty})
    play(game, "call H")
    settle(game)
    hand = game.hands[game.dealer]
    assert len(hand) == held
    play(game, Move("discard", tuple(hand[:4])))
    settle(game)
    assert (len(hand), game.phase, game.turn) == (16, "play", game.left_of(game.dealer))


@pytest.mark.parametrize(
    ("trick", "trumps", "best"),
    [("KD AD 2S", "S", "2S"), ("5H KC 10H", "no_trumps", "10H"), ("KD AD QD", "S", "AD")],
)
def test_the_highest_trump_or_else_the_highest_of_the_suit_led_wins(trick, trumps, best):
    assert winning(cards(trick), trumps) is card(best)


def test_a_low_ace_loses_to_a_two():
    assert winning(cards("AD 2D KC"), "S", aces_low) is card("2D")


def test_suit_must_be_followed_and_the_winner_leads_with_the_last_trick_in_view():
    game = position(GAME, hands=["KD 3C", "AD 4S", "2S 5C"], phase="play", call="S", leader=0)
    play(game, "play KD")
    with pytest.raises(Refused, match="still hold diamonds"):
        play(game, "play 4S")
    play(game, "play AD", "play 2S")
    settle(game)
    assert (game.turn, game.tricks) == (2, (0, 0, 1))
    assert list(game.view(0).last_trick) == [cards("KD"), cards("AD"), cards("2S")]


def test_one_giver_trades_with_the_lower_target_first():
    game = scored((10, 4, 2))
    assert game.totals == (2, -1, -1)
    settle(game)
    assert (game.dealer, game.trades) == (1, ((0, 2, 1), (0, 1, 1)))


@pytest.mark.parametrize(
    ("options", "trades"),
    [
        ({}, ((0, 2, 2), (1, 2, 2))),
        ({"exchange_cap": 3}, ((0, 2, 2), (1, 2, 1))),
        ({"giver_order": "first_up"}, ((1, 2, 2), (0, 2, 2))),
        ({"exchange": "off"}, ()),
    ],
)
def test_two_givers_go_in_order_up_to_the_cap(options, trades):
    assert new_hand(results=(2, 2, -4), went_over=(1, 0), options=options).trades == trades


@pytest.mark.parametrize(
    ("held", "gift", "back", "aces"),
    [
        ("KH 9H AS", "3H 4H", "KH 9H", "high"),
        ("KH 9H", "5C", "5C", "high"),
        ("AH 2H", "3H 7H", "AH 7H", "high"),
        ("AH 9H", "3H", "9H", "low"),
    ],
)
def test_the_highest_cards_of_the_suit_come_back(held, gift, back, aces):
    count = len(gift.split())
    game = new_hand([gift, held, "2S"], results=(count, -count, 0), options={"aces": aces})
    play(game, f"give {gift}")
    settle(game, 1)
    assert game.view(0).returned[0] == game.view(1).returned[0] == cards(back)
    assert game.view(2).returned[0] == [BACK] * count
    assert not any(str(each) in heard(game, 2) for each in cards(f"{gift} {back}"))
    settle(game)
    assert game.hands[0] == cards(back)


def test_a_kitty_card_that_beats_a_return_is_shown_only_to_that_giver():
    game = new_hand(["QD 2C 3C 4C 5C", "4D", "2S"], kitty="AD 3D AS 7C", results=(-1, 1, 0))
    play(game, "give 4D")
    settle(game)
    play(game, "call S", "discard 2C 3C 4C 5C")
    settle(game)
    assert "shows Ben A♦ from the kitty" in heard(game, 1)
    assert "3♦" not in heard(game, 1)
    assert "A♦" not in heard(game, 2)


def test_in_a_late_exchange_every_gift_arrives_before_trumps_and_any_return():
    hands = ["2C 3C 4C 5C 2H", "KH", "3H"]
    game = new_hand(hands, kitty="AH 3D AS 7C", results=(-2, 1, 1), preset="nine_two_five")
    settle(game)
    play(game, "discard 2C 3C 4C 5C", "give 3H", "give KH", "call S")
    settle(game)
    assert (game.hands[2], game.hands[1], game.phase) == (cards("AH"), cards("KH"), "play")


@pytest.mark.parametrize(
    ("bid", "targets"),
    [(9, (9, 4, 3)), (10, (10, 4, 2)), (11, (11, 3, 2)), (13, (13, 2, 1)), (15, (15, 1, 0))],
)
def test_the_last_bidder_left_deals_with_the_targets_of_the_bid(bid, targets):
    game = dealt(GAME, preset="woburn")
    bidder = game.left_of(game.dealer)
    play(game, "bid 8")
    with pytest.raises(Refused):
        play(game, "bid 8")
    play(game, f"bid {bid}", "pass", "pass")
    assert game.dealer == bidder
    assert tuple(game.targets[seat] for seat in game.around(bidder)) == targets


def test_after_three_redeals_the_dealer_must_bid():
    game = dealt(GAME, preset="woburn")
    first = game.dealer
    for _ in range(3):
        play(game, "pass", "pass", "pass")
        settle(game)
    assert (game.turn, game.round) == (first, 1)
    with pytest.raises(Refused, match="must bid"):
        play(game, "pass")


def test_misere_reverses_the_targets_and_is_called_only_once():
    game = new_hand(preset="vice_sergeant")
    play(game, "call misere")
    game.tricks = (5, 4, 7)
    game.score_hand()
    assert game.totals == (-2, 1, 1)
    assert "misere" not in game.open_calls(0)
    assert "misere" in game.open_calls(1)


def test_without_a_kitty_the_two_of_spades_is_left_out():
    game = dealt(GAME, preset="six_three_eight")
    assert [len(hand) for hand in game.hands] == [17, 17, 17]
    assert card("2S") not in [each for zone in game.zones.values() for each in zone]
    play(game, "call C")
    assert game.phase == "play"


def test_the_two_of_diamonds_may_be_swapped_for_a_single_kitty():
    game = new_hand(["3C", "2D", "4C"], kitty="AS^", preset="navy")
    with pytest.raises(Refused):
        play(game, "swap", seat=0)
    play(game, "keep", "swap", "keep")
    assert (game.hands[1], game.kitty, game.phase) == (cards("AS"), cards("2D"), "call")
    assert new_hand(kitty="2D^", preset="navy").phase == "call"


def test_the_discards_can_count_as_a_trick():
    game = new_hand(["2C 3C 4C 5C", "", ""], kitty="AD 3D AS 7C", preset="university_high")
    play(game, "call S")
    settle(game)
    play(game, "discard 2C 3C AD 3D")
    assert game.tricks == (1, 0, 0)


@pytest.mark.parametrize(
    "options",
    [
        {"targets": "9-5-3"},
        {"kitty": "none"},
        {"kitty": "single", "targets": "9-5-3", "kitty_trick": True},
        {"bidding": True, "targets": "9-5-2"},
    ],
)
def test_house_rules_that_do_not_add_up_are_refused(options):
    with pytest.raises(Problem, match=r"needs|must be"):
        dealt(GAME, options=options)


@pytest.mark.parametrize(
    ("options", "tricks", "totals", "hand", "winners"),
    [
        ({}, (12, 2, 2), (-20, 10, 10), 1, (0,)),
        ({}, (11, 3, 2), (40, -20, -20), 29, ()),
        ({}, (8, 5, 3), (-2, 1, 1), 30, (1, 2)),
        ({"goal": 7}, (7, 7, 2), (5, 0, -5), 1, (0,)),
        ({"end": "over", "goal": 5}, (5, 3, 8), (9, 9, -18), 1, (2,)),
        ({"end": "score", "goal": 10}, (12, 2, 2), (5, 8, -13), 1, ()),
        ({"end": "score", "goal": 10}, (9, 5, 2), (9, 0, -9), 1, (0,)),
        ({"end": "spread", "goal": 15}, (7, 6, 3), (-14, 8, 6), 1, (1,)),
        ({"end": "calls", "max_hands": 3}, (16, 0, 0), (0, 0, 0), 17, ()),
        ({"end": "calls"}, (8, 5, 3), (0, -1, 1), 18, (2,)),
    ],
)
def test_the_game_ends_as_the_house_rules_say(options, tricks, totals, hand, winners):
    game = scored(tricks, options=options, totals=totals, round=hand)
    assert (game.over, game.winners) == (bool(winners), winners)


def test_stakes_show_totals_as_chips():
    assert say(scored((10, 4, 2), options={"stakes": True}).standing(1)) == "-1 chip"


def table(until, seed=3):
    """A game of medium bots, played until a condition holds."""
    entry = Catalog().find(GAME)
    controller = Controller.deal(entry, new_setup(entry, seat_players(["A", "B", "C"]), seed=seed))
    while not until(controller.game):
        play_out(controller, [level_chooser("medium")] * 3, controller.game.step + 1)
    return controller


def test_a_giver_imagines_no_card_above_the_one_returned():
    controller = table(lambda game: game.returned[0])
    game = controller.game
    giver, receiver, _ = game.trades[0]
    for n in range(20):
        hand = controller.sight(giver).imagine(Random(n)).hands[receiver]
        assert set(game.hands[receiver]) != set(hand)
        for back in game.returned[0]:
            suit = [each for each in hand if each.suit == back.suit]
            assert winning([back, *suit], "") is back


def test_nobody_is_imagined_to_hold_a_suit_that_they_failed_to_follow():
    controller = table(lambda game: len({played.top.suit for played in game.trick if played}) == 2)
    game = controller.game
    void = next(pile.owner for pile in game.trick if pile and pile.top.suit != game.led.suit)
    worlds = [controller.sight(game.leader).imagine(Random(n)) for n in range(20)]
    assert all(each.suit != game.led.suit for world in worlds for each in world.hands[void])


def test_a_trifling_gain_does_not_make_the_hint_throw_a_higher_card_on_a_lost_trick():
    controller, lost = deal(GAME, "easy,easy,easy"), 0
    for step in range(40):
        for seat in advance(controller, step).to_act():
            bot, game = bot_for(controller.entry, controller.sight(seat), 1), controller.game
            led = game.trick[game.leader][:1] if game.phase == "play" else []
            if led and all(m.card.suit == led[0].suit for m in bot.moves) and led[0].rank == 1:
                bot.weigh = lambda moves, _: [
                    Weight(m, -n / 999) for n, m in enumerate(moves[::-1])
                ]
                assert bot.hard().card == min((m.card for m in bot.moves), key=game.strength)
                lost += len(bot.weights) > 1
    assert lost


def test_the_hint_names_a_very_long_suit_as_trumps():
    entry, hearts = Catalog().find(GAME), cards("AH KH QH JH 10H 9H 8H 7H 6H")
    others = zip(
        cards("2C 3C 4C 5C 6C 7C 8C 9C 10C"),
        cards("2S 3S 4S 5S 6S 7S 8S 9S 10S"),
        hearts,
        strict=True,
    )
    deck = " ".join(each.code for three in others for each in three)
    controller = Controller.deal(
        entry, new_setup(entry, seat_players(["A", "B", "C"]), deck=deck, seed=1)
    )
    choice = decide(entry, controller.sight(controller.game.dealer), "hard", 1, 0.3, explain=True)
    assert choice.move.value == "H"
    assert "hearts" in say(choice.reason)


def test_the_largest_trade_fits_the_smallest_screen():
    controller = table(lambda game: True)
    game = controller.game
    game.results = (16, -16, 0)
    game.begin_hand(game.options.needs)
    controller.submit(0, Move("give", tuple(game.hands[0])))
    viewer = Viewer(controller, [1])
    viewer.update()
    assert "A to you" in viewer.draw(80, 24).text()
    assert not viewer.display.cut_off


def test_a_play_stays_on_the_plate_only_while_its_card_is_in_the_trick():
    game = position(GAME, phase="play", trick=("AS", "", ""))
    assert [game.just_did(seat) for seat in range(3)] == [None, "", ""]
