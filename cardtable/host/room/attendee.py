"""What a shared table knows of a window."""

from __future__ import annotations

from typing import Protocol

from cardtable.host.room.people import Person


class Attendee(Protocol):
    """What a table needs of a window that is at it, whether to play or to watch."""

    person: Person
    plain: bool
    distracted: bool
    notice: str

    @property
    def name(self) -> str: ...
    @property
    def address(self) -> str: ...
    @property
    def lag(self) -> float: ...
    def dismiss(self, reason: str) -> None: ...
    def ring_bell(self) -> None: ...
    def count_chat_line(self) -> None: ...
    def count_announcement(self) -> None: ...
