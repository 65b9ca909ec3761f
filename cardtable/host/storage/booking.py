"""What is kept on disk about a shared table, beside the journal of its game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, Field

from cardtable.catalog import Entry
from cardtable.play.setup import Level, Player, Setup, new_setup, seat_players
from cardtable.settings import Pace
from cardtable.ui.text.option_values import applying, options_in_words, preset_name

SAVE_NAME = r"^[\w-]*$"
TAG = "booking"
"""In a journal's header, enough of its booking to set the table out again."""


class Chair(BaseModel):
    """A bot's, a person's, or with neither, open to whoever comes."""

    level: Level | None = None
    person: str = Field(default="", pattern=r"^[a-z0-9-]*$")
    name: str = ""
    left: bool = False
    """Whether they got up, rather than being cut off."""
    to_be_told: bool = False
    """Whether they have yet to hear that the table was rebuilt."""

    @property
    def open(self) -> bool:
        """Whether anyone may sit here."""
        return not self.level and not self.person and not self.name

    @property
    def unclaimed(self) -> bool:
        """Whether a damaged file has left only the name of who sat here."""
        return not self.level and not self.person and bool(self.name)


class Booking(BaseModel):
    """It has no place for a seed or a deck, so nobody can choose those for a shared table."""

    version: int = Field(default=1, le=1)
    game: str
    preset: str = ""
    changes: dict[str, Any] = {}
    chairs: list[Chair]
    public: bool = False
    clock: int = Field(default=0, ge=0)
    pace: Pace = "normal"
    hints: bool = True
    """Whether the players may have help during play."""
    code: str = Field(default="", pattern=r"^[A-Z]*$")
    address: str = ""
    save: str = Field(default="", pattern=SAVE_NAME)
    """The journal's name, once the cards are dealt."""
    over: bool = False
    copies_due: bool = False
    """Whether the finished game has yet to reach everyone's own saves."""
    used: float = 0.0

    @property
    def in_play(self) -> bool:
        """Whether there is a game to go on with."""
        return bool(self.save) and not self.over

    @property
    def given_up(self) -> bool:
        """Whether everyone got up of their own accord."""
        return all(chair.left for chair in self.chairs if chair.person)

    @property
    def company(self) -> str:
        """The people who have seats."""
        return ", ".join(chair.name for chair in self.chairs if chair.person)

    @property
    def stage(self) -> str:
        """How far the table has got."""
        if self.save:
            return "game over" if self.over else "playing"
        free = sum(chair.open for chair in self.chairs)
        return f"{free} open seat{'s' * (free > 1)}" if free else "about to deal"

    def terms(self, entry: Entry) -> str:
        """The version, the house rules that differ from it, and the clock."""
        options = {key: info.default for key, info in entry.options.model_fields.items()}
        options |= entry.manifest.presets.get(self.preset, {}) | self.changes
        keys = applying(entry, options, len(self.chairs))
        rules = options_in_words(entry, {key: options[key] for key in keys if key in self.changes})
        clock = [f"{self.clock} s a turn"] if self.clock else []
        return "; ".join(
            [f"Version: {preset_name(entry, self.preset or entry.preset())}", *rules, *clock]
        )

    def retire(self) -> None:
        """Keep this only until its game has been copied to its players."""
        self.over, self.copies_due, self.public, self.used = True, True, False, 0.0
        self.chairs = [chair.model_copy(update={"left": True}) for chair in self.chairs]

    def as_tags(self) -> dict[str, str]:
        """What the table's journal is to say of it. People's own copies leave this out."""
        kept = {"code", "changes", "chairs", "public", "clock", "pace", "hints"}
        return {TAG: self.model_dump_json(include=kept)}

    def setup(self, entry: Entry, players: Sequence[Player], plain: bool = False) -> Setup:
        """A fresh deal of this table's game, or a Problem if these players cannot play it."""
        preset = self.preset or None
        return new_setup(entry, players, preset=preset, changes=self.changes, plain=plain)


def book(
    entry: Entry, levels: Sequence[Level | None], preset: str, changes: Mapping[str, Any]
) -> Booking:
    """A checked request for a table. None is a seat for a person."""
    chairs = [Chair(level=level) for level in levels]
    booking = Booking(game=entry.id, preset=preset, changes=dict(changes), chairs=chairs)
    trial = booking.setup(entry, seat_players([each or f"P{n}" for n, each in enumerate(levels)]))
    usual = entry.configure(trial.preset).model_dump(mode="json")
    booking.preset = trial.preset
    booking.changes = {key: value for key, value in trial.options.items() if value != usual[key]}
    return booking
