"""Conformance: the rules of input, tried on the table screen itself with no terminal."""

from __future__ import annotations

import os
from collections.abc import Callable
from copy import deepcopy
from functools import cached_property
from pathlib import Path

from cardtable.catalog import Catalog
from cardtable.home import Home
from cardtable.play.controller import Controller
from cardtable.play.live import LiveTable, Reply
from cardtable.rules import Move, Seat
from cardtable.testing.driver import Unreachable, next_click
from cardtable.testing.failure import expect
from cardtable.ui.draw.palette import Terminal
from cardtable.ui.profile import Profile
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.table.fitting import Fitting
from cardtable.ui.widgets.double_clicks import DoubleClicks
from cardtable.ui.widgets.frame import SMALLEST

MOST_LABELS = 4


class _InstantTable(LiveTable):
    """Makes each move at once, and has no bots or timers."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.made: list[Move] = []

    @property
    def now(self) -> float:
        return 0.0

    def submit(
        self, seat: Seat, move: Move, seen: int, reply: Reply | None = None, reaction: float = 0.0
    ) -> None:
        self.made.append(move)
        verdict = self.controller.submit(seat, move, seen)
        if reply:
            reply(verdict)

    def hurry(self) -> None:
        """There are no pauses to skip."""

    def go_on(self, seats: object = None) -> None:
        """A held table stays held."""


class Hands(TableScreen):
    """One person at a copy of a game. Time passes only by `wait`."""

    def __init__(
        self,
        controller: Controller,
        seat: Seat,
        step: int | None = None,
        fitting: Fitting | None = None,
    ) -> None:
        self.time = 100.0
        self.table = _InstantTable(controller.fork(controller.step if step is None else step))
        super().__init__(self.table, [seat])
        if fitting is not None:
            self.table_display.composition.fitting = fitting
        self.wait(5.0)

    def twin(self, step: int | None = None) -> Hands:
        """Another at this position or an earlier one, with the sizes that were slow to choose."""
        fitting = deepcopy(self.table_display.composition.fitting)
        return Hands(self.controller, self.viewer.seats[0], step, fitting)

    @cached_property
    def profile(self) -> Profile:
        return Profile(Home.at(Path(os.devnull)), Catalog(), Terminal(), pace="instant")

    @cached_property
    def clicks(self) -> DoubleClicks:
        return DoubleClicks()

    def clock(self) -> float:
        return self.time

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        """Nothing happens by itself here."""

    def wait(self, seconds: float) -> None:
        """Let time pass, and show whatever has changed."""
        self.time += seconds
        self.changed()
        self.picture = self.draw(*SMALLEST)

    def type(self, *keys: str) -> None:
        """Press these keys a little apart."""
        for key in keys:
            self.take_key(key)
            self.wait(0.2)

    def outcome(self) -> object:
        """The moves made, and how far the next has got."""
        controls = self.table_display.controls
        return self.table.made, controls.picked, controls.buttons


def check_hands(controller: Controller, seat: Seat, move: Move) -> None:
    """Labels select, Caps Lock changes nothing, and neither two clicks nor waiting make a move."""
    untouched = Hands(controller, seat)
    _check_labels(untouched, move)
    _check_caps_lock(untouched)
    _check_double_click(untouched.twin(), move)
    _check_waiting(untouched, seat)


def _check_labels(untouched: Hands, move: Move) -> None:
    display = untouched.table_display
    usable = {
        text: spot
        for text, spot in display.controls.labels().items()
        if display.offers(spot) and not any(map(display.is_bound, text)) and not display.typing
    }
    nearest = sorted(usable, key=lambda text: usable[text].name not in (move.source, move.target))
    for text in nearest[:MOST_LABELS] if display.controls.slider is None else ():
        typed, clicked = untouched.twin(), untouched.twin()
        typed.type(*text.upper())
        if typed.table_display.controls.label.typed:
            typed.type("enter")
        clicked.point(usable[text])
        clicked.wait(0.2)
        same = typed.outcome() == clicked.outcome()
        expect(same, "labels", f"typing {text} does not select what it is written on")


def _check_caps_lock(untouched: Hands) -> None:
    display = untouched.table_display
    keys = {*display.bound_keys, *(button.key for button in display.controls.buttons)}
    letters = sorted(key for key in keys if len(key) == 1 and key.isalpha())
    for key in letters[:MOST_LABELS] if not display.typing else ():
        small, capital = untouched.twin(), untouched.twin()
        small.type(key.lower())
        capital.type(key.upper())
        same = small.outcome() == capital.outcome()
        expect(same, "keys", f"{key} means something else with Caps Lock")


def _check_double_click(hands: Hands, move: Move) -> None:
    for _ in range(len(move.cards) + 4):
        controls = hands.table_display.controls
        if hands.table.made or controls.slider or controls.field:
            break
        try:
            cell = next_click(controls, hands.picture, move)
        except Unreachable:
            break  # the reach check says why
        for gap in (0.1, 1.0):
            hands.take_click(*cell)
            hands.wait(gap)
    expect(len(hands.table.made) <= 1, "clicks", f"double clicks on `{move}` make two moves")


def _check_waiting(untouched: Hands, seat: Seat) -> None:
    """Tap a key from a step at which the seat was waiting, on into its turn."""
    controller = untouched.controller
    if controller.realtime or not controller.step:
        return
    for key in ("space", "enter"):
        hands = untouched.twin(controller.step - 1)
        if seat in hands.controller.to_act():
            return
        hands.type(key)
        hands.controller.follow(controller.steps[-1])
        hands.wait(0.1)
        hands.type(key, key, key)
        idle = not hands.table.made and not hands.table_display.picked
        expect(idle, "keys", f"{key}, tapped to skip ahead, goes on to make a move")
