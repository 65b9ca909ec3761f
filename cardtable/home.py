"""Where one player's files live."""

from __future__ import annotations

import os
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
    def records(self) -> Path:
        """The database of finished games."""
        return self.data / "records.sqlite"

    @property
    def saves(self) -> Path:
        """The folder of journals."""
        return self.data / "saves"


def expanded(typed: str) -> Path:
    """A path with `~` filled in, or left as typed where it names nobody's home."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111


def replace_file(path: Path, text: str) -> None:
    """Write a file so that a crash leaves either the old text or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
