"""What just happened, less whatever another part of the screen says already."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from cardtable.rules import Seat
from cardtable.ui.display.margins import Margins
from cardtable.ui.draw.picture import Picture, clip, column, label, wrap
from cardtable.ui.table.scene import Scene

_SENTENCE_END = re.compile(r"(?<=[.?!]) +")
_WORD = re.compile(r"[\w♣♦♥♠]+")


def sentences(text: str) -> list[str]:
    """A text, parted after each full stop."""
    return _SENTENCE_END.split(text)


@lru_cache(maxsize=512)
def _wordings(text: str) -> frozenset[tuple[str, ...]]:
    """The words of each sentence, without capitals, punctuation or the s of "checks"."""
    found = (_WORD.findall(each.lower()) for each in sentences(text))
    return frozenset(tuple(word.removesuffix("s") for word in each) for each in found)


def unsaid(margins: Margins, said: Collection[str]) -> list[tuple[str, bool]]:
    """The log's lines, each with whether it is news, less the latest that are `said` elsewhere."""
    lines: list[tuple[str, bool]] = []
    left, latest = {each for text in said for each in _wordings(text)}, max(1, margins.news)
    for number, text in enumerate(margins.log):
        if (number < latest or not lines) and _wordings(text) <= left:
            left -= _wordings(text)
        else:
            lines.append((text, number < latest))
    return lines


def less_sentences(news: Sequence[str], said: Collection[str]) -> list[str]:
    """Lines of news, less any of their sentences that are `said` elsewhere."""
    known = {each for text in said for each in _wordings(text)}
    lines = ([each for each in sentences(line) if not _wordings(each) <= known] for line in news)
    return [" ".join(line) for line in lines if line]


def beyond_plates(news: Sequence[str], scene: Scene, actions: Mapping[Seat, str]) -> list[str]:
    """The news, latest first, less what the plates tell and what that has made stale.

    A player's earlier turns are stale, and so is the viewer's own once another has followed it.
    """
    names, me = scene.say.names, scene.say.me
    subjects = {seat: "You" if seat == me else name for seat, name in enumerate(names)}
    plates = {_wordings(f"{subjects[seat]} {did}") for seat, did in actions.items() if did}
    kept: list[str] = []
    told: set[Seat] = set()
    telling = None
    for line in news:
        about = (seat for seat, name in subjects.items() if line.startswith(f"{name} "))
        seat = max(about, key=lambda each: len(subjects[each]), default=None)
        if seat is not None and _wordings(line) in plates:
            told.add(seat)
            telling = seat
        elif seat is None or seat == telling or not (seat in told or (told and seat == me)):
            kept.append(line)
        telling = telling if seat == telling else None
    return kept


def draw_news(news: Sequence[str], room: int, rows: int) -> Picture:
    """As much of what just happened as fits, given latest first and shown latest last."""
    text = ""
    for line in news:
        if text and len(wrap(f"{line} {text}", room)) > rows:
            break
        text = f"{line} {text}".strip()
    lines = wrap(text, room)
    if len(lines) > rows > 0:
        lines[rows - 1] = clip(" ".join(lines[rows - 1 :]), room)
    return column([label(line) for line in lines[: max(0, rows)]])
