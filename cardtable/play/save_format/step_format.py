"""How a save spells a step. Every tag and every order is written out here, and in docs/formats.md.

Nothing is taken from a class's name or from the order of its fields, so neither can change a save.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from cardtable.play.steps import Step
from cardtable.rules import Card, Move, Phrase, Timer, codes
from cardtable.rules.events import Announced, Event, Moved, Said, Shown, Shuffled, Unpacked


def write_step(step: Step) -> dict[str, Any]:
    """A step as one JSON object."""
    move = step.move
    line = {
        "seat": step.seat,
        "move": [move.verb, codes(move.cards), move.source, move.target, write_value(move.value)],
        "events": [_write_event(event) for event in step.events],
        "set": {name: write_value(value) for name, value in step.fields.items()},
    }
    return line | {"note": write_value(step.note)} if step.note else line


def write_value(value: Any) -> Any:
    """A field's value as JSON. Raises TypeError for a kind that a field may not hold."""
    kind = type(value)
    if value is None or kind in (int, str, bool, float):
        return value
    if kind is tuple:
        return [write_value(each) for each in value]
    if kind is Card:
        return {"card": value.code}
    if kind is Move:
        parts = (value.verb, value.cards, value.source, value.target, value.value)
        return {"move": write_value(parts)}
    if kind is Phrase:
        return {"phrase": write_value((value.template, value.values))}
    if kind is Timer:
        return {"timer": write_value((value.move, value.seconds, value.kind))}
    raise TypeError(f"a {kind.__name__} cannot be saved; use numbers, text, cards and plain tuples")


def _write_event(event: Event) -> list[Any]:
    if isinstance(event, Said):
        return ["said", event.phrase.template, write_value(event.phrase.values), event.seen]
    cards = codes(event.cards)
    if isinstance(event, Moved):
        start = ["moved", event.source, event.indices, cards]
        return [*start, event.target, event.at, event.mark, event.seen, event.placers]
    if isinstance(event, Shown):
        return ["shown", event.zone, event.indices, cards, event.seen, event.mark]
    if isinstance(event, Announced):
        return ["announced", event.zone, event.indices, cards, event.holds, event.seen]
    return ["shuffled" if isinstance(event, Shuffled) else "unpacked", event.zone, cards]


class StepReader:
    """Turns a save's JSON back into steps, with one game's cards."""

    def __init__(self, pack: Mapping[str, Card]) -> None:
        self.pack = pack

    def step(self, line: Mapping[str, Any], again: Callable[[], Mapping[str, Any]]) -> Step:
        """The reverse of `write_step`. `again` gives the line once more when a field is wanted."""
        verb, faces, source, target, given = line["move"]
        cards, value = self.cards(faces), self.value(given)
        return Step(
            seat=line["seat"],
            move=Move(verb=verb, cards=cards, source=source, target=target, value=value),
            events=tuple([self._event(event) for event in line["events"]]),
            fields=_StoredFields(tuple(map(sys.intern, line["set"].keys())), again, self),
            note=self.value(line["note"]) if "note" in line else "",
        )

    def value(self, data: Any) -> Any:
        """The reverse of `write_value`."""
        kind = type(data)
        if kind is list:
            return tuple([self.value(v) if type(v) in (list, dict) else v for v in data])
        if kind is not dict:
            return data
        ((tag, body),) = data.items()
        match tag, self.value(body):
            case "card", code:
                return self.pack[code]
            case "move", (verb, cards, source, target, value):
                return Move(verb=verb, cards=cards, source=source, target=target, value=value)
            case "phrase", (template, values):
                return Phrase(template=template, values=values)
            case "timer", (move, seconds, sort):
                return Timer(move=move, seconds=seconds, kind=sort)
        raise ValueError("it holds a kind of value that no save has")

    def _event(self, parts: list[Any]) -> Event:
        match parts:
            case "said", template, values, seen:
                return Said(phrase=Phrase(template=template, values=self.value(values)), seen=seen)
            case "moved", source, indices, faces, target, at, mark, seen, placers:
                return Moved(
                    source=source,
                    indices=tuple(indices),
                    cards=self.cards(faces),
                    target=target,
                    at=at,
                    mark=mark,
                    seen=tuple(seen),
                    placers=placers,
                )
            case "shown", zone, indices, faces, seen, mark:
                cards = self.cards(faces)
                return Shown(zone=zone, indices=tuple(indices), cards=cards, seen=seen, mark=mark)
            case "announced", zone, indices, faces, holds, seen:
                at, cards = self.value(indices), self.cards(faces)
                return Announced(zone=zone, indices=at, cards=cards, holds=holds, seen=seen)
            case "shuffled", zone, faces:
                return Shuffled(zone=zone, cards=self.cards(faces))
            case "unpacked", zone, faces:
                return Unpacked(zone=zone, cards=self.cards(faces))
        raise ValueError("it holds a kind of event that no save has")

    def cards(self, text: str) -> tuple[Card, ...]:
        """The cards that some codes stand for."""
        return tuple(map(self.pack.__getitem__, text.split())) if text else ()


class _StoredFields(Mapping[str, Any]):
    """Read only when asked for: of a long game's values, a resume needs just the last of each."""

    __slots__ = ("_line", "_names", "_reader")

    def __init__(
        self, names: tuple[str, ...], line: Callable[[], Mapping[str, Any]], reader: StepReader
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
