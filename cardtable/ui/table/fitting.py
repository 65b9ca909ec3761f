"""Chooses the size of a game's cards for a window, and keeps to it."""

from __future__ import annotations

from dataclasses import replace

from cardtable.ui.draw.cards import HUGE, LARGE, LINE, SMALL
from cardtable.ui.draw.picture import Picture
from cardtable.ui.table.grid import Sizes, draw_grid
from cardtable.ui.table.scene import Drawn, Scene
from cardtable.ui.table.seating import SeatPlan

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


class Fitting:
    """Takes the first rung of the ladder that leaves the layout's `headroom`, and keeps to it.

    A table that outgrows even that steps down for good, so that its cards do not come and go. Only
    a middle squeezed to one line grows again, at the next deal.
    """

    def __init__(self, top_rung: int = 0) -> None:
        self.top_rung = top_rung
        self.sizes = LADDER[top_rung]
        self._chosen = self.sizes
        self._window = (0, 0)
        self._shuffles = 0
        self._seat_plans: dict[tuple[int, ...], SeatPlan] = {}

    @property
    def is_settled(self) -> bool:
        """Whether the last table had cards on it, whose sizes are now kept."""
        return self._window != (0, 0)

    def draw(self, scene: Scene, window: tuple[int, int], height: int) -> tuple[Picture, Drawn]:
        """The table in the scene's room and this height, and what its styles noted."""
        scene = replace(scene, seat_plans=self._seat_plans)
        settled = window == self._window
        if not settled:
            self._window, self._chosen = window, self._choose(scene, height)
            self.sizes = self._chosen
        elif scene.view.shuffles != self._shuffles and self.sizes.middle == LINE:
            self.sizes = self._chosen
        self._shuffles = scene.view.shuffles
        for sizes in _steps_down(self.sizes, _rungs(scene, height, self.top_rung)):
            picture, drawn = _draw(scene, sizes, height)
            if picture.width <= scene.room and picture.height <= height:
                break
        self.sizes = sizes
        zones = scene.view.zones
        if not any(settled or zones[spot.name] for spot in picture.spots if spot.name in zones):
            self._window = (0, 0)  # a table with no cards, such as a lobby, settles nothing
        return picture, drawn

    def _choose(self, scene: Scene, height: int) -> Sizes:
        """Small cards are given up only when they do not fit, and never to keep headroom."""
        for sizes in _rungs(scene, height, self.top_rung):
            if max(sizes) <= SMALL:
                break
            rows = height - scene.layout.headroom
            picture, _ = _draw(scene, sizes, rows)
            if picture.width <= scene.room and picture.height <= rows:
                break
        return sizes


def _draw(scene: Scene, sizes: Sizes, height: int) -> tuple[Picture, Drawn]:
    scene = replace(scene, drawn=Drawn())
    return draw_grid(scene, scene.layout.grid, sizes, sizes.middle, height), scene.drawn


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
