from collections import deque
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardtable.errors import Problem
from cardtable.host.admin.local_socket import Order
from cardtable.host.admin.orders import FROM_THE_HOST, Operator
from cardtable.host.admin.targets import id_in
from cardtable.host.limits import Limits
from cardtable.host.room.people import Person
from cardtable.host.room.visit import Visit
from cardtable.host.ssh.admission import check_newcomer
from cardtable.host.storage.sanctions import BANNED, Identity, Sanctions
from cardtable.play.setup import NAME_LIMIT
from cardtable.ui.draw.palette import Terminal
from tests.host.in_memory import (
    FakeSession,
    arrive,
    choose,
    come,
    copies,
    disk_full,
    pair,
    play,
    restart,
)

SAMPLE = Path(__file__).parents[2] / "data" / "formats" / "1" / "host" / "sanctions.json"


class Line:
    """A visit's session, as the operator uses it. What it is told is kept in `heard`."""

    def __init__(self, visit, departed):
        self.visit, self._departed = visit, departed
        self.identity = Identity(person=visit.person.id, name=visit.name, address=visit.address)
        self.announce = vars(visit).setdefault("heard", []).append

    def hang_up(self, message, status=1):
        self.announce(message)
        self.visit.end(on_purpose=False)
        self._departed.append(self.identity)

    say_goodbye = hang_up


def operator_of(room):
    departed = deque()

    def sessions():
        return [Line(visit, departed) for visit in room.visits]

    operator = Operator(SimpleNamespace(room=room, sessions=sessions, departed=departed))
    return lambda *order: operator.obey(Order(*order))


@pytest.fixture
def admin(room):
    return operator_of(room)


def guest(room, name):
    visit = Visit(room, FakeSession(), Person.guest(), name, Terminal())
    room.visits.add(visit)
    return visit


async def test_who_lists_each_person_once_with_their_table(room, admin):
    ann, bob, table = pair(room)
    cat, _ = come(room, "cat"), come(room, "cat")
    assert admin("who") == [
        {"name": visit.name, "id": visit.person.id, "address": "here", "table": code}
        for visit, code in ((cat, None), (ann, table.booking.code), (bob, table.booking.code))
    ]


async def test_a_message_stays_text_and_reaches_everyone_or_one_table(room, admin):
    ann, _, table = pair(room)
    cat = come(room, "cat")
    assert admin("say", "", "Pizza\x1b[2J\nis here")["done"] == "Said to 3 people."
    admin("say", table.booking.code.lower(), "Hurry")
    assert cat.heard == ["Message from the host: Pizza is here"]
    assert ann.heard == [*cat.heard, "Message from the host: Hurry"]
    assert len(FROM_THE_HOST.rstrip(":")) > NAME_LIMIT
    for text in ("\x1b[0m", "x" * 301):
        with pytest.raises(Problem, match="from 1 to 300 characters"):
            admin("say", "", text)


async def test_a_name_that_two_people_have_is_refused_with_their_ids(room, admin):
    first, table = (ann := come(room, "ann", "play duel")), ann.table
    second = come(room, "Ann", f"join {table.booking.code}", key="another")
    with pytest.raises(Problem, match="could mean any") as refusal:
        admin("ban", "ANN")
    assert first.person.id in str(refusal.value) and second.person.id in str(refusal.value)
    assert len(room.visits) == 2
    admin("kick", "ann 2")
    assert room.visits == {first} and table.seat_of(second.person.id) == 1


async def test_a_name_cannot_pass_for_a_table(room, admin):
    come(room, "ann", "play duel --name FRIDAY")
    come(room, "Friday")
    with pytest.raises(Problem, match="everyone at table FRIDAY"):
        admin("kick", "friday")
    with pytest.raises(Problem, match="nobody here is called zed"):
        admin("kick", "zed")


async def test_a_mute_outlasts_a_restart_until_it_is_lifted(room, admin):
    _, _, table = pair(room)
    admin("mute", "bob")
    room = restart(room)
    ann, bob = (come(room, name, f"join {table.booking.code}") for name in ("ann", "bob"))
    with pytest.raises(Problem, match="has muted you"):
        bob.table.say(bob, "rude")
    ann.table.say(ann, "peace")
    play(ann.live, 2)
    operator_of(room)("unmute", "bob")
    bob.table.say(bob, "sorry")
    assert [each.text for each in ann.table.chat if each.name] == ["peace", "sorry"]


