"""The terms of betting: stakes, the sizes on offer, and the public record of each turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

from cardtable.rules import Amount, Move, Seat

__all__ = ["FOLD", "NO_HABITS", "OPENING", "Stakes"]

CHECK: Final = Move("check")
CALL: Final = Move("call")
FOLD: Final = Move("fold")
VERBS: Final = ("check", "bet", "fold", "call", "raise")

OPENING, QUIET, KEEN, PRESSED = range(4)
"""A seat's footing: yet to put chips in, in the first round or since; in; or raised after a bet."""
Habits = tuple[int, ...]
"""A count for each verb on each footing."""
NO_HABITS: Final[Habits] = (0,) * 4 * len(VERBS)

Action = tuple[int, Seat, int, str, int, int]
"""The round, seat, footing and verb; the chips called or raised by; and the pot beneath them."""


class Stakes(NamedTuple):
    """`unit` is the least bet and any big blind. `cap` is the bets to a fixed-limit round."""

    unit: int
    ante: int = 0
    blinds: bool = True
    cap: int | None = None

    def __str__(self) -> str:
        return self.in_words(self.unit // 2)

    def in_words(self, small_blind: int, big_blind_ante: int = 0) -> str:
        """As a title bar gives them."""
        parts = [f"blinds {small_blind}/{self.unit}"] if self.blinds else []
        parts += [f"ante {self.ante}"] if self.ante else []
        parts += [f"big-blind ante {big_blind_ante}"] if big_blind_ante else []
        if not self.blinds:
            parts.append(f"bets {self.unit}/{2 * self.unit}" if self.cap else f"bets {self.unit}+")
        return ", ".join(parts)


def no_limit_sizes(least: int, most: int, high: int, pot: int) -> Amount:
    """What a seat may raise to over the bet `high`, where a call would make the pot `pot`."""
    half = min(max(high + pot // 2, least), most)
    whole = min(max(high + pot, least), most)
    marks = (("Min", least), ("½ pot", half), ("Pot", whole), ("All in", most))
    return Amount(least, most, marks=marks)


def footing_after(actions: Sequence[Action], street: int, seat: Seat) -> int:
    """How far into the hand a seat's next turn is, after these turns."""
    for when, who, _, verb, chips, _ in reversed(actions):
        if street and not when:
            break
        if who == seat and chips:
            return PRESSED if when == street and verb != "call" else KEEN
    return QUIET if street else OPENING


def counted(habits: Habits, footing: int, verb: str) -> Habits:
    """A seat's habits, with one more use of this verb on this footing."""
    counts = list(habits)
    counts[footing * len(VERBS) + VERBS.index(verb)] += 1
    return tuple(counts)
