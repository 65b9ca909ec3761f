"""Lines from standard input, in whatever encoding a keyboard, a pipe or a file brings."""

from __future__ import annotations

import codecs
import contextlib
import locale
import re
import sys
from collections.abc import Callable

from cardtable.files import wide_encoding

LONGEST_LINE = 64 * 1024
_DOS_SUITS = str.maketrans("\x03\x04\x05\x06", "♥♦♣♠")
"""What the suits become when Windows' command prompt pipes them."""


class TooLong(Exception):
    """A line is over the limit. The next call goes on after it."""


class InputLines:
    """Holds no lock while it waits, so a thread that is left in it cannot abort the exit."""

    def __init__(self) -> None:
        # On Windows only the raw stream, not the descriptor, reads a console as Unicode.
        stream = getattr(sys.stdin, "buffer", None)
        stream = getattr(stream, "raw", stream)
        self._read: Callable[[int], bytes | None] = stream.read if stream else lambda size: b""
        self._decoder: codecs.IncrementalDecoder | None = None
        self._pending = ""
        self._skipping = self._after_return = False

    def line(self) -> str | None:
        """The next line without its end, or None when there are no more."""
        while not (end := re.search(r"\r\n?|\n", self._pending)):
            if len(self._pending) > LONGEST_LINE or self._skipping:
                self._pending, told, self._skipping = "", self._skipping, True
                if not told:
                    raise TooLong
            if not self._fill():
                last, self._pending = self._pending, ""
                return _mended(last) if last else None
        line, self._pending = self._pending[: end.start()], self._pending[end.end() :]
        self._after_return = end[0] == "\r" and not self._pending
        if self._skipping:
            self._skipping = False
            return self.line()
        if len(line) > LONGEST_LINE:
            raise TooLong
        return _mended(line)

    def _fill(self) -> bool:
        raw = b""
        with contextlib.suppress(OSError):
            raw = self._read(LONGEST_LINE) or b""
        if self._decoder is None:
            wide = wide_encoding(raw)
            errors = "replace" if wide else "surrogateescape"
            self._decoder = codecs.getincrementaldecoder(wide or "utf-8")(errors)
        text = self._decoder.decode(raw, final=not raw)
        if text:
            self._pending += text.removeprefix("\n") if self._after_return else text
            self._after_return = False
        return bool(raw)


def _mended(line: str) -> str:
    """A line that was not UTF-8 is read again in the system's own code page."""
    if re.search("[\udc80-\udcff]", line):
        line = line.encode(errors="surrogateescape").decode(_code_page(), "replace")
    return line.lstrip("\ufeff").translate(_DOS_SUITS)


def _code_page() -> str:
    if sys.platform == "win32":
        return "oem"
    own = locale.getencoding()
    return "cp1252" if codecs.lookup(own).name in ("utf-8", "ascii") else own
