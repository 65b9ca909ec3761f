"""The save file: append-only JSON Lines, each with a checksum, written by one process at a time."""

from __future__ import annotations

import contextlib
import errno
import json
import os
import re
import secrets
import sys
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from pydantic_core import from_json

from cardtable import files
from cardtable.errors import Problem
from cardtable.home import lock
from cardtable.play.setup import FORMAT, Setup

MAX_BYTES = 1 << 30
"""The one limit of a save, which the writer keeps to as well. It holds about a million steps."""
MAX_HEADER = 16 * files.MAX_BYTES
"""More than a header can need: it may hold a player's file, in which JSON makes a byte six."""
LEFT_ALONE = "The file was left as it is."
_NAME = re.compile(r"\d{8}-\d{6}-(.+)-[0-9a-f]{6}")
_SEAL = len(b',"sum":"00000000"}')
_OVER = re.compile(rb'"over":true,"sum":"[0-9a-f]{8}"}\s*\Z')
_BINARY = getattr(os, "O_BINARY", 0)

Line = dict[str, Any]


@dataclass(slots=True)
class StoredLine:
    """Calling it parses it afresh. A long save takes many times the memory once it is parsed."""

    path: Path
    number: int
    raw: bytes

    def __call__(self) -> Line:
        return _parse(self.path, self.number, self.raw)

    def opens_with(self, member: bytes) -> bool:
        """Whether this is the line's first member, which says what kind of line it is."""
        return self.raw.startswith(b'{"%s":' % member)


class InUse(Problem):
    """Another cardtable has this save open."""


def new_save_name(game: str) -> str:
    """A name, without its suffix, that sorts by the time of the deal and that no other save has."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{game}-{secrets.token_hex(3)}"


def game_in_name(path: Path) -> str:
    """The game that `new_save_name` put in a file's name, or nothing if it has been renamed."""
    return named[1] if (named := _NAME.fullmatch(path.stem)) else ""


def disk_trouble(error: OSError) -> str:
    """Why the disk refused a write, without the file's name."""
    why = error.strerror or "the disk refused"
    return why[0].lower() + why[1:]


def seal(line: Mapping[str, Any]) -> bytes:
    """A line as it is stored: JSON whose last member is the CRC-32 of all before it."""
    body = json.dumps(line, separators=(",", ":"))[:-1].encode()
    return b'%s,"sum":"%08x"}\n' % (body, zlib.crc32(body))


def sum_of(raw: bytes) -> bytes:
    """The checksum that a line without its newline ends with."""
    return raw[-10:-2]


def _is_whole(raw: bytes) -> bool:
    return sum_of(raw) == b"%08x" % zlib.crc32(raw[:-_SEAL])


def damaged(path: Path, number: int, why: str) -> Problem:
    """The message for a save that cannot be read."""
    return Problem(f"{path}, line {number}: {why}. {LEFT_ALONE}")


def read(path: Path) -> tuple[Setup, list[StoredLine]]:
    """The header and every later line. A torn last line is dropped."""
    with _opened(path) as file:
        setup = _header(path, file)
        if os.fstat(file.fileno()).st_size > MAX_BYTES:
            raise Problem(f"{path}: a save cannot be larger than {MAX_BYTES >> 20} MiB")
        raws = [raw.rstrip(b"\r") for raw in file.read().split(b"\n")]
    if not _is_whole(raws[-1]):
        raws.pop()
    while raws and not raws[-1].strip():
        raws.pop()
    for number, raw in enumerate(raws, 2):
        if not _is_whole(raw):
            raise damaged(path, number, "this line is damaged or was edited")
    return setup, [StoredLine(path, number, raw) for number, raw in enumerate(raws, 2)]


def peek(path: Path) -> tuple[Setup, bool]:
    """The header, and whether the game is over, without reading what lies between."""
    with _opened(path) as file:
        return _header(path, file), _ends_over(file)


def has_ended(path: Path) -> bool:
    """Whether the game is over, from the last line alone. One that cannot be read is not."""
    try:
        with path.open("rb") as file:
            return _ends_over(file)
    except OSError:
        return False


def _ends_over(file: BinaryIO) -> bool:
    file.seek(max(0, file.seek(0, os.SEEK_END) - 64))
    return bool(_OVER.search(file.read()))


