"""`cardtable` with no command."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from cardtable.cli import flags


def arguments(parser: ArgumentParser) -> None:
    flags.add_display(parser)


def run(args: Namespace) -> int:
    from cardtable.cli import launch

    profile = launch.local_profile(args)
    launch.need_terminal(args)
    if launch.is_plain(args):
        from cardtable.cli.stdio import play_in_lines

        return play_in_lines(profile, None)
    return launch.open_app(profile)
