"""Who someone is, and what they are called."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache

from cardtable.host.room.lookalikes import look_alike
from cardtable.host.storage import codes
from cardtable.play.setup import LEVELS, NAME_LIMIT, YOU
from cardtable.rules.phrases import clean

GUEST = "guest-"
"""How a guest's `id` begins."""


@dataclass(frozen=True)
class Person:
    """`id` is a hash of a public key or of a guest's code, so it is safe as a folder's name."""

    id: str
    code: str = field(default="", repr=False)
    """What a guest types to be this person again."""

    @classmethod
    def with_key(cls, public_key: bytes) -> Person:
        """Whoever has proved that they hold this key."""
        return cls.with_digest(hashlib.sha256(public_key).digest())

    @classmethod
    def with_digest(cls, digest: bytes) -> Person:
        """Whoever holds the key with this SHA-256, which is what its fingerprint spells."""
        return cls("key-" + digest.hex()[:32])

    @classmethod
    def guest(cls, code: str = "") -> Person:
        """The guest with this code, or a new one."""
        code = code or codes.guest_code()
        return cls(GUEST + hashlib.sha256(code.encode()).hexdigest()[:32], code)


@lru_cache(2048)
def display_name(typed: str) -> str:
    """A name that cannot be taken for a bot's level or for the reader."""
    name = clean(typed, NAME_LIMIT)
    reserved = any(look_alike(name, each) for each in ("guest", YOU, *LEVELS))
    return "Guest" if reserved or not name else name


def unlike(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if it could be taken for someone else's."""
    numbered = (f"{clean(name, NAME_LIMIT - 4)} {n}" for n in range(2, len(taken) + 3))
    choices = (name, *numbered)
    return next(each for each in choices if not any(look_alike(each, other) for other in taken))
