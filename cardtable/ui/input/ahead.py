"""What a player has asked for before the table is ready for it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from cardtable.rules import Game, Move, Seat, words
from cardtable.rules.phrases import Words
from cardtable.ui.draw.picture import Spot

SKIP_KEY = "n"


@dataclass
class Ahead:
    """Whatever is asked for lapses at the next deal."""

    move: Move | None = None
    """To be made as soon as it is legal."""
    skipping: bool = False
    """Whether to hurry on to the next deal."""
    spot: Spot | None = None
    """To be picked after the pause that is showing."""
    shuffles: int = 0

    def follow(self, view: Game[Any], seat: Seat) -> None:
        """Drop what the game has overtaken."""
        if view.shuffles != self.shuffles or view.over:
            self.move, self.skipping, self.spot, self.shuffles = None, False, None, view.shuffles
        if self.move != view.in_advance(seat):
            self.move = None

    def buttons(self, view: Game[Any], seat: Seat) -> list[tuple[str, Words]]:
        """What a waiting seat may ask for, with the key for each."""
        if move := view.in_advance(seat):
            template = "Will {0}: cancel that" if self.move else "{0} when my turn comes"
            return [(move.verb[0], words(template, move.verb if self.move else view.label(move)))]
        label = view.skip_label(seat)
        return [(SKIP_KEY, label)] if label and not self.skipping else []

    def press(self, key: str, view: Game[Any], seat: Seat) -> bool:
        """Take the key of one of those buttons; False if it is not one."""
        if key not in dict(self.buttons(view, seat)):
            return False
        if move := view.in_advance(seat):
            self.move = None if self.move else move
        else:
            self.skipping = True
        return True
