"""Windows for interrupts: every seat that might answer is asked, whatever it holds."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeVar

from cardtable.kit.options import Options, option
from cardtable.rules import Game, Move, Seat, Together, field

__all__ = ["PASS", "Interruptible", "WindowRules"]

PASS = Move("pass")


class WindowRules(Options):
    """How windows close. A game declares `window_seconds` again with its own range."""

    window: Literal["prompt", "timed"] = option(
        "prompt",
        "Wait for every answer, or run a clock and count silence as a pass.",
        label="Answering out of turn",
        words={"prompt": "wait for everyone", "timed": "against the clock"},
    )
    window_seconds: int = option(
        5,
        "How long you have to answer another player's move.",
        3,
        15,
        label="Time to answer",
        unit="seconds",
        when={"window": "timed"},
    )


RulesT = TypeVar("RulesT", bound=WindowRules)


class Interruptible(Game[RulesT]):
    """A game of turns that can `open_window`, or `call_on` one seat out of turn.

    Of a window's answers, only the first that is not `PASS` is played, and the rest are never
    shown. If all pass, `unanswered` is called.
    """

    window: tuple[Seat, ...] = field(())
    opened_at = field(0)
    called: Seat | None = field(None)

    def open_window(self, seats: Iterable[Seat]) -> None:
        """Ask these seats at once. The earlier a seat comes, the sooner its answer counts."""
        self.window, self.called, self.opened_at = tuple(seats), None, self.step

    def call_on(self, seat: Seat | None) -> None:
        """Wait for this seat, or with None for the one whose turn it is."""
        self.called = seat

    def unanswered(self) -> None:
        """Everyone let the window pass."""
        raise NotImplementedError

    def waiting(self) -> Sequence[Seat]:
        """The seats of an open window, or else the one called on, or else the one on turn."""
        return self.window or (self.turn if self.called is None else self.called,)

    def together(self) -> Together | None:
        """A window's answers are sealed, and under a clock silence is a pass."""
        if not self.window:
            return None
        return Together(PASS, self.options.window_seconds if self.options.window == "timed" else 0)

    def reveal(self, answers: Mapping[Seat, Move]) -> None:
        """Close the window, and play the first answer that is not a pass."""
        self.window = ()
        for seat, move in answers.items():
            if move != PASS:
                super().reveal({seat: move})
                return
        self.unanswered()

    def too_late(self, seat: Seat, move: Move, seen: int) -> bool:
        """An answer meant for one window must not land in the next."""
        return seen < self.opened_at
