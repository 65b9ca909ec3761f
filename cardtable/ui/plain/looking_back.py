"""A saved game's replay, in lines of text."""

from __future__ import annotations

import sys
from collections.abc import Iterator

from cardtable.play.controller import Controller
from cardtable.play.private_hands import may_look_from, yet_to_agree
from cardtable.play.storage.saved_games import own_seats
from cardtable.rules import TABLE, Words, words
from cardtable.rules.events import Moved
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.plain.lines import Lines

LINES_AT_A_TIME = 20


def whole_log(record: Controller) -> list[str]:
    """From the deal on, as the one person saw it, or as a spectator did."""
    own = [seat for seat in own_seats(record) if may_look_from(record, seat)]
    viewer = Viewer(record, own if len(own) == 1 else ())
    viewer.update()
    if not record.agreed_to_show or yet_to_agree(record):
        return viewer.log(sys.maxsize)[::-1]
    told = [*[*record.log(viewer.eyes)][::-1], *_hands_held(record)]
    return [viewer.display.say(text) for _, text in sorted(told, key=lambda each: each[0])]


def _hands_held(record: Controller) -> Iterator[tuple[int, Words]]:
    """Each hand, with the step's number, whenever it has been given cards."""
    shown = record.fork(0)
    for number, step in enumerate(record.steps):
        if number:
            shown.follow(step)
        zones = record.face_up_at(shown).zones
        for name in dict.fromkeys(event.target for event in step.events if type(event) is Moved):
            if (zone := zones[name]) and zone.owner != TABLE and not zone.place.ordered:
                yield number, words("@0 hold[s] {1}.", zone.owner, sorted(zone))


async def read_replay(record: Controller, lines: Lines) -> None:
    """Read the log out, a part at a time."""
    log, question = whole_log(record), "Type an empty line to go on, or anything else to stop."
    for start in range(0, len(log), LINES_AT_A_TIME):
        if start and await lines.ask(question) not in ("", "more"):
            return
        lines.say(*log[start : start + LINES_AT_A_TIME])
    lines.say("That is the whole game." if record.over else "That is the game so far.")
