"""The app as the command line runs it."""

from __future__ import annotations

from cardtable.ui.app import CardApp


class LocalApp(CardApp):
    """Leaves a fault to its caller: Textual's own report prints every local, hidden cards too."""

    CSS_PATH = "../ui/app.tcss"
    fault: Exception | None = None

    def _handle_exception(self, error: Exception) -> None:
        self.fault = self.fault or error
        self.panic()
