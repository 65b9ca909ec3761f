"""The games that the people at a finished table can play next."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.catalog import Entry
from cardtable.play.narration import listed
from cardtable.play.next_game import can_seat
from cardtable.play.setup import YOU
from cardtable.ui.screens.menu import Item, MenuScreen
from cardtable.ui.text.game_search import search


class AnotherGameScreen(MenuScreen):
    """The menu's games, less those that these people cannot play. It lies over their last table."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.names = names

    def gather(self) -> list[Item]:
        count = len(self.names)
        return [item for item in super().gather() if item.entry and can_seat(item.entry, count)]

    @property
    def shown(self) -> list[Item]:
        return [item for item in super().shown if item.entry]

    @property
    def wording(self) -> tuple[str, str, str]:
        who = listed(["you" if name == YOU else name for name in self.names])
        return "Another game", f"for {who}. Type to search.", "back"

    def _open(self, entry: Entry) -> None:
        self.app.push_screen(self.app.set_up_next(entry, self.names))

    def _why_none(self) -> str:
        if found := search(self.profile.games(), self.field.text):
            return f"{found[0].name} cannot seat this company at one keyboard. Esc shows the rest."
        return super()._why_none()
