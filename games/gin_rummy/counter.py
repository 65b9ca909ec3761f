"""`cardtable score gin`: the melds and deadwood of a hand from a real table."""

from __future__ import annotations

from cardtable.kit.counting import Count, Counter
from cardtable.kit.rummy.solver import solve
from cardtable.rules import Card, codes


def count_gin(cards: list[Card], crib: bool) -> Count:
    """Ten cards as they stand, or eleven after their best discard."""
    if crib:
        raise ValueError("gin has no crib; leave out --crib")
    if len(cards) not in (10, 11):
        raise ValueError(f"a gin hand is 10 cards, or 11 before the discard, not {len(cards)}")
    found = solve(cards, discard=len(cards) == 11)
    fields = {"deadwood": found.points, "melds": [codes(meld).split() for meld in found.melds]}
    rows = [("Set" if meld[0].rank == meld[1].rank else "Run", meld) for meld in found.melds]
    rows += [("Unmelded", found.deadwood)] if found.deadwood else []
    if found.discard:
        fields["discard"] = found.discard.code
        rows.append(("Discard", (found.discard,)))
    lines = [f"{name:9} {' '.join(map(str, group))}" for name, group in rows]
    return Count(fields, [*lines, f"Deadwood  {found.points or '0: gin'}"])


COUNTERS: dict[str, Counter] = {"gin": count_gin}
