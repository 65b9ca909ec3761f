"""One of a game's options as a row of a form."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from pydantic.fields import FieldInfo

from cardtable.kit.options import wording_of
from cardtable.ui.text.option_values import SEAT, choices_of, label_of, limits_of, words_for
from cardtable.ui.widgets.form import Row, rotate

LONGEST_TEXT = 1000


def option_row(
    key: str,
    info: FieldInfo,
    values: dict[str, Any],
    names: Sequence[str],
    without: Collection[Any] = (),
) -> Row:
    """A row that edits `values[key]`, for players with these names. It offers none `without`."""
    value, put = values[key], partial(values.__setitem__, key)
    row = Row(label_of(key, info), help=(info.description or "").replace("`", ""))
    choices = [choice for choice in choices_of(info) if choice not in without]
    if wording_of(info).unit == SEAT and len(names) > 1:
        choices = list(range(1, len(names) + 1))
    if choices:
        return row._replace(
            value=words_for(info, value, names), step=lambda way: put(rotate(choices, value, way))
        )
    if info.annotation is not int:
        return row._replace(value=str(value or ""), write=put, limit=LONGEST_TEXT)
    return row._replace(
        value=words_for(info, value, names),
        help=f"{row.help} Type a number {span_of(info)}.",
        step=lambda way: put(_next_number(info, value, way)),
        write=lambda digits: put(int(digits or 0)),
        text=str(value),
        limit=9,
        digits=True,
    )


def span_of(info: FieldInfo) -> str:
    """The numbers that an option takes, as "from 2 to 1,000, in steps of 2"."""
    low, high, step = limits_of(info)
    return f"from {low} to {high}" + (f", in steps of {step}" if step > 1 else "")


def _next_number(info: FieldInfo, value: int, way: int) -> int:
    """Large numbers move in large strides."""
    low, high, step = limits_of(info)
    stride = step * max(1, 10 ** (len(str(value)) - 2) // step)
    return int(max(low, min(high, (value + way * stride) // step * step)))
