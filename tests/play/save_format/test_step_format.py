"""The spelling of a step, as docs/formats.md gives it and as released saves have it."""

import json

import pytest

from cardtable.play.save_format import journal
from cardtable.play.save_format.step_format import StepReader, write_step
from cardtable.play.steps import Step
from cardtable.rules import Move, Timer, card, words
from cardtable.rules.events import Announced, Moved, Said, Shown, Shuffled, Unpacked
from tests.tables import RELEASED

ACE = card("AS")
STEP = Step(
    seat=1,
    move=Move(verb="play", cards=(ACE,), source="from", target="to", value=3),
    events=(
        Unpacked(zone="a", cards=(ACE, ACE)),
        Shuffled(zone="b", cards=(ACE,)),
        Moved(
            source="c", indices=(1,), cards=(ACE,), target="d", at=2, mark=3, seen=(4,), placers=5
        ),
        Shown(zone="e", indices=(1,), cards=(ACE,), seen=2, mark=None),
        Announced(zone="f", indices=None, cards=(), holds=True, seen=-1),
        Said(phrase=words("{0}", ACE), seen=1),
    ),
    fields={"next": Timer(move=Move("deal", (ACE,), "g", "h", 0), seconds=1.5, kind="pause")},
    note=words("@0", 1),
)
SPELLED = """{
    "seat": 1,
    "move": ["play", "AS", "from", "to", 3],
    "events": [
        ["unpacked", "a", "AS AS"],
        ["shuffled", "b", "AS"],
        ["moved", "c", [1], "AS", "d", 2, 3, [4], 5],
        ["shown", "e", [1], "AS", 2, null],
        ["announced", "f", null, "", true, -1],
        ["said", "{0}", [{"card": "AS"}], 1]
    ],
    "set": {"next": {"timer": [{"move": ["deal", [{"card": "AS"}], "g", "h", 0]}, 1.5, "pause"]}},
    "note": {"phrase": ["@0", [1]]}
}"""


def test_every_kind_of_event_and_value_is_written_and_read_as_documented():
    line = json.loads(SPELLED)
    assert json.loads(json.dumps(write_step(STEP))) == line
    read = StepReader({"AS": ACE}).step(line, line.copy)
    assert read._replace(fields=dict(read.fields)) == STEP
    assert [type(event) for event in read.events] == [type(event) for event in STEP.events]


@pytest.mark.parametrize("path", sorted(RELEASED.glob("saves/*.jsonl")), ids=lambda path: path.stem)
def test_a_released_saves_steps_are_written_again_byte_for_byte(saves, path):
    steps = saves.read(path).steps
    stored = [line for line in path.read_bytes().splitlines(True) if line.startswith(b'{"step"')]
    for number, (step, raw) in enumerate(zip(steps, stored, strict=True)):
        over = {"over": True} if b'"over":true,"sum"' in raw else {}
        assert journal.seal({"step": number} | write_step(step) | over) == raw
