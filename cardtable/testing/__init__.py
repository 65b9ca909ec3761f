"""Tools for testing a game: positions written as text, and the conformance suite."""

from cardtable.testing.conformance import (
    QUICK,
    THOROUGH,
    Depth,
    check_game,
    check_table,
    tables,
)
from cardtable.testing.failure import Failure
from cardtable.testing.positions import Refused, choose, dealt, play, position, settle

__all__ = [
    "QUICK",
    "THOROUGH",
    "Depth",
    "Failure",
    "Refused",
    "check_game",
    "check_table",
    "choose",
    "dealt",
    "play",
    "position",
    "settle",
    "tables",
]
