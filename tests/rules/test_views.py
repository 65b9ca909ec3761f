from random import Random

from cardtable.play.bots.memory import Memory
from cardtable.play.bots.sight import Sight
from cardtable.play.narration import Narrator
from cardtable.rules import (
    BACK,
    NOBODY,
    OWNER,
    PACK,
    TOP,
    Game,
    card,
    cards,
    field,
    hands,
    of_rank,
    of_suit,
    per_seat,
    pile,
    words,
)
from cardtable.rules.events import as_seen


class Bare(Game):
    hands = hands()
    discard = pile(TOP)
    secret = field(0, NOBODY)
    plans = per_seat("", OWNER)

    def setup(self):
        self.shuffle(self.stock)
        self.deal(self.stock, self.hands, 3)


def bare():
    game = Bare(None, 3, seed=5)
    game.events = []
    game.start(cards("AS 2S 3S AH 2H 3H AD 2D 3D"))
    return game


def imagined(game, seat=0, count=150):
    memory = Memory(game.zones)
    for event in game.events:
        if seen := as_seen(event, 1 << seat, game.zones):
            memory.follow(seen)
    sight, rng = Sight(seat, game.view(seat), memory, ()), Random(1)
    return [sight.imagine(rng) for _ in range(count)]


def test_cards_are_dealt_one_at_a_time_from_the_stacked_deck():
    assert bare().hands == (cards("AS AH AD"), cards("2S 2H 2D"), cards("3S 3H 3D"))


def test_a_view_holds_no_hidden_card_field_or_seed():
    game = bare()
    game.secret, game.plans = 7, ("a", "b", "c")
    game.deal(game.stock, game.discard, 2)
    view = game.view(1)
    assert view.hands == ([BACK] * 3, cards("2S 2H 2D"), [BACK] * 3)
    assert (set(view.stock), view.discard) == ({BACK}, [BACK, game.discard.top])
    assert (view.secret, view.plans, view.seed) == (0, ("", "b", ""), 0)


def test_a_turned_card_in_a_hand_does_not_give_away_its_position():
    game = bare()
    game.turn_up(game.hands[1], cards("2D"))
    assert game.view(0).hands[1] == [card("2D"), BACK, BACK]


def test_a_card_seen_going_into_a_hand_is_imagined_there():
    game = bare()
    game.move(card("AS"), game.hands[0], game.hands[1])
    assert all(card("AS") in world.hands[1] for world in imagined(game))


def test_after_an_unseen_pass_a_known_card_is_in_either_hand_and_nowhere_else():
    game = bare()
    game.move(card("AS"), game.hands[0], game.hands[1])
    game.move(card("2S"), game.hands[1], game.hands[2])
    places = {z.name for world in imagined(game) for z in world.zones.values() if card("AS") in z}
    assert places == {"hands.1", "hands.2"}


def test_a_void_holds_for_the_cards_then_held_but_not_for_later_draws():
    game = bare()
    game.lacks(game.hands[1], of_suit("C"))
    game.deal(game.stock, game.hands[1])
    assert {sum(c.suit == "C" for c in world.hands[1]) for world in imagined(game)} == {0, 1}


def test_a_rank_that_was_asked_for_is_imagined_in_the_askers_hand():
    game = bare()
    game.holds(game.hands[1], of_rank(2))
    game.holds(game.hands[1], of_rank(2))
    assert min(sum(c.rank == 2 for c in world.hands[1]) for world in imagined(game)) == 1


def test_only_the_placer_knows_where_a_card_was_slipped():
    game = bare()
    game.turn_up(game.hands[1], cards("2S"))
    game.slip(card("2S"), game.hands[1], game.stock, 4, by=1)
    assert {world.stock.index(card("2S")) for world in imagined(game, 1)} == {4}
    assert len({world.stock.index(card("2S")) for world in imagined(game, 0)}) > 20
    assert all(
        sorted(c for z in w.zones.values() for c in z) == sorted(PACK) for w in imagined(game)
    )


def test_one_phrase_speaks_to_a_player_and_about_them():
    phrase = words("@0 play[s] {1} on @2's pile and [has|have] {3 card}.", 0, cards("7H 8S"), 1, 1)
    assert Narrator(["Ann", "Ben"], 0)(phrase).startswith("You play 7♥ 8♠ on Ben's pile")
    assert Narrator(["Ann", "Ben"])(phrase) == "Ann plays 7♥ 8♠ on Ben's pile and has 1 card."


def test_names_and_values_are_never_read_as_templates():
    assert Narrator(["{1} [s] @0"])(words("@0 says {1}", 0, "@0 {0}")) == "{1} [s] @0 says @0 {0}"
