"""The replay at a shared table, where the players can agree to show the folded hands."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.host.room import showing_hands
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomPage
from cardtable.play.controller import Controller
from cardtable.play.private_hands import can_all_agree
from cardtable.ui.screens.replay import ReplayScreen
from cardtable.ui.widgets import frame


class HostedReplay(RoomPage, ReplayScreen):
    """The cards turn up as soon as the last person agrees."""

    def __init__(self, visit: Visit, table: SharedTable, record: Controller) -> None:
        super().__init__(record, [] if visit.seat is None else [visit.seat])
        self.visit = visit
        self.table = table
        self._refusal = ""

    def on_mount(self) -> None:
        self.table.watchers.append(self.redraw)

    def on_unmount(self) -> None:
        self.table.watchers.remove(self.redraw)

    def press(self, key: str) -> None:
        self._refusal = ""
        if key == showing_hands.KEY and not self.face_up:
            try:
                showing_hands.agree_to_show(self.visit, self.record)
            except Problem as problem:
                self._refusal = str(problem)
        else:
            super().press(key)

    def why_hidden(self) -> str:
        asked = showing_hands.who_must_agree(self.record) if self.record.agreed_to_show else ""
        return self._refusal or (f"Show all hands? {asked}" if asked else super().why_hidden())

    def keys_while_hidden(self) -> frame.Keys:
        seat, record = self.own_seat, self.record
        may_agree = seat is not None and seat not in record.agreed_to_show and can_all_agree(record)
        return [(showing_hands.KEY, "agree to show all hands")] if may_agree else []
