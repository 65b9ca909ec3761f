"""A folder that the first release's host wrote opens whole, and play goes on in it.

Ann has a key and Gus is a guest. They finished one game and are in the middle of another, Ann has
a game of her own, and Bob waits for an opponent. The host's private key is left out.
"""

import base64
import logging
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardtable.host.limits import Limits
from cardtable.host.room import command
from cardtable.host.room.card_room import DAY, Room
from cardtable.host.room.people import Person
from cardtable.host.room.visit import Visit
from cardtable.play.live import think_in_thread
from cardtable.play.storage.verify import check_shuffles, check_steps
from cardtable.play.threads import in_thread
from cardtable.ui.draw.palette import Terminal
from tests.host.in_memory import FakeSession, come, leave, play, restart
from tests.tables import advance, catalog

RELEASED = Path(__file__).parents[1] / "data" / "formats" / "1" / "host-in-use"
KEYS = {
    "Ann": "AAAAC3NzaC1lZDI1NTE5AAAAIHidgDzacxm5iIL3qM49f1ugg6kE8KhIqlib0jkG6k7Z",
    "Bob": "AAAAC3NzaC1lZDI1NTE5AAAAICtw3Qu13AIkjBcd8NwyuEXpUsPY7ylwSICsMVPCt7fe",
}
GUEST_CODE = "MWHW-KQCP-XHFR"
WAITING, IN_PLAY, FINISHED = "WPNJT", "JQQSD", "SRLPX"
STOPPED_AT = 1798715388


@pytest.fixture
async def room(tmp_path, caplog):
    folder = shutil.copytree(RELEASED, tmp_path / "host")
    room = Room(
        folder, catalog(), Limits(), SimpleNamespace(think=think_in_thread, compute=in_thread)
    )
    room.restore()
    yield room
    leave(*room.visits)
    logged = [*caplog.get_records("setup"), *caplog.get_records("call")]
    assert [each.msg for each in logged if each.levelno > logging.INFO] == []


def come_back(room, name, asked=""):
    keyed = name in KEYS
    person = Person.with_key(base64.b64decode(KEYS[name])) if keyed else Person.guest()
    visit = Visit(room, FakeSession(), person, name, Terminal())
    room.visits.add(visit)
    if not keyed:
        command.follow(command.parse(f"join {GUEST_CODE}"), visit)
    if asked:
        command.follow(command.parse(asked), visit)
    return visit


def games_of(visit):
    saves = visit.profile.saves
    read = map(saves.read, saves.newest_first())
    return sorted((each.entry.id, each.step, each.over) for each in read)


async def test_every_table_is_set_out_as_it_was(room):
    bookings = {code: table.booking for code, table in room.tables.items()}
    assert {code: (b.game, b.company, b.in_play, b.over) for code, b in bookings.items()} == {
        WAITING: ("cribbage", "Bob", False, False),
        IN_PLAY: ("kings-corner", "Ann, Gus", True, False),
        FINISHED: ("crazy-eights", "Ann, Gus", False, True),
    }
    assert bookings[WAITING].public and not bookings[IN_PLAY].public
    assert (bookings[IN_PLAY].clock, bookings[IN_PLAY].changes) == (600, {"target": 40})


async def test_the_waiting_table_deals_when_an_opponent_comes(room):
    bob, cat = come_back(room, "Bob", f"join {WAITING}"), come(room, "Cat", f"join {WAITING}")
    assert (bob.seat, cat.seat) == (0, 1)
    assert bob.live.controller.entry.id == "cribbage" and bob.live is cat.live


async def test_the_game_in_play_goes_on_and_outlives_another_restart(room):
    gus, ann = come_back(room, "Gus"), come_back(room, "Ann", f"join {IN_PLAY}")
    assert (gus.table.booking.code, ann.seat, gus.seat) == (IN_PLAY, 0, 1)
    assert ann.live.controller.step == 7
    play(ann.live, 1)
    again = come_back(restart(room), "Gus")
    assert (again.table.booking.code, again.seat, again.live.controller.step) == (IN_PLAY, 1, 8)
    check_steps(again.live.controller)
    leave(again)


async def test_the_finished_table_shows_its_winner_and_deals_a_rematch(room):
    ann, gus = (come_back(room, name, f"join {FINISHED}") for name in ("Ann", "Gus"))
    assert ann.live.controller.over and list(ann.live.controller.game.winners) == [1]
    for visit in (ann, gus):
        visit.table.votes.propose(visit, "rematch")
    controller = gus.live.controller
    assert not controller.over and controller.setup.options["hand_size"] == 5
    assert ("crazy-eights", 24, True) in games_of(gus)


async def test_people_keep_their_settings_house_rules_saves_and_records(room):
    ann, gus = come_back(room, "Ann"), come_back(room, "Gus")
    settings = ann.profile.settings
    assert (ann.name, settings.pace, settings.bell) == ("Annie", "fast", False)
    assert (gus.name, gus.profile.settings.ascii) == ("Gus", True)
    friday = ann.profile.rule_book.named(catalog().find("kings-corner"))["Friday"]
    assert (friday.preset, friday.options) == ("ten_card", {"target": 40})
    assert games_of(ann) == [("crazy-eights", 24, True), ("go-fish", 1, False)]
    assert games_of(gus) == [("crazy-eights", 24, True)]
    (finished,) = gus.profile.saves.newest_first()
    assert check_shuffles(gus.profile.saves.read(finished)) == 1
    finished.unlink()
    for visit, won in ((ann, 0), (gus, 1)):
        (record,) = visit.profile.records.standings()
        assert (record.game, record.played, record.won) == ("crazy-eights", 1, won)
        assert visit.profile.warnings == []


async def test_a_game_of_ones_own_goes_on(room):
    ann = come_back(room, "Ann")
    ((path, _),) = ann.profile.saves.unfinished()
    advance(ann.profile.saves.resume(path), 2, "random").close()
    assert ("go-fish", 2, False) in games_of(ann)


async def test_a_table_that_nobody_comes_back_to_goes_to_its_players_saves(room, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: STOPPED_AT + 15 * DAY)
    room.sweep()
    assert room.tables == {}
    for name in ("Ann", "Gus"):
        assert ("kings-corner", 7, False) in games_of(come_back(room, name))
