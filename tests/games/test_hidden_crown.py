from collections import Counter

import pytest

from cardtable.catalog import Catalog
from cardtable.games.hidden_crown.army import CROWN
from cardtable.play.bots import decide
from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import BACK, Move
from cardtable.rules.events import Said, as_seen
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say
from cardtable.ui.display.table_display import TableDisplay

ATTACK = "attack piles.0.0 piles.1.0"


def field(blue, red, **more):
    """Each side's piles, bottom card first, with a slash between piles."""
    piles = [
        [" ".join(side + label for label in pile.split()) for pile in text.split("/")]
        for side, text in (("B", blue), ("R", red))
    ]
    return position("hidden-crown", piles=piles, arranging=(False, False), **more)


def labels(pile):
    return " ".join(card.code[1:] for card in pile)


def swap(game, seat, one, other):
    for verb, (pile, at) in (("lift", one), ("swap", other)):
        play(game, Move(verb, (), f"piles.{seat}.{pile}", "", at), seat=seat)


def log(game, seat):
    return " ".join(say(e.phrase) for e in game.events if type(e) is Said and e.seen >> seat & 1)


@pytest.mark.parametrize("seed", range(5))
def test_a_random_layout_is_five_fives_with_the_crown_at_the_bottom(seed):
    for piles in dealt("hidden-crown", seed=seed).piles:
        army = Counter(card.code[1:] for pile in piles for card in pile)
        assert army == {"1": 5, "2": 5, "3": 3, "4": 3, "5": 2, "6": 2, "SL": 2, "WA": 2, "CR": 1}
        assert [len(pile) for pile in piles] == [5] * 5
        assert any(pile[0].rank == CROWN for pile in piles)


def test_a_swap_exchanges_two_cards_and_no_others():
    game = dealt("hidden-crown")
    expected = [list(pile) for pile in game.piles[0]]
    expected[0][4], expected[3][1] = expected[3][1], expected[0][4]
    swap(game, 0, (0, 4), (3, 1))
    assert list(game.piles[0]) == expected


def test_every_swap_looks_the_same_to_the_rival():
    def watch(one, other):
        game = dealt("hidden-crown")
        game.events = []
        swap(game, 0, one, other)
        return [as_seen(event, 1 << 1, game.zones) for event in game.events], game.view(
            1
        ).position()

    assert watch((0, 0), (4, 0)) == watch((1, 2), (1, 3)) == watch((2, 4), (3, 1))


def test_a_crown_off_the_bottom_is_refused_with_the_reason():
    game = dealt("hidden-crown")
    keep = next(pile.number for pile in game.piles[0] if pile[0].rank == CROWN)
    swap(game, 0, (keep, 0), (keep, 2))
    with pytest.raises(Refused, match="Crown must be the bottom"):
        play(game, "ready", seat=0)


def test_both_arrange_at_once_and_the_battle_waits_for_both():
    game = dealt("hidden-crown")
    play(game, "ready", seat=1)
    assert game.to_act() == [0]
    play(game, "muster", "ready")
    assert {move.verb for move in game.legal(game.turn)} == {"attack", "retire"}


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        ("4", "2", ("4", "")),
        ("1", "5", ("", "5")),
        ("3", "3", ("", "")),
        ("SL", "6", ("SL", "")),
        ("1", "SL", ("1", "")),
        ("SL", "SL", ("SL", "")),
        ("6", "WA", ("", "")),
        ("SL", "WA", ("SL", "WA")),
    ],
)
def test_who_survives_a_clash(attacker, defender, left):
    game = field(f"{attacker} / CR", f"{defender} / CR")
    play(game, ATTACK)
    assert (labels(game.piles[0][0]), labels(game.piles[1][0])) == left
    assert game.standoffs == all(left) and game.turn == 1


@pytest.mark.parametrize(
    ("attacker", "defender", "winner"),
    [("CR", "CR", 0), ("CR", "1", 1), ("CR", "WA", 1), ("SL", "CR", 0)],
)
def test_a_clash_with_a_crown_ends_the_game(attacker, defender, winner):
    game = field(attacker, defender)
    play(game, ATTACK)
    settle(game)
    assert game.winners == (winner,)


def test_walls_never_attack_and_crowns_never_retire():
    game = field("WA / CR / 3", "1 / 1 / 2 / CR")
    assert Counter(move.verb for move in game.legal(0)) == {"attack": 8, "retire": 2}
    with pytest.raises(Refused, match="Wall cannot attack"):
        play(game, ATTACK)
    with pytest.raises(Refused, match="Crown cannot retire"):
        play(game, Move("retire", source="piles.0.1"))


