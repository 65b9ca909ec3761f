"""Who gets in: one SSH connection, from its first byte to its one session."""

from __future__ import annotations

import asyncio
import ipaddress
from collections import Counter, deque

import asyncssh

from cardtable.host import log
from cardtable.host.limits import Allowance, Allowances
from cardtable.host.room.card_room import Room
from cardtable.host.ssh import asyncssh_private
from cardtable.host.ssh.credentials import Credentials
from cardtable.host.ssh.greeting import Greeting
from cardtable.host.ssh.ignore_packets import leave_out_ignore_packets
from cardtable.host.ssh.login import Login
from cardtable.host.ssh.session import Session
from cardtable.host.storage.sanctions import Identity

GUEST = "guest"
"""The user name that comes in as a guest even from a machine that has a key."""
MOST_REFUSALS = 64
"""Beyond this many at once, a connection is dropped without the cost of saying why."""
REFUSAL_SECONDS = 5
MOST_PROOFS = 40
MOST_KEYS = 30
"""After one good key, the tries that may go on looking for a better one."""
TRIES_OTHER_KEYS = ("OpenSSH", "dropbear", "PuTTY")
"""Clients known to go on after a partial success. Any other comes in by its first good key."""
MOST_DEPARTED = 1000
KEY_WITHDRAWN = "Your key no longer lets you into this card room."
TRAFFIC = 16
"""A connection's bytes, framing and all, as a multiple of the input that it is allowed."""

Challenge = bool | tuple[str, str, str, list[tuple[str, bool]]]


def address_of(ip: str) -> str:
    """What limits are counted by. One IPv6 subscriber has a whole /64."""
    address = ipaddress.ip_address(ip.partition("%")[0])
    if isinstance(address, ipaddress.IPv4Address):
        return ip
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))


class Connections:
    """Every open connection, counted against the limits."""

    def __init__(self, room: Room, credentials: Credentials, greeting: Greeting) -> None:
        self.room = room
        self.credentials = credentials
        self.greeting = greeting
        self.departed: deque[Identity] = deque(maxlen=MOST_DEPARTED)
        """Those who left lately, so that the operator can still name them."""
        self.admitted: set[Connection] = set()
        self.refused: set[Connection] = set()
        self.logins = Allowances(room.limits.logins, 60)
        self._by_address: Counter[str] = Counter()
        self._in_doubt: set[Connection] = set()

    def sessions(self) -> list[Session]:
        """Those that have a window open."""
        return [each.session for each in self.admitted if each.session and each.session.visit]

    def enforce_keys(self) -> None:
        """End the connections whose keys are gone at two looks running: one may catch an editor."""
        keys = self.credentials.authorized_keys
        if keys is not None and keys.refresh():
            withdrawn = {each for each in self.admitted if each.login.is_withdrawn(keys)}
            for connection in withdrawn & self._in_doubt:
                connection.withdraw()
            self._in_doubt = withdrawn

    def admit(self, connection: Connection) -> str:
        """Count a connection in, or say why not."""
        limits, reason = self.room.limits, ""
        if len(self.admitted) >= limits.connections:
            reason = f"This card room is full: it takes {limits.connections}. Try again soon."
        elif self._by_address[connection.address] >= limits.per_address:
            reason = f"Your address already has its {limits.per_address} connections."
        elif not self.logins[connection.address].spend():
            reason = "Too many connections from your address. Wait a minute."
        else:
            self._by_address[connection.address] += 1
        (self.refused if reason else self.admitted).add(connection)
        return reason

    def release(self, connection: Connection) -> None:
        """Count a connection out."""
        self.refused.discard(connection)
        if connection in self.admitted:
            self.admitted.remove(connection)
            self._by_address -= Counter([connection.address])


