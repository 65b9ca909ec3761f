import pytest

from cardtable.errors import Problem
from cardtable.host.limits import Limits
from cardtable.host.room import invitations
from cardtable.host.room.lobby import TOLD_AT_ONCE
from tests.host.in_memory import arrive, come, eventually, leave, pair


def listed(room):
    return {each.name: each.doing for each in room.lobby.refresh_people()}


def invite(sender, name):
    room = sender.room
    room.invitations.send(sender, room.lobby.find(name), sender.table_to_invite_to())


def invited(visit):
    return visit.room.invitations.open_to(visit.person.id)


async def test_the_lobby_says_what_each_person_is_doing(room):
    _, bob, table = pair(room)
    come(room, "cat", f"watch {table.booking.code}")
    come(room, "dan", "play duel")
    come(room, "eve", "play duel --seats me,easy")
    come(room, "fay")
    come(room, "ann")
    leave(bob)
    assert listed(room) == {
        "ann": "playing Duel",
        "cat": "watching Duel",
        "dan": "waiting at Duel",
        "eve": "playing Duel",
        "fay": "free",
    }


def test_a_later_namesake_gets_a_number_and_cannot_speak_as_the_first(room):
    first = arrive(room, "Ann")
    listed(room)
    second = arrive(room, "\N{CYRILLIC CAPITAL LETTER A}nn")
    room.lobby.say(second, "hello\x1b")
    room.lobby.say(first, "hi")
    assert [(line.name[1:], line.text) for line in room.lobby.chat] == [
        ("nn 2", "hello"),
        ("nn", "hi"),
    ]


async def test_a_crowd_hears_of_an_arrival_a_few_at_a_time_and_none_at_once(room):
    told = []
    for number in range(TOLD_AT_ONCE + 1):
        room.lobby.watch(lambda number=number: told.append((number, len(room.lobby._untold))))
    come(room, "ann", "play duel --public")
    assert told == []
    await eventually(lambda: len(told) > TOLD_AT_ONCE)
    assert told[0] == (0, 1) and told[TOLD_AT_ONCE][0] == TOLD_AT_ONCE


@pytest.mark.parametrize("limits", [Limits(chat_lines=2)])
async def test_lobby_chat_and_invitations_share_the_allowance_for_chat(room):
    ann, bob, cat = come(room, "ann", "play duel"), come(room, "bob"), come(room, "cat")
    room.lobby.say(ann, "anyone?")
    invite(ann, "bob")
    for more in (lambda: invite(ann, "cat"), lambda: room.lobby.say(ann, "please")):
        with pytest.raises(Problem, match="Not so fast"):
            more()
    assert invited(bob) and not invited(cat)


async def test_an_invitation_made_with_no_table_waits_for_the_next_one(room):
    ann, bob = come(room, "ann"), come(room, "bob")
    invite(ann, "b")
    assert not invited(bob)
    again = come(room, "ann", "play duel")
    (invitation,) = invited(bob)
    assert str(invitation) == "ann invites you to play Duel."
    assert room.invitations.accept(invitation) is again.table


async def test_someone_who_says_no_is_not_asked_again_for_a_while(room):
    ann, bob = come(room, "ann", "play duel"), come(room, "bob")
    invite(ann, "bob")
    room.invitations.decline(*invited(bob))
    assert ann.table.chat[-1].text == "bob cannot come just now."
    with pytest.raises(Problem, match="has said no"):
        invite(ann, "bob")


async def test_an_invitation_ends_with_its_table_or_its_time(room, monkeypatch):
    ann, bob = come(room, "ann", "play duel"), come(room, "bob")
    invite(ann, "bob")
    (invitation,) = invited(bob)
    ann.get_up()
    with pytest.raises(Problem, match="no longer stands"):
        room.invitations.accept(invitation)
    monkeypatch.setattr(invitations, "LASTS", 0)
    invite(come(room, "cat", "play duel"), "bob")
    assert not invited(bob)


async def test_only_a_player_may_invite_and_only_someone_who_is_elsewhere(room):
    ann, _, table = pair(room)
    cat, _ = come(room, "cat", f"watch {table.booking.code}"), come(room, "dan")
    refusals = [(cat, "dan", "with a seat"), (ann, "bob", "already at"), (ann, "ann", "is you")]
    for sender, name, reason in [*refusals, (ann, "zed", "Nobody here")]:
        with pytest.raises(Problem, match=reason):
            invite(sender, name)
