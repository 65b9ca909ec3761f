"""What every page of the card room has."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from cardtable.ui.widgets.page import Page

if TYPE_CHECKING:
    from cardtable.host.terminal.app import HostedApp


class RoomPage(Page):
    """Other people's keys change it, so it draws in its own time: once, and in its own app.

    That also keeps a fault in one window from reaching whoever made the move.
    """

    _due = False

    @property
    def hosted(self) -> HostedApp:
        """The app."""
        return cast("HostedApp", self.app)

    def redraw(self) -> None:
        if not self._due:
            self._due = True
            self.call_next(self._draw_now)

    def _draw_now(self) -> None:
        self.catch_up()
        self._due = False
        super().redraw()

    def _compositor_refresh(self) -> None:
        """Textual's own drawing would only be thrown away."""
        self._dirty_widgets.clear()

    def catch_up(self) -> None:
        """Take in whatever has changed, just before drawing."""
