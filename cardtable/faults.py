"""The log of faults that play goes on from. Players get a sentence; this gets the traceback."""

from __future__ import annotations

import contextlib
import logging
from pathlib import Path

MOST_BYTES = 1024 * 1024

LOGGER = logging.getLogger("cardtable.faults")
LOGGER.addHandler(logging.NullHandler())


def log_fault(event: str, error: BaseException, **facts: object) -> None:
    """At home it goes to a file, and on a host to the operator's log."""
    LOGGER.error(event, exc_info=error, extra={"facts": facts})


def log_faults_to(path: Path) -> None:
    """Keep faults in this file, which is made only if there is one."""
    LOGGER.handlers = [_FaultFile(path)]


class _FaultFile(logging.Handler):
    """A full file starts afresh, and a disk that refuses it stops nothing."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s %(facts)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with contextlib.suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            full = self.path.exists() and self.path.stat().st_size > MOST_BYTES
            with self.path.open("w" if full else "a", encoding="utf-8", errors="replace") as file:
                file.write(self.format(record) + "\n\n")
