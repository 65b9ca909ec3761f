"""An invitation on a screen: it takes the title bar of whatever page is showing."""

from __future__ import annotations

from cardtable.host.room.invitations import Invitation
from cardtable.ui.draw.picture import Ink, Picture, Rect, clip
from cardtable.ui.widgets import frame

ACCEPT, DECLINE = "f8", "f9"
"""No game uses these, so a key that was meant for a game never answers."""


def with_invitation(page: Picture, invitation: Invitation, width: int, height: int) -> Picture:
    """A copy of a page, with the invitation and its two buttons along the top."""
    buttons = frame.key_buttons([(ACCEPT.upper(), "Join"), (DECLINE.upper(), "Not now")], width)
    screen = Picture(width, height)
    screen.paste(page, 0, 0)
    screen.fill(Rect(0, 0, width, 1), "cursor")
    room = max(2, width - buttons.width - 3)
    screen.put(1, 0, clip(str(invitation), room), Ink("black", bold=True))
    screen.paste(buttons, room + 2, 0)
    return screen


def key_under(screen: Picture, x: int, y: int) -> str:
    """The answer that a click on this cell gives, if it gives one."""
    spot = screen.spot_at(x, y)
    return next((key for key in (ACCEPT, DECLINE) if spot == frame.key_spot(key)), "")
