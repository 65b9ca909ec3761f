"""Words from a field or method of the game."""

from __future__ import annotations

from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    STRONG,
    TEXT,
    Picture,
    Spot,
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
    shown = [_line(line, area) for line in lines[-area.last :] if line or lines[1:]]
    picture = column(shown, centre=area.align == "centre")
    if area.align == "centre":
        picture = centred(picture, area.width)
    picture.width = max(picture.width, area.width)
    picture.height = max(picture.height, 0 if scene.crowding.tight else area.lines)
    return picture


def _line(text: str, area: Area) -> Picture:
    """A row of a table can be clicked, for the button that its first column names."""
    heading, gap, _ = text.strip().partition("  ")
    picture = label(text, _TONES[area.tone])
    return picture.as_spot(Spot(f"row:{heading}")) if gap else picture
