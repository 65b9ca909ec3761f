"""Turns phrases into sentences, and steps into a seat's log."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from cardtable.errors import Problem
from cardtable.play.steps import Step
from cardtable.rules import TABLE, Card, Phrase, Seat, Words
from cardtable.rules.events import Moved, Said
from cardtable.rules.zones import Eyes

_PART = re.compile(r"@(\d)('s)?|\{(\d+)(?: ([^{}]+))?\}|\[([a-z']*)(?:\|([a-z']*))?\]")


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """Items as "a, b and c"."""
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


class Narrator:
    """Speaks to one seat, as "you", or with `me` as None to a room."""

    def __init__(self, names: Sequence[str], me: Seat | None = None) -> None:
        self.names = names
        self.me = me

    def __call__(self, text: Words | int, *, opening: bool = True) -> str:
        """The sentence. Values are put in last, so nothing in them is ever read as a template."""
        if not isinstance(text, Phrase):
            return str(text)
        singular = True

        def fill(part: re.Match[str]) -> str:
            nonlocal singular
            who, owns, index, noun, one, many = part.groups()
            before = text.template[: part.start()].rstrip()
            starts = before[-1] in ".!?" if before else opening
            if who is not None:
                value = text.values[int(who)]
                seats = (value,) if isinstance(value, int) else value
                singular = len(seats) == 1 and seats[0] != self.me
                return self._who(seats, bool(owns), starts)
            if index is None:
                return one if singular else many or ""
            value = text.values[int(index)]
            if noun:
                return f"{value} {noun}{'' if value == 1 else 'es' if noun[-1] in 'sx' else 's'}"
            return self._value(value, starts)

        try:
            return _PART.sub(fill, text.template)
        except (IndexError, TypeError) as error:
            raise Problem(f"the words {text.template!r} do not fit their values") from error

    def _who(self, seats: Sequence[Seat], owns: bool, starts: bool) -> str:
        you = "your" if owns else "you"
        names = [self.names[seat] + "'s" * owns for seat in seats if seat != self.me]
        if self.me in seats:
            names.insert(0, you.capitalize() if starts else you)
        return listed(names) or ("Nobody" if starts else "nobody")

    def _value(self, value: Any, starts: bool) -> str:
        if isinstance(value, Phrase):
            return self(value, opening=starts)
        if not isinstance(value, tuple):
            return str(value)
        if all(isinstance(each, Card) for each in value):
            return (" " if all(each.suit for each in value) else ", ").join(map(str, value))
        return ", ".join(self._value(each, starts and not n) for n, each in enumerate(value))


def spoken(step: Step, eyes: Eyes) -> Iterator[Words]:
    """What these eyes are told of a step. If the rules say nothing, its visible cards are named."""
    said = [event for event in step.events if type(event) is Said]
    # A line for all but some seats stands in for their own, so eyes that include one skip it.
    yield from (e.phrase for e in said if e.seen & eyes and (e.seen > 0 or not ~e.seen & eyes))
    moved = [event for event in step.events if type(event) is Moved]
    if moved and not said and step.seat != TABLE and step.move.verb:
        first = moved[0]
        faces = tuple(c for c, seen in zip(first.cards, first.seen, strict=True) if seen & eyes)
        place = first.target.split(".")[0].replace("_", " ")
        what = Phrase("{0}", (faces,)) if faces else Phrase("{0 card}", (len(first.cards),))
        # The seat that opens sealed answers only answered last; the cards may be anyone's.
        template = "To the {2}: {1}." if "answers" in step.fields else "@0 move[s] {1} to the {2}."
        yield Phrase(template, (step.seat, what, place))
    if step.note:
        yield step.note
