"""What every page of the card room has."""

from __future__ import annotations

from textual import getters

from cardtable.ui.textual_private import UncomposedScreen
from cardtable.ui.widgets.page import Page, PageApp


class RoomApp(PageApp, inherit_bindings=False):
    """What the card room's pages may ask of their app, besides what any page may."""

    def shared_table(self) -> Page:
        """The table that the visitor is at, before or after the deal."""
        raise NotImplementedError

    def get_up(self) -> None:
        """Leave the shared table for the menu."""
        raise NotImplementedError


class RoomPage(Page, UncomposedScreen, inherit_bindings=False):
    """Other people's keys change it, so it draws in its own time: once, and in its own app.

    That also keeps a fault in one window from reaching whoever made the move.
    """

    app = getters.app(RoomApp)
    _due = False

    def redraw(self) -> None:
        if not self._due:
            self._due = True
            self.call_next(self._draw_now)

    def _draw_now(self) -> None:
        self.catch_up()
        self._due = False
        super().redraw()

    def catch_up(self) -> None:
        """Take in whatever has changed, just before drawing."""