async def test_a_mute_does_not_stop_taking_a_seat_or_asking_for_undo_or_a_rematch(room, admin):
    _, _, table = pair(room, request="duel --seats me,friend,easy")
    cat = come(room, "cat", f"join {table.booking.code}")
    admin("mute", "cat")
    choose(cat, "sit 3")
    for motion, moves in (("undo", 3), ("rematch", 1)):
        play(table.live, moves)
        table.votes.propose(cat, motion)
        assert table.votes.motion == motion


async def test_someone_who_was_kicked_can_be_banned_by_name_for_good(room, admin):
    come(room, "mal")
    admin("kick", "mal")
    admin("ban", "mal")
    room = restart(room)
    with pytest.raises(Problem, match=BANNED):
        arrive(room, "another name", key="mal")
    with pytest.raises(Problem, match=r"those who are banned:\n  key-\w+  mal"):
        operator_of(room)("unban")
    operator_of(room)("unban", "mal")
    assert arrive(restart(room), "mal").name == "mal"


async def test_a_banned_guest_comes_back_neither_by_code_nor_as_a_new_guest(room, admin):
    mal, gus = guest(room, "mal"), guest(room, "gus")
    for visit in (mal, gus):
        visit.change(bell=False)
    gus.end(on_purpose=True)
    assert "New guests from here are refused" in admin("ban", "mal")["done"]
    assert mal.heard == [BANNED]
    with pytest.raises(Problem, match=BANNED):
        guest(room, "sly").join(mal.guest_code)
    with pytest.raises(Problem, match="no new guests"):
        check_newcomer(room, Person.guest(), "here")
    check_newcomer(room, Person.guest(), "here", gus.guest_code)
    check_newcomer(room, Person.guest(), "elsewhere")
    check_newcomer(room, Person.with_key(b"cat"), "here")


async def test_a_ban_that_the_disk_refuses_holds_and_says_for_how_long(room, admin):
    come(room, "mal")
    with disk_full("sanctions"), pytest.raises(Problem, match="only until the host stops"):
        admin("ban", "mal")
    with pytest.raises(Problem, match=BANNED):
        arrive(room, "mal")


def test_the_first_list_of_sanctions_opens():
    sanctions = Sanctions(SAMPLE)
    (mal,), (gus,) = sanctions.everyone("banned"), sanctions.everyone("muted")
    assert (mal.name, gus.name, id_in(mal.key)) == ("Mal", "Gus", mal.person)
    assert sanctions.bars_guests_from("192.0.2.7") and not sanctions.bars_guests_from("192.0.2.8")


@pytest.mark.parametrize("text", ['{"version": 1, "banned": [{"per', '{"version": 2}'])
def test_an_unreadable_list_of_sanctions_lifts_no_ban(tmp_path, text):
    (path := tmp_path / "sanctions.json").write_text(text)
    with pytest.raises(Problem, match="damaged, or from a newer"):
        Sanctions(path)


@pytest.mark.parametrize("moves", [2, 4])
async def test_a_closed_tables_game_is_in_each_players_saves(room, admin, moves):
    ann, bob, table = pair(room)
    cat = come(room, "cat", f"watch {table.booking.code}")
    play(ann.live, moves)
    bob.end(on_purpose=False)
    admin("close", table.booking.code)
    assert restart(room).tables == {} and (copies(ann), copies(bob)) == ([moves], [moves])
    assert "among your own saves" in ann.heard[0] and "saves" not in cat.heard[0]


async def test_a_table_stays_while_its_game_cannot_be_copied(room, admin):
    ann, _, table = pair(room)
    play(ann.live, 2)
    with disk_full("people"), pytest.raises(Problem, match="empty but not closed"):
        admin("close", "ann")
    assert come(room, "ann", f"join {table.booking.code}").live.controller.step == 2


@pytest.mark.parametrize("limits", [Limits(people=2)])
async def test_a_full_host_turns_newcomers_away_and_removes_nobody(room):
    ann, gus = come(room, "ann", "play duel --seats me,easy"), guest(room, "gus")
    ann.end(on_purpose=True)
    for newcomer in (Person.guest(), Person.with_key(b"cat")):
        with pytest.raises(Problem, match="keeps 2 people"):
            check_newcomer(room, newcomer, "here")
    gus.change(bell=False)
    check_newcomer(room, ann.person, "here")
    check_newcomer(room, Person.guest(), "here", gus.guest_code)
    assert copies(ann) == [0]
