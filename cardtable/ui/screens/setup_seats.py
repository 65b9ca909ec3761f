"""The remembered people that a set-up offers for a seat."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.ui.draw.picture import DIM, Picture, Spot, centred, flow, label
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.form import WIDTH

SPOT = "name"
NAME_ROWS = 2


def others_for(names: Sequence[str], seats: Sequence[str]) -> list[str]:
    """Those of these people who have no seat."""
    seated = {who.casefold() for who in seats}
    return [name for name in names if name.casefold() not in seated]


def draw_names(names: Sequence[str], seated: str) -> Picture:
    """A button for each person, as many as fit. The one `seated` here has the focus."""
    parts, strip = [label("Who sits here?", DIM)], Picture()
    for at, name in enumerate(names):
        parts.append(frame.button("", name, Spot(SPOT, at), focused=name == seated))
        if (longer := flow(parts, WIDTH)).height > NAME_ROWS:
            break
        strip = longer
    return centred(strip, WIDTH)
