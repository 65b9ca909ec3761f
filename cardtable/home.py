"""Where one player's files live."""

from __future__ import annotations

import contextlib
import os
import stat
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Home:
    """`config` holds what people edit; `data` holds what the program writes."""

    config: Path
    data: Path

    @classmethod
    def at(cls, folder: Path) -> Home:
        """Everything in one folder."""
        return cls(folder, folder)

    @classmethod
    def default(cls) -> Home:
        """`CARDTABLE_HOME` if it is set, else the platform's usual folders."""
        if folder := os.environ.get("CARDTABLE_HOME"):
            return cls.at(expanded(folder))
        import platformdirs

        return cls(
            platformdirs.user_config_path("cardtable", appauthor=False),
            platformdirs.user_data_path("cardtable", appauthor=False),
        )

    @property
    def settings(self) -> Path:
        """The settings file."""
        return self.config / "settings.toml"

    @property
    def themes(self) -> Path:
        """The folder for the player's own themes."""
        return self.config / "themes"

    @property
    def games(self) -> Path:
        """The folder for the player's own games."""
        return self.config / "games"

    @property
    def house_rules(self) -> Path:
        """The folder for named house rules."""
        return self.config / "rules"

    @property
    def last_used(self) -> Path:
        """The folder that remembers each game's last seats and options."""
        return self.data / "last"

    @property
    def company(self) -> Path:
        """The people who play here."""
        return self.data / "company.json"

    @property
    def evening(self) -> Path:
        """The games that count towards this evening's score."""
        return self.data / "evening.json"

    @property
    def summaries(self) -> Path:
        """What `cardtable saves` last said of each save."""
        return self.data / "summaries.json"

    @property
    def records(self) -> Path:
        """The database of finished games."""
        return self.data / "records.sqlite"

    @property
    def reviews(self) -> Path:
        """The folder of kept reviews."""
        return self.data / "reviews"

    @property
    def practice(self) -> Path:
        """Which past errors have been put right."""
        return self.data / "practice.json"

    @property
    def faults(self) -> Path:
        """The log of faults that play went on from."""
        return self.data / "faults.log"

    @property
    def saves(self) -> Path:
        """The folder of journals."""
        return self.data / "saves"


def expanded(typed: str) -> Path:
    """A path with `~` filled in, or left as typed where it names nobody's home."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111


def replace_file(path: Path, text: str) -> None:
    """Write a file so that a crash leaves either the old text or the new.

    A symbolic link stays as it is and the file behind it changes, keeping its permissions.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(text, encoding="utf-8")
        with contextlib.suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def lock(descriptor: int) -> bool:
    """Lock an open file; False if another process has. The lock dies with its process."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, 2**31 - 2, os.SEEK_SET)  # past any data, to let readers read
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # some network disks have no locks, and a file without one beats no file
    return True
