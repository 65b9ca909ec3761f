"""The log made short enough to listen to."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from cardtable.play.narration import Narrator, spoken
from cardtable.play.steps import Step
from cardtable.rules import OWNER, TABLE, Game, Phrase, Seat, Shuffled, Words, words
from cardtable.rules.zones import Eyes

LONG_WAIT = 4
"""So many moves by others, and then the end of a hand, mean that the listener was out of it."""
_PLAIN_DEED = re.compile(r"@0 \w+\[e?s\](?: \{1\})?\.")


def in_full(steps: Sequence[Step], eyes: Eyes, say: Narrator) -> list[str]:
    """Every line of these steps."""
    return [say(line) for line in _lines(steps, eyes)]


def in_short(steps: Sequence[Step], eyes: Eyes, say: Narrator, view: Game[Any]) -> list[str]:
    """The same, but for a hand that others played out, and with like moves told together."""
    ended = sat_out(steps, say.me, view)
    lines = [_counted(line, step, say.me) for step in steps[ended:] for line in spoken(step, eyes)]
    rest = _merged(lines, say.me)
    return [*_outcome(_lines(steps[:ended], eyes), say), *map(say, rest)]


def sat_out(steps: Sequence[Step], me: Seat | None, view: Game[Any]) -> int:
    """How many steps are others playing a hand to its end, which is a hold or a shuffle."""
    timer = view.next_timer()
    ends = [n for n, step in enumerate(steps) if step.seat == TABLE and _shuffles(step)]
    end = len(steps) if timer and timer.kind == "hold" else max(ends, default=0)
    has_hand = any(z.owner == me and z.place.audience == OWNER for z in view.zones.values())
    others = sum(step.seat not in (me, TABLE) for step in steps[:end])
    return end if has_hand and others >= LONG_WAIT else 0


def _shuffles(step: Step) -> bool:
    return any(type(event) is Shuffled for event in step.events)


def _lines(steps: Sequence[Step], eyes: Eyes) -> list[Words]:
    return [line for step in steps for line in spoken(step, eyes)]


def _counted(line: Words, step: Step, me: Seat | None) -> Words:
    """Three cards or more that the listener has just named are counted, not read back."""
    named = step.move.cards
    if step.seat != me or len(named) < 3 or not isinstance(line, Phrase):
        return line

    def is_them(value: object) -> bool:
        return type(value) is tuple and Counter(value) == Counter(named)

    count = words("{0 card}", len(named))
    return Phrase(line.template, tuple(count if is_them(each) else each for each in line.values))


def _merged(lines: Sequence[Words], me: Seat | None) -> list[Words]:
    """Neighbouring lines that say the same of different rivals, as one: "Ann and Ben fold"."""
    found: list[Words] = []
    for line in lines:
        seat, last = _subject(line), found[-1] if found else ""
        if isinstance(line, Phrase) and isinstance(last, Phrase) and seat and me not in seat:
            before = _subject(last)
            alike = (line.template, line.values[1:]) == (last.template, last.values[1:])
            if alike and before and me not in before and not set(seat) & set(before):
                found[-1] = Phrase(line.template, ((*before, *seat), *line.values[1:]))
                continue
        found.append(line)
    return found


def _subject(line: Words) -> tuple[Seat, ...]:
    """Who a line is about, if it is only a verb and perhaps an amount, as "@0 call[s] {1}." is."""
    if not isinstance(line, Phrase) or not _PLAIN_DEED.fullmatch(line.template):
        return ()
    who, *rest = line.values
    if not all(isinstance(each, int) for each in rest):
        return ()
    return (who,) if isinstance(who, int) else tuple(who)


def _outcome(lines: Sequence[Words], say: Narrator) -> list[str]:
    """Of a hand that others played out, the lines that name the listener and how it ended."""
    told = [say(line) for line in lines]
    impersonal = Narrator(say.names)
    own = [text for line, text in zip(lines[:-2], told, strict=False) if text != impersonal(line)]
    skipped = len(told[:-2]) > len(own)
    return [*own, "Later:", *told[-2:]] if skipped else told
