"""`cardtable saves`."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from typing import Any

from cardtable.catalog import Catalog
from cardtable.faults import log_faults_to
from cardtable.home import Home
from cardtable.play.storage.save_summaries import remembered_progress
from cardtable.play.storage.saved_games import SavedGame, saved_games
from cardtable.play.storage.saves import Saves
from cardtable.rules.phrases import clean
from cardtable.ui.text.save_words import NO_SAVES, played_when

EXAMPLES = """\
cardtable saves
cardtable saves --json
"""


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> None:
    home = Home.default()
    log_faults_to(home.faults)
    games = saved_games(Saves(home.saves, Catalog(home)))
    if args.json:
        for game in (game for game in games if not game.setup):
            why = game.read_progress().state
            print(f"cardtable: skipped {game.name}. {why}", file=sys.stderr)
        print(json.dumps([facts for game in games if (facts := _facts(game))]))
        return
    with remembered_progress(home.summaries, games):
        for game in games:  # each as soon as it is read, since there may be thousands
            _print(game)
    print(f"They are kept in {home.saves}" if games else NO_SAVES)


def _print(game: SavedGame) -> None:
    progress = game.read_progress()
    state = f"Cannot be opened. {progress.state}" if progress.damaged else progress.state
    print(f"{game.name} · {played_when(game.updated)} · {state}")
    print(*(f"  {line}\n" for line in (game.players, clean(game.path.stem, 255)) if line), sep="")


def _facts(game: SavedGame) -> dict[str, Any] | None:
    if game.setup is None:
        return None
    return {
        "file": str(game.path),
        "game": game.setup.game,
        "players": [player.name for player in game.setup.seats],
        "over": game.over,
        "updated": datetime.fromtimestamp(game.updated, UTC).isoformat(timespec="seconds"),
    }
