"""What can lie over the table and take the keyboard first, and the picture of each."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto

from cardtable.ui.draw.picture import DIM, STRONG, WARN, Picture, Rect, column, label, wrap
from cardtable.ui.widgets import frame

RECAP_LINES = 12


class Overlay(Enum):
    """At most one is up. With `NONE`, keys go to the table."""

    NONE = auto()
    CURTAIN = auto()
    """Hands are hidden until the next person has the keyboard."""
    ASK_TABLE = auto()
    """Everyone at the keyboard is asked at once whether they interrupt."""
    SHEET = auto()
    """The score sheet, between rounds or at the end."""
    MOVE_LIST = auto()
    """The moves that a hint weighed."""
    INTRODUCTION = auto()
    UNDO_QUESTION = auto()
    PAUSE = auto()
    FAULT = auto()

    @property
    def follows_game(self) -> bool:
        """Whether the next step replaces it. The others stay until they are dismissed."""
        return self not in (
            Overlay.INTRODUCTION,
            Overlay.UNDO_QUESTION,
            Overlay.PAUSE,
            Overlay.FAULT,
        )


def draw_curtain(screen: Picture, over: Rect, name: str, missed: Sequence[str], room: int) -> None:
    """Ask for the keyboard to be passed, under what everyone saw while that person was away."""
    lines = [label(f"Pass the keyboard to {name}.", STRONG)]
    lines += [label(f"{name}, press any key when nobody else is looking.", DIM)]
    frame.panel(screen, "Hands hidden", [_last_lines(missed, room), column(lines)], over=over)


def draw_reading(screen: Picture, over: Rect, title: str, texts: Sequence[str], room: int) -> None:
    """A few lines to read before playing."""
    frame.panel(screen, title, [_last_lines(texts, room), label("Press any key.", DIM)], over=over)


def _last_lines(texts: Sequence[str], room: int) -> Picture:
    lines = [label(line) for text in texts for line in wrap(text, room)]
    return column(lines[-RECAP_LINES:], centre=False)


def paused_screen(width: int, height: int, title: str) -> Picture:
    """A screen with no cards on it, so that a pause gives no time to study them."""
    keys = [("F2", "settings"), ("l", "log"), ("?", "help"), ("F4", "verify")]
    screen = frame.frame(width, height, title, "", "", keys)
    frame.panel(
        screen, "Paused", [frame.key_buttons([("Enter", "Play on"), ("q", "Leave")], width)]
    )
    return screen


def fault_screen(width: int, height: int, title: str, saving: str, fault: str) -> Picture:
    """A screen for a game whose rules have failed."""
    screen = frame.frame(width, height, title, "", "", [("q", "leave")])
    parts = [frame.paragraph(saving, 70, STRONG), frame.paragraph(fault, 70, WARN)]
    frame.panel(screen, "Stopped", parts)
    return screen
