"""Chooses the size of a game's cards for a window, and keeps to it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from cardtable.ui.draw.cards import HUGE, LARGE, LINE, SMALL, Shape
from cardtable.ui.draw.picture import Picture
from cardtable.ui.table.copying import replace
from cardtable.ui.table.grid import Sizes, draw_grid
from cardtable.ui.table.scene import Crowding, Drawn, Scene
from cardtable.ui.table.seating import Seating

TALL = 26
"""The rows that a table needs before its hand is larger than its middle."""
VERY_TALL = 36
"""The rows that it needs before a hand is huge, which would else crowd out the other seats."""

LADDER = (
    Sizes(HUGE, HUGE, HUGE),
    Sizes(HUGE, LARGE, HUGE),
    Sizes(HUGE, SMALL, HUGE),
    Sizes(LARGE, LARGE, HUGE),
    Sizes(HUGE, LARGE, LARGE),
    Sizes(LARGE, SMALL, HUGE),
    Sizes(HUGE, SMALL, LARGE),
    Sizes(LARGE, LARGE, LARGE),
    Sizes(LARGE, SMALL, LARGE),
    Sizes(SMALL, SMALL, LARGE),
    Sizes(LARGE, SMALL, SMALL),
    Sizes(LARGE, LINE, SMALL),
    Sizes(SMALL, SMALL, SMALL),
    Sizes(SMALL, LINE, SMALL),
    Sizes(LINE, LINE, SMALL),
    Sizes(LINE, LINE, LINE),
)


CROWDINGS = tuple(
    Crowding(tight, tucked, reseat=reseat)
    for reseat in (False, True)
    for tight, tucked in ((False, 0), (True, 0), (True, 1), (True, 2))
)
"""The ways to make room, from the least noticeable."""


class Fitted(NamedTuple):
    """A table as drawn in one way, and whether it is within its room."""

    picture: Picture
    drawn: Drawn
    crowding: Crowding
    fits: bool


class Fitting:
    """Takes the first rung of the ladder that leaves the layout's `headroom`, and keeps to it.

    A table that fills up is crowded more and more. Only one that would still be cut off takes
    smaller cards, for good, or if its middle is squeezed to one line, until the next deal.
    """

    def __init__(self, top_rung: int = 0) -> None:
        self.top_rung = top_rung
        self.sizes = LADDER[top_rung]
        self.crowding = Crowding()
        self._chosen = self.sizes
        self._window = (0, 0)
        self._shuffles = 0
        self._seatings: dict[tuple[int, ...], Seating] = {}
        self._rows = 0
        self._last: tuple[int, ...] = ()

    @property
    def is_settled(self) -> bool:
        """Whether the last table had cards on it, whose sizes are now kept."""
        return self._window != (0, 0)

    def draw(self, scene: Scene, window: tuple[int, int], height: int) -> tuple[Picture, Drawn]:
        """The table in the scene's room and this height, and what its styles noted."""
        settled = window == self._window
        if not settled:
            self._window, self._chosen = window, self._choose(scene, height)
            self._take(self._chosen)
        elif scene.view.shuffles != self._shuffles and self.sizes.middle == LINE:
            self._take(self._chosen)
        self._shuffles = scene.view.shuffles
        for sizes in _steps_down(self.sizes, _rungs(scene, height, self.top_rung)):
            if sizes != self.sizes:
                self._take(sizes)
            picture, drawn, self.crowding, fits = self._crowd(scene, height)
            if fits:
                self._seatings |= drawn.seatings
                self._rows = max(self._rows, picture.height)
                break
        self._last = (scene.view.step, scene.seat, height)
        zones = scene.view.zones
        if not any(settled or zones[spot.name] for spot in picture.spots if spot.name in zones):
            self._window = (0, 0)  # a table with no cards, such as a lobby, settles nothing
        return picture, drawn

    def _take(self, sizes: Sizes) -> None:
        self.sizes, self._seatings, self._rows, self._last = sizes, {}, 0, ()

    def _choose(self, scene: Scene, height: int) -> Sizes:
        """Small cards are given up only when they do not fit, and never to keep headroom."""
        rungs = _rungs(scene, height, self.top_rung)
        least = {sizes.middle: sizes for sizes in rungs if sizes.middle > SMALL}

        @cache
        def fits(sizes: Sizes) -> bool:
            small = max(sizes) <= SMALL
            rows = height if small else height - scene.layout.headroom
            return _draw(scene, sizes, rows, Crowding(tight=small)).fits

        # If a middle does not fit beside the least of other cards, no other rung need try it.
        fitting = (sizes for sizes in rungs if fits(least.get(sizes.middle, sizes)) and fits(sizes))
        return next(fitting, rungs[-1])

    def _crowd(self, scene: Scene, height: int) -> Fitted:
        """The least crowded table that fits. A cursor key finds it where the last draw did."""
        scene = replace(scene, seatings=self._seatings, least_height=min(self._rows, height))
        unchanged = self._last == (scene.view.step, scene.seat, height)
        if unchanged and (table := _draw(scene, self.sizes, height, self.crowding)).fits:
            return table
        deepest = Shape(self.sizes.mine).height // 2
        for crowding in CROWDINGS if self._seatings else CROWDINGS[: len(CROWDINGS) // 2]:
            table = _draw(scene, self.sizes, height, crowding)
            over = table.picture.height - height
            # Nothing but the hand can give rows to seats that keep their places.
            may_sink = crowding.tucked == 2 or (crowding.tight and bool(self._seatings))
            if may_sink and over > 0 and deepest:
                sunk = _draw(scene, self.sizes, height, crowding._replace(sunk=min(over, deepest)))
                table = sunk if sunk.fits else table
            if table.fits:
                break
        return table


def _draw(scene: Scene, sizes: Sizes, height: int, crowding: Crowding) -> Fitted:
    scene = replace(scene, drawn=Drawn(), crowding=crowding)
    picture = draw_grid(scene, scene.layout.grid, sizes, sizes.middle, height)
    fits = picture.width <= scene.room and picture.height <= height
    return Fitted(picture, scene.drawn, crowding, fits)


def _steps_down(sizes: Sizes, rungs: list[Sizes]) -> list[Sizes]:
    """These sizes, then smaller ones. The other seats' cards give way first, being least missed."""
    middle, others, mine = sizes
    lower = [
        rung
        for rung in rungs
        if rung.middle <= middle and rung.mine <= mine and rung.others <= max(others, SMALL)
        if (rung.middle, rung.mine) != (middle, mine)
    ]
    return [*(sizes._replace(others=size) for size in range(others, LINE - 1, -1)), *lower]


def _rungs(scene: Scene, height: int, first: int) -> list[Sizes]:
    """The rungs, from `first` down, that suit the layout's focus and a table of this height."""
    on_middle = scene.layout.focus == "middle"

    def suits(sizes: Sizes) -> bool:
        if HUGE in sizes and height < (VERY_TALL if sizes.mine == HUGE else TALL):
            return False
        if sizes.mine > sizes.middle > LINE:
            return not on_middle and height >= TALL
        return sizes.middle <= sizes.mine or on_middle

    return [sizes for sizes in LADDER[first:] if suits(sizes)]
