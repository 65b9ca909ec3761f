"""Reading the TOML files that people edit, however they were typed or saved."""

from __future__ import annotations

import codecs
import difflib
import re
import tomllib
import types
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError

from cardtable.errors import Problem
from cardtable.rules.phrases import clean
from cardtable.toml_slips import mend_toml

MAX_BYTES = 256 * 1024
MAX_NESTING = 16

ModelT = TypeVar("ModelT", bound=BaseModel)


class Checked(BaseModel):
    """Data from outside: unknown keys are mistakes, and nothing changes once it is read."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


def read_text(path: Path) -> str:
    """A small text file in UTF-8, UTF-16 or the Windows code page, with plain line ends."""
    try:
        if path.exists() and not path.is_file():
            raise Problem(f"{path}: this is not a file")
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise Problem(f"{path}: the file is larger than {MAX_BYTES // 1024} KiB")
    wide = wide_encoding(raw)
    for encoding in [wide] if wide else ["utf-8-sig", "cp1252"]:
        try:
            return re.sub("\r\n?", "\n", raw.decode(encoding))
        except UnicodeDecodeError:
            continue
    raise Problem(f"{path}: this is not text; save it as UTF-8")


def wide_encoding(start: bytes) -> str:
    """The kind of UTF-16 or UTF-32 that text with these first bytes is in, or ""."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return ""


def read_toml(path: Path) -> dict[str, Any]:
    """The file's tables, or a Problem that names the line."""
    return _parsed(path)[1]


def toml_text(path: Path) -> str:
    """The file as proper TOML, comments and all."""
    return _parsed(path)[0]


def _parsed(path: Path) -> tuple[str, dict[str, Any]]:
    too_deep = Problem(f"{path}: values are nested more than {MAX_NESTING} deep")
    text = read_text(path)
    if re.search(rf"^[ \t\[]*(?:[\w\"' -]++\.){{{MAX_NESTING}}}", text, re.MULTILINE):
        raise too_deep  # tomllib takes quadratic time over a long dotted key
    try:
        try:
            data = tomllib.loads(text)
        except ValueError:
            text = mend_toml(text)
            data = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        advice = 'write each line as key = value, with words in "quotes"'
        raise Problem(f"{path}: {_key_at_fault(text, error)}{error}; {advice}") from None
    if nesting(data) > MAX_NESTING:
        raise too_deep
    return text, data


def _key_at_fault(text: str, error: ValueError) -> str:
    number, lines = re.search(r"at line (\d+)", str(error)), text.rstrip().split("\n")
    line = lines[min(int(number[1]), len(lines)) - 1] if number else lines[-1]
    key = re.match(r"\s*([\w.-]{1,40})\s*[=:]", line)
    return f"{key[1]}: " if key else ""


def nesting(value: Any) -> int:
    """How many lists and tables deep a value goes."""
    depth, level = 0, [value]
    while level := [each for each in level if isinstance(each, dict | list)]:
        depth += 1
        level = [v for each in level for v in (each.values() if isinstance(each, dict) else each)]
    return depth


def load(model: type[ModelT], path: Path) -> ModelT:
    """Read and check a file. One with a `version` above the model's default is refused."""
    data = read_toml(path)
    if "version" in model.model_fields:
        newest = model.model_fields["version"].default
        given = next((str(value) for key, value in data.items() if fold(key) == "version"), "")
        if given.isdecimal() and float(given) > newest:
            raise Problem(f"{path}: version {given} needs a newer cardtable; this reads {newest}")
    return validate(model, data, str(path))


def validate(model: type[ModelT], data: Mapping[str, Any], where: str) -> ModelT:
    """Check data against a model, forgiving letter case, `-` for `_` and quoted numbers."""
    try:
        return model.model_validate(_forgive(model, dict(data), where, ""))
    except ValidationError as error:
        first = error.errors()[0]
        key = clean(".".join(str(part) for part in first["loc"]))
        message = first["msg"].removeprefix("Value error, ").replace("Input should", "should")
        if first["type"] == "missing":
            message = "is missing; add it"
        elif key and first["type"] != "value_error":
            message = f"{message}, not {clean(repr(first['input']), 40)}"
        elif key:
            key += ":"
        raise Problem(f"{where}: {key} {message}" if key else f"{where}: {message}") from None


def fold(text: str) -> str:
    """A key or choice with its case and dashes evened out."""
    return re.sub(r"[-\s]", "_", text.strip().lower())


def suggest(typed: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest match, or all of them."""
    names = list(known)
    near = difflib.get_close_matches(fold(typed[:60]), names, n=1, cutoff=0.6)
    return f"did you mean {near[0]}?" if near else f"choose from {', '.join(names)}"


def _forgive(kind: Any, value: Any, where: str, path: str) -> Any:
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _forgive(inner[0], value, where, path)
    if origin is Literal:
        typed = fold(str(value))
        typed = "off" if typed == "false" and "off" in inner else typed
        return next((choice for choice in inner if fold(str(choice)) == typed), value)
    if origin in (Union, types.UnionType):
        for each in inner:
            value = _forgive(each, value, where, path)
    elif origin in (list, tuple) and isinstance(value, list):
        return [_forgive(inner[0], each, where, path) for each in value]
    elif origin is dict and isinstance(value, dict):
        return {
            _forgive(inner[0], k, where, path): _forgive(inner[1], v, where, f"{path}{k}.")
            for k, v in value.items()
        }
    elif isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, BaseModel):
        return _forgive_keys(kind, value, where, path)
    elif kind in (int, float) and isinstance(value, bool):
        return str(value).lower()  # so that `true` is refused instead of read as 1
    return value


def _forgive_keys(model: type[BaseModel], data: dict[str, Any], where: str, path: str) -> Any:
    if not model.__pydantic_complete__:
        model.model_rebuild()
    fields, tidy = model.model_fields, {}
    for typed, value in data.items():
        key, shown = fold(typed), clean(path + typed, 60)
        if key not in fields:
            advice = suggest(typed, fields) if fields else "there are none to set"
            raise Problem(f"{where}: unknown key {shown}; {advice}")
        if key in tidy:
            raise Problem(f"{where}: {shown} is set twice; keep one")
        tidy[key] = _forgive(fields[key].annotation, value, where, f"{path}{key}.")
    return tidy
