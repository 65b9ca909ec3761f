"""What a screen adds around the table, and the news that it takes from the log."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from cardtable.rules import Card, Seat, Zone
from cardtable.ui.draw.picture import STRONG, Ink, Picture, Spot, clip, column, label, wrap
from cardtable.ui.widgets import frame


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
    footnotes: Sequence[str] = ()
    fresh: Iterable[Spot] = field(default_factory=tuple)
    log_only: Collection[str] = ()
    """Lines of the log that are never news, such as a slap's margin."""
    dialog: Collection[str] | None = None
    """What a dialog over the table says, if there is one. The screen beneath does not repeat it."""
    table_ends: int = 0
    """The row from which the table leaves the screen to a dialog, if it does."""
    scores: Sequence[tuple[Seat, int]] = ()
    gone: Counter[Card] | None = None
    """The cards seen to go out of play, in a game where that is worth knowing."""
    in_flight: Collection[Spot] = ()
    pegs_at: Mapping[Seat, int] = field(default_factory=dict)
    left_lying: Mapping[str, Zone] = field(default_factory=dict)
    presence: Mapping[Seat, str] = field(default_factory=dict)
    """These four are the `Scene`'s."""
    message: str = ""
    """Takes the place of the game's name and status, as a line of chat does."""
    panel_spare: int = 0
    """The rows at the foot of the side panel that the screen will fill itself."""


def unsaid(margins: Margins, said: Collection[str]) -> list[tuple[str, bool]]:
    """The log's lines, each with whether it is news, less the latest that are `said` elsewhere."""
    lines: list[tuple[str, bool]] = []
    left, latest = set(said), max(1, margins.news)
    for number, text in enumerate(margins.log):
        if text in left and (number < latest or not lines):
            left.remove(text)
        else:
            lines.append((text, number < latest))
    return lines


def draw_news(news: Sequence[str], room: int, rows: int) -> Picture:
    """As much of what just happened as fits, given latest first and shown latest last."""
    text = ""
    for line in news:
        if text and len(wrap(f"{line} {text}", room)) > rows:
            break
        text = f"{line} {text}".strip()
    lines = wrap(text, room)
    if len(lines) > rows > 0:
        lines[rows - 1] = clip(" ".join(lines[rows - 1 :]), room)
    return column([label(line) for line in lines[: max(0, rows)]])
