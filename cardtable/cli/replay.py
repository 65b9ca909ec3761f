"""`cardtable replay`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from cardtable.cli import flags, launch
from cardtable.play.controller import Controller
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.plain.lines import in_words

if TYPE_CHECKING:
    from cardtable.ui.app import CardApp
    from cardtable.ui.widgets.page import Page

EXAMPLES = """\
cardtable replay path/to/save.jsonl
cardtable replay path/to/save.jsonl --plain
"""


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", help="a save's path or name")
    flags.add_display(parser)


def run(args: Namespace) -> int:
    profile = launch.local_profile(args)
    record = profile.saves.read(profile.saves.find(args.save))
    launch.need_terminal(args)
    if launch.is_plain(args):
        return _print_log(record)

    def first(app: CardApp) -> Page:
        from cardtable.ui.screens.replay import ReplayScreen

        return ReplayScreen(record)

    return launch.open_app(profile, first)


def _print_log(record: Controller) -> int:
    people = record.setup.people
    viewer = Viewer(record, people if len(people) == 1 else ())
    viewer.update()
    for line in reversed(viewer.log(sys.maxsize)):
        print(in_words(line))
    return 0
