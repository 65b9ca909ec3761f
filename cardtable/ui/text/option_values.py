"""The values that an option may take, and how they read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo


def spell(value: Any) -> str:
    """An option's value as a person reads it."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value).replace("_", " ")


def limits_of(info: FieldInfo) -> tuple[int, int, int]:
    """A number's lowest value, highest value and step."""

    def limit(name: str, default: int) -> int:
        return next((getattr(m, name) for m in info.metadata if hasattr(m, name)), default)

    return limit("ge", 0), limit("le", 10**6), limit("multiple_of", 1)


def choices_of(info: FieldInfo) -> Sequence[Any]:
    """Every value of a yes-or-no or a choice; none for a number or text."""
    if info.annotation is bool:
        return (False, True)
    return get_args(info.annotation) if get_origin(info.annotation) is Literal else ()
