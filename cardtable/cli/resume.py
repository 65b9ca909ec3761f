"""`cardtable resume`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from cardtable.cli import flags, launch

EXAMPLES = """\
cardtable resume
cardtable resume path/to/save.jsonl --theme light
"""


def arguments(parser: ArgumentParser) -> None:
    about = "a save's path or name; by default the latest unfinished game"
    parser.add_argument("save", metavar="SAVE", nargs="?", help=about)
    flags.add_display(parser)


def run(args: Namespace) -> int:
    profile = launch.local_profile(args)
    saves = profile.saves
    path = saves.find(args.save) if args.save else saves.latest(profile.warnings)
    controller = saves.resume(path)
    launch.need_terminal(args)
    return launch.sit_at(profile, controller, args)
