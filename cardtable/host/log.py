"""The operator's log: one JSON object a line."""

from __future__ import annotations

import json
import logging
from datetime import UTC, datetime
from typing import TextIO

_logger = logging.getLogger("cardtable.host")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def log_to(stream: TextIO) -> None:
    """Take the stream now, since Textual replaces `sys.stderr` while any app runs."""
    handler = logging.StreamHandler(stream)
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("asyncio").setLevel(logging.ERROR)  # it warns of writes to a client just gone
    _logger.setLevel(logging.INFO)


def note(event: str, **facts: object) -> None:
    """Something happened."""
    _logger.info(event, extra={"facts": facts})


def warn(event: str, **facts: object) -> None:
    """Something needs the operator's attention."""
    _logger.warning(event, extra={"facts": facts})


def error(event: str, **facts: object) -> None:
    """Something went wrong that is no fault of the code."""
    _logger.error(event, extra={"facts": facts})


def fault(event: str, cause: BaseException, **facts: object) -> None:
    """Something went wrong. The traceback is for the operator alone."""
    _logger.error(event, exc_info=cause, extra={"facts": facts})
