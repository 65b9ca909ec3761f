"""Each person's folder on the host, with their settings, saves and records."""

from __future__ import annotations

import contextlib
import os
import shutil
import time
from collections.abc import Collection
from pathlib import Path

from cardtable.home import Home
from cardtable.host import log


class Homes:
    """A folder for each person, made only when there is something to keep in it."""

    def __init__(self, folder: Path, most_saves: int) -> None:
        self.folder = folder
        self._most_saves = most_saves

    def __getitem__(self, person: str) -> Home:
        return Home.at(self.folder / person)

    def __contains__(self, person: str) -> bool:
        return (self.folder / person).is_dir()

    def everyone(self) -> set[str]:
        """The people who have a folder."""
        try:
            return set(os.listdir(self.folder))  # noqa: PTH208
        except OSError:
            return set()

    def count_saves(self, person: str) -> int:
        """How many saves a person has."""
        return sum(1 for _ in self[person].saves.glob("*.jsonl"))

    def trim_saves(self, person: str, spare: int = 0) -> None:
        """Remove the saves that were played longest ago, until `spare` more would fit."""
        with contextlib.suppress(OSError):
            paths = sorted(self[person].saves.glob("*.jsonl"), key=lambda p: -p.stat().st_mtime)
            for path in paths[self._most_saves - spare :]:
                path.unlink()
                log.note("save_removed", person=person, save=path.stem)

    def forget_guests(self, seconds: float, keep: Collection[str]) -> None:
        """Remove the guests who have saved nothing for this long."""
        for folder in self.folder.glob("guest-*"):
            with contextlib.suppress(OSError):
                ages = (time.time() - path.stat().st_mtime for path in folder.rglob("*"))
                if folder.name not in keep and all(age > seconds for age in ages):
                    saves = self.count_saves(folder.name)
                    shutil.rmtree(folder)
                    log.note("guest_expired", person=folder.name, saves=saves)
