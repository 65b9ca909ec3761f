"""Sets cardtable up in .venv on first use, then plays (`python run.py`) or tests (`… test`).

Any other arguments go to `cardtable`. This file runs on old Pythons too, to say that they are old.
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Install the project, unless that was done since pyproject.toml last changed."""
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up in .venv; this takes a minute the first time.", file=sys.stderr)
    if not PYTHON.with_name("pip.exe" if os.name == "nt" else "pip").exists():
        # Some builds of Python, Apple's among them, do not run from a copy.
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_text(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("cardtable needs Python 3.11 or newer.")
    if sys.argv[1:2] == ["test"]:
        install("[dev]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", *sys.argv[2:]], cwd=ROOT)
    install("")
    command = [str(PYTHON), "-m", "cardtable", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
