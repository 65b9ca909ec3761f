"""House rules as a pydantic model, from which the set-up screen and `--set` are made."""

from __future__ import annotations

from pathlib import Path
from typing import Any, TypeVar

from pydantic import Field

from cardtable.files import Checked, load

__all__ = ["Options", "file_option", "option", "read_option_file"]

T = TypeVar("T")
OptionsT = TypeVar("OptionsT", bound="Options")


class Options(Checked):
    """Extend this with one `option` for each house rule."""


def option(
    default: T, meaning: str, low: int | None = None, high: int | None = None, step: int = 1
) -> T:
    """A bool, a `Literal` choice, or a number from `low` to `high` in multiples of `step`."""
    multiple = None if step == 1 else step
    return Field(default, description=meaning, ge=low, le=high, multiple_of=multiple)


def file_option(meaning: str) -> Any:
    """A file that a local player names by its path.

    The model's validator must turn a `Path` into the file's checked contents, so that a save holds
    the contents. Hosted tables and share codes never pass a `Path`.
    """
    return Field(None, description=meaning, json_schema_extra={"file": True})


def read_option_file(model: type[OptionsT], path: Path) -> OptionsT:
    """A TOML file checked against a model. A mistake is reported with its file and key."""
    return load(model, path)
