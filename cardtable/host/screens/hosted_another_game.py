"""The choice of another game, after a game of one's own on a host."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomPage
from cardtable.ui.screens.another_game import AnotherGameScreen


class HostedAnotherGame(RoomPage, AnotherGameScreen):
    """As at home, but its warnings do not name the host's folders."""

    def __init__(self, visit: Visit, names: Sequence[str]) -> None:
        super().__init__(names)
        self.visit = visit

    def catch_up(self) -> None:
        self.warning = self.visit.without_paths(self.warning)
