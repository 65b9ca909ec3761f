"""What a screen adds around the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardtable.rules import Card, Seat, Zone
from cardtable.ui.draw.picture import STRONG, Ink, Spot
from cardtable.ui.widgets import frame

if TYPE_CHECKING:
    from cardtable.ui.display.round_scores import Scores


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
    trainer: str = ""
    """The trainer's word, beside the clock."""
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
    scores: Callable[[], Scores | None] | None = None
    """Asked only by a side panel, since it may have to look back through the game."""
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
