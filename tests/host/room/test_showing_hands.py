"""Two people play hold'em: the first to act folds, and then resigns."""

from types import SimpleNamespace

import pytest

from cardtable.errors import Problem
from cardtable.host.room.showing_hands import agree_to_show
from cardtable.play.coach import decisions
from cardtable.play.coach.positions import Position
from cardtable.play.private_hands import hidden_from, may_look_from
from cardtable.play.setup import Player
from cardtable.play.storage.verify import check_steps
from cardtable.rules import Move
from cardtable.ui.plain.looking_back import whole_log
from cardtable.ui.screens.replay import ReplayScreen
from tests.host.in_memory import come, pair
from tests.host.windows import in_lines, on_screen


def folded_game(room, request="holdem --seats me,friend"):
    """The folder, the other person, and the folded cards."""
    *visits, table = pair(room, request=request)
    live, game = table.live, table.controller.game
    while not game.to_act():
        table.controller.time_up()
    (seat,) = game.to_act()
    hand = list(game.hands[seat])
    live.submit(seat, Move("fold"), game.step)
    live.resign(seat)
    assert table.booking.over
    return visits[seat], visits[1 - seat], hand


def own_copy(visit):
    saves = visit.profile.saves
    return saves.read(*saves.newest_first())


def cards_in_replay(record, *seats):
    replay, seen = ReplayScreen(record, *seats), set()
    for key in ["tab", "right"] * len(record.steps):
        replay.draw(80, 24)
        seen |= {card for zone in replay.table_display.view.zones.values() for card in zone}
        replay.press(key)
    return seen


async def test_a_folded_hand_is_in_no_replay_log_or_review_but_its_own_players(room):
    folder, other, hand = folded_game(room)
    copy = own_copy(other)
    assert cards_in_replay(copy).isdisjoint(hand)
    assert cards_in_replay(folder.table.controller, []).isdisjoint(hand)
    assert not any(str(card) in line for card in hand for line in whole_log(copy))
    assert list(decisions(copy, folder.seat)) == []
    assert cards_in_replay(own_copy(folder)).issuperset(hand)
    assert list(decisions(own_copy(folder), folder.seat))
    assert not Position(copy, SimpleNamespace(seat=other.seat)).may_play_on


async def test_hands_are_shown_once_all_agree_and_the_copies_remember_it(room):
    folder, other, hand = folded_game(room)
    async with on_screen(other) as screen, in_lines(folder) as lines:
        await screen.see("Press any key")
        screen.type(" ")
        await screen.lose("Press any key")
        screen.type("w")
        await screen.see("Folded hands stay private.")
        screen.type("s")
        await lines.hear("asks to show all hands")
        assert cards_in_replay(own_copy(other)).isdisjoint(hand)
        lines.type("show hands")
        await screen.see("turn the table")
    copy = own_copy(other)
    assert copy.over and cards_in_replay(copy).issuperset(hand)
    assert f"{folder.name} holds {' '.join(map(str, sorted(hand)))}." in whole_log(copy)
    check_steps(copy)


async def test_a_spectator_has_no_vote_and_nobody_has_one_during_the_game(room):
    folder, _, _ = folded_game(room)
    cat = come(room, "cat", f"watch {folder.table.booking.code}")
    with pytest.raises(Problem, match="Only the players"):
        agree_to_show(cat, cat.table.controller)
    dan, _, table = pair(room, "dan", "eve", "holdem --seats me,friend")
    with pytest.raises(Problem, match="end of a game"):
        agree_to_show(dan, table.controller)


async def test_a_seat_that_two_people_held_shows_neither_the_others_cards(room):
    *_, table = pair(room, request="holdem --seats me,friend")
    table.controller.reseat(1, Player(name="cat"))
    assert may_look_from(table.controller, 0) and not may_look_from(table.controller, 1)


async def test_bots_hands_and_other_games_are_not_private(room):
    alone = come(room, "cat", "play holdem --seats me,easy --public").table.controller
    assert not hidden_from(alone, 0) and hidden_from(alone, None)
    assert not hidden_from(pair(room)[2].controller, None)
