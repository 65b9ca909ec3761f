"""What the disk has refused: logged once, kept in memory, and written when it can be."""

from __future__ import annotations

import copy
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cardtable.host import log
from cardtable.play.controller import Controller
from cardtable.play.save_format.journal import Journal

MOST_HELD = 500
"""Games that nobody is playing. With more, the oldest loses its unwritten moves."""


@dataclass
class _OpenGame:
    controller: Controller
    journal: Journal
    people: Collection[str]
    facts: Mapping[str, object]
    """What the log says of it."""
    held: bool = False
    """Whether its players have left, and it stays open only until the disk takes its moves."""


class Unsaved:
    """Every file that the disk has refused. `games` are those that are ahead of their saves."""

    def __init__(self) -> None:
        self.games: dict[Path, _OpenGame] = {}
        self._refused: dict[Path, Mapping[str, object]] = {}

    def report(self, path: Path, trouble: str, **facts: object) -> None:
        """How a write went. Only a change is logged."""
        if trouble and path not in self._refused:
            self._refused[path] = facts
            log.error("unsaved", reason=trouble, **facts)
        elif not trouble and self._refused.pop(path, None) is not None:
            log.note("saved", **facts)

    def forget(self, path: Path) -> None:
        """This file is no longer wanted."""
        self._refused.pop(path, None)

    def watch(self, controller: Controller, what: str, people: Collection[str]) -> Controller:
        """Follow the journal of a game that has just been dealt or opened."""
        journal = controller.journal
        assert journal is not None
        facts = {"what": what, "game": controller.entry.id, "save": journal.path.stem}
        game = _OpenGame(controller, journal, people, facts)
        journal.on_trouble = partial(self._note_trouble, game)
        journal.on_close = partial(self._hold, game)
        self._note_trouble(game)
        return controller

    def take(self, path: Path) -> Controller | None:
        """The game that was left with moves unwritten, which is ahead of its file."""
        game = self.games.get(path)
        if game is None or not game.held:
            return None
        # The window that left may yet close its controller, which must not close the journal.
        earlier = game.controller
        game.controller, game.held = copy.copy(earlier), False
        earlier.journal = None
        return game.controller

    def retry(self, person: str = "") -> bool:
        """Try one person's journals again, or everybody's. True if any has caught up."""
        tried = [game for game in self.games.values() if not person or person in game.people]
        for game in tried:
            self._retry(game)
        return any(not game.journal.trouble for game in tried)

    def trouble_for(self, person: str) -> str:
        """Why a game of this person's is not saved, or nothing."""
        theirs = (game for game in self.games.values() if person in game.people)
        return next((game.journal.trouble for game in theirs), "")

    def close(self) -> int:
        """Make a last try, and count the files that are still not written."""
        count = len(self._refused)
        for game in list(self.games.values()):
            self._release(game)
            if not game.journal.trouble:
                count -= 1
        return count

    def _note_trouble(self, game: _OpenGame) -> None:
        journal = game.journal
        self.report(journal.path, journal.trouble, **game.facts)
        if journal.trouble:
            self.games[journal.path] = game
        else:
            self.games.pop(journal.path, None)

    def _hold(self, game: _OpenGame) -> None:
        game.held = True
        self._retry(game)
        for oldest in [each for each in self.games.values() if each.held][:-MOST_HELD]:
            self._release(oldest)

    def _retry(self, game: _OpenGame) -> None:
        game.journal.retry()
        if game.held and not game.journal.pending:
            self._release(game)

    def _release(self, game: _OpenGame) -> None:
        journal = game.journal
        journal.release()
        journal.on_trouble = journal.on_close = None
        game.held = False
        if journal.trouble:
            log.error("lost", reason=journal.trouble, **game.facts)
            self.forget(journal.path)
            self.games.pop(journal.path, None)
