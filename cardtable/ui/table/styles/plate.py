"""Nothing but the seats' name plates."""

from __future__ import annotations

from cardtable.ui.draw.picture import Picture
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene


def draw(scene: Scene, area: Area) -> Picture:
    """The plate itself is added to every seat area."""
    return Picture()
