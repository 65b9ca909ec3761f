"""The lobby: a box for a code, the public tables, the people who are here, and their chat."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.host.room.lobby import Presence
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens import chat_pane
from cardtable.host.screens.base import PageWithChat
from cardtable.host.screens.people_list import PeopleList
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    STRONG,
    TEXT,
    WARN,
    Ink,
    Picture,
    Rect,
    Spot,
    clip,
    label,
    row,
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.text_field import TextField

WIDEST = 110
LONGEST_CODE = 20
EXACT_UP_TO = 20
"""A larger crowd is counted in tens, so that one arrival seldom changes anyone's screen."""
EMPTY = "No public table is open. Choose a game from the menu to set one out."


class LobbyScreen(PageWithChat):
    """Enter takes the typed code if there is one, else the table or person under the cursor."""

    scrolls = True

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit = visit
        self.lobby = visit.room.lobby
        self.list_view = ListView()
        self.tables = visit.room.public()
        self.people = PeopleList(visit.person.id)
        self.chat = chat_pane.ChatPane(visit, self.lobby)
        self.code = TextField(limit=LONGEST_CODE)
        self.warning = ""
        self._prefers_people = False
        self._drawn: object = None

    @property
    def typing(self) -> bool:
        return True

    def on_mount(self) -> None:
        self.lobby.watch(self._lobby_changed)

    def on_unmount(self) -> None:
        self.lobby.stop_watching(self._lobby_changed)

    def _lobby_changed(self) -> None:
        self.catch_up()
        if self._in_view() != self._drawn:
            self.redraw()

    def _in_view(self) -> object:
        tables = [(t.entry.id, t.booking.company, t.booking.stage) for t in self.tables]
        return (tables, self.people.in_view, self._crowd, id(self.chat.latest))

    def catch_up(self) -> None:
        """The cursor stays on its table while others come and go."""
        chosen, self.tables = self._chosen, self.visit.room.public()
        self.list_view.at = self.tables.index(chosen) if chosen in self.tables else 0
        self.people.own = self.visit.person.id
        self.people.show(self.lobby.people)

    @property
    def _chosen(self) -> SharedTable | None:
        return self.tables[self.list_view.at] if self.tables else None

    @property
    def _invitee(self) -> Presence | None:
        """Whom Enter would invite."""
        person = self.people.chosen if self._among_people else None
        return person if person and person.person != self.visit.person.id else None

    @property
    def _among_people(self) -> bool:
        return (self._prefers_people or not self.tables) and not self.code.text

    @property
    def _crowd(self) -> str:
        count = len(self.lobby.people)
        return f"{count} here" if count <= EXACT_UP_TO else f"over {(count - 1) // 10 * 10} here"

    # Keys and clicks

    def press(self, key: str) -> None:
        typed, self.warning = self.code.text, ""
        if self.chat.is_open:
            self.chat.press(key)
        elif key in (chat_pane.KEY, chat_pane.OTHER_KEY):
            self.chat.open()
        elif key == "enter" and self._among_people:
            self._invite()
        elif key == "enter" or (key == "space" and not typed):
            self._go(watch=key == "space")
        elif key == "escape" and typed:
            self.code.text = ""
        elif key == "escape":
            self.close()
        elif key in ("tab", "shift+tab"):
            self._prefers_people = not self._among_people
        elif typed or not self._move_cursor(key):
            self.code.press(key.upper() if len(key) == 1 else key)

    def _move_cursor(self, key: str) -> bool:
        if not self._among_people:
            return self.list_view.press(key, len(self.tables))
        moved = self.people.press(key)
        self._prefers_people |= moved  # or a new table would take the cursor away
        return moved

    def paste(self, text: str) -> None:
        """A whole code takes the place of what was typed."""
        if self.chat.is_open:
            self.chat.paste(text)
        else:
            self.code.select_all()
            self.code.paste(text.upper())

    def point(self, spot: Spot | None) -> None:
        if self.code.point(spot):
            return
        on_person = self.people.point(spot)
        if on_person or self.list_view.point(spot):
            self.code.text, self._prefers_people = "", on_person
            self.press("enter")

    def _go(self, *, watch: bool) -> None:
        visit = self.visit
        try:
            if self.code.text:
                visit.join(self.code.text)
            elif self._chosen is not None and not self._among_people:
                visit.approach(self._chosen, watch=watch)
            else:
                return
        except Problem as problem:
            self.warning = str(problem)
            return
        finally:
            self.app.profile = visit.profile  # a guest's code makes them someone else
        arrived = visit.table or visit.guest_question
        self.app.switch_screen(self.app.shared_table()) if arrived else self.close()

    def _invite(self) -> None:
        """Whoever invites goes to their table, or to the menu to choose a game for one."""
        visit, person, table = self.visit, self._invitee, self.visit.table_to_invite_to()
        if person is None:
            return
        try:
            visit.room.invitations.send(visit, person, table)
            if table is not None:
                visit.sit(table)
        except Problem as problem:
            self.warning = str(problem)
            return
        if table is not None:
            self.app.switch_screen(self.app.shared_table())
        else:
            next_step = f"Choose a game. {person.name} will be invited when you set out the table."
            self.profile.warnings.append(next_step)
            self.close()

    # Drawing

    def draw(self, width: int, height: int) -> Picture:
        screen = frame.frame(width, height, "Lobby", "", self._crowd, self._keys())
        code = self.code.draw(LONGEST_CODE + 3, focused=not self.chat.is_open)
        box = row([label("Have a code? Type it:", STRONG), code])
        screen.paste(box, (width - box.width) // 2, 2)
        room = min(WIDEST, width - 4)
        left, rows = (width - room) // 2, max(1, min(len(self.tables), (height - 12) // 3))
        screen.paste(_heading("Public tables", room), left, 4)
        tables = self.list_view.draw(len(self.tables), room, rows, lambda at: self._row(at, room))
        screen.paste(tables if self.tables else label(f"  {EMPTY}", DIM), left, 5)
        top, half = rows + 6, room // 2 - 2
        below = height - 3 - top
        screen.paste(_heading("People", half - 1), left, top)
        focused = self._among_people and not self.chat.is_open
        screen.paste(self.people.draw(half, below - 1, focused=focused), left, top + 1)
        self.chat.draw_at(screen, Rect(left + half + 1, top, room - half - 1, below))
        about = clip(self.warning or self._about(), 2 * room - 20)
        foot = frame.paragraph(about, room, WARN if self.warning else TEXT)
        screen.paste(foot, (width - foot.width) // 2, height - 1 - foot.height)
        self._drawn = self._in_view()
        return screen

    def _keys(self) -> frame.Keys:
        if self.chat.is_open:
            return [("Enter", "send"), ("↑↓", "scroll"), ("Esc", "close the chat")]
        if self.code.text:
            return [("Enter", "join"), ("Esc", "clear")]
        if self._among_people:
            keys = [("↑↓", "choose"), ("Enter", "invite")] if self.people.people[1:] else []
            keys += [("Tab", "tables")] if self.tables else []
        else:
            keys = [("↑↓", "choose"), ("Enter", "join"), ("Space", "watch"), ("Tab", "people")]
        return [*keys, (chat_pane.KEY, "chat"), ("Esc", "back")]

    def _about(self) -> str:
        if self.chat.is_open:
            return "Everyone in the lobby can read this chat."
        if person := self._invitee:
            table = self.visit.table_to_invite_to()
            where = f"your {table.entry.name} table" if table else "a game that you then choose"
            return f"Enter invites {person.name} to {where}."
        chosen = None if self._among_people else self._chosen
        return chosen.booking.terms(chosen.entry) if chosen else ""

    def _row(self, at: int, width: int) -> Picture:
        busy = self.code.text or self._among_people or self.chat.is_open
        return _line(self.tables[at], width, here=at == self.list_view.at and not busy)


def _heading(title: str, width: int) -> Picture:
    heading = Picture()
    x = heading.put(0, 0, title, ACCENT) + 1
    heading.put(x, 0, "─" * (width - x), DIM)
    return heading


def _line(table: SharedTable, width: int, *, here: bool) -> Picture:
    line, black = Picture(), Ink("black")
    line.fill(Rect(0, 0, width - 2, 1), "cursor" if here else "felt")
    name = f"{'▶' if here else ' '} {clip(table.entry.name, 23)}"
    line.put(0, 0, name, Ink("black", bold=True) if here else STRONG)
    line.put(26, 0, clip(table.booking.company, width - 45), black if here else TEXT)
    line.put(width - 17, 0, table.booking.stage, black if here else DIM)
    return line
