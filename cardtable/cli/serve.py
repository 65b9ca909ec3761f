"""`cardtable serve`."""

from __future__ import annotations

import contextlib
import io
import os
import sys
import warnings
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import TextIO

from cardtable.cli import flags
from cardtable.errors import Problem

EXAMPLES = """\
cardtable serve                                for this machine only
cardtable serve --host 0.0.0.0                 for anyone who can reach it
cardtable serve --host 0.0.0.0 --authorized-keys friends.pub
cardtable serve --limit connections=50 --limit grace_seconds=120
"""
PASSWORD = "CARDTABLE_PASSWORD"


def arguments(parser: ArgumentParser) -> None:
    add, number = parser.add_argument, flags.whole_number
    add("--host", metavar="H", default="127.0.0.1", help="where to listen (127.0.0.1)")
    add("--port", metavar="P", type=number, default=2222, help="2222, or 0 for any free port")
    add("--name", metavar="NAME", default="", help="this machine's name in the line to share")
    add("--authorized-keys", metavar="FILE", type=Path, help="let in only these public keys")
    about = f"ask for the room password in this file; or set {PASSWORD}"
    add("--password-file", metavar="FILE", type=Path, help=about)
    add("--motd", metavar="FILE", type=Path, help="show this message of the day to all who come")
    add("--workers", metavar="N", type=number, help="processes for hard bots and hints")
    add("--limit", metavar="KEY=VALUE", action="append", default=[], help="change one limit")
    add("--limits", action="store_true", help="list the limits and stop")


def run(args: Namespace) -> int:
    from cardtable import files
    from cardtable.host.limits import Limits

    changes = dict(pair.partition("=")[::2] for pair in args.limit)
    limits = files.validate(Limits, changes, "--limit")
    if args.limits:
        for key, info in Limits.model_fields.items():
            print(f"{key:<20}{getattr(limits, key):>7g}  {info.description}")
        return 0
    if args.port > 65535:
        raise Problem(f"there is no port {args.port}; the highest is 65535")
    password = os.environ.pop(PASSWORD, "")
    if args.password_file:
        password = files.read_text(args.password_file).partition("\n")[0]
        if not password:
            raise Problem(f"{args.password_file}: write the password on its first line")

    import asyncio

    with warnings.catch_warnings(action="ignore"):  # asyncssh names ciphers that are deprecated
        from cardtable.home import Home
        from cardtable.host import log, server
        from cardtable.host.ssh import authorized_keys, credentials

    workers = args.workers or max(1, min(4, (os.cpu_count() or 1) - 1))
    keys = authorized_keys.AuthorizedKeys(args.authorized_keys) if args.authorized_keys else None
    required = credentials.Credentials(keys, password)
    config = server.HostConfig(
        args.host, args.port, args.name, workers, limits, required, args.motd
    )
    # Each app swaps these streams while it runs, and with many they are put back out of order.
    out, err = sys.stdout, sys.stderr
    log.log_to(err)
    try:
        asyncio.run(server.serve(Home.default(), config, partial(print, file=out, flush=True)))
    finally:
        sys.stdout, sys.stderr = out, err
        _drop_if_gone(out)
        _drop_if_gone(err)
    return 0


def _drop_if_gone(stream: TextIO) -> None:
    """Its terminal may have been closed, and a failed flush at the end would change the status."""
    with contextlib.suppress(io.UnsupportedOperation):
        descriptor = stream.fileno()
        try:
            stream.flush()
            os.write(descriptor, b"")
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
