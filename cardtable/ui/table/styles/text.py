"""Words from a field or method of the game."""

from __future__ import annotations

from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    STRONG,
    TEXT,
    Picture,
    centred,
    column,
    label,
    wrap,
)
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene

_TONES = {"text": TEXT, "dim": DIM, "strong": STRONG, "accent": ACCENT}


def draw(scene: Scene, area: Area) -> Picture:
    """The lines, wrapped. `width` and `lines` keep their room, so the table does not jump."""
    room = area.width or scene.room
    texts = scene.lines(area.text or area.zone)
    scene.drawn.lines.update(texts[-area.last :])
    lines = [line for text in texts for line in wrap(text, room)]
    shown = [label(line, _TONES[area.tone]) for line in lines[-area.last :] if line or lines[1:]]
    picture = column(shown, centre=area.align == "centre")
    if area.align == "centre":
        picture = centred(picture, area.width)
    picture.width, picture.height = max(picture.width, area.width), max(picture.height, area.lines)
    return picture
