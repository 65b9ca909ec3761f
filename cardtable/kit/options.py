"""House rules as a pydantic model, from which the set-up screen and `--set` are made."""

from __future__ import annotations

from typing import Any, TypeVar

from pydantic import Field

from cardtable.files import Checked

T = TypeVar("T")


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
