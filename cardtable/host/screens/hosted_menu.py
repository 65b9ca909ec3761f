"""The menu on a host: the visitor's tables and the lobby come before the games."""

from __future__ import annotations

from functools import partial

from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomPage
from cardtable.host.screens.lobby import LobbyScreen
from cardtable.ui.screens.menu import CONTINUES, Item, MenuScreen

SEARCH = "lobby join code watch friends people chat invite"


class HostedMenu(RoomPage, MenuScreen):
    """The lobby's row keeps count of the public tables."""

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit = visit

    def on_mount(self) -> None:
        self.visit.room.watchers.append(self._lobby_changed)

    def on_unmount(self) -> None:
        self.visit.room.watchers.remove(self._lobby_changed)

    def _lobby_changed(self) -> None:
        """Most changes to a table leave the count as it was, and so are not drawn."""
        if self.visit.table is None and self._lobby() not in self.items:
            self.redraw()

    def catch_up(self) -> None:
        self.items = [self._lobby() if item.family == "Friends" else item for item in self.items]
        self.warning = self.visit.without_paths(self.warning)

    def gather(self) -> list[Item]:
        tables = self.visit.room.tables_of(self.visit.person)
        tables = [each for each in tables if each.booking.standing or not each.booking.over]
        usual = super().gather()
        saved = sum(item.family == "Continue" for item in usual)
        seats = map(self._seat, tables[: 2 * CONTINUES])
        return [*seats, *usual[:saved], self._lobby(), *usual[saved:]]

    def _seat(self, table: SharedTable) -> Item:
        booking = table.booking
        blurb = f"Your seat at table {booking.code} is kept for you."
        if table.seat_of(self.visit.person.id) is None:
            blurb = f"Go to table {booking.code}."
        return Item(
            "Your tables",
            table.entry.name,
            booking.company or booking.code,
            blurb,
            partial(self._sit, table),
        )

    def _sit(self, table: SharedTable) -> None:
        self.visit.sit(table)
        self.app.push_screen(self.app.shared_table())

    def _lobby(self) -> Item:
        count = len(self.visit.room.public())
        detail = f"{count or 'no'} public table{'s' * (count != 1)}"
        blurb = "See who is here, chat and invite, join a public table, or type a code."
        return Item("Friends", "Lobby", detail, blurb, self._enter, SEARCH)

    def _enter(self) -> None:
        self.app.push_screen(LobbyScreen(self.visit))

    @property
    def who(self) -> str:
        visit = self.visit
        return f"Guest code {visit.guest_code}" if visit.guest_code else visit.name
