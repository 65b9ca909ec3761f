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
from cardtable.ui.cardart import SMALL
from cardtable.ui.chrome import SMALLEST
from cardtable.ui.desk import Desk
from cardtable.ui.plain.describe import describe_table
from cardtable.ui.sitting import Sitting
from cardtable.ui.table import LADDER, Sizes

MOST_KEYS = 400


def _desk(controller: Controller, view: Game[Any], seat: Seat) -> Desk:
    desk = Desk(controller.entry, LADDER.index(Sizes(SMALL, SMALL, SMALL)))  # large seldom fits
    desk.show(view, Narrator(controller.names(), seat), seat, [seat])
    return desk


def screen_text(controller: Controller, view: Game[Any], seat: Seat) -> str:
    """A view as its seat would be shown it."""
    return _desk(controller, view, seat).draw(*SMALLEST).text()


def check_fit(controller: Controller, seats: Sequence[Seat]) -> None:
    """Nothing is cut off for these people at one keyboard, or with none, for a spectator."""
    sitting = Sitting(controller, seats)
    sitting.update()
    screen = sitting.draw(*SMALLEST)
    describe_table(sitting.desk.scene)  # plain mode reads the same layout
    if sitting.desk.cut_off:
        raise Failure("fit", f"the table does not fit 80×24:\n{screen.text()}")


def check_reach(controller: Controller, seat: Seat, move: Move) -> None:
    """The move can be made with Tab and Enter, and with clicks."""
    for way in (_by_keys, _by_mouse):
        try:
            way(_desk(controller, controller.view(seat), seat), move)
        except Unreachable as error:
            raise Failure("reach", str(error)) from None


def _by_keys(desk: Desk, move: Move) -> None:
    key = ""
    for _ in range(MOST_KEYS):
        if key != "tab":
            screen = desk.draw(*SMALLEST)
            expect(not desk.cut_off, "fit", f"half way through `{move}`:\n{screen.text()}")
        key = next_key(desk.hands_on, move)
        if made := desk.press(key):
            expect(find(move, [made[1]]), "reach", f"the keys for `{move}` made `{made[1]}`")
            return
    raise Unreachable(f"the cursor never comes to `{move}`; does the layout show all it needs?")


def _by_mouse(desk: Desk, move: Move) -> None:
    for _ in range(len(move.cards) + 8):
        screen, controls = desk.draw(*SMALLEST), desk.hands_on
        if controls.slider:
            move = move._replace(value=controls.slider.value)
        elif controls.typed is not None:
            controls.typed = move.value
        spot = screen.spot_at(*next_click(controls, screen, move))
        if spot and (made := desk.click(spot)):
            expect(find(move, [made[1]]), "reach", f"the clicks for `{move}` made `{made[1]}`")
            return
    raise Unreachable(f"clicking never finishes `{move}`")
