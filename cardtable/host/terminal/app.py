"""The app as a visitor gets it: the same screens, with the card room's in their places."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from textual import events
from textual.message import Message
from textual.screen import Screen

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.host.room.invitations import Invitation
from cardtable.host.room.visit import Visit
from cardtable.host.screens import invitation_bar
from cardtable.host.screens.base import PageWithChat, RoomApp, RoomPage
from cardtable.host.screens.guest_question import GuestQuestionScreen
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
from cardtable.ui.textual_private import SelectivelyDrawnApp, share_parsed_css
from cardtable.ui.widgets.page import Page

T = TypeVar("T")


class HostedApp(CardApp, RoomApp, SelectivelyDrawnApp, inherit_bindings=False):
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
        self.draw_queue = visit.room.draw_queue
        self._show = show
        self._forget = forget
        self._invitation: Invitation | None = None
        """The one that is on the screen, which is the only one that a key can answer."""
        self._painted = Picture()
        share_parsed_css(self)

    def on_mount(self) -> None:
        self.visit.room.invitations.watchers[self.visit] = self._invitations_changed

    def on_unmount(self) -> None:
        self.visit.room.invitations.watchers.pop(self.visit, None)

    def _opening(self, own_game: Controller | None) -> Page:
        if own_game is not None:
            return self.table(own_game)
        return self.shared_table() if self.visit.table or self.visit.guest_question else self.menu()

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
        page = OwnTableScreen(self.visit, live, [seat])
        page.is_practice = True
        return page

    def shared_table(self) -> Page:
        if self.visit.guest_question is not None:
            return GuestQuestionScreen(self.visit, self.visit.guest_question)
        table = self.visit.table
        assert table is not None
        page = (SharedTableScreen if table.live else WaitingScreen)(self.visit, table)
        if self.screen_stack and isinstance(self.screen, PageWithChat):
            page.chat.carry_on_from(self.screen.chat)
        return page

    def get_up(self) -> None:
        self.visit.get_up()
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.switch_screen(self.menu())

    def fetch_line(self, controller: Controller) -> str:
        save, visit = controller.journal, self.visit
        has_copy = save and (visit.profile.home.saves / save.path.name).is_file()
        return visit.fetch_line(save.path.stem) if save and has_copy else ""

    async def think(self, *question: Any) -> Choice:
        return await self.visit.room.workers.think(*question)

    async def compute(self, work: Callable[..., T], entry: Entry, *given: Any) -> T:
        return await self.visit.room.workers.compute(work, entry, *given)

    def paint(self, page: Page, width: int, height: int) -> None:
        size = self._show(self._with_invitation(page.picture, width, height), width, height)
        if isinstance(page, OwnTableScreen):
            page.note_sent(size)

    def action_repaint(self) -> None:
        self._forget()
        self._redraw()

    def _redraw(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.redraw()

    def is_worth_sending(self, screen: Screen[Any]) -> bool:
        """Pictures go straight to the client, so Textual's own would only be thrown away."""
        return False

    # Invitations, which are shown over any page

    def _invitations_changed(self) -> None:
        self.call_next(self._redraw)

    def _with_invitation(self, page: Picture, width: int, height: int) -> Picture:
        standing = self.visit.room.invitations.open_to(self.visit.person.id)
        earlier, self._invitation = self._invitation, next(iter(standing), None)
        if self._invitation is None:
            return page
        if self._invitation is not earlier:
            self.visit.ring_bell()
            self.set_timer(self._invitation.seconds_left + 0.1, self._redraw)
        self._painted = invitation_bar.with_invitation(page, self._invitation, width, height)
        return self._painted

    def deliver(self, event: Message) -> None:
        """Keys with Ctrl may be the app's own. Any other can go straight to the page."""
        page = self.screen_stack[-1] if self.screen_stack and not self._invitation else None
        key = event if isinstance(event, events.Key) and "ctrl+" not in event.key else None
        if not (key and isinstance(page, RoomPage) and page.take_at_once(key)):
            event.set_sender(self)
            self.post_message(event)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and isinstance(self.screen, RoomPage):
            self.screen.stop_waiting()  # a key acts on the game as it is
        key = ""
        if self._invitation and isinstance(event, events.Key):
            key = event.key
        elif self._invitation and isinstance(event, events.MouseDown) and event.button == 1:
            key = invitation_bar.key_under(self._painted, event.screen_x, event.screen_y)
        if self._invitation and key == invitation_bar.ACCEPT:
            self._accept(self._invitation)
        elif self._invitation and key == invitation_bar.DECLINE:
            self.visit.room.invitations.decline(self._invitation)
            self._redraw()
        else:
            await super().on_event(event)

    def _accept(self, invitation: Invitation) -> None:
        """Every page is closed, which saves any game of their own and keeps any seat."""
        visit, was_at, self._invitation = self.visit, self.visit.table, None
        try:
            visit.sit(visit.room.invitations.accept(invitation))
        except Problem as problem:
            self.profile.warnings.append(str(problem))
            if visit.table is was_at:
                self._redraw()
                return
        while len(self.screen_stack) > 2:
            self.pop_screen()
        self.switch_screen(self.shared_table() if visit.table else self.menu())
