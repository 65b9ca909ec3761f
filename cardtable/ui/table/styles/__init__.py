"""The registry of area styles: each module here is one, with a `draw(scene, area)`."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from functools import cache

from cardtable.ui.draw.picture import Picture
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene


@cache
def style(name: str) -> Callable[[Scene, Area], Picture]:
    """A style's drawing function."""
    draw: Callable[[Scene, Area], Picture] = importlib.import_module(f"{__name__}.{name}").draw
    return draw
