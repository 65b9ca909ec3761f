"""A small JSON file that holds one value, and that play never stops for."""

from __future__ import annotations

import contextlib
import json
from pathlib import Path
from typing import Generic, TypeVar

from cardtable import files
from cardtable.home import replace_file

VERSION = 1
ValueT = TypeVar("ValueT", bound=files.Checked)


class ValueFile(Generic[ValueT]):
    """A value as JSON, with a version. While the file cannot be written, it is held in memory."""

    def __init__(self, path: Path, model: type[ValueT], problems: list[str]) -> None:
        self._path, self._model, self._problems = path, model, problems
        self._unwritten: ValueT | None = None
        self._newer = False

    def read(self) -> ValueT | None:
        """None if there is nothing to go by. A damaged file is set aside."""
        if self._unwritten is not None or self._newer:
            return self._unwritten
        try:
            data = json.loads(self._path.read_bytes())
            if data.pop("version") <= VERSION:
                return self._model.model_validate(data)
        except OSError:
            return None
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            aside = self._path.with_suffix(".damaged")
            with contextlib.suppress(OSError):
                self._path.replace(aside)
                self._problems.append(f"{self._path.name} was damaged, and is now {aside.name}.")
            return None
        self._newer = True
        self._problems.append(f"{self._path.name} needs a newer cardtable, so it is left alone.")
        return None

    def write(self, value: ValueT) -> None:
        """A file that a later release wrote is never replaced."""
        told, self._unwritten = self._unwritten is not None, None
        self.read()
        self._unwritten = value
        if self._newer:
            return
        text = json.dumps({"version": VERSION} | value.model_dump(mode="json"))
        try:
            replace_file(self._path, f"{text}\n")
            self._unwritten = None
        except OSError as error:
            if not told:
                self._problems.append(f"{self._path.name} is not saved: {error.strerror}.")
