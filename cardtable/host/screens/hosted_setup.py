"""The set-up form on a host, where seats may be kept for friends."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomPage
from cardtable.host.storage.booking import book
from cardtable.play.setup import LEVELS, Level, seat_players
from cardtable.settings import Pace
from cardtable.ui.screens.setup import SetupScreen
from cardtable.ui.widgets.form import Row, rotate

HERE, PRIVATE, PUBLIC = "this keyboard only", "friends, by code", "anyone, in the lobby"
_COMPANY = {
    HERE: "A game of your own, saved for you. Use the arrows to invite people.",
    PRIVATE: "You get a short code to pass on. Bots fill any seats left open.",
    PUBLIC: "The lobby lists this table. Bots fill any seats left open.",
}
CLOCKS = (0, 15, 30, 60, 120)
MOST_NAMED_RULES = 20


class HostedSetup(RoomPage, SetupScreen):
    """`bots` are the seats of a shared table that are not open to people."""

    def __init__(self, entry: Entry, visit: Visit) -> None:
        super().__init__(entry, visit.profile)
        self.visit = visit
        self.company = PRIVATE if entry.usual_seats() > 1 else HERE
        self.clock = 0
        self.pace = visit.profile.settings.pace
        self.bots: dict[int, Level | None] = {}

    def catch_up(self) -> None:
        self.warning = self.visit.room.without_paths(self.warning)

    def rows(self) -> list[Row]:
        deal, *rest = super().rows()
        if len(self.named) >= MOST_NAMED_RULES:
            rest = [row for row in rest if not row.act]
        about = _COMPANY[self.company]
        company = Row("Who plays", self.company, about, self._stepper("company", [*_COMPANY]))
        if self.company == HERE:
            return [deal, company, *rest]
        return [deal._replace(label="Set out the table"), company, *rest]

    def seat_rows(self) -> list[Row]:
        if self.company == HERE:
            return super().seat_rows()
        rows = [Row("  Seat 1", self.visit.name, "This seat is yours.")]
        for at in range(1, len(self.seats)):
            level = self.bots.get(at)
            step = partial(self._next_bot, at) if self.entry.manifest.bots else None
            who = f"computer, {level}" if level else "open to a friend"
            rows.append(Row(f"  Seat {at + 1}", who, "A person or a computer player.", step))
        clock = f"{self.clock} seconds" if self.clock else "none"
        timed = "When someone's time runs out, a bot plays that turn for them."
        paced = "How long bots and the dealer pause."
        return [
            *rows,
            Row("Turn clock", clock, timed, self._stepper("clock", CLOCKS)),
            Row("Pace", self.pace, paced, self._stepper("pace", get_args(Pace))),
        ]

    def _stepper(self, name: str, choices: Sequence[Any]) -> partial[None]:
        return partial(self._step, name, choices)

    def _step(self, name: str, choices: Sequence[Any], way: int) -> None:
        setattr(self, name, rotate(choices, getattr(self, name), way))

    def _next_bot(self, at: int, way: int) -> None:
        self.bots[at] = rotate((None, *LEVELS[1:], LEVELS[0]), self.bots.get(at), way)

    def start(self) -> None:
        if self.company == HERE:
            super().start()
            return
        levels = [self.bots.get(at) for at in range(len(self.seats))]
        try:
            booking = book(self.entry, levels, self.preset, self.values)
            booking.public, booking.clock = self.company == PUBLIC, self.clock
            booking.pace = self.pace
            self.visit.set_out(booking)
            with contextlib.suppress(Problem):
                setup = booking.setup(self.entry, seat_players(self.seats))
                self.profile.rule_book.remember(self.entry, setup, self.seats)
        except Problem as problem:
            self.warning = str(problem)
        else:
            self.app.switch_screen(self.app.shared_table())
