"""What every page of the card room has."""

from __future__ import annotations

import contextvars
from collections.abc import Callable

from textual import events, getters, on

from cardtable.host.room.draw_queue import DrawQueue
from cardtable.host.screens.chat_pane import KEY, SPOT, ChatPane
from cardtable.ui.textual_private import FaultKeepingApp, UncomposedScreen, is_at_work
from cardtable.ui.widgets.frame import key_spot
from cardtable.ui.widgets.page import Page, PageApp


class RoomApp(PageApp, FaultKeepingApp, inherit_bindings=False):
    """What the card room's pages may ask of their app, besides what any page may."""

    draw_queue: DrawQueue

    def shared_table(self) -> Page:
        """The table that the visitor is at, before or after the deal."""
        raise NotImplementedError

    def get_up(self) -> None:
        """Leave the shared table for the menu."""
        raise NotImplementedError


class RoomPage(Page, UncomposedScreen, inherit_bindings=False):
    """Other people's keys change it, so it draws in its own time: once, and in its own app.

    That also keeps a fault in one window from reaching whoever made the move. What other people
    change waits in the host's queue, so that keys are answered first.
    """

    app = getters.app(RoomApp)
    _own_app: RoomApp | None = None
    """Textual's `app` is whichever is at work, which may be another person's."""
    _due = _queued = False

    def on_mount(self) -> None:
        self._own_app, self._own_context = self.app, contextvars.copy_context()

    @property
    def is_urgent(self) -> bool:
        """Whether what other people do must be shown without waiting."""
        return False

    def redraw(self) -> None:
        if self._own_app is None or is_at_work(self._own_app) or self.is_urgent:
            self._draw_next()
        elif not (self._due or self._queued):
            self._queued = True
            self._own_app.draw_queue.add(self._draw_in_turn)

    def take_at_once(self, event: events.Key) -> bool:
        """Take a key without its passing through Textual's queues, unless any work is before it."""
        return not self._queued and self._run_if_idle(lambda: self.on_key(event))

    def _draw_in_turn(self) -> None:
        if self._queued and not self._run_if_idle(self._draw_now):
            self._draw_next()

    def _run_if_idle(self, work: Callable[[], None]) -> bool:
        """Do some work as this page's own task would, if neither it nor its app has any waiting."""
        app = self._own_app
        if app is None or not self.is_running or app.screen_stack[-1:] != [self]:
            return False
        if self._due or self.message_queue_size or app.message_queue_size:
            return False
        try:
            self._own_context.run(work)
        except Exception as error:
            self._own_context.run(app.end_with, error)
        return True

    def _take(self, key: str) -> None:
        """Draws as soon as the key is taken, which is cheaper than asking Textual to call back."""
        was_due, self._due, self._queued = self._due, True, False
        super()._take(key)
        if not was_due:
            self._draw_now()

    def stop_waiting(self) -> None:
        """Draw next, if a drawing is waiting in the queue."""
        if self._queued:
            self._draw_next()

    def _draw_next(self) -> None:
        if not self._due:
            self._due, self._queued = True, False
            self.call_next(self._draw_now)

    def _draw_now(self) -> None:
        self._due, self._queued = True, False
        self.catch_up()
        self._due = False
        super().redraw()

    def catch_up(self) -> None:
        """Take in whatever has changed, just before drawing."""


class PageWithChat(RoomPage, inherit_bindings=False):
    """The mouse goes to the chat when it is over it. A click anywhere else closes the chat."""

    chat: ChatPane

    def _is_over_chat(self, x: int, y: int) -> bool:
        return SPOT in self.picture.spots and self.picture.spots[SPOT].holds(x, y)

    def take_click(self, x: int, y: int) -> None:
        spot = self.picture.spot_at(x, y)
        if spot == key_spot(KEY):
            self.chat.open()
        elif not self._is_over_chat(x, y):
            self.chat.close()
            super().take_click(x, y)
        elif spot and spot.name.startswith("key:"):
            super().take_click(x, y)
        else:
            self.chat.point(spot)

    @on(events.MouseScrollUp)
    @on(events.MouseScrollDown)
    def _scroll_chat(self, event: events.MouseEvent) -> None:
        if self.chat.is_open or self._is_over_chat(event.screen_x, event.screen_y):
            event.prevent_default()
            up = isinstance(event, events.MouseScrollUp)
            self.chat.history.press("wheel_up" if up else "wheel_down")
            self.redraw()
