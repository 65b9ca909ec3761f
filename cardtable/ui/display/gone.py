"""The cards that someone has seen go out of play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from cardtable.play.steps import Step, last_clean_slate
from cardtable.rules import BACK, Card, Zone
from cardtable.rules.events import Moved, as_seen
from cardtable.rules.zones import Eyes


class GoneCards:
    """Follows what these eyes saw laid on some piles, and taken off them again."""

    def __init__(self, eyes: Eyes, piles: Sequence[str]) -> None:
        self.eyes = eyes
        self._seen: dict[str, Counter[Card]] = {name: Counter() for name in piles}
        self._followed = 0
        self._last: Step | None = None

    def after(self, steps: Sequence[Step], zones: Mapping[str, Zone]) -> Counter[Card]:
        """The cards that were seen to go and have not come back. `zones` are a view's."""
        if self._followed > len(steps) or steps[self._followed - 1] is not self._last:
            self._seen = {name: Counter() for name in self._seen}
            self._followed, _ = last_clean_slate(steps, range(1, len(steps))) or (0, 0)
        for step in steps[self._followed :]:
            for event in step.events:
                if type(event) is Moved and type(seen := as_seen(event, self.eyes, zones)) is Moved:
                    self._follow(seen)
        self._followed, self._last = len(steps), steps[-1]
        gone = Counter[Card]()
        for name, cards in self._seen.items():
            gone += cards | Counter(card for card in zones[name] if card is not BACK)
        return gone

    def _follow(self, event: Moved) -> None:
        faces = Counter(card for card in event.cards if card is not BACK)
        if event.source in self._seen:
            # An unseen card may be any of the pile's, so none is known to be there any longer.
            left = self._seen[event.source] - faces
            self._seen[event.source] = Counter() if BACK in event.cards else left
        if event.target in self._seen:
            self._seen[event.target] += faces
