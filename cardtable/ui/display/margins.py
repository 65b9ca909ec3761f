"""What a screen adds around the table, and the log's two pictures."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from cardtable.ui.draw.picture import (
    DIM,
    STRONG,
    TEXT,
    Ink,
    Picture,
    Rect,
    Spot,
    clip,
    column,
    label,
    wrap,
)
from cardtable.ui.widgets import frame

SIDE_LOG = 34


@dataclass
class Margins:
    """What the screen adds around the table."""

    log: Sequence[str] = ()
    """Latest first."""
    news: int = 0
    """How many of those came since the viewer last moved."""
    keys: frame.Keys = ()
    buttons: frame.Keys = ()
    """Shown in place of the moves' own."""
    prompt: str = ""
    tone: Ink = STRONG
    after_prompt: str = ""
    """Follows the game's own prompt."""
    clock: str = ""
    alert: str = ""
    """Stays beside the game's name for as long as something is wrong."""
    aside: str = ""
    """Follows the status in the title bar, if there is room."""
    footnotes: Sequence[str] = ()
    fresh: Iterable[Spot] = field(default_factory=tuple)


def draw_news(margins: Margins, room: int, rows: int) -> Picture:
    """As much of what just happened as fits, the latest last."""
    text = ""
    for line in margins.log[: max(1, margins.news)]:
        if text and len(wrap(f"{line} {text}", room)) > rows:
            break
        text = f"{line} {text}".strip()
    lines = wrap(text, room)
    if len(lines) > rows > 0:
        lines[rows - 1] = clip(" ".join(lines[rows - 1 :]), room)
    return column([label(line) for line in lines[: max(0, rows)]])


def draw_side_log(margins: Margins, height: int) -> Picture:
    """The log as a column, the latest at the bottom."""
    picture = Picture()
    picture.fill(Rect(0, 0, SIDE_LOG, height), "bar")
    y = height - 1
    for number, text in enumerate(margins.log):
        for line in reversed(wrap(text, SIDE_LOG - 4)):
            y -= 1
            if y > 0:
                picture.write(2, y, line, TEXT if number < margins.news else DIM)
    return picture
