"""A step of a game, and applying recorded steps without running the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, overload

from cardtable.rules import Game, Move, Seat, Words
from cardtable.rules.events import Event, Shuffled, Unpacked, enact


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


class StepList(Sequence[Step]):
    """A game's steps. One that is held as its line's number is read when it is first looked at.

    A slice reads nothing, and `read` must give the same object every time.
    """

    def __init__(
        self, held: Iterable[Step | int] = (), read: Callable[[int], Step] | None = None
    ) -> None:
        self._held = list(held)
        self._read = read

    def _step(self, held: Step | int) -> Step:
        if isinstance(held, Step):
            return held
        assert self._read is not None
        return self._read(held)

    @overload
    def __getitem__(self, at: int) -> Step: ...
    @overload
    def __getitem__(self, at: slice) -> StepList: ...
    def __getitem__(self, at: int | slice) -> Step | StepList:
        if isinstance(at, slice):
            return StepList(self._held[at], self._read)
        return self._step(self._held[at])

    def __len__(self) -> int:
        return len(self._held)

    def __iter__(self) -> Iterator[Step]:
        return map(self._step, self._held)

    def __add__(self, later: StepList) -> StepList:
        return StepList(self._held + later._held, self._read or later._read)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StepList | list) and list(self) == list(other)

    __hash__ = None  # type: ignore[assignment]

    def split_after(self, last: int) -> tuple[StepList, StepList]:
        """The steps up to and with this one, and the rest."""
        if not 0 <= last < len(self):
            raise ValueError("it goes to a step that was never made")
        return self[: last + 1], self[last + 1 :]

    def append(self, step: Step | int) -> None:
        """Add a step, or the number of its line."""
        self._held.append(step)


def last_clean_slate(steps: Sequence[Step], among: range) -> tuple[int, int] | None:
    """The step and event where the whole pack was last shuffled in the stock, wiping all memory."""
    unpacked = steps[0].events[0] if among else None
    whole = (unpacked.zone, len(unpacked.cards)) if type(unpacked) is Unpacked else None
    for number in reversed(among):
        for at, event in enumerate(steps[number].events):
            if type(event) is Shuffled and (event.zone, len(event.cards)) == whole:
                return number, at
    return None


class Misfit(ValueError):
    """A recorded step cannot be applied."""

    def __init__(self, step: int, why: str) -> None:
        super().__init__(why)
        self.step = step


def repeat_all(steps: Sequence[Step], game: Game[Any], first: int = 0) -> None:
    """Apply the steps' effects from the `first` on, setting each field only to its last value."""
    last: dict[str, int] = {}
    number = 0
    try:
        for number, step in enumerate(steps[first:], first):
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