@contextlib.contextmanager
def removing(path: Path) -> Iterator[None]:
    """Hold a save's lock, and remove the file at the end unless something is raised."""
    with contextlib.closing(Journal.reopen(path)) as held:
        yield
        if sys.platform == "win32":  # which removes no file that anyone has open
            held.close()
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise Problem(f"{path}: it cannot be deleted: {disk_trouble(error)}") from None


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.exists() and not path.is_file():
            raise Problem(f"{path}: this is not a file")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}") from None


def _parse(path: Path, number: int, raw: bytes) -> Line:
    try:
        line = from_json(raw)  # twice as quick as the json module
    except ValueError:
        line = None
    if not isinstance(line, dict):
        raise damaged(path, number, "this is not a line of a cardtable save")
    line.pop("sum", None)
    return line


def _header(path: Path, file: BinaryIO) -> Setup:
    raw = file.readline(MAX_HEADER).removeprefix(b"\xef\xbb\xbf").rstrip(b"\r\n")
    header = _parse(path, 1, raw)
    version = header.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise damaged(path, 1, f"format {version} is newer than this cardtable reads; upgrade it")
    if not _is_whole(raw) or files.nesting(header) > files.MAX_NESTING:
        raise damaged(path, 1, "this line is damaged or was edited")
    return files.validate(Setup, header, f"{path}, line 1")


class Journal:
    """An open save. A failed write is kept and tried again, so play never stops for the disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""
        """Why the file is behind the game, or empty."""
        self.on_trouble: Callable[[], None] | None = None
        """Called when `trouble` has changed."""
        self.on_close: Callable[[], None] | None = None
        """Called by `close` in place of `release`, for an owner who will wait for the disk."""
        self._file: int | None = None
        self._unwritten = b""
        self._creating = True
        self._mended = True

    @classmethod
    def reopen(cls, path: Path) -> Journal:
        """Take the lock on an existing save. Nothing is written until `append`."""
        journal = cls(path)
        journal._creating = False
        with contextlib.suppress(OSError):
            journal._open()
        return journal

    def _open(self) -> int:
        if self._file is None:
            flags = os.O_RDWR | os.O_APPEND | _BINARY
            if self._creating:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                flags |= os.O_CREAT | os.O_EXCL
            file = os.open(self.path, flags, 0o600)
            if not lock(file):
                os.close(file)
                raise InUse(f"{self.path} is open in another cardtable; leave that game first")
            self._file, self._mended = file, self._creating
        return self._file

    @property
    def pending(self) -> bool:
        """Whether there are lines that `retry` could still write."""
        return bool(self._unwritten)

    @property
    def locked(self) -> bool:
        """Whether the file is open, and so nobody else's to write."""
        return self._file is not None

    def append(self, line: Mapping[str, Any]) -> bytes:
        """Write a line, after any that the disk refused before; return it without its newline."""
        raw = seal(line)
        self._unwritten += raw
        self.retry()
        return raw[:-1]

    def retry(self) -> None:
        """Write the pending lines, if the disk will take them."""
        if self._unwritten and (trouble := self._flush()) != self.trouble:
            self.trouble = trouble
            if self.on_trouble is not None:
                self.on_trouble()

    def _flush(self) -> str:
        if self._file is None and not self._creating:
            # Without the lock, another copy may have moved this game on since it was read.
            self._unwritten = b""
            return "the save is read-only"
        try:
            file = self._open()
            if not self._mended:
                self._mend(file)
            if os.fstat(file).st_size + len(self._unwritten) > MAX_BYTES:
                raise OSError(errno.EFBIG, f"the save has reached {MAX_BYTES >> 20} MiB")
            while self._unwritten:
                self._unwritten = self._unwritten[os.write(file, self._unwritten) :]
        except OSError as error:
            return disk_trouble(error)
        return ""

    def _mend(self, file: int) -> None:
        """Cut off a torn last line, or end a whole one that lacks only its newline."""
        kept, _, tail = self.path.read_bytes().rpartition(b"\n")
        if _is_whole(tail.rstrip(b"\r")):
            os.write(file, b"\n")
        else:
            os.ftruncate(file, len(kept.rstrip()))
            os.write(file, b"\n")
        self._mended = True

    def close(self) -> None:
        """The game is no longer being played."""
        (self.on_close or self.release)()

    def release(self) -> None:
        """Push everything to the disk and let go of the lock. What it still refuses is lost."""
        self.retry()
        if self._file is not None:
            with contextlib.suppress(OSError):
                os.fsync(self._file)
            os.close(self._file)
        self._file, self._creating, self._unwritten = None, False, b""
