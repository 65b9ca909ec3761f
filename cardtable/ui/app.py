"""The Textual app, which only wires screens together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from textual.binding import Binding

from cardtable.catalog import Entry
from cardtable.play.controller import Controller
from cardtable.rules import Seat
from cardtable.ui.profile import Profile
from cardtable.ui.textual_private import leave_out_popups
from cardtable.ui.widgets.key_names import with_ctrl
from cardtable.ui.widgets.page import Page, PageApp

if TYPE_CHECKING:
    from cardtable.play.bots import Choice
    from cardtable.ui.screens.setup import SetupScreen

T = TypeVar("T")


class CardApp(PageApp, inherit_bindings=False):
    """Opens on the page that `first` makes, or on the menu. Screens load on first use."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [
        Binding(f"{with_ctrl('c')},ctrl+q", "quit", priority=True),
        Binding(with_ctrl("l"), "repaint", priority=True),
        Binding(with_ctrl("z"), "suspend_process", priority=True),
    ]

    def __init__(
        self, profile: Profile, first: Callable[[CardApp], Page] | None = None, **options: Any
    ) -> None:
        super().__init__(ansi_color=True, **options)
        leave_out_popups(self)
        self.profile = profile
        self._first = first or CardApp.menu

    def on_mount(self) -> None:
        self.push_screen(self._first(self))

    def action_repaint(self) -> None:
        """Send the whole screen again, over whatever else was written on it."""
        self.screen.refresh()

    def action_suspend_process(self) -> None:
        """Only an app with a process and a terminal to itself can be suspended."""

    def menu(self) -> Page:
        from cardtable.ui.screens.menu import MenuScreen

        return MenuScreen()

    def set_up(self, entry: Entry) -> SetupScreen:
        from cardtable.ui.screens.setup import SetupScreen

        return SetupScreen(entry, self.profile)

    def another_game(self, names: Sequence[str]) -> Page:
        from cardtable.ui.screens.another_game import AnotherGameScreen

        return AnotherGameScreen(names)

    def set_up_next(self, entry: Entry, names: Sequence[str]) -> Page:
        page = self.set_up(entry)
        page.carry_on_with(names)
        return page

    def table(self, controller: Controller) -> Page:
        from cardtable.play.live import PACES, LiveTable
        from cardtable.ui.screens.table import TableScreen

        live = LiveTable(controller, PACES[self.profile.settings.pace], think=self.think)
        return TableScreen(live, controller.people)

    def practice(self, controller: Controller, seat: Seat) -> Page:
        from cardtable.play.live import PACES, LiveTable
        from cardtable.ui.screens.table import TableScreen

        live = LiveTable(controller, PACES[self.profile.settings.pace], think=self.think)
        live.leave_to_bots(but=seat)
        page = TableScreen(live, [seat])
        page.is_practice = True
        return page

    async def think(self, *question: Any) -> Choice:
        """A bot's decision."""
        from cardtable.play.bots import decide

        return await self.compute(decide, *question)

    async def compute(self, work: Callable[..., T], entry: Entry, *given: Any) -> T:
        from cardtable.play.threads import in_thread

        return await in_thread(work, entry, *given)
