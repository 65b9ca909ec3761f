"""The registry of area styles: each module here is one, with a `draw(scene, area)`."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardtable.ui.draw.picture import Picture
    from cardtable.ui.table.layout import Area
    from cardtable.ui.table.scene import Scene


@cache
def style_names() -> tuple[str, ...]:
    """Every style that a layout may name."""
    return tuple(sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py")))


@cache
def style(name: str) -> Callable[[Scene, Area], Picture]:
    """A style's drawing function."""
    draw: Callable[[Scene, Area], Picture] = importlib.import_module(f"{__name__}.{name}").draw
    return draw
