"""The host's own key, and what a private host asks of those who come."""

from __future__ import annotations

import hmac
import os
from dataclasses import dataclass, field
from pathlib import Path

import asyncssh

from cardtable.errors import Problem
from cardtable.host.ssh.authorized_keys import UNLISTED, AuthorizedKeys, KeyAccess


def host_key(path: Path) -> asyncssh.SSHKey:
    """The key that clients know this host by, made on the first run."""
    try:
        if not path.exists():
            draft = path.with_suffix(".new")
            with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}") from None
    except ValueError:
        raise Problem(f"{path}: this is not a private key; restore it or remove it") from None


@dataclass(frozen=True)
class Credentials:
    """With both, a listed key needs no password, and the password needs no listed key."""

    authorized_keys: AuthorizedKeys | None = None
    password: str = field(default="", repr=False)

    @property
    def private(self) -> bool:
        """Whether anyone is kept out."""
        return bool(self.authorized_keys or self.password)

    def access(self, key: asyncssh.SSHKey, ip: str) -> KeyAccess:
        """What the authorized keys say of this key, from this address."""
        return self.authorized_keys.access(key, ip) if self.authorized_keys else UNLISTED

    def is_password(self, password: str) -> bool:
        """Whether this is the room's password."""
        return bool(self.password) and hmac.compare_digest(
            password.encode(), self.password.encode()
        )
