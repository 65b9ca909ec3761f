"""A game of one's own, in lines, goes on a host as it does in the local app."""

from cardtable.host.room import command
from cardtable.host.screens.plain_lobby import PlainLobby
from cardtable.ui.plain import Lines
from tests.host.in_memory import (
    arrive,
    copies,
    disk_full,
)


def own_game(room):
    ann = arrive(room, "ann")
    return ann, command.follow(command.parse("play duel --seats me,easy"), ann)


async def converse(visit, controller, *typed):
    """Everything that the visitor is told."""
    script, said = iter(typed), []

    async def read():
        return next(script, None)

    await PlainLobby(visit, Lines(read, said.append)).run(controller)
    return said


async def test_someone_who_quits_is_told_that_the_game_is_saved(room):
    said = await converse(*own_game(room), "quit")
    assert said[-1] == "The game is saved."


async def test_someone_who_quits_on_a_full_disk_is_warned_instead(room):
    ann, controller = own_game(room)
    with disk_full():
        said = await converse(ann, controller, "1", "1", "quit")
    assert said[-1] == "The last moves of Duel are not saved: no space left on device."
    room.retry_saves()
    assert copies(ann) == [len(controller.game.discard)]


async def test_warnings_about_their_files_come_first_and_only_once(room):
    ann, controller = own_game(room)
    ann.profile.adopt(theme="gone")
    said = await converse(ann, controller, "quit")
    assert "there is no theme called 'gone'" in said[0]
    assert not ann.profile.warnings


async def test_a_finished_game_goes_into_their_records(room):
    ann, controller = own_game(room)
    said = await converse(ann, controller, *["1"] * 8)
    assert any(line.startswith("Game over.") for line in said)
    assert "The game is saved." not in said
    entered = ann.profile.records.file.read().results.values()
    assert [result.game for result in entered if result.person] == ["duel"]
