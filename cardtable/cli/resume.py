"""`cardtable resume`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cardtable.cli import flags, launch
from cardtable.errors import Problem
from cardtable.ui.profile import Profile

EXAMPLES = """\
cardtable resume
cardtable resume GAME
cardtable resume path/to/save.jsonl --theme light
"""


def arguments(parser: ArgumentParser) -> None:
    about = "a game, or a save's path or name; by default the latest unfinished game"
    parser.add_argument("save", metavar="GAME|SAVE", nargs="?", help=about)
    flags.add_display(parser)


def run(args: Namespace) -> int:
    profile = launch.local_profile(args)
    controller = profile.saves.resume(_wanted(profile, args.save))
    launch.need_terminal(args)
    return launch.sit_at(profile, controller, args)


def _wanted(profile: Profile, typed: str | None) -> Path:
    """A save of that name comes before a game of that name."""
    saves = profile.saves
    if not typed:
        return saves.latest(profile.warnings)
    try:
        return saves.find(typed)
    except Problem as no_save:
        if Path(typed).name != typed or typed.endswith(".jsonl"):
            raise
        try:
            entry = profile.catalog.find(typed)
        except Problem as no_game:
            raise Problem(f"{no_save}. Also, {no_game}") from None
    return saves.latest(profile.warnings, entry)
