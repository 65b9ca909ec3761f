"""The file of keys that may come in, read as sshd(8) reads it.

asyncssh has a reader too, but it passes over any option that it does not know.
"""

from __future__ import annotations

import contextlib
import ipaddress
import math
import re
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import asyncssh

from cardtable import files
from cardtable.errors import Problem
from cardtable.host import log
from cardtable.rules.phrases import clean

Address = ipaddress.IPv4Address | ipaddress.IPv6Address
Pattern = ipaddress.IPv4Network | ipaddress.IPv6Network | str

_NEVER_OFFERED = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
_FLAGS_WITHOUT_EFFECT = {
    *_NEVER_OFFERED,
    *(f"no-{name}" for name in (*_NEVER_OFFERED, "touch-required", "verify-required")),
    "touch-required",
}
_VALUES_WITHOUT_EFFECT = {"permitopen", "permitlisten", "tunnel", "environment"}
_QUOTED = r'"(?:\\"|[^"])*+"'
_OPTIONS = re.compile(rf'(?:{_QUOTED}|[^\s"])++(?=\s)')
_OPTION = re.compile(rf'(?:{_QUOTED}|[^,"])+')
_WILDCARD = re.compile(r"(?=.*[*?])(?:[0-9.*?]+|[0-9a-f:*?]+)")
FEWEST_RSA_BITS = 1024


class KeyAccess(NamedTuple):
    """What the file says of one key from one address. `refusal` is empty if it may come in."""

    refusal: str = ""
    terminal: bool = True


UNLISTED, REVOKED = KeyAccess("not listed"), KeyAccess("revoked")


@dataclass
class _Line:
    number: int
    key: bytes
    terminal: bool = True
    expires: float = math.inf
    wanted: list[Pattern] | None = None
    barred: tuple[Pattern, ...] = ()

    def access(self, address: Address) -> KeyAccess:
        if time.time() > self.expires:
            return KeyAccess(f"line {self.number} has expired")
        wanted = self.wanted is None or any(_matches(each, address) for each in self.wanted)
        if not wanted or any(_matches(each, address) for each in self.barred):
            return KeyAccess(f"line {self.number} is not for this address")
        return KeyAccess(terminal=self.terminal)


