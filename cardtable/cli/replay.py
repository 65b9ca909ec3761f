"""`cardtable replay`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from cardtable.cli import flags, launch
from cardtable.ui.plain.lines import in_words
from cardtable.ui.plain.looking_back import whole_log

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
        for line in whole_log(record):
            print(in_words(line))
        return 0

    def first(app: CardApp) -> Page:
        from cardtable.ui.screens.replay import ReplayScreen

        return ReplayScreen(record)

    return launch.open_app(profile, first)
