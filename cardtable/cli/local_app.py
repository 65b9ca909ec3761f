"""The app as the command line runs it."""

from __future__ import annotations

import gc
from typing import Any

from textual.screen import Screen

from cardtable.ui.app import CardApp
from cardtable.ui.textual_private import FaultKeepingApp, SelectivelyDrawnApp
from cardtable.ui.widgets.page import Page


class LocalApp(CardApp, FaultKeepingApp, SelectivelyDrawnApp, inherit_bindings=False):
    """Tunes the garbage collector once the first page is up."""

    CSS_PATH = "../ui/app.tcss"
    BINDINGS = CardApp.BINDINGS
    painted = False

    def paint(self, page: Page, width: int, height: int) -> None:
        super().paint(page, width, height)
        if not self.painted:  # from now on collect garbage as usual, but never scan the imports
            self.painted = True
            gc.freeze()
            gc.set_threshold(5000)

    def is_worth_sending(self, screen: Screen[Any]) -> bool:
        """The blank screen under the first page never is."""
        return isinstance(screen, Page)
