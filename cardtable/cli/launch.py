"""Opens the interface in this terminal, and leaves the terminal as it was found."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from cardtable.catalog import Catalog
from cardtable.cli.command_palette import leave_out_command_palette
from cardtable.errors import Problem
from cardtable.faults import log_faults_to
from cardtable.home import Home
from cardtable.play.controller import Controller
from cardtable.ui.display_flags import display_settings
from cardtable.ui.draw.palette import Terminal, is_utf8
from cardtable.ui.draw.theme import load_theme
from cardtable.ui.profile import Profile

if TYPE_CHECKING:
    from cardtable.ui.app import CardApp
    from cardtable.ui.widgets.page import Page


def local_profile(args: Namespace) -> Profile:
    """This user's profile, with the display flags on top."""
    home = Home.default()
    log_faults_to(home.faults)
    flags = display_settings(args)
    if "theme" in flags:
        load_theme(flags["theme"], home)
    return Profile(home, Catalog(home), Terminal.detect(os.environ, _is_utf8()), **flags)


def _is_utf8() -> bool:
    """In the C locale Python sets LC_CTYPE to a UTF-8 one itself, so that is passed over."""
    environ = dict(os.environ)
    if sys.flags.utf8_mode and environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        del environ["LC_CTYPE"]
    return "utf" in (getattr(sys.stdout, "encoding", None) or "").lower() and is_utf8(environ)


def is_plain(args: Namespace) -> bool:
    """Whether to play in lines of text."""
    return hasattr(args, "plain") or os.environ.get("TERM") == "dumb"


def need_terminal(args: Namespace) -> None:
    """Refuse to draw a table into a pipe."""
    if not is_plain(args) and not all(each and each.isatty() for each in (sys.stdin, sys.stdout)):
        raise Problem("the table needs a terminal; add --plain to play in lines of text")


def sit_at(profile: Profile, controller: Controller, args: Namespace) -> int:
    """Play one game, on the screen or in lines."""
    if not is_plain(args):
        return open_app(profile, lambda app: app.table(controller))
    from cardtable.cli.stdio import play_in_lines

    return play_in_lines(profile, controller)


def open_app(profile: Profile, first: Callable[[CardApp], Page] | None = None) -> int:
    """Run the app until the player leaves."""
    import asyncio

    # The palette has already reduced the colours, and Textual must not do it again.
    os.environ.pop("NO_COLOR", None)
    os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"
    leave_out_command_palette()
    from cardtable.cli.local_app import LocalApp

    async def run() -> int:
        app, loop = LocalApp(profile, first), asyncio.get_running_loop()
        if sys.platform != "win32":
            loop.add_signal_handler(signal.SIGTERM, app.exit)
            loop.add_signal_handler(signal.SIGINT, app.exit)
            # With the terminal gone there is nothing to restore, and the game is already saved.
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
        with contextlib.suppress(KeyboardInterrupt):
            await app.run_to_end()
        return app.return_code or 0

    # Textual draws on standard error, which may have been sent to a file.
    errors = sys.__stderr__
    vars(sys)["__stderr__"] = sys.__stdout__
    try:
        return asyncio.run(run())
    finally:
        vars(sys)["__stderr__"] = errors
        for warning in profile.warnings:
            print(f"cardtable: {warning}", file=sys.stderr)
