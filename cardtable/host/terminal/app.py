"""The app as a visitor gets it: the same screens, with the card room's in their places."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from textual.screen import Screen

from cardtable.catalog import Entry
from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomApp
from cardtable.host.screens.hosted_another_game import HostedAnotherGame
from cardtable.host.screens.hosted_menu import HostedMenu
from cardtable.host.screens.hosted_setup import HostedSetup
from cardtable.host.screens.hosted_table import OwnTableScreen, SharedTableScreen
from cardtable.host.screens.waiting import WaitingScreen
from cardtable.play.bots import Choice
from cardtable.play.controller import Controller
from cardtable.rules import Seat
from cardtable.ui.app import CardApp
from cardtable.ui.draw.picture import Picture
from cardtable.ui.textual_private import FaultKeepingApp, SelectivelyDrawnApp, share_parsed_css
from cardtable.ui.widgets.page import Page

T = TypeVar("T")


class HostedApp(CardApp, RoomApp, FaultKeepingApp, SelectivelyDrawnApp, inherit_bindings=False):
    """Pictures go to `show`, and whole after `forget`. An exception ends this app alone."""

    CSS_PATH = "../../ui/app.tcss"
    BINDINGS = CardApp.BINDINGS

    def __init__(
        self,
        visit: Visit,
        show: Callable[[Picture, int, int], int],
        forget: Callable[[], None],
        own_game: Controller | None,
        **options: Any,
    ) -> None:
        super().__init__(visit.profile, lambda app: self._opening(own_game), **options)
        self.visit = visit
        self._show = show
        self._forget = forget
        share_parsed_css(self)

    def _opening(self, own_game: Controller | None) -> Page:
        if own_game is not None:
            return self.table(own_game)
        return self.shared_table() if self.visit.table else self.menu()

    def menu(self) -> Page:
        return HostedMenu(self.visit)

    def set_up(self, entry: Entry) -> HostedSetup:
        return HostedSetup(entry, self.visit)

    def another_game(self, names: Sequence[str]) -> Page:
        return HostedAnotherGame(self.visit, names)

    def table(self, controller: Controller) -> Page:
        return OwnTableScreen(self.visit, self.visit.run_own(controller), controller.people)

    def practice(self, controller: Controller, seat: Seat) -> Page:
        live = self.visit.run_own(controller)
        live.leave_to_bots(but=seat)
        return OwnTableScreen(self.visit, live, [seat])

    def shared_table(self) -> Page:
        table = self.visit.table
        assert table is not None
        return (SharedTableScreen if table.live else WaitingScreen)(self.visit, table)

    def get_up(self) -> None:
        self.visit.get_up()
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.switch_screen(self.menu())

    async def think(self, *question: Any) -> Choice:
        return await self.visit.room.workers.think(*question)

    async def compute(self, work: Callable[..., T], entry: Entry, *given: Any) -> T:
        return await self.visit.room.workers.slow.ask(entry, work, entry, *given)

    def paint(self, page: Page, width: int, height: int) -> None:
        size = self._show(page.picture, width, height)
        if isinstance(page, OwnTableScreen):
            page.note_sent(size)

    def action_repaint(self) -> None:
        self._forget()
        if isinstance(self.screen, Page):
            self.screen.redraw()

    def is_worth_sending(self, screen: Screen[Any]) -> bool:
        """Pictures go straight to the client, so Textual's own would only be thrown away."""
        return False
