"""Lines in and out, with cards spelled as words."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Any

from cardtable.rules import RANK_CODES, RANK_NAMES, SUIT_GLYPHS, SUIT_NAMES
from cardtable.rules.phrases import clean

LONGEST_LINE = 4000
LEAVING = ("quit", "q", "exit")
_SUITS = {glyph: SUIT_NAMES[suit] for suit, glyph in SUIT_GLYPHS.items()}
RANK_WORDS = {c: c if c.isdecimal() else RANK_NAMES[n] for n, c in enumerate(RANK_CODES)}
_CARD = re.compile(r"\b(10|[2-9AJQK])([♣♦♥♠])( (?=(?:10|[2-9AJQK])[♣♦♥♠]))?")
_OPENING = re.compile(r"(?:^|(?<=[.!?] ))(?:ace|jack|queen|king)(?= of (?:cl|di|he|sp))")
_SIGNS = str.maketrans({"…": "...", "×": " x ", "−": "-", "–": "-", "—": "-", "’": "'", "½": "1/2"})
_ORNAMENTS = re.compile(r"[\u2190-\u21ff\u2500-\u25ff✓•]+|·{2,}")


def in_words(text: str) -> str:
    """A line with its cards and suits named, and with no ornaments or escape codes."""
    text = _CARD.sub(lambda m: f"{RANK_WORDS[m[1]]} of {_SUITS[m[2]]}{', ' * bool(m[3])}", text)
    for glyph, name in _SUITS.items():
        text = re.sub(f"{glyph} ?{name}|{name} ?{glyph}|{glyph}", f" {name} ", text, flags=re.I)
    text = text.translate(_SIGNS).replace(" · ", ", ").replace(" → ", ", then ")
    text = clean(_ORNAMENTS.sub(" ", text), LONGEST_LINE)
    return re.sub(r" ([,.:])(?= |$)", r"\1", text)


class Lines:
    """`read` gives the next line, or None when input ends; `write` takes one with no newline.

    Only someone `at_terminal` is asked more than a game needs. A script's lines may not stop.
    """

    def __init__(
        self,
        read: Callable[[], Awaitable[str | None]],
        write: Callable[[str], None],
        *,
        at_terminal: bool = False,
    ) -> None:
        self.at_terminal = at_terminal
        self._read = read
        self._write = write
        self._reading: asyncio.Future[str | None] | None = None
        self.take_aside: Callable[[str], bool] = lambda line: False
        """Is offered each line first. One that it takes answers no question."""

    def say(self, *lines: str) -> None:
        """Write lines. A card that opens a sentence gets a capital."""
        for line in lines:
            self._write(_OPENING.sub(lambda rank: rank[0].capitalize(), in_words(line)))

    async def hear(self, unless: asyncio.Event | None = None) -> str | None:
        """The next line, or None if `unless` is set first. Raises EOFError at the end of input."""
        while (line := await self._next_line(unless)) and self.take_aside(line):
            pass
        return line

    async def _next_line(self, unless: asyncio.Event | None) -> str | None:
        reading = self._reading = self._reading or asyncio.ensure_future(self._read())
        other: asyncio.Future[Any] = asyncio.ensure_future((unless or asyncio.Event()).wait())
        try:
            await asyncio.wait([reading, other], return_when=asyncio.FIRST_COMPLETED)
        finally:
            other.cancel()
        if not reading.done():
            return None
        self._reading = None
        line = reading.result()
        if line is None:
            raise EOFError
        return clean(line, LONGEST_LINE)

    async def ask(self, question: str) -> str:
        """Put a question and wait for its answer."""
        self.say(question)
        return await self.hear() or ""

    def close(self) -> None:
        """Stop waiting for input."""
        if self._reading is not None:
            self._reading.cancel()
