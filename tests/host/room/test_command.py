"""`play` over SSH reads its flags as `cardtable play` does, but opens no file by name."""

import pytest

from cardtable.cli import main
from cardtable.errors import Problem
from tests.host.in_memory import (
    arrive,
    come,
)


def keep_rules(room, name):
    """Someone who has named the rules of a duel that is a race."""
    visit = arrive(room, name)
    return visit.profile.rule_book.save(room.catalog.find("duel"), "Quick Draw", "", {"race": True})


@pytest.mark.parametrize("seats", ["me,friend", "me,easy"])
@pytest.mark.parametrize(("more", "race"), [("", True), ("--set race=no", False)])
async def test_a_visitors_named_rules_are_a_preset_and_set_goes_on_top(room, seats, more, race):
    keep_rules(room, "ann")
    ann = come(room, "ann", f"play duel --seats {seats} --preset quick-draw {more}")
    if ann.table:
        ann.table.deal_for(ann)
    assert ann.live.controller.setup.options["race"] is race


async def test_one_visitors_named_rules_are_not_anothers(room):
    keep_rules(room, "ann")
    with pytest.raises(Problem, match="Duel has no preset quick-draw"):
        come(room, "bob", "play duel --preset quick-draw")


async def test_a_file_of_house_rules_is_refused_whether_or_not_it_is_there(room):
    path = keep_rules(room, "ann")
    for each in (path, path.with_stem("missing")):
        with pytest.raises(Problem) as refusal:
            come(room, "ann", f"play duel --preset '{each}'")
        assert str(refusal.value) == "--preset names a file, which is for local play only"


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--set race", "--set 'race' has no value; write it as KEY=VALUE"),
        ("--set rice=yes", "unknown key rice"),
        ("--preset nonsense", "Duel has no preset nonsense"),
    ],
)
def test_a_mistake_in_the_rules_gets_the_local_apps_message(room, capsys, flags, reason):
    with pytest.raises(Problem, match=reason) as refusal:
        come(room, "ann", f"play duel {flags}")
    assert main(["play", "duel", "--plain", *flags.split()]) == 2
    assert str(refusal.value) in capsys.readouterr().err


async def test_seats_may_have_spaces_and_capitals(room):
    ann = come(room, "ann", "play duel --seats 'me, friend, Hard'")
    assert [chair.level for chair in ann.table.booking.chairs] == [None, None, "hard"]
