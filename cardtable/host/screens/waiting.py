"""A table before the deal: its code, who has come, and the chat."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens import chat, invite
from cardtable.host.screens.base import PageWithChat
from cardtable.host.storage.booking import Chair
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    STRONG,
    TEXT,
    WARN,
    Ink,
    Picture,
    clip,
    column,
    label,
)
from cardtable.ui.draw.picture import row as side_by_side
from cardtable.ui.screens.reader import rules_page
from cardtable.ui.widgets import frame

SEAT_WIDTH = 34
TILE = Ink("black", "face", True)


class WaitingScreen(PageWithChat):
    """It gives way to the table when the cards are dealt."""

    def __init__(self, visit: Visit, table: SharedTable) -> None:
        super().__init__()
        self.visit = visit
        self.table = table
        self.chat: chat.ChatBox = chat.ChatBox(visit, table)
        self.warning = visit.notice

    @property
    def typing(self) -> bool:
        return self.chat.is_open

    def on_mount(self) -> None:
        self.table.watchers.append(self.redraw)

    def on_unmount(self) -> None:
        self.table.watchers.remove(self.redraw)

    def catch_up(self) -> None:
        if self.visit.table is self.table and self.table.live and self.is_active:
            self.app.switch_screen(self.app.shared_table())

    def press(self, key: str) -> None:
        table, self.warning = self.table, ""
        if self.chat.is_open:
            self.chat.press(key)
        elif key in (chat.KEY, chat.OTHER_KEY):
            self.chat.open()
        elif key in ("q", "escape"):
            self.app.get_up()
        elif key == invite.KEY and self.visit.seat is not None:
            self.app.push_screen(invite.InviteScreen(self.visit, table))
        elif key == "?":
            options = table.entry.configure(table.booking.preset, table.booking.changes)
            names = [c.name or f"seat {n}" for n, c in enumerate(table.booking.chairs, 1)]
            self.app.push_screen(rules_page(table.entry, dict(options), names))
        elif key == "enter":
            try:
                table.deal_for(self.visit)
            except Problem as problem:
                self.warning = str(problem)

    def paste(self, text: str) -> None:
        self.chat.paste(text)

    def draw(self, width: int, height: int) -> Picture:
        table, booking = self.table, self.table.booking
        keys = [("Enter", "deal")] if table.is_run_by(self.visit) else []
        keys += [] if self.visit.seat is None else [(invite.KEY, "invite")]
        keys += [(chat.KEY, "chat"), ("?", "rules"), ("q", "leave")]
        kind = "Public table" if booking.public else "Private table"
        screen = frame.frame(
            width, height, table.entry.name, booking.terms(table.entry), kind, keys
        )
        command = self.visit.join_line(booking.code)
        parts = [
            column([label("Friends join with this code", DIM), _tiles(booking.code)]),
            frame.paragraph(command, width - 2, STRONG),
            self._seats(),
            self._next_step(width - 4),
        ]
        if self.visit.guest_code:
            about = f"If you are cut off, join with your guest code, {self.visit.guest_code}."
            parts.append(label(about, DIM))
        body = column(parts, 1)
        rows = min(8, height - 4 - body.height)
        body = column([body, chat.chat_lines(table, rows)], 1) if rows > 0 else body
        screen.paste(body, (width - body.width) // 2, max(1, (height - body.height) // 2))
        if self.chat.is_open:
            self.chat.draw(screen)
        return screen

    def _seats(self) -> Picture:
        chairs = self.table.booking.chairs
        across = 1 if len(chairs) <= 4 else 2
        down = -(-len(chairs) // across)
        picture = Picture(across * SEAT_WIDTH)
        for seat, chair in enumerate(chairs):
            x, y = seat // down * SEAT_WIDTH, seat % down
            name, note = self._describe(seat, chair)
            picture.put(x, y, f"{seat + 1:>2}", DIM)
            end = picture.put(x + 4, y, clip(name, 20), STRONG if chair.person else TEXT)
            picture.put(end + 1, y, note, DIM)
        return picture

    def _describe(self, seat: int, chair: Chair) -> tuple[str, str]:
        if chair.level:
            return "computer,", chair.level
        if chair.open:
            return "○", "open to a friend"
        if seat == self.visit.seat:
            return f"● {chair.name}", "(you)"
        return f"● {chair.name}", "" if self.table.visits_to(seat) else "(away)"

    def _next_step(self, room: int) -> Picture:
        if self.warning:
            return frame.paragraph(self.warning, room, WARN)
        if not self.table.is_run_by(self.visit):
            return label(self.table.not_dealt_yet, ACCENT)
        fill = ", with bots in the open seats" if self.table.entry.manifest.bots else ""
        button = frame.key_buttons([("Enter", f"Deal now{fill}")], room)
        return column([label("The game starts when every seat is taken.", ACCENT), button])


def _tiles(code: str) -> Picture:
    return side_by_side([label(f" {letter} ", TILE) for letter in code])
