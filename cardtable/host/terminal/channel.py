"""What a window needs of the session that carries it."""

from __future__ import annotations

from typing import Protocol


class Channel(Protocol):
    """The way to a client's terminal. It is `backlogged` while the client is behind."""

    @property
    def has_terminal(self) -> bool: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def backlogged(self) -> bool: ...
    def write(self, text: str) -> None: ...
    def hang_up(self, message: str, status: int = 1) -> None: ...
