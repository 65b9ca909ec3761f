"""A line that holds the whole position, so that a long save opens without its earlier steps.

It says nothing that the lines before it do not, so one that is in any doubt is passed over.
"""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

from cardtable.play.save_format.journal import Line, StoredLine, sum_of
from cardtable.play.save_format.step_format import StepReader, write_value
from cardtable.rules import Game, codes

CHECKPOINT_EVERY = 1000
"""Steps. Those since the last checkpoint take about a thirtieth of a second to read."""


def with_line(digest: int, raw: bytes) -> int:
    """The checksum of some lines' own checksums, after one more line. It starts at 0."""
    return zlib.crc32(sum_of(raw), digest)


def digest_of(lines: Sequence[StoredLine]) -> int:
    """`with_line` for each of these in turn."""
    return reduce(with_line, (line.raw for line in lines), 0)


def write_checkpoint(game: Game[Any], digest: int) -> Line:
    """The position as a line, to follow the lines that have this digest."""
    return {
        "checkpoint": game.step,
        "follows": f"{digest:08x}",
        "state": type(game).state_version,
        "zones": {name: [codes(zone), list(zone.marks)] for name, zone in game.zones.items()},
        "set": {name: write_value(value) for name, value in game.fields().items()},
    }


class Checkpoint(NamedTuple):
    """A position, as line `number` of a save has it."""

    number: int
    line: Line

    def restore(self, game: Game[Any], reader: StepReader) -> None:
        """Lay the position out on a blank game. Raises one of `UNREADABLE` if it does not fit."""
        zones, fields = self.line["zones"], self.line["set"]
        if zones.keys() != game.zones.keys() or fields.keys() - game.field_plans.keys():
            raise ValueError("the game has changed since this was written")
        for name, (faces, marks) in zones.items():
            zone = game.zones[name]
            zone[:], zone.marks = reader.cards(faces), tuple(map(int, marks))
            if len(marks) not in (0, len(zone)):
                raise ValueError("it turns cards that are not there")
        for name, value in fields.items():
            setattr(game, name, reader.value(value))


def last_checkpoint(lines: Sequence[StoredLine], state_version: int) -> Checkpoint | None:
    """The last one, if it still follows the very lines that it was written after."""
    for at in reversed(range(len(lines))):
        if lines[at].opens_with(b"checkpoint"):
            line = lines[at]()
            wanted = (f"{digest_of(lines[:at]):08x}", state_version)
            sound = (line.get("follows"), line.get("state")) == wanted
            return Checkpoint(lines[at].number, line) if sound else None
    return None