class Connection(asyncssh.SSHServer):
    """Every kind of forwarding is refused, as the base class does unless told otherwise."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._room = connections.room
        self._credentials = connections.credentials
        self.address = ""
        self.session: Session | None = None
        self._refusal = ""
        self._offered: asyncssh.SSHKey | None = None
        """The key being tried. It says nothing until the client has signed with it."""
        self._proofs = 0
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.ssh, limits = conn, self._room.limits
        ip = (conn.get_extra_info("peername") or ["0.0.0.0"])[0]
        self.address = address_of(ip)
        self.login = Login(self._credentials, self._room.knows, ip, self.address)
        self._refusal = self._connections.admit(self)
        self._traffic = Allowance(max(limits.input_bytes, 16384) * TRAFFIC, 8)
        asyncssh_private.meter(conn, self._may_read)
        leave_out_ignore_packets(conn)
        asyncssh_private.skip_wrong_guesses(conn)
        asyncssh_private.second_step(conn, self._enough)
        loop = asyncio.get_running_loop()
        if self._refusal and len(self._connections.refused) > MOST_REFUSALS:
            conn.abort()
        elif self._refusal:
            self._deadline = loop.call_later(REFUSAL_SECONDS, self.refuse, self._refusal)
        else:
            self._deadline = loop.call_later(limits.login_seconds, self._too_slow)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
        self._connections.release(self)

    def refuse(self, reason: str) -> None:
        """End the connection with a reason that `ssh` prints."""
        log.note("refused", address=self.address, reason=reason)
        self.ssh.disconnect(asyncssh.DISC_CONNECTION_LOST, reason)

    def withdraw(self) -> None:
        """Their key has been taken out of the authorized keys."""
        if self.session is None or not self.session.started:
            self.refuse(KEY_WITHDRAWN)
        else:
            self.session.hang_up(KEY_WITHDRAWN)

    def _too_slow(self) -> None:
        if self.session is None or not self.session.started:
            self.refuse(f"Logging in took more than {self._room.limits.login_seconds:g} s.")

    def _may_read(self, size: int) -> bool:
        if self._traffic.spend(size):
            return True
        self.refuse("Too much input at once.")
        return False

    # Logging in

    def begin_auth(self, username: str) -> bool:
        self._offered, self.login.username = None, username
        if self._refusal:
            self.refuse(self._refusal)
            return True
        return self._credentials.private or username != GUEST

    def _may_try(self) -> bool:
        self._offered, self._proofs = None, self._proofs + 1
        if self._proofs == MOST_PROOFS:
            self.refuse("Too many attempts to log in.")
        return not self._refusal and self._proofs < MOST_PROOFS

    def public_key_auth_supported(self) -> bool:
        """Someone with a great many keys must still have some tries left for the password."""
        return self.login.person is None or self._proofs < MOST_KEYS

    async def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        login = self.login
        if not self._may_try():
            return False
        if login.person and login.cleared and (login.has_proved(key) or self._has_tried_enough):
            # OpenSSH is back at its first key: it has no more.
            await asyncssh_private.let_in(self.ssh)
            return False
        if not login.wants(key):
            return False
        self._offered = key
        return True

    @property
    def _has_tried_enough(self) -> bool:
        return self._proofs >= MOST_KEYS

    def _enough(self) -> bool:
        """A proof has just succeeded. After a stranger's key, the client may have a known one."""
        key, self._offered, login = self._offered, None, self.login
        if key is None:
            return login.cleared
        login.signed(key)
        client = self.ssh.get_extra_info("client_version", "")
        may_have_more = any(name in client for name in TRIES_OTHER_KEYS)
        return login.cleared and (login.recognised or self._has_tried_enough or not may_have_more)

    def password_auth_supported(self) -> bool:
        return bool(self._credentials.password) or self.login.cleared

    def kbdint_auth_supported(self) -> bool:
        return self.password_auth_supported()

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> Challenge:
        """An open host asks nothing, so someone with no key comes in as a guest."""
        if not self._may_try():
            return False
        return self.login.cleared or ("", "", "", [("Room password: ", False)])

    def validate_kbdint_response(self, username: str, responses: object) -> bool:
        answers = responses if isinstance(responses, list) else []
        return len(answers) == 1 and self.validate_password(username, answers[0])

    def validate_password(self, username: str, password: str) -> bool:
        if not self._may_try():
            return False
        login, guesses = self.login, self._room.guesses[self.address]
        if not login.cleared and guesses.left < 1:
            self.refuse("Too many wrong passwords. Wait a few minutes and try again.")
        elif login.cleared or self._credentials.is_password(password):
            login.cleared = True
        else:
            guesses.spend()
            log.note("wrong_password", address=self.address)
        return login.cleared

    def session_requested(self) -> Session:
        login = self.login
        if self.session is not None or not login.cleared:
            code = asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED
            raise asyncssh.ChannelOpenError(code, "One window to a connection")
        greeting, on_leaving = self._connections.greeting, self._connections.departed.append
        self.session = Session(self._room, self.ssh, login, self.address, greeting, on_leaving)
        return self.session
