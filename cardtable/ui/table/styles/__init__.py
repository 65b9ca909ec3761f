"""The registry of area styles: each module here is one, with a `draw(scene, area)`."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from cardtable.ui.draw.cards import HUGE
from cardtable.ui.draw.picture import Picture
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene


@cache
def style(name: str) -> Callable[[Scene, Area], Picture]:
    """A style's drawing function."""
    draw: Callable[[Scene, Area], Picture] = importlib.import_module(f"{__name__}.{name}").draw
    return draw


def at_full_size(scene: Scene, area: Area) -> Scene:
    """The scene, with huge cards doubled if the area asks for that in this window."""
    if area.doubles_from is None or scene.shape.size != HUGE:
        return scene
    return replace(scene, shape=scene.shape._replace(doubled=True))
