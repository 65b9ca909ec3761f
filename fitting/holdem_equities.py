"""The all-in equity of each hold'em starting hand against each other: two minutes of CPU.

    pip install -e ".[arena]"
    python -m fitting.holdem_equities

Every two hands meet on each of many random boards, which leaves an error of about 0.002.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from cardtable.kit.bots.poker.holdem import starting_hands
from cardtable.kit.bots.poker.holdem.starting_hands import COMBO_KINDS, COMBOS, KINDS, WAYS
from cardtable.kit.poker import ranking
from cardtable.rules import PACK

Floats = NDArray[np.floating[Any]]
BOARDS = 50_000


def write_tables(archive: str, tables: Mapping[str, object]) -> None:
    """Store tables beside the bot. The same tables give the same bytes."""
    with ZipFile(Path(starting_hands.__file__).with_name(archive), "w") as file:
        for name, table in tables.items():
            text = json.dumps(table, separators=(",", ":"))
            file.writestr(ZipInfo(f"{name}.json"), text, ZIP_DEFLATED, 9)


def sampled_equities(boards: int) -> Floats:
    """Count wins between all hands at once, then take away those between hands that clash."""
    cards = [ranking.tally([c]) for c in sorted(PACK, key=lambda c: (ranking.height(c), c.suit))]
    hands = [cards[first] + cards[second] for first, second in COMBOS]
    holds = np.zeros((len(COMBOS), 52), np.float32)
    np.put_along_axis(holds, np.array(COMBOS), 1, axis=1)
    one, other = np.nonzero(np.triu(holds @ holds.T, 1))
    kinds, size = np.array(COMBO_KINDS), len(KINDS)
    lead, clashes = np.zeros((size, size)), np.zeros(len(one), np.float32)
    rng = np.random.default_rng(0)
    for _ in range(boards):
        drawn = rng.choice(52, 5, replace=False)
        board, free = sum(cards[at] for at in drawn), ~holds[:, drawn].any(axis=1)
        rated = [ranking.rate(board + hands[at]) for at in np.flatnonzero(free).tolist()]
        levels, level = np.unique(rated, return_inverse=True)
        counts = np.bincount(level * size + kinds[free], minlength=len(levels) * size)
        table = counts.reshape(-1, size).astype(np.float32)
        lead += table.T @ (table.cumsum(axis=0) - table)
        ranked = np.zeros(len(COMBOS), np.float32)
        ranked[free] = level + 1
        first, second = ranked[one], ranked[other]
        clashes += np.sign((first - second) * first * second)
    np.subtract.at(lead, (kinds[one], kinds[other]), clashes)
    pairs = np.array([starting_hands.ways_beside(kind) for kind in KINDS]) * np.c_[list(WAYS)]
    misses_both = np.prod([(48 - at) / (52 - at) for at in range(5)])
    equities: Floats = 0.5 + (lead - lead.T) / (2 * boards * misses_both * pairs)
    return equities


def order_of(equities: Floats) -> list[int]:
    """Best first, against a range that leans more and more to the better hands."""
    plays = np.array([starting_hands.playability(kind) for kind in KINDS])
    shares = starting_hands.realised(equities, plays[:, None] / plays, 0.5, last=True)
    weights = ways = np.array(WAYS, float)
    for _ in range(10):
        order = np.argsort(-(shares @ weights), kind="stable")
        weights = ways.copy()
        weights[order] *= np.exp(-ways[order].cumsum() / (0.25 * len(COMBOS)))
    return [int(kind) for kind in order]


def main() -> None:
    """Write the equities below the diagonal, in ten-thousandths, and the order."""
    equities = sampled_equities(BOARDS)
    below = [[round(10_000 * each) for each in equities[kind, :kind]] for kind in KINDS]
    write_tables(starting_hands.EQUITIES_FILE, {"equities": below, "order": order_of(equities)})


if __name__ == "__main__":
    main()
