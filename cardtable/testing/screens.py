"""Conformance: the table fits 80×24, and every move can be made by keyboard and by mouse."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.rules import Game, Move, Seat
from cardtable.rules.moves import find
from cardtable.testing.driver import Unreachable, next_click, next_key
from cardtable.testing.failure import Failure, expect
from cardtable.ui.display.table_display import TableDisplay
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.cards import SMALL
from cardtable.ui.plain.describe import describe_table
from cardtable.ui.table.fitting import LADDER
from cardtable.ui.table.grid import Sizes
from cardtable.ui.widgets.frame import SMALLEST

MOST_KEYS = 400


def _display(controller: Controller, view: Game[Any], seat: Seat) -> TableDisplay:
    display = TableDisplay(
        controller.entry, LADDER.index(Sizes(SMALL, SMALL, SMALL))
    )  # large seldom fits
    display.show(view, Narrator(controller.names(), seat), seat, [seat])
    return display


def screen_text(controller: Controller, view: Game[Any], seat: Seat) -> str:
    """A view as its seat would be shown it."""
    return _display(controller, view, seat).draw(*SMALLEST).text()


def check_fit(controller: Controller, seats: Sequence[Seat]) -> None:
    """Nothing is cut off for these people at one keyboard, or with none, for a spectator."""
    viewer = Viewer(controller, seats)
    viewer.update()
    screen = viewer.draw(*SMALLEST)
    describe_table(viewer.display.scene)  # plain mode reads the same layout
    if viewer.display.cut_off:
        raise Failure("fit", f"the table does not fit 80×24:\n{screen.text()}")


def check_reach(controller: Controller, seat: Seat, move: Move) -> None:
    """The move can be made with Tab and Enter, and with clicks."""
    for way in (_by_keys, _by_mouse):
        try:
            way(_display(controller, controller.view(seat), seat), move)
        except Unreachable as error:
            raise Failure("reach", str(error)) from None


def _by_keys(display: TableDisplay, move: Move) -> None:
    key = ""
    for _ in range(MOST_KEYS):
        if key != "tab":
            screen = display.draw(*SMALLEST)
            expect(not display.cut_off, "fit", f"half way through `{move}`:\n{screen.text()}")
        key = next_key(display.controls, move)
        if made := display.press(key):
            expect(find(move, [made[1]]), "reach", f"the keys for `{move}` made `{made[1]}`")
            return
    raise Unreachable(f"the cursor never comes to `{move}`; does the layout show all it needs?")


def _by_mouse(display: TableDisplay, move: Move) -> None:
    for _ in range(len(move.cards) + 8):
        screen, controls = display.draw(*SMALLEST), display.controls
        if controls.slider:
            move = move._replace(value=controls.slider.value)
        elif controls.field:
            controls.field.text = move.value
        spot = screen.spot_at(*next_click(controls, screen, move))
        if spot and (made := display.click(spot)):
            expect(find(move, [made[1]]), "reach", f"the clicks for `{move}` made `{made[1]}`")
            return
    raise Unreachable(f"clicking never finishes `{move}`")