class AuthorizedKeys:
    """The file is read at each log-in, and often between, so an edit needs no restart."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._text: str | None = None
        self._lines: list[_Line] = []
        self._revoked: set[bytes] = set()
        self._skipped: set[str] = set()

    def check(self) -> None:
        """Log the lines that let nobody in. A file with no key at all is the wrong file."""
        self._read()
        if not (self._lines or self._revoked or any(map(_keys_in, self._skipped))):
            raise Problem(f"{self.path}: there is no public key in it")

    def refresh(self) -> bool:
        """Read the file again. False if it cannot be read, as while an editor replaces it."""
        try:
            self._read()
        except Problem:
            return False
        return True

    def access(self, key: asyncssh.SSHKey, ip: str) -> KeyAccess:
        """What the file says now. If it cannot be read, it lets nobody in."""
        try:
            self._read()
        except Problem as problem:
            log.fault("unreadable", problem)
            self._text, self._lines = None, []
        return self.as_last_read(key, ip)

    def as_last_read(self, key: asyncssh.SSHKey, ip: str) -> KeyAccess:
        """The first line that lets this key in decides, unless any line revokes it."""
        if key.public_data in self._revoked:
            return REVOKED
        address = ipaddress.ip_address(ip.partition("%")[0])
        address = getattr(address, "ipv4_mapped", None) or address
        public = key.public_data
        found = [line.access(address) for line in self._lines if line.key == public]
        return min(found, key=lambda access: bool(access.refusal), default=UNLISTED)

    def _read(self) -> None:
        text = files.read_text(self.path)
        if text == self._text:
            return
        logged = self._skipped
        self._text, self._lines, self._revoked, self._skipped = text, [], set(), set()
        for number, raw in enumerate(text.split("\n"), 1):
            line = raw.lstrip("\ufeff").strip()  # joined files have a BOM at each join
            try:
                if line.lower().startswith("@revoked") and (keys := _keys_in(line)):
                    self._revoked.update(keys)
                elif line and not line.startswith("#"):
                    self._lines.append(_parse(number, line))
            except ValueError as why:
                self._skipped.add(line)
                if line not in logged:
                    log.warn("key_line_skipped", file=self.path, line=number, reason=str(why))


def _key_at_start(text: str) -> asyncssh.SSHKey | None:
    with contextlib.suppress(ValueError):
        return asyncssh.import_public_key(" ".join(text.split()[:2]))
    return None


def _keys_in(line: str) -> list[bytes]:
    words = line.split()
    keys = (_key_at_start(" ".join(words[at : at + 2])) for at in range(len(words) - 1))
    return [key.public_data for key in keys if key]


def _parse(number: int, text: str) -> _Line:
    """A line that can be enforced, or a ValueError that says why it cannot."""
    options, key = "", _key_at_start(text)
    if key is None and (found := _OPTIONS.match(text)):
        options, key = found[0], _key_at_start(text[found.end() :])
    if key is None:
        if text.replace('\\"', "").count('"') % 2:
            raise ValueError("a quote is not closed")
        if _keys_in(text):
            raise ValueError("options are joined by commas, with no space outside quotes")
        raise ValueError("it has no public key in OpenSSH's one-line form")
    if key.algorithm == b"ssh-rsa" and getattr(key.pyca_key, "key_size", 0) < FEWEST_RSA_BITS:
        raise ValueError(f"an RSA key needs {FEWEST_RSA_BITS} bits")
    line = _Line(number, key.public_data)
    for option in _OPTION.findall(options):
        _apply(option, line)
    return line


def _apply(option: str, line: _Line) -> None:
    name, has_value, quoted = option.partition("=")
    name, value = name.lower(), quoted[1:-1]
    if has_value and not re.fullmatch(_QUOTED, quoted):
        raise ValueError(f"the value of {clean(name, 40)} must be in double quotes")
    if name in (_VALUES_WITHOUT_EFFECT if has_value else _FLAGS_WITHOUT_EFFECT):
        return
    if not has_value and name in ("restrict", "no-pty", "pty"):
        line.terminal = name == "pty"
    elif has_value and name == "expiry-time":
        line.expires = min(line.expires, _moment(value))
    elif has_value and name == "from":
        if line.wanted is not None:
            raise ValueError("from is given twice")
        line.wanted, line.barred = _sources(value)
    else:
        raise ValueError(f"this host does not enforce {clean(name, 40)}")


def _moment(text: str) -> float:
    if found := re.fullmatch(r"([0-9]{8}|[0-9]{12}|[0-9]{14})(z|utc)?", text.lower()):
        year, *rest = found[1][:4], *re.findall("..", found[1][4:].ljust(10, "0"))
        with contextlib.suppress(ValueError, OverflowError, OSError):
            month, day, hour, minute, second = map(int, rest)
            zone = UTC if found[2] else None
            return datetime(int(year), month, day, hour, minute, second, tzinfo=zone).timestamp()
    raise ValueError("expiry-time must be YYYYMMDD or YYYYMMDDHHMM[SS], with Z for UTC")


def _sources(text: str) -> tuple[list[Pattern], tuple[Pattern, ...]]:
    """The wanted and the barred. Names are not looked up, so none can be matched or barred."""
    wanted: list[Pattern] = []
    barred: list[Pattern] = []
    for typed in text.lower().split(","):
        pattern = _pattern(typed.removeprefix("!"))
        if pattern is not None:
            (barred if typed.startswith("!") else wanted).append(pattern)
        elif typed.startswith("!"):
            raise ValueError(f"from cannot bar {clean(typed[1:], 60)}: names are not looked up")
    if not wanted:
        raise ValueError("from allows no address, and names are not looked up")
    return wanted, tuple(barred)


def _pattern(text: str) -> Pattern | None:
    """None for a host's name."""
    if _WILDCARD.fullmatch(text):
        return text
    if re.fullmatch(r"[^/]+(/[0-9]+)?", text):
        with contextlib.suppress(ValueError):
            return ipaddress.ip_network(text)
    if re.search(r"[/:]|^[0-9.]*$", text):
        raise ValueError(f"from has {clean(text, 60)!r}, which is not an address or a network")
    return None


def _matches(pattern: Pattern, address: Address) -> bool:
    return fnmatchcase(str(address), pattern) if isinstance(pattern, str) else address in pattern