def test_a_lone_crown_must_attack_and_is_asked_first():
    game = field("CR", "2 / CR")
    assert [(move.verb, game.costly(0, move)) for move in game.legal(0)] == [("attack", True)] * 2


@pytest.mark.parametrize(
    ("tops", "retirements"), [("WA / CR / 3", 0), ("WA / CR / SL", 0), ("WA / CR", 1)]
)
def test_without_retiring_only_a_stranded_wall_may_go(tops, retirements):
    game = field(tops, "CR", options={"allow_retire": False})
    assert sum(move.verb == "retire" for move in game.legal(0)) == retirements


def test_a_retired_card_is_never_shown_and_resets_the_standoffs():
    game = field("CR 6", "CR", standoffs=9)
    play(game, "retire piles.0.0")
    assert game.view(1).retired[0] == game.view(1).piles[0][0] == [BACK]
    assert "Champion" not in log(game, 0) + log(game, 1) and game.standoffs == 0


def test_the_tenth_standoff_is_a_draw():
    game = field("CR SL", "CR WA", standoffs=9)
    play(game, ATTACK)
    settle(game)
    assert game.over and game.winners == ()


@pytest.mark.parametrize("aid", [False, True])
def test_only_the_memory_aid_keeps_a_clash_on_record(aid):
    game = field("CR 1 1", "CR 5 / 2", options={"memory_aid": aid})
    play(game, ATTACK)
    settle(game)
    assert labels(game.view(0).fighters(0)) == "1 5"
    play(game, "retire piles.1.1")
    view = game.view(0)
    assert not view.fighters(0)
    assert (view.piles[1][0].top is not BACK, "Marshal" in log(game, 0)) == (aid, aid)
    assert ("lost Page" in view.standing(0)) == aid


def test_a_match_deals_again_with_the_other_player_first():
    game = dealt("hidden-crown", preset="match")
    opener = game.turn
    game.end_battle(0, "")
    settle(game)
    assert not game.over and game.wins == (1, 0) and game.turn == 1 - opener
    game.end_battle(0, "")
    settle(game)
    assert game.winners == (0,)


@pytest.mark.parametrize(("wins", "winners"), [((1, 1), ()), ((0, 1), (1,))])
def test_a_match_to_two_stops_after_five_battles(wins, winners):
    game = field("CR SL", "CR WA", preset="match", standoffs=9, games=5, wins=wins)
    play(game, ATTACK)
    settle(game)
    assert game.over and game.winners == winners


def test_a_bot_remembers_a_survivor_and_does_not_feed_it():
    entry = Catalog().find("hidden-crown")
    deck = "B1 B1 B1 B1 B1 B2 B2 B2 B2 B2 B3 B3 B3 B4 B4 B4 B5 B5 B6 B6 BSL BSL BWA BWA"
    players, fed = seat_players(["easy"] * 2), 0
    for seed in range(40):
        setup = new_setup(entry, players, seed=seed, deck=deck, changes={"setup": "random"})
        table = Controller.deal(entry, setup)
        strong = [pile for pile in table.game.piles[1] if pile.top.rank in (5, 6)]
        if table.game.turn == 1 and strong:
            assert table.submit(1, Move("attack", (), strong[0].name, "piles.0.4"))
            sight = table.sight(0)
            assert sight.view.zones[strong[0].name].top is BACK
            for level in ("medium", "hard"):
                move = decide(entry, sight, level, seed).move
                assert move.target != strong[0].name or table.game.zones[move.source].top.rank >= 5
            fed += 1
    assert fed


def test_the_first_card_of_a_swap_is_lit_and_its_twins_are_not():
    game = dealt("hidden-crown")
    pile, at = next((p, at) for p in game.piles[0] for at, c in enumerate(p) if c.name == "Page")
    game.apply(0, Move("lift", (), pile.name, "", at))
    view = game.seen_by(1)
    shown = [((p.number, n), card) for p in view.own_piles(0) for n, card in enumerate(p)]
    assert [place for place, card in shown if card in view.lit()] == [(pile.number, at)]


def test_the_down_arrow_visits_each_card_of_a_column():
    display = TableDisplay(Catalog().find("hidden-crown"))
    display.show(dealt("hidden-crown").seen_by(1), Narrator(["Ann", "Ben"], 0), 0, [0])
    display.draw(80, 24)
    for at in range(1, 5):
        display.press("down")
        assert display.controls.cursor == ("piles.0.0", at)


def test_each_log_names_its_own_card_in_a_clash():
    game = field("CR 1 1", "CR 5 / 2")
    play(game, ATTACK)
    assert log(game, 0) == "Ann attacks from A to A: Ann's Page falls."
    assert log(game, 1) == "Ann attacks from A to A: Ben's Marshal wins."
