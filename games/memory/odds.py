"""What a Memory position is worth when nobody forgets and a pair earns another go.

Only two things matter about each kind of card: how many are left, and how many of those have been
seen. Against a rival, worth is the pairs that the player to move gains on them. Alone, it is the
pairs to come less the misses.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache

Count = tuple[int, int]
"""Cards of one kind on the table, and how many of them have been seen."""
Table = tuple[Count, ...]


def _plus(table: Table, left: int, seen: int) -> Table:
    return tuple(sorted((*table, (left, seen)))) if left else table


def _unseen(table: Table) -> int:
    return sum(left - seen for left, seen in table)


def _new_cards(table: Table) -> Iterator[tuple[int, Table, Count]]:
    """Each way to turn an unseen card: how many cards do it, the other kinds, and its own."""
    for (left, seen), kinds in Counter(table).items():
        if left > seen:
            at = table.index((left, seen))
            yield kinds * (left - seen), table[:at] + table[at + 1 :], (left, seen + 1)


@cache
def to_move(table: Table, alone: bool) -> float:
    """Before the first card: take any pair that is known, or else turn a new card."""
    for at, (left, seen) in enumerate(table):
        if seen >= 2:
            return matched(table[:at] + table[at + 1 :], (left, seen), alone)
    return exploring(table, alone) if table else 0.0


def exploring(table: Table, alone: bool) -> float:
    """The first card will be one that nobody has seen."""
    ways = _new_cards(table)
    return sum(n * turned(others, own, alone) for n, others, own in ways) / _unseen(table)


def turned(others: Table, own: Count, alone: bool) -> float:
    """The first card is up, and counted as seen in `own`."""
    if own[1] >= 2:
        return matched(others, own, alone)
    guess = guessing(others, own, alone)
    return max(guess, missed(others, own, alone)) if any(seen for _, seen in others) else guess


def matched(others: Table, own: Count, alone: bool) -> float:
    """The second card will be the first one's partner."""
    return 1 + to_move(_plus(others, own[0] - 2, own[1] - 2), alone)


def missed(others: Table, own: Count, alone: bool) -> float:
    """The second card will be a miss that shows nothing more than these counts."""
    after = to_move(_plus(others, *own), alone)
    return after - 1 if alone else -after


def guessing(others: Table, own: Count, alone: bool) -> float:
    """The second card will be one that nobody has seen."""
    partners = own[0] - own[1]
    total = partners * matched(others, (own[0], own[1] + 1), alone) if partners else 0.0
    for cards, rest, other in _new_cards(others):
        total += cards * missed(_plus(rest, *other), own, alone)
    return total / (partners + _unseen(others))
