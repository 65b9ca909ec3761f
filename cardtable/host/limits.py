"""The host's limits, and the allowances that hold people to them."""

from __future__ import annotations

import time

from pydantic import Field

from cardtable.files import Checked

LAG_CREDIT = 0.3
"""The most of a round trip, in seconds, that is taken off a reaction time."""
GUESS_PERIOD = 600
LONGEST_NOTICE = 300
"""Characters in the message of the day, or in one from the operator."""
ANIMATIONS = 6
"""Flights a second, over all windows. A long motion counts as several, or is cut short."""


class Limits(Checked):
    """Each can be changed with `--limit KEY=VALUE`."""

    connections: int = Field(default=256, ge=1, description="connections in all")
    per_address: int = Field(default=32, ge=1, description="connections from one address")
    logins: int = Field(default=120, ge=1, description="new connections a minute from one address")
    login_seconds: float = Field(default=30, gt=0, description="to log in and ask for a terminal")
    idle_seconds: float = Field(default=1800, gt=0, description="without a key before hanging up")
    tables: int = Field(default=500, ge=1, description="shared tables in all")
    tables_per_address: int = Field(
        default=20, ge=1, description="shared tables made from one address"
    )
    sittings: int = Field(default=30, ge=1, description="tables that one window opens in a minute")
    guesses: int = Field(default=10, ge=1, description="wrong codes or passwords in ten minutes")
    keys_per_second: int = Field(
        default=50, ge=1, description="keys and clicks taken from one window"
    )
    input_bytes: int = Field(default=16384, ge=64, description="typed or pasted in one burst")
    chat_length: int = Field(default=200, ge=1, le=1000, description="characters in a line of chat")
    chat_lines: int = Field(default=20, ge=1, description="lines of chat a minute from one window")
    columns: int = Field(default=250, ge=80, description="the widest window that is drawn")
    rows: int = Field(default=80, ge=24, description="the tallest window that is drawn")
    grace_seconds: float = Field(
        default=60, ge=0, description="before a bot plays for someone away"
    )
    reading_seconds: float = Field(
        default=30, ge=0, description="that a score sheet waits for the rest"
    )
    think_seconds: float = Field(default=60, gt=0, description="for one decision of a bot")
    empty_seconds: float = Field(default=1800, ge=0, description="that an unused table is kept")
    keep_days: float = Field(
        default=14, gt=0, description="that unfinished tables and guests are kept"
    )
    standing_days: float = Field(
        default=90, gt=0, description="that an unused standing table is kept"
    )
    standing_tables: int = Field(default=5, ge=0, description="standing tables for one person")
    saves: int = Field(default=100, ge=1, description="saved games kept for one person")
    people: int = Field(default=5000, ge=1, description="keys and guests whose things are kept")
    warning_seconds: float = Field(default=5, ge=0, description="of warning before the host stops")


class Allowance:
    """Up to `most` at once, and that many again over each `period` seconds."""

    def __init__(self, most: float, period: float) -> None:
        self.most = most
        self.rate = most / period
        self._left = most
        self._counted = time.monotonic()

    @property
    def left(self) -> float:
        """How much could be spent now."""
        now = time.monotonic()
        self._left = min(self.most, self._left + (now - self._counted) * self.rate)
        self._counted = now
        return self._left

    def spend(self, amount: float = 1) -> bool:
        """Take some, or with False, nothing."""
        if self.left < amount:
            return False
        self._left -= amount
        return True

    def owe(self, amount: float) -> None:
        """Take some that is already used, even if that leaves less than nothing."""
        self._left = self.left - amount


class Allowances:
    """An allowance for each address."""

    def __init__(self, most: float, period: float) -> None:
        self._terms = (most, period)
        self._each: dict[str, Allowance] = {}

    def __getitem__(self, address: str) -> Allowance:
        if address not in self._each:
            self._each[address] = Allowance(*self._terms)
        return self._each[address]

    def sweep(self) -> None:
        """Forget the addresses that owe nothing."""
        self._each = {key: each for key, each in self._each.items() if each.left < each.most}
