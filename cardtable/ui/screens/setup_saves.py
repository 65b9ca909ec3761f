"""The set-up's rows for what is already kept: unfinished games, and named house rules."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from itertools import islice

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.play.storage.saved_games import SavedGame
from cardtable.play.storage.saves import Saves
from cardtable.ui.screens.confirm import ConfirmDeletion
from cardtable.ui.screens.opening import table_for
from cardtable.ui.text.save_words import told_apart
from cardtable.ui.widgets.form import VALUE_WIDTH, Row
from cardtable.ui.widgets.page import Page

MOST_OFFERED = 2
CONTINUE, MORE, DELETE_RULES = "Continue", "More unfinished games", "  Delete these rules"
JOBS = {CONTINUE: "continue", MORE: "list", DELETE_RULES: "delete"}
"""What the key bar says that Enter does, by a row's label."""


class UnfinishedRows:
    """Offers a game's latest unfinished saves. `warn` is told why one cannot be opened."""

    def __init__(self, page: Page, entry: Entry, saves: Saves, warn: Callable[[str], None]) -> None:
        self._page = page
        self._entry = entry
        self._saves = saves
        self._warn = warn

    @cached_property
    def _games(self) -> list[SavedGame]:
        latest = islice(self._saves.unfinished_of(self._entry.id), MOST_OFFERED + 1)
        return [SavedGame(self._saves, *dated) for dated in latest]

    def look_again(self) -> None:
        """Another page may have played or deleted a save."""
        vars(self).pop("_games", None)

    def rows(self) -> list[Row]:
        """A row for each of the latest, and one that leads to the rest."""
        games, about = self._games[:MOST_OFFERED], "Go on from where you left off."
        rows = [
            Row(CONTINUE, detail, about, act=partial(self._resume, game))
            for game, detail in zip(games, told_apart(games, VALUE_WIDTH), strict=True)
        ]
        if self._games[MOST_OFFERED:]:
            about = f"List every unfinished game of {self._entry.name}, with its score."
            rows.append(Row(MORE, help=about, act=self._list))
        return rows

    def _resume(self, game: SavedGame) -> None:
        try:
            self._page.app.switch_screen(table_for(self._page, self._saves.resume(game.path)))
        except Problem as problem:
            self._warn(game.explain(problem))

    def _list(self) -> None:
        from cardtable.ui.screens.your_games import YourGamesScreen

        self._page.app.push_screen(YourGamesScreen(unfinished=True, only=self._entry.id))


def delete_rules_row(page: Page, name: str, delete: Callable[[], None]) -> Row:
    """The row under named house rules, which asks before it calls `delete`."""
    lines = [f"The house rules called {name} will be gone.", "Saved games keep their own rules."]

    def ask() -> None:
        page.app.push_screen(ConfirmDeletion(page, "Delete these rules?", lines, delete))

    return Row(DELETE_RULES, help=f"Take {name} out of the versions. It asks first.", act=ask)
