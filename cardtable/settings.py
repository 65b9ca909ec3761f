"""The player's `settings.toml`."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from cardtable import files
from cardtable.errors import Problem
from cardtable.home import Home, replace_file
from cardtable.rules.phrases import clean

Pace = Literal["slow", "normal", "fast", "instant"]


class Settings(files.Checked):
    """Flags on the command line override these for one run."""

    version: int = 1
    name: Annotated[str, AfterValidator(lambda name: clean(name, 20))] = ""
    theme: str = "felt"
    pace: Pace = "normal"
    ascii: bool = False
    reduced_motion: bool = False
    bell: bool = True
    plain_table: bool = False
    auto_play: bool = True
    trainer: bool = False
    family_only: bool = False


def load_settings(home: Home) -> Settings:
    """The settings, or the defaults if there is no file. A mistake in it is a Problem."""
    return (
        files.load(Settings, home.settings)
        if home.settings.exists()
        else Settings.model_construct()
    )


def save_settings(home: Home, **changes: Any) -> None:
    """Change some settings, keeping the file's comments. A file with a mistake is left alone."""
    import tomlkit

    load_settings(home)
    text = files.toml_text(home.settings) if home.settings.exists() else "version = 1\n"
    document = tomlkit.parse(text)
    spelled = {files.fold(key): key for key in document}
    for key, value in changes.items():
        document[spelled.get(key, key)] = value
    try:
        replace_file(home.settings, tomlkit.dumps(document))
    except OSError as error:
        raise Problem(f"{home.settings}: {error.strerror}") from None
