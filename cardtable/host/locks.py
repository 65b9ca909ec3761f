"""The host's own key, and what a private host asks of those who come."""

from __future__ import annotations

import hmac
import os
from dataclasses import dataclass, field
from pathlib import Path

import asyncssh

from cardtable import files
from cardtable.errors import Problem
from cardtable.host import log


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
class Locks:
    """With both, a listed key needs no password, and the password needs no listed key."""

    authorized_keys: Path | None = None
    password: str = field(default="", repr=False)

    @property
    def private(self) -> bool:
        """Whether anyone is kept out."""
        return bool(self.authorized_keys or self.password)

    def listed_keys(self) -> asyncssh.SSHAuthorizedKeys | None:
        """The file is read at each log-in, so an edit needs no restart."""
        if self.authorized_keys is None:
            return None
        try:
            return asyncssh.import_authorized_keys(files.read_text(self.authorized_keys))
        except ValueError:
            raise Problem(f"{self.authorized_keys}: there is no public key in it") from None

    def lists(self, key: asyncssh.SSHKey, address: str) -> bool:
        """Whether this key, from this address, is in the authorized keys."""
        try:
            keys = self.listed_keys()
        except Problem as problem:
            log.fault("unreadable", problem)
            return False
        return keys is not None and keys.validate(key, address, address) is not None

    def opens(self, password: str) -> bool:
        """Whether this is the room's password."""
        return bool(self.password) and hmac.compare_digest(
            password.encode(), self.password.encode()
        )
