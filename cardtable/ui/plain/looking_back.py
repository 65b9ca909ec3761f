"""A saved game's replay and review, in lines of text."""

from __future__ import annotations

import sys
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Any

from cardtable.faults import log_fault
from cardtable.play.coach import Graded, decisions, grade
from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.private_hands import may_look_from, yet_to_agree
from cardtable.play.storage.saved_games import own_seats
from cardtable.rules import TABLE, Game, Seat, Words, words
from cardtable.rules.events import Moved
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.plain.lines import Lines
from cardtable.ui.text.move_names import move_name, reason_for

Compute = Callable[..., Awaitable[Any]]
"""Runs a function of a game's entry, and more, off the event loop."""

LINES_AT_A_TIME = 20
COSTLIEST = 4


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


async def read_review(
    record: Controller, seats: Sequence[Seat], lines: Lines, compute: Compute
) -> None:
    """Read out the costliest decisions."""
    lines.say("Going over your decisions, on what you could see then. This takes a while.")
    found, judged = list[tuple[Graded, Game[Any]]](), 0
    try:
        for decision in (each for seat in seats for each in decisions(record, seat)):
            mistake = await compute(grade, record.entry, decision)
            if mistake and mistake.flagged:
                found.append((mistake, decision.sight.view))
            judged += 1
    except Exception as error:
        log_fault("bot_fault", error, game=record.entry.id, wanted="review")
        lines.say("The review failed before its end. The game is safe.")
    names = record.names()
    for mistake, view in sorted(found, key=lambda each: -each[0].price)[:COSTLIEST]:
        say = Narrator(names, mistake.seat)
        played, better = (move_name(view, say, move) for move in (mistake.played, mistake.best))
        lines.say(
            f"{names[mistake.seat]}, step {mistake.step}: {played}.",
            f"Better by {mistake.cost}: {better}. {reason_for(better, say(mistake.reason))}",
        )
    verdict = "" if found or not judged else " None was clearly worse than another move."
    lines.say(f"Decisions judged: {judged}.{verdict}")
