"""Accuracy over time, and practice, in lines of text."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial

from cardtable.play.backlog import Backlog
from cardtable.play.practice import Practice, Topic
from cardtable.play.threads import Compute
from cardtable.ui.plain.lines import LEAVING, Lines
from cardtable.ui.plain.plain_review import try_in_lines
from cardtable.ui.profile import Profile
from cardtable.ui.text import progress_words as words

PARTS = 4
"""Progress is told in this many parts."""
WHICH_ERRORS = "Type a number to practise those, or an empty line to go back."


def is_progress_request(line: str) -> bool:
    """Whether a line is `accuracy` or `practice`, each perhaps with a game."""
    return line.casefold().partition(" ")[0] in ("accuracy", "practice", "practise")


async def follow_progress_request(
    line: str, profile: Profile, lines: Lines, compute: Compute
) -> None:
    """Answer such a line. An unknown game is a Problem."""
    verb, _, rest = line.casefold().partition(" ")
    only = profile.catalog.find(rest).id if rest else None
    await (_tell_accuracy if verb == "accuracy" else _practise)(only, profile, lines, compute)


async def _tell_accuracy(
    only: str | None, profile: Profile, lines: Lines, compute: Compute
) -> None:
    backlog = Backlog(profile.records, only)
    await _wait_for(backlog, partial(backlog.run, compute), lines)
    told = [words.progress_sentence(each, profile.catalog) for each in backlog.progress()]
    lines.say(*told or [words.NO_ACCURACY])


async def _wait_for(
    backlog: Backlog,
    work: Callable[[Callable[[], None]], Coroutine[None, None, None]],
    lines: Lines,
) -> None:
    """Someone at a terminal may stop the grading, and go on with what there is."""
    told, looked, ended = 0, asyncio.Event(), asyncio.Event()

    def tell_progress() -> None:
        nonlocal told
        looked.set()
        if backlog.due and told <= (part := int(PARTS * backlog.share_done)) < PARTS:
            stop = " An empty line stops it." if lines.at_terminal and not told else ""
            lines.say(words.grading_note(backlog) + "." + stop)
            told = part + 1

    running = asyncio.create_task(work(tell_progress))
    running.add_done_callback(lambda _: looked.set())
    running.add_done_callback(lambda _: ended.set())
    try:
        await looked.wait()
        await (lines.hear(ended) if lines.at_terminal and backlog.due else ended.wait())
    finally:
        running.cancel()
        await asyncio.wait([running])
    if running.cancelled():
        lines.say("The grading is stopped. It will go on from here the next time.")
    else:
        running.result()
        lines.say(*filter(None, [words.grading_note(backlog)]))


async def _practise(only: str | None, profile: Profile, lines: Lines, compute: Compute) -> None:
    problems: list[str] = []
    practice = Practice(profile.records, profile.home.practice, problems, only)
    await _wait_for(practice.backlog, partial(practice.gather, compute), lines)
    while True:
        lines.say(*problems)
        problems.clear()
        if (topic := await _choose_topic(practice, profile, lines)) is None:
            return
        positions = await practice.deal(topic, compute)
        await try_in_lines(positions, lines, compute, practice.note_answer)


async def _choose_topic(practice: Practice, profile: Profile, lines: Lines) -> Topic | None:
    offered = [each for each in practice.topics() if each.waiting]
    if not offered:
        lines.say(words.nothing_to_practise(practice))
        return None
    numbered = {str(number): topic for number, topic in enumerate(offered, 1)}
    lines.say(words.HOW_PRACTICE_GOES)
    lines.say(*(f"{n}. {words.topic_sentence(t, profile.catalog)}" for n, t in numbered.items()))
    while (line := (await lines.ask(WHICH_ERRORS)).lower()) not in ("", "back", *LEAVING):
        if line in numbered:
            return numbered[line]
    return None
