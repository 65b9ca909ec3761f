"""Who gets in: one SSH connection, from its first byte to its one session."""

from __future__ import annotations

import asyncio
import ipaddress
from collections import Counter

import asyncssh

from cardtable.host import log, wire
from cardtable.host.limits import Allowance, Allowances
from cardtable.host.locks import Locks
from cardtable.host.people import Person
from cardtable.host.room import Room
from cardtable.host.session import Session

GUEST = "guest"
"""The user name that comes in as a guest even from a machine that has a key."""
MOST_REFUSALS = 64
"""Beyond this many at once, a connection is dropped without the cost of saying why."""
REFUSAL_SECONDS = 5
MOST_PROOFS = 40
TRAFFIC = 16
"""A connection's bytes, framing and all, as a multiple of the input that it is allowed."""

Challenge = bool | tuple[str, str, str, list[tuple[str, bool]]]


def address_of(ip: str) -> str:
    """What limits are counted by. One IPv6 subscriber has a whole /64."""
    address = ipaddress.ip_address(ip.partition("%")[0])
    if isinstance(address, ipaddress.IPv4Address):
        return ip
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))


class Porch:
    """Every open connection, counted against the limits."""

    def __init__(self, room: Room, locks: Locks) -> None:
        self.room = room
        self.locks = locks
        self.doors: set[Door] = set()
        self.refused: set[Door] = set()
        self.logins = Allowances(room.limits.logins, 60)
        self._by_address: Counter[str] = Counter()

    def admit(self, door: Door) -> str:
        """Count a connection in, or say why not."""
        limits, reason = self.room.limits, ""
        if len(self.doors) >= limits.connections:
            reason = f"This card room is full: it takes {limits.connections}. Try again soon."
        elif self._by_address[door.address] >= limits.per_address:
            reason = f"Your address already has its {limits.per_address} connections."
        elif not self.logins[door.address].spend():
            reason = "Too many connections from your address. Wait a minute."
        else:
            self._by_address[door.address] += 1
        (self.refused if reason else self.doors).add(door)
        return reason

    def release(self, door: Door) -> None:
        """Count a connection out."""
        self.refused.discard(door)
        if door in self.doors:
            self.doors.remove(door)
            self._by_address -= Counter([door.address])


class Door(asyncssh.SSHServer):
    """Every kind of forwarding is refused, as the base class does unless told otherwise."""

    def __init__(self, porch: Porch) -> None:
        self.porch = porch
        self.address = ""
        self.session: Session | None = None
        self._ip = self._refusal = ""
        self._offered: asyncssh.SSHKey | None = None
        """The key being tried. It says nothing until the client has signed with it."""
        self._proved: Person | None = None
        self._cleared = not porch.locks.private
        self._proofs = 0
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection, limits = conn, self.porch.room.limits
        self._ip = (conn.get_extra_info("peername") or ["0.0.0.0"])[0]
        self.address = address_of(self._ip)
        self._refusal = self.porch.admit(self)
        self._traffic = Allowance(max(limits.input_bytes, 16384) * TRAFFIC, 8)
        wire.meter(conn, self._may_read)
        wire.second_step(conn, self._enough)
        loop = asyncio.get_running_loop()
        if self._refusal and len(self.porch.refused) > MOST_REFUSALS:
            conn.abort()
        elif self._refusal:
            self._deadline = loop.call_later(REFUSAL_SECONDS, self.refuse, self._refusal)
        else:
            self._deadline = loop.call_later(limits.login_seconds, self._too_slow)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
        self.porch.release(self)

    def refuse(self, reason: str) -> None:
        """End the connection with a reason that `ssh` prints."""
        log.note("refused", address=self.address, reason=reason)
        self.connection.disconnect(asyncssh.DISC_CONNECTION_LOST, reason)

    def _too_slow(self) -> None:
        if self.session is None or not self.session.started:
            self.refuse(f"Logging in took more than {self.porch.room.limits.login_seconds:g} s.")

    def _may_read(self, size: int) -> bool:
        if self._traffic.spend(size):
            return True
        self.refuse("Too much input at once.")
        return False

    # Logging in

    def begin_auth(self, username: str) -> bool:
        self._offered = None
        if self._refusal:
            self.refuse(self._refusal)
            return True
        return self.porch.locks.private or username != GUEST

    def _may_try(self) -> bool:
        self._offered, self._proofs = None, self._proofs + 1
        if self._proofs == MOST_PROOFS:
            self.refuse("Too many attempts to log in.")
        return not self._refusal and self._proofs < MOST_PROOFS

    def public_key_auth_supported(self) -> bool:
        return self._proved is None

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        locks = self.porch.locks
        if not self._may_try():
            return False
        if locks.authorized_keys and not locks.password and not locks.lists(key, self._ip):
            log.note("unlisted_key", address=self.address, key=key.get_fingerprint())
            return False
        self._offered = key
        return True

    def _enough(self) -> bool:
        """A proof has just succeeded. A key that is not listed still needs the password."""
        if (key := self._offered) is not None:
            self._offered, self._proved = None, Person.with_key(key.public_data)
            self._cleared = self._cleared or self.porch.locks.lists(key, self._ip)
        return self._cleared

    def password_auth_supported(self) -> bool:
        return bool(self.porch.locks.password) or not self.porch.locks.private

    def kbdint_auth_supported(self) -> bool:
        return self.password_auth_supported()

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> Challenge:
        """An open host asks nothing, so someone with no key walks in as a guest."""
        if not self._may_try():
            return False
        return self._cleared or ("", "", "", [("Room password: ", False)])

    def validate_kbdint_response(self, username: str, responses: object) -> bool:
        answers = responses if isinstance(responses, list) else []
        return len(answers) == 1 and self.validate_password(username, answers[0])

    def validate_password(self, username: str, password: str) -> bool:
        if not self._may_try():
            return False
        guesses = self.porch.room.guesses[self.address]
        if not self._cleared and guesses.left < 1:
            self.refuse("Too many wrong passwords. Wait a few minutes and try again.")
        elif self._cleared or self.porch.locks.opens(password):
            self._cleared = True
        else:
            guesses.spend()
            log.note("wrong_password", address=self.address)
        return self._cleared

    def session_requested(self) -> Session:
        if self.session is not None or not self._cleared:
            code = asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED
            raise asyncssh.ChannelOpenError(code, "One window to a connection")
        person = self._proved or Person.guest()
        self.session = Session(self.porch.room, self.connection, person, self.address)
        return self.session
