"""Hints in lines of text: a move and its reason, or every move that was weighed."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardtable.errors import Problem
from cardtable.play.bots import Choice
from cardtable.play.bots.comparison import Comparison
from cardtable.play.consulting import NO_HINT
from cardtable.play.live import LiveTable
from cardtable.rules import Move, Seat
from cardtable.ui.display.table_display import TableDisplay
from cardtable.ui.plain.spoken_moves import SpokenMoves
from cardtable.ui.text.hint_words import NO_FIGURES
from cardtable.ui.text.move_names import with_reason

HINT_WORDS, COMPARE = ("hint", "h"), "compare"
HINT_HELP = "hint suggests a move, and an empty line then plays it. compare weighs your moves. "
PLAYS_IT = "An empty line plays it."


def ordinal(number: int) -> str:
    """Rows go by these, because a bare number is one of the table's own choices."""
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


class PlainHints:
    """`proposed` is what an empty line plays: a seat, its move, and the step that it saw."""

    def __init__(self, live: LiveTable, table: TableDisplay, say: Callable[..., None]) -> None:
        self._live = live
        self._table = table
        self._say = say
        self.proposed: tuple[Seat, Move, int] | None = None
        self._listed: dict[str, tuple[Seat, Move, int]] = {}

    def forget(self) -> None:
        """The position has changed."""
        self.proposed, self._listed = None, {}

    def takes(self, word: str) -> bool:
        """Whether this asks for a hint, or names a row of the last comparison."""
        return word in (*HINT_WORDS, COMPARE, *self._listed)

    async def answer(self, word: str, *seats: Seat) -> None:
        """Answer a word that it `takes`, for the first of these seats that has a move."""
        if word in self._listed:
            seat, move, _ = self.proposed = self._listed[word]
            self._say(f"{self._name(seat, move)}. {PLAYS_IT}")
            return
        if not self._live.controller.entry.manifest.bots:
            self._say("This game has no hints. Type a number to choose.")
            return
        self.proposed = None
        try:
            seat, choice = await self._first_with_a_move(seats, compare=word == COMPARE)
        except Problem as problem:
            self._say(str(problem))
            return
        say = self._table.say
        if choice.move is None:
            self._say(f"Hint: {say(choice.reason) or 'wait. An empty line waits.'}")
            return
        self.proposed = (seat, choice.move, self._table.view.step)
        if choice.comparison:
            self._read_out(seat, choice.comparison)
            return
        advice = with_reason(self._name(seat, choice.move), say(choice.reason))
        who = f" for {say.names[seat]}" if seats[1:] else ""
        offers = choice.has_alternatives and word != COMPARE
        more = f" Type {COMPARE} for every move weighed." if offers else ""
        nothing = f"{NO_FIGURES} " if word == COMPARE else ""
        self._say(f"{nothing}Hint{who}: {advice} {PLAYS_IT}{more}")

    async def _first_with_a_move(
        self, seats: Sequence[Seat], *, compare: bool
    ) -> tuple[Seat, Choice]:
        for seat in seats:
            if (choice := await self._live.hint(seat, compare=compare)) is None:
                raise Problem(NO_HINT)
            if choice.move is not None:
                break
        assert choice is not None
        return seat, choice

    def _read_out(self, seat: Seat, comparison: Comparison) -> None:
        say, self._listed = self._table.say, {}
        for number, (move, cells) in enumerate(comparison.rows, 1):
            self._listed[ordinal(number)] = (seat, move, self._table.view.step)
            pairs = zip(comparison.heads, map(say, cells), strict=True)
            figures = ", ".join(f"{head.lower()} {cell}" for head, cell in pairs if cell)
            self._say(f"{ordinal(number)}, {self._name(seat, move)}: {figures}.")
        others = " Type 2nd, and so on, to choose another." if comparison.rows[1:] else ""
        self._say(f"{comparison.note} An empty line plays the 1st.{others}".lstrip())

    def _name(self, seat: Seat, move: Move) -> str:
        return SpokenMoves(self._table.view, self._table.say, seat).name(move)
