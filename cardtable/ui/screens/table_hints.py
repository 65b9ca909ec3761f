"""Hints at a table: the move and its reason, and at a second press, every move that was weighed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardtable.errors import Problem
from cardtable.play.bots import Choice
from cardtable.play.consulting import NO_HINT
from cardtable.play.live import LiveTable
from cardtable.rules import Move
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.overlays import Overlay
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import ACCENT, STRONG, WARN, Ink, Picture, Spot
from cardtable.ui.input.command_keys import HINT_KEYS
from cardtable.ui.input.cursor import ARROWS
from cardtable.ui.text.hint_words import ALL_MOVES, NO_FIGURES, with_key

if TYPE_CHECKING:
    from cardtable.ui.display.move_list import MoveList

_ASKING = ("h", *HINT_KEYS)


class TableHints:
    """`tell` puts a line in the place of the prompt, and draws the screen again."""

    def __init__(self, live: LiveTable, viewer: Viewer, tell: Callable[[str, Ink], None]) -> None:
        self._live = live
        self._viewer = viewer
        self._table = viewer.display
        self._tell = tell
        self._line = ""
        self._offered_at: object = None
        """The position whose hint is on screen, if there are other moves to list."""
        self._list: MoveList | None = None

    @property
    def _position(self) -> object:
        return self._table.view.step, self._table.offer

    @property
    def _offers_list(self) -> bool:
        return self._offered_at == self._position

    async def ask(self) -> None:
        """Answer the hint key."""
        if not self._table.can_move or not self._live.controller.entry.manifest.bots:
            self._tell("There is nothing to hint at just now.", WARN)
        elif self._offers_list:
            await self._open_list()
        elif choice := await self._think(compare=False):
            self._list = None
            self._offered_at = self._position if choice.has_alternatives else None
            self._propose(choice.move, f"Hint: {self._table.say(choice.reason) or 'Wait for now.'}")

    async def _think(self, *, compare: bool) -> Choice | None:
        """None if there is no hint, or if the table has moved on meanwhile."""
        self._tell("Thinking…", STRONG)
        offer = self._table.offer
        try:
            choice = await self._live.hint(offer[0], compare=compare)
        except Problem as problem:
            self._tell(str(problem), WARN)
            return None
        if self._table.offer != offer:
            return None
        if choice is None:
            self._tell(NO_HINT, WARN)
        return choice

    def _propose(self, move: Move | None, line: str) -> None:
        if move is not None:
            self._table.propose(move)
        self._line = with_key(line, self._key()) if self._offers_list else line
        self._tell(self._line, ACCENT)

    def _key(self) -> str:
        if self._table.typing:
            return "F1"
        taken = "h" in self._viewer.unavailable_commands() or self._table.begins_label("h")
        return HINT_KEYS[0] if taken else "h"

    async def _open_list(self) -> None:
        from cardtable.ui.display.move_list import MoveList

        if self._list is None:
            choice = await self._think(compare=True)
            if choice is None:
                return
            if choice.comparison is None:
                self._tell(NO_FIGURES, STRONG)
                return
            self._list = MoveList(choice.comparison, self._table.scene)
        if self._viewer.overlay is Overlay.NONE and self._offers_list:
            self._viewer.overlay = Overlay.MOVE_LIST
        self._tell(self._line, ACCENT)

    def note_key(self, key: str) -> None:
        """Any other key, or with "" a click, puts the hint's line away, and the list with it."""
        if key not in (*ARROWS, *_ASKING):
            self._offered_at = None

    def press(self, key: str) -> None:
        """Take a key for the open list."""
        if key in ("escape", "q", *_ASKING):
            self._close(chosen=False)
        elif self._list and self._list.press(key):
            self._close(chosen=True)

    def point(self, spot: Spot | None) -> None:
        """Take a click for the open list. One outside it closes it."""
        if self._list and self._list.point(spot):
            self._close(chosen=True)
        elif spot is None or spot.name not in ("panel", "scroll"):
            self._close(chosen=False)

    def _close(self, *, chosen: bool) -> None:
        self._viewer.dismiss()
        if chosen and self._list:
            self._propose(self._list.move, f"{self._list.name}: Enter plays it.")

    def show_keys(self, margins: Margins) -> None:
        """Say what the hint key does now, or how to use the open list."""
        if self._viewer.overlay is Overlay.MOVE_LIST:
            margins.keys = [("↑↓", "move"), ("Enter", "choose"), ("Esc", "back")]
            margins.buttons = [("Enter", "Choose"), ("Esc", "Back")]
        elif not self._live.allows_hints:
            margins.keys = [each for each in margins.keys if each[1] != "hint"]
        elif self._offers_list:
            listing = (self._key(), ALL_MOVES)
            margins.keys = [listing if each[1] == "hint" else each for each in margins.keys]

    def draw(self, screen: Picture) -> Picture:
        """The screen, with the list over it if that is open."""
        if self._viewer.overlay is not Overlay.MOVE_LIST or self._list is None:
            return screen
        picture = Picture(screen.width, screen.height)
        picture.paste(screen, 0, 0)
        self._list.draw(picture, self._table.felt)
        return picture
