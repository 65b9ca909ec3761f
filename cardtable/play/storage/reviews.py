"""Keeps each review, so that it opens again at once and the records can chart accuracy."""

from __future__ import annotations

import contextlib
import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from cardtable import __version__, files
from cardtable.catalog import Entry
from cardtable.home import replace_file
from cardtable.play.coach import Grade, Graded
from cardtable.play.coach.luck import Luck
from cardtable.play.narration import Narrator
from cardtable.play.save_format.step_format import StepReader, write_value
from cardtable.play.setup import Setup, pack_of
from cardtable.play.steps import UNREADABLE
from cardtable.rules import Move, Seat
from cardtable.rules.phrases import clean

MOST_REVIEWS = 2000
LARGEST_ERROR = 1e9
"""Stands for an infinite one, which JSON cannot hold."""


class Findings(NamedTuple):
    """What a review has found about one seat, as far as step `through`."""

    through: int
    moves: int
    """A checksum of the deal and the moves that far, by which an undo is noticed."""
    whole: bool
    """Whether the game is over, and all of it has been reviewed."""
    grades: Sequence[Graded]
    luck: Mapping[int, Luck]
    """By the hand's number."""
    coach: str = __version__
    """The cardtable that graded it. Another may think otherwise."""


class _KeptDecision(files.Checked):
    step: int
    hand: int
    played: Any
    best: Any
    price: Annotated[float, Field(ge=0)]
    unit: str
    error: float
    grade: Grade
    reason: str
    worth: float
    scale: Annotated[float, Field(gt=0)]
    estimate: bool
    win_price: Annotated[float, Field(ge=0)] = 0.0


class _KeptReview(files.Checked):
    version: Literal[1] = 1
    coach: str
    through: int
    moves: int
    whole: bool
    decisions: list[_KeptDecision]
    luck: dict[int, dict[str, float]]


class Reviews:
    """A file for each seat of each game. One that cannot be read or written is only made again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, setup: Setup, seat: Seat) -> Path:
        """Named from the save's salt, which it does not give away."""
        name = hashlib.sha256(setup.salt.encode(errors="replace")).hexdigest()[:24]
        return self.folder / f"{name}-{seat}.json"

    def read(self, entry: Entry, setup: Setup, seat: Seat) -> Findings | None:
        """What was kept, if anything. It needs only the first line of the save."""
        try:
            kept = _KeptReview.model_validate_json(self.path(setup, seat).read_bytes())
            reader = StepReader(pack_of(setup.blank_game(entry)))
            grades = [_graded(each, seat, reader) for each in kept.decisions]
        except (OSError, *UNREADABLE):
            return None
        luck = {n: {clean(k): gain for k, gain in each.items()} for n, each in kept.luck.items()}
        return Findings(kept.through, kept.moves, kept.whole, grades, luck, kept.coach)

    def keep(self, setup: Setup, seat: Seat, findings: Findings, say: Narrator) -> None:
        """Write a seat's findings, with their reasons as `say` puts them."""
        with contextlib.suppress(OSError, TypeError):
            decisions = [_as_kept(graded, say) for graded in findings.grades]
            head = {key: getattr(findings, key) for key in ("coach", "through", "moves", "whole")}
            text = json.dumps({"version": 1, **head, "luck": findings.luck, "decisions": decisions})
            replace_file(self.path(setup, seat), text + "\n")
            if len(paths := list(self.folder.glob("*.json"))) > MOST_REVIEWS:
                min(paths, key=lambda path: path.stat().st_mtime).unlink()


def _as_kept(graded: Graded, say: Narrator) -> dict[str, Any]:
    return {key: getattr(graded, key) for key in _KeptDecision.model_fields} | {
        "played": write_value(graded.played),
        "best": write_value(graded.best),
        "error": min(graded.error, LARGEST_ERROR),
        "reason": say(graded.reason),
    }


def _graded(kept: _KeptDecision, seat: Seat, reader: StepReader) -> Graded:
    played, best = reader.value(kept.played), reader.value(kept.best)
    if type(played) is not Move or type(best) is not Move:
        raise ValueError("it holds something else in the place of a move")
    texts = {"unit": clean(kept.unit), "reason": clean(kept.reason, 1000)}
    fields: dict[str, Any] = dict(kept) | texts | {"played": played, "best": best}
    return Graded(seat=seat, **fields)
