"""What `cardtable saves` last said of each save, so that it reads only those that have changed."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from cardtable import __version__, files
from cardtable.play.storage.saved_games import Progress, SavedGame
from cardtable.play.storage.value_file import ValueFile
from cardtable.rules.phrases import clean

LONGEST = 2000


class _Summaries(files.Checked):
    """Another `release` may word them differently."""

    release: str
    saves: dict[str, Progress]


@contextlib.contextmanager
def remembered_progress(path: Path, games: Sequence[SavedGame]) -> Iterator[None]:
    """Give unchanged games the progress that the file has, and at the end keep what was read."""
    file = ValueFile(path, _Summaries, [])
    kept = file.read()
    before = kept.saves if kept and kept.release == __version__ else {}
    by_key = {key: game for game in games if (key := _key(game))}
    for key, game in by_key.items():
        if (was := before.get(key)) and game.setup and game.saves.catalog.get(game.setup.game):
            state, players = clean(was.state, LONGEST), clean(was.players, LONGEST)
            game.progress = was._replace(state=state, players=players)
    try:
        yield
    finally:
        read = {key: game.progress for key, game in by_key.items()}
        sound = {key: each for key, each in read.items() if each and not each.damaged}
        if sound != before:
            file.write(_Summaries(release=__version__, saves=sound))


def _key(game: SavedGame) -> str:
    try:
        facts = game.path.stat()
    except OSError:
        return ""
    return f"{facts.st_size} {facts.st_mtime_ns} {game.path.name!a}"
