"""The app as the command line runs it."""

from __future__ import annotations

import gc
from typing import Any

from rich.console import RenderableType
from textual.screen import Screen

from cardtable.ui.app import CardApp
from cardtable.ui.widgets.page import Page


class LocalApp(CardApp):
    """Leaves a fault to its caller: Textual's own report prints every local, hidden cards too."""

    CSS_PATH = "../ui/app.tcss"
    fault: Exception | None = None
    _started = False

    def paint(self, page: Page, width: int, height: int) -> None:
        super().paint(page, width, height)
        if not self._started:  # from now on collect garbage as usual, but never scan the imports
            self._started = True
            gc.freeze()
            gc.set_threshold(5000)

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """The blank screen under the first page is never worth sending."""
        if isinstance(screen, Page):
            super()._display(screen, renderable)

    def _handle_exception(self, error: Exception) -> None:
        self.fault = self.fault or error
        self.panic()
