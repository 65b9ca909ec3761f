"""The Textual app, which only wires screens together."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.binding import Binding

from cardtable.catalog import Entry
from cardtable.play.controller import Controller
from cardtable.ui.page import Page
from cardtable.ui.profile import Profile


class CardApp(App[None], inherit_bindings=False):
    """Opens on the page that `first` makes, or on the menu. Screens load on first use."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(
        self, profile: Profile, first: Callable[[CardApp], Page] | None = None, **options: Any
    ) -> None:
        super().__init__(ansi_color=True, **options)
        self.profile = profile
        self._first = first or CardApp.menu

    def on_mount(self) -> None:
        self.push_screen(self._first(self))

    def menu(self) -> Page:
        """The list of games."""
        from cardtable.ui.screens.menu import MenuScreen

        return MenuScreen()

    def set_up(self, entry: Entry) -> Page:
        """The form for a new game."""
        from cardtable.ui.screens.setup import SetupScreen

        return SetupScreen(entry, self.profile)

    def table(self, controller: Controller) -> Page:
        """A game played at this keyboard."""
        from cardtable.play.live import PACES, LiveTable
        from cardtable.ui.screens.table import TableScreen

        live = LiveTable(controller, PACES[self.profile.settings.pace])
        return TableScreen(live, controller.setup.people)
