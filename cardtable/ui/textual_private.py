"""Every private name of Textual's that cardtable uses. The tests check that each still exists."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from typing import Any

from rich.console import RenderableType
from textual._context import active_app
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.cache import LRUCache
from textual.events import Key
from textual.keys import Keys
from textual.screen import Screen

KeyParser = XTermParser
_KEYS_OF = XTermParser._sequence_to_key_events
_PARSED_CSS: LRUCache[Any, Any] = LRUCache(64)


class FaultKeepingApp(App[None], inherit_bindings=False):
    """Ends quietly at an exception. Textual's own report prints every local, hidden cards too."""

    fault: Exception | None = None

    async def run_to_end(self, **options: Any) -> None:
        """Run until the app exits, and raise any exception that ended it."""
        await self.run_async(**options)
        if self.fault is not None:
            raise self.fault

    def end_with(self, error: Exception) -> None:
        """End as if one of the app's own tasks had raised this."""
        self._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        self.fault = self.fault or error
        self._close_messages_no_wait()


class SelectivelyDrawnApp(App[None], inherit_bindings=False):
    """Lets Textual write only the screens that are wanted to the terminal."""

    def is_worth_sending(self, screen: Screen[Any]) -> bool:
        """Whether Textual's picture of this screen should be written."""
        return True

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if self.is_worth_sending(screen):
            super()._display(screen, renderable)


class UncomposedScreen(Screen[None], inherit_bindings=False):
    """A screen that Textual spends no time composing, for an app that sends its pictures itself."""

    def _compositor_refresh(self) -> None:
        self._dirty_widgets.clear()


def is_at_work(app: App[Any]) -> bool:
    """Whether the code now running was set off by this app, of the many on a host."""
    return active_app.get(None) is app


def leave_out_popups(app: App[Any]) -> None:
    """Or every screen would mount a tooltip and a rack of toasts, which are never shown."""
    app._disable_tooltips = app._disable_notifications = True


def share_parsed_css(app: App[Any]) -> None:
    """Parsing the style sheet again for each app is much of the cost of a connection."""
    app.stylesheet._parse_cache = _PARSED_CSS


def forget_closed_apps() -> None:
    """Empty the caches that would keep a closed app, or its key parser, alive."""
    StylesCache.get_inner_outer.cache_clear()
    XTermParser._parse_extended_key.cache_clear()


def ignore_unreadable_keys() -> None:
    """A key's release, or a garbled escape code, would end the thread that reads the keyboard."""

    def keys_of(self: XTermParser, sequence: str, alt: bool = False) -> Iterable[Key]:
        try:
            return list(_KEYS_OF(self, sequence, alt))
        except (ValueError, OverflowError):
            return [Key(Keys.Ignore, sequence)]

    XTermParser._sequence_to_key_events = keys_of  # type: ignore[method-assign]


def keep_tasks_lazy() -> None:
    """From Python 3.12 Textual makes the whole loop start tasks eagerly, which stalls asyncssh."""
    vars(asyncio.get_running_loop())["set_task_factory"] = lambda factory: None
