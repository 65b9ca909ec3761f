"""Choosing someone to invite to the table at which one is waiting."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomPage
from cardtable.host.screens.people_list import PeopleList
from cardtable.ui.draw.picture import TEXT, WARN, Picture, Spot
from cardtable.ui.widgets import frame

KEY = "i"
WIDTH = 60
NOBODY = "Nobody else is connected. Friends can join with the table's code."


class InviteScreen(RoomPage):
    """It closes when an invitation is sent, or the table needs its player."""

    scrolls = True

    def __init__(self, visit: Visit, table: SharedTable) -> None:
        super().__init__()
        self.visit = visit
        self.table = table
        self.lobby = visit.room.lobby
        self.list = PeopleList(visit.person.id)
        self.warning = ""

    def on_mount(self) -> None:
        self.lobby.watch(self.redraw)
        self.table.watchers.append(self.redraw)

    def on_unmount(self) -> None:
        self.lobby.stop_watching(self.redraw)
        self.table.watchers.remove(self.redraw)

    def catch_up(self) -> None:
        here = {visit.person.id for visit in self.table.visits}
        self.list.show([each for each in self.lobby.people if each.person not in here])
        if self.table.live or self.visit.table is not self.table:
            self.close()

    def press(self, key: str) -> None:
        self.warning = ""
        if key in ("escape", "q"):
            self.close()
        elif key == "enter" and self.list.chosen:
            try:
                self.visit.room.invitations.send(self.visit, self.list.chosen, self.table)
                self.close()
            except Problem as problem:
                self.warning = str(problem)
        else:
            self.list.press(key)

    def point(self, spot: Spot | None) -> None:
        if self.list.point(spot):
            self.press("enter")

    def draw(self, width: int, height: int) -> Picture:
        keys = [("↑↓", "choose"), ("Enter", "invite")] if self.list.people else []
        note = f"to your {self.table.entry.name} table"
        screen = frame.frame(width, height, "Invite someone", note, "", [*keys, ("Esc", "back")])
        screen.paste(self.list.draw(WIDTH, height - 6), (width - WIDTH) // 2, 2)
        about = self.warning or ("" if self.list.people else NOBODY)
        foot = frame.paragraph(about, width - 4, WARN if self.warning else TEXT)
        y = height - 1 - foot.height if self.list.people else height // 2
        screen.paste(foot, (width - foot.width) // 2, y)
        return screen
