"""Paints the lobby as a real `ssh` client sees it, on a host of its own on loopback."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

from rich.segment import Segment
from rich.style import Style

from screenshots.paint import paint
from tests.host.real_host import Host

TABLES = {
    "Ann": "cribbage",
    "Ben": "holdem --clock 30",
    "Cy": "go-fish --seats me,friend,easy",
    "Dee": "kings-corner --preset ten_card",
}


def paint_lobby(path: Path) -> None:
    """Set out a few public tables, then walk in."""
    with tempfile.TemporaryDirectory() as folder:
        host = Host(Path(folder))
        try:
            for name, request in TABLES.items():
                host.connect(name, f"play {request} --public").find(r"join [A-Z]{5}")
            visitor = host.connect("Eve", COLORTERM="truecolor").see("Lobby")
            visitor.press("lobby\r").see("Dee").see("Esc")
            screen = visitor.screen
            rows = [
                [screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)
            ]
            paint([[_segment(cell) for cell in row] for row in rows], path)
        finally:
            host.stop()


def _segment(cell: Any) -> Segment:
    fore, back = (None if colour == "default" else f"#{colour}" for colour in (cell.fg, cell.bg))
    return Segment(cell.data, Style(color=fore, bgcolor=back, bold=cell.bold))
