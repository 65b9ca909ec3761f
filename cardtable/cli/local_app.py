"""The app as the command line runs it."""

from __future__ import annotations

import errno
import gc
import os
import re
import signal
import sys
from typing import Any

from textual.driver import Driver
from textual.screen import Screen

from cardtable.ui.app import CardApp
from cardtable.ui.textual_private import (
    FaultKeepingApp,
    SelectivelyDrawnApp,
    ignore_unreadable_keys,
)
from cardtable.ui.widgets.key_names import ORDINARY_KEYS
from cardtable.ui.widgets.page import Page

_ASKS_FOR_KITTY_KEYS = re.compile(r"\x1b\[>\d+u")


class LocalApp(CardApp, FaultKeepingApp, SelectivelyDrawnApp, inherit_bindings=False):
    """Has the terminal and the process to itself, and so sets up the keys and the collector."""

    CSS_PATH = "../ui/app.tcss"
    BINDINGS = CardApp.BINDINGS
    painted = False

    def get_driver_class(self) -> type[Driver]:
        """This system's driver, less its request for kitty's keyboard protocol.

        Textual's own switch for that leaves the Windows driver asking for keys that it cannot read.
        """

        class OrdinaryKeysDriver(super().get_driver_class()):  # type: ignore[misc]
            def write(self, data: str) -> None:
                super().write(ORDINARY_KEYS if _ASKS_FOR_KITTY_KEYS.fullmatch(data) else data)

        ignore_unreadable_keys()
        return OrdinaryKeysDriver

    def action_suspend_process(self) -> None:
        """Give the terminal back to the shell, with the game standing still until `fg`."""
        page = self.screen
        if sys.platform != "win32" and isinstance(page, Page):
            page.stand_by(True)
            with self.suspend():
                _stop_until_in_front()
            page.on_resize()  # at which a table sees for itself whether it may run on

    def paint(self, page: Page, width: int, height: int) -> None:
        super().paint(page, width, height)
        if not self.painted:  # from now on collect garbage as usual, but never scan the imports
            self.painted = True
            gc.freeze()
            gc.set_threshold(5000)

    def is_worth_sending(self, screen: Screen[Any]) -> bool:
        """The blank screen under the first page never is."""
        return isinstance(screen, Page)


def _stop_until_in_front() -> None:
    """Stop the whole job, as the terminal would. With no shell to bring it back, nothing stops.

    Textual's own way stops one process for good, and so hangs under a launcher or with no shell.
    """
    if sys.platform != "win32":
        import termios

        signals = (signal.SIGTSTP, signal.SIGTERM)  # `kill` must end a stopped job
        before = {each: signal.signal(each, signal.SIG_DFL) for each in signals}
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        while True:
            try:
                termios.tcdrain(0)  # after `bg`, this stops the job again
            except termios.error as error:
                if error.args[0] == errno.EINTR:
                    continue
            break
        for each, action in before.items():
            signal.signal(each, action)
