"""A chat on a screen, whether a table's or the lobby's: what was said, and a line to type in."""

from __future__ import annotations

from collections import deque
from typing import Protocol

from cardtable.errors import Problem
from cardtable.host.room.remarks import Remark
from cardtable.host.room.visit import Visit
from cardtable.host.screens.chat_history import ChatHistory, since
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    WARN,
    Ink,
    Picture,
    Rect,
    Spot,
    column,
    label,
    row,
    wrap,
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.text_field import TextField

KEY = "/"
OTHER_KEY = "ctrl+t"
"""For when the game has taken the first, or is itself being typed into."""
SPOT = Spot("chat")


class Conversation(Protocol):
    """A table, or the lobby."""

    chat: deque[Remark]

    def name_of(self, visit: Visit, /) -> str: ...
    def say(self, visit: Visit, typed: str, /) -> None: ...


class ChatPane:
    """While it is open it takes every key. What was typed is kept until it is sent."""

    def __init__(self, visit: Visit, conversation: Conversation) -> None:
        self.visit = visit
        self.conversation = conversation
        self.is_open = False
        self.field = TextField(limit=visit.limits.chat_length)
        self.history = ChatHistory(conversation.chat)
        self.warning = ""
        self._read = self.latest

    @property
    def latest(self) -> Remark | None:
        """The last thing said."""
        return self.conversation.chat[-1] if self.conversation.chat else None

    def unread(self) -> list[Remark]:
        """What other people have said since the end of the chat was last in view."""
        own = self.conversation.name_of(self.visit)
        fresh = since(self.conversation.chat, self._read)
        return [each for each in fresh if each.name not in ("", own)]

    # Keys and clicks

    def open(self) -> None:
        """Take the keys, and show the latest lines."""
        self.is_open, self.warning = True, ""
        self.history.first_unread = next(iter(self.unread()), None)
        self.history.show_latest()

    def close(self) -> None:
        """Give the keys back."""
        self.is_open, self.history.first_unread = False, None
        self.history.show_latest()

    def carry_on_from(self, earlier: ChatPane) -> None:
        """Take over from an earlier page's, so that a deal turns no typing into moves."""
        if earlier.conversation is self.conversation:
            self.is_open, self.field = earlier.is_open, earlier.field

    def press(self, key: str) -> None:
        """Take a key while it is open."""
        self.warning = ""
        try:
            if key == "enter":
                self.conversation.say(self.visit, self.field.text)
                self.field.text = ""
                self.close()
            elif key == "escape":
                self.close()
            elif key == "tab":
                self.visit.change(bell=not self.visit.profile.settings.bell)
            elif self.field.press(key):
                self._warn_if_full()
            else:
                self.history.press(key)
        except Problem as problem:
            self.warning = str(problem)

    def paste(self, text: str) -> None:
        """Take pasted text."""
        if self.is_open:
            self.field.paste(text)
            self._warn_if_full()

    def point(self, spot: Spot | None) -> None:
        """Take a click on the chat, which opens it unless it was on the scroll bar."""
        if not (self.history.point(spot) or self.is_open):
            self.open()
        self.field.point(spot)

    def _warn_if_full(self) -> None:
        full = f"A line of chat holds {self.field.limit} characters."
        self.warning = full if self.field.full else ""

    # Drawing

    def draw_at(self, screen: Picture, place: Rect, note: str = "") -> None:
        """Fill part of a screen. In few rows, the heading and its note give way to the chat."""
        room, height = place.width - 4, place.height
        head = [self._draw_heading(room)] if height > 4 else []
        head += [label(line, DIM) for line in wrap(note, room)[:2] if line and height > 5]
        foot = self._draw_foot(room)
        rows = max(1, height - sum(part.height for part in (*head, *foot)))
        box = Picture()
        box.fill(Rect(0, 0, place.width, height), "bar")
        box.paste(column([*head, self.history.draw(room, rows), *foot], centre=False), 2, 0)
        screen.paste(box.as_spot(SPOT), place.x, place.y)
        self._read = self.latest if self.history.at_end else self._read

    def _draw_heading(self, room: int) -> Picture:
        code, heading = self.visit.guest_code, Picture()
        below = 0 if self.history.at_end else len(self.unread())
        x = heading.put(0, 0, f"Chat, {below} new below" if below else "Chat", ACCENT) + 1
        heading.put(x, 0, "─" * (room - x), DIM)
        notes = (f" Guest code {code} brings you back.", f" Guest {code}") if code else ()
        if note := next((each for each in notes if x + len(each) <= room), ""):
            heading.put(room - len(note), 0, note, DIM)
        return heading

    def _draw_foot(self, room: int) -> list[Picture]:
        if not self.is_open:
            return [_key_hint(KEY, "to chat")]
        if self.warning:
            return [self.field.draw(room), *(label(s, WARN) for s in wrap(self.warning, room))]
        bell = "Bell is on" if self.visit.profile.settings.bell else "Bell is off"
        keys = [("Enter", "Send"), ("Esc", "Close"), ("PgUp", "Earlier"), ("Tab", bell)]
        hints = [_key_hint(key, meaning).as_spot(frame.key_spot(key)) for key, meaning in keys]
        rows = [hints] if row(hints, 2).width <= room else [hints[:2], hints[2:]]
        return [self.field.draw(room), *(row(each, 2) for each in rows)]


def _key_hint(key: str, meaning: str) -> Picture:
    hint = Picture()
    hint.put(hint.put(0, 0, key, Ink("accent")) + 1, 0, meaning, DIM)
    return hint
