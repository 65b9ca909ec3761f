"""What people are told in place of a traceback."""

from pathlib import Path


class Problem(Exception):
    """Something a person can put right. The text names the cause."""


def game_fault(error: BaseException) -> str:
    """The file, line and message of an exception that came through any game's code, else ""."""
    import traceback

    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if (Path(frame.filename).parent / "game.toml").is_file():
            return f"{frame.filename}, line {frame.lineno}: {type(error).__name__}: {error}"
    return ""
