"""What one client has proved while logging in, and so who they are."""

from __future__ import annotations

from collections.abc import Callable

import asyncssh

from cardtable.host import log
from cardtable.host.room.people import Person, display_name
from cardtable.host.ssh.authorized_keys import REVOKED, AuthorizedKeys
from cardtable.host.ssh.credentials import Credentials


class Login:
    """A client may have several keys. One may let it in, and another say who it is.

    `is_known` says whether a person has anything on this host to come back to.
    """

    def __init__(
        self, credentials: Credentials, is_known: Callable[[Person], bool], ip: str, address: str
    ) -> None:
        self.cleared = not credentials.private
        """Whether they may come in."""
        self.terminal = True
        self.person: Person | None = None
        self.recognised = False
        self.username = ""
        self._own_key: asyncssh.SSHKey | None = None
        self._listed_key: asyncssh.SSHKey | None = None
        self._credentials = credentials
        self._is_known = is_known
        self._ip = ip
        self._address = address
        self._proved: set[bytes] = set()

    @property
    def fingerprint(self) -> str:
        """That of the key which says who they are, as `ssh-keygen -l` prints it; or nothing."""
        return self._own_key.get_fingerprint() if self._own_key else ""

    @property
    def listed(self) -> bool:
        """Whether one of the authorized keys let them in."""
        return self._listed_key is not None

    def is_withdrawn(self, keys: AuthorizedKeys) -> bool:
        """Whether the key that let them in no longer would, or their own has been revoked."""
        if self._listed_key and keys.as_last_read(self._listed_key, self._ip).refusal:
            return True
        other = None if self._own_key is self._listed_key else self._own_key
        return other is not None and keys.as_last_read(other, self._ip) == REVOKED

    def has_proved(self, key: asyncssh.SSHKey) -> bool:
        """Whether the client has signed with this key."""
        return key.public_data in self._proved

    def wants(self, key: asyncssh.SSHKey) -> bool:
        """Whether signing with this key would change anything: it may cost them a passphrase."""
        access = self._credentials.access(key, self._ip)
        keys_only = self._credentials.private and not self._credentials.password
        if access == REVOKED or (access.refusal and keys_only):
            if not self.cleared:
                facts = {"key": key.get_fingerprint(), "reason": access.refusal}
                log.note(
                    "unlisted_key", address=self._address, name=display_name(self.username), **facts
                )
            return False
        if self.person is None or not (self.cleared or access.refusal):
            return True
        return not self.recognised and self._is_known(Person.with_key(key.public_data))

    def signed(self, key: asyncssh.SSHKey) -> None:
        """They are their first known key; else the one that let them in; else their first."""
        self._proved.add(key.public_data)
        person, access = Person.with_key(key.public_data), self._credentials.access(key, self._ip)
        known, clears = self._is_known(person), not (self.cleared or access.refusal)
        if not self.recognised and (known or clears or self.person is None):
            self.person, self.recognised, self._own_key = person, known, key
        if clears:
            self.cleared, self.terminal, self._listed_key = True, access.terminal, key
