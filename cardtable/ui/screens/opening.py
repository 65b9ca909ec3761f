"""Going from a list or a form to a table."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.play.controller import Controller
from cardtable.ui.widgets.page import Page


def table_for(page: Page, controller: Controller) -> Page:
    """The game's table. If its layout has a mistake, the save is let go for the next try."""
    try:
        return page.app.table(controller)
    except Problem:
        controller.close()
        raise
