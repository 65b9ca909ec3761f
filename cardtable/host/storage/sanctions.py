"""Whom the operator has banned or muted, kept so that it holds after a restart."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from cardtable.errors import Problem
from cardtable.home import replace_file
from cardtable.play.save_format.journal import disk_trouble

BANNED = "The host has banned you from this card room."
MUTED = "The host has muted you. You can play, but not chat or invite anyone."

Sanction = Literal["banned", "muted"]


class Identity(BaseModel):
    """A person's id, and as far as they are known, their name, address and key's fingerprint."""

    person: str
    name: str = ""
    address: str = ""
    key: str = ""


class _Lists(BaseModel):
    version: int = Field(default=1, le=1)
    banned: list[Identity] = []
    muted: list[Identity] = []


class Sanctions:
    """A file that cannot be read is a Problem, since to go on would let the banned back in."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._lists = _Lists.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            self._lists = _Lists()
        except OSError as error:
            raise Problem(f"{path}: {error.strerror}") from None
        except ValueError:
            advice = "restore it, or remove it to lift every ban and mute"
            raise Problem(f"{path}: it is damaged, or from a newer cardtable; {advice}") from None

    def everyone(self, sanction: Sanction) -> list[Identity]:
        """Those who are under it, the earliest first."""
        return self._lists.banned if sanction == "banned" else self._lists.muted

    def check_not(self, sanction: Sanction, person: str) -> None:
        """Raise a Problem that tells this person so, if they are under it."""
        if any(each.person == person for each in self.everyone(sanction)):
            raise Problem(BANNED if sanction == "banned" else MUTED)

    def bars_guests_from(self, address: str) -> bool:
        """Anyone can be a new guest, so a ban holds for new guests from the same address."""
        return any(each.address == address for each in self._lists.banned)

    def impose(self, sanction: Sanction, people: Sequence[Identity]) -> None:
        """Put people under it. What is known of those who already are is kept."""
        under = self.everyone(sanction)
        known = {each.person for each in under}
        under += [each for each in people if each.person not in known]
        self._write()

    def lift(self, sanction: Sanction, people: Sequence[Identity]) -> None:
        """Take people from under it."""
        under, freed = self.everyone(sanction), {each.person for each in people}
        under[:] = [each for each in under if each.person not in freed]
        self._write()

    def _write(self) -> None:
        try:
            replace_file(self._path, self._lists.model_dump_json(indent=1) + "\n")
        except OSError as error:
            why = f"{self._path}: {disk_trouble(error)}"
            raise Problem(f"that is done, but holds only until the host stops; {why}") from None
