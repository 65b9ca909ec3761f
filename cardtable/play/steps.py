"""A step of a game, and how a save spells one."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardtable.rules import Card, Game, Move, Phrase, Seat, Timer, Words, codes
from cardtable.rules.events import Announced, Event, Moved, Said, Shown, Shuffled, Unpacked, enact


class Step(NamedTuple):
    """A move and all that it did. Step 0 is the deal; `note` is the controller's own remark."""

    seat: Seat
    move: Move
    events: tuple[Event, ...]
    fields: Mapping[str, Any]
    note: Words = ""

    def repeat(self, game: Game[Any]) -> None:
        """Apply the effects without running the rules."""
        for event in self.events:
            enact(event, game.zones)
        vars(game).update(self.fields)


class Misfit(ValueError):
    """A recorded step cannot be applied."""

    def __init__(self, step: int, why: str) -> None:
        super().__init__(why)
        self.step = step


def repeat_all(steps: Sequence[Step], game: Game[Any]) -> None:
    """Apply many steps' effects, setting each field only to its last value."""
    last: dict[str, int] = {}
    number = 0
    try:
        for number, step in enumerate(steps):
            for event in step.events:
                enact(event, game.zones)
            last |= dict.fromkeys(step.fields, number)
        for name, number in last.items():
            if name not in game.field_plans:
                raise ValueError("it sets something that this game does not have")
            setattr(game, name, steps[number].fields[name])
    except UNREADABLE as error:
        raise Misfit(number, why_unreadable(error)) from None


UNREADABLE = (LookupError, TypeError, ValueError, AttributeError, RecursionError)
"""What JSON of the wrong shape raises when it is taken for a step."""


def why_unreadable(error: Exception) -> str:
    """Our own complaint, or a general one for Python's."""
    return str(error) if type(error) is ValueError else "it does not fit this game"


def write_value(value: Any) -> Any:
    """A field's value as JSON. Raises TypeError for a kind that a field may not hold."""
    kind = type(value)
    if value is None or kind in (int, str, bool, float):
        return value
    if kind is tuple:
        return [write_value(each) for each in value]
    if kind is Card:
        return {"card": value.code}
    if kind in (Move, Phrase, Timer):
        return {kind.__name__.lower(): [write_value(each) for each in value]}
    raise TypeError(f"a {kind.__name__} cannot be saved; use numbers, text, cards and plain tuples")


def write_step(step: Step) -> dict[str, Any]:
    """A step as one JSON object."""
    verb, cards, source, target, value = step.move
    line = {
        "seat": step.seat,
        "move": [verb, codes(cards), source, target, write_value(value)],
        "events": [_write_event(event) for event in step.events],
        "set": {name: write_value(value) for name, value in step.fields.items()},
    }
    return line | {"note": write_value(step.note)} if step.note else line


def _write_event(event: Event) -> list[Any]:
    if type(event) is Said:
        return ["said", event.phrase.template, write_value(event.phrase.values), event.seen]
    parts = event._asdict()
    return [type(event).__name__.lower(), *(parts | {"cards": codes(parts["cards"])}).values()]


class Reader:
    """Turns a save's JSON back into steps, with one game's cards."""

    def __init__(self, pack: Mapping[str, Card]) -> None:
        self.pack = pack

    def cards(self, text: str) -> tuple[Card, ...]:
        """Cards from their codes."""
        return tuple(map(self.pack.__getitem__, text.split())) if text else ()

    def value(self, data: Any) -> Any:
        """The reverse of `write_value`."""
        kind = type(data)
        if kind is list:
            return tuple([self.value(v) if type(v) in (list, dict) else v for v in data])
        if kind is not dict:
            return data
        ((tag, body),) = data.items()
        return self.pack[body] if tag == "card" else _TAGGED[tag](*self.value(body))

    def step(self, line: Mapping[str, Any], again: Callable[[], Mapping[str, Any]]) -> Step:
        """The reverse of `write_step`. `again` gives the line once more when a field is wanted."""
        verb, cards, source, target, value = line["move"]
        return Step(
            line["seat"],
            Move(verb, self.cards(cards), source, target, self.value(value)),
            tuple([self._event(*event) for event in line["events"]]),
            _StoredFields(tuple(map(sys.intern, line["set"].keys())), again, self),
            self.value(line["note"]) if "note" in line else "",
        )

    def _event(self, kind: str, *parts: Any) -> Event:
        if kind == "said":
            return Said(Phrase(parts[0], self.value(parts[1])), parts[2])
        if kind == "moved":
            source, indices, cards, target, at, mark, seen, placers = parts
            faces = self.cards(cards)
            return Moved(source, tuple(indices), faces, target, at, mark, tuple(seen), placers)
        if kind in ("shuffled", "unpacked"):
            return (Shuffled if kind == "shuffled" else Unpacked)(parts[0], self.cards(parts[1]))
        zone, indices, cards, *rest = parts
        event: Event = _TAGGED[kind](zone, self.value(indices), self.cards(cards), *rest)
        return event


class _StoredFields(Mapping[str, Any]):
    """Read only when asked for: of a long game's values, a resume needs just the last of each."""

    __slots__ = ("_line", "_names", "_reader")

    def __init__(
        self, names: tuple[str, ...], line: Callable[[], Mapping[str, Any]], reader: Reader
    ) -> None:
        self._names, self._line, self._reader = names, line, reader

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            raise KeyError(name)
        return self._reader.value(self._line()["set"][name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


_TAGGED: dict[str, Any] = {
    kind.__name__.lower(): kind for kind in (Move, Phrase, Timer, Shown, Announced)
}
