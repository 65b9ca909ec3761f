"""Typing what is written on the table: a pile's digit, a square such as b3, or a card's rank."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cardtable.rules import ACE, QUEEN, RANK_CODES, Game
from cardtable.ui.draw.picture import Spot

RANK_KEYS = {code.lower(): rank for rank, code in enumerate(RANK_CODES) if code}
RANK_KEYS |= {"t": 10, "0": 10, "1": ACE}
_GO_ONLY = {"q": QUEEN, "1": ACE}
"""These never pick: the first also leaves the table, and the second may be the start of 10."""


class Named(NamedTuple):
    """What some keys stand for. Unless it is `sure`, the cursor only goes there."""

    spot: Spot | None
    sure: bool


class LabelTyping:
    """Gathers keys into a label. `typed` holds them while more may follow."""

    def __init__(self) -> None:
        self.typed = ""

    def press(
        self, key: str, usable: Mapping[str, Named], others: Mapping[str, Named]
    ) -> Named | None:
        """What the keys so far name, or None if this key is part of no label.

        A label that can be used now goes before one that cannot, so `1` waits for `0` when only
        slot 10 will do.
        """
        before, self.typed = self.typed, ""
        if len(key) != 1:
            return None
        for typed in dict.fromkeys((before + key, key)):
            for labels in (usable, others):
                longer = any(label != typed and label.startswith(typed) for label in labels)
                if longer and (labels is usable or typed not in labels):
                    self.typed = typed
                    return Named(labels[typed].spot if typed in labels else None, False)
                if typed in labels:
                    self.typed = typed if longer else ""
                    return labels[typed]
        return None


def rank_labels(
    view: Game[Any], spots: Iterable[Spot], cursor: Spot | None, typed: str, *, alike: bool
) -> dict[str, Named]:
    """The card among these that each rank's key goes to, unless they are all `alike`.

    Of several, the key pressed again goes to the next, and a suit's letter after it picks that one.
    """
    by_rank: dict[int, list[Spot]] = {}
    for spot in spots:
        zone = view.zones.get(spot.name)
        if zone and spot.at >= 0 and zone[spot.at].suit:
            by_rank.setdefault(zone[spot.at].rank, []).append(spot)
    labels = {}
    for key, rank in RANK_KEYS.items():
        if same := by_rank.get(rank):
            at = same.index(cursor) + (typed == key) if cursor in same else 0
            sure = key not in _GO_ONLY and (alike or len(same) == 1)
            labels[key] = Named(same[at % len(same)], sure)
            for spot in () if sure else same:
                labels[key + view.zones[spot.name][spot.at].suit.lower()] = Named(spot, True)
    return labels
