"""A booking that is still well formed, but says what the host never wrote."""

import json

import pytest

from tests.host.in_memory import come, leave, restart


def restarted_with(room, edit):
    """Ann, back at her game with Bob after its booking was changed."""
    ann = come(room, "ann", "play duel")
    code = ann.table.booking.code
    leave(come(room, "bob", f"join {code}"), ann)
    path = next(room.folder.rglob(f"{code}.json"))
    booking = json.loads(path.read_text())
    edit(booking)
    path.write_text(json.dumps(booking))
    return come(restart(room), "ann", f"join {code}")


async def test_its_names_and_chat_are_only_text(room):
    def edit(booking):
        booking["chairs"][1]["name"] = "b\x1b[2Job\n"
        booking["chat"] = [["b\x1b[2Job", "hel\x07lo"]]

    table = restarted_with(room, edit).table
    assert (table.absentees(), str(table.chat[0])) == (["bob"], "bob: hello")


@pytest.mark.parametrize("count", [0, 1, 3])
async def test_the_save_says_how_many_chairs_there_are(room, count):
    ann = restarted_with(room, lambda b: b.update(chairs=[*b["chairs"], {}][:count]))
    assert (ann.seat, [chair.name for chair in ann.table.booking.chairs]) == (0, ["ann", "bob"])
