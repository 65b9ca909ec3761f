"""Prints the path of the newest released Python that is here, or can be fetched into a folder.

It prints no path if none is newer than the Python that runs it.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

PATIENCE = 90
"""Seconds for a download."""

DESCRIBE = "import json, sys; print(json.dumps([sys.implementation.name, *sys.version_info]))"


def say(text):
    print(text, file=sys.stderr)


def output(*command, patience=10):
    """What a command prints, or None if it is missing, fails or takes too long."""
    try:
        return subprocess.check_output(
            command,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            text=True,
            timeout=patience,
        ).strip()
    except (OSError, subprocess.SubprocessError):
        return None


def fetch(folder):
    """Ask each installer that is here for its newest Python, until one gives it."""
    installers = [
        ["micromamba", "create", "-y", "-p", folder / "conda", "-c", "conda-forge", "python"],
        ["uv", "python", "install", "--no-bin", "--install-dir", folder, "3"],
    ]
    for command in installers:
        if shutil.which(command[0]):
            if output(*command, patience=PATIENCE) is not None:
                return
            say(f"{command[0]} could not fetch a Python.")


def candidates(folder):
    parents = [folder, output("uv", "python", "dir")]
    if pyenv := output("pyenv", "root"):
        parents.append(Path(pyenv, "versions"))
    folders = [each for parent in parents if parent for each in Path(parent).glob("*/bin")]
    for each in [*folders, *map(Path, os.get_exec_path())]:
        yield from (
            path for path in each.glob("python3*") if re.fullmatch(r"python[\d.]+", path.name)
        )


def release(python):
    """Its version, or nothing unless it is a final release of CPython that runs."""
    match json.loads(output(python, "-I", "-c", DESCRIBE) or "null"):
        case ["cpython", major, minor, micro, "final", _]:
            return major, minor, micro
    return ()


folder = Path(sys.argv[1]).absolute()
fetch(folder)
found = {release(path): path for path in {each.resolve() for each in candidates(folder)}}
newest = max(found, default=())
if newest[:2] > sys.version_info[:2]:
    say(f"The newest Python is {'.'.join(map(str, newest))}, at {found[newest]}.")
    print(found[newest])
