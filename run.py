"""Sets cardtable up in .venv on first use, then plays (`python run.py`) or tests (`… test`).

Any other arguments go to `cardtable`. This file runs on old Pythons too, to say that they are old.
"""

import sys

if __name__ == "__main__" and not getattr(sys.flags, "safe_path", False):
    del sys.path[0]  # this folder, where a random.py would replace Python's own

import hashlib
import os
import signal
import subprocess
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
MODULE = [str(PYTHON), "-P", "-m"]  # -P imports nothing from the current folder

PYTEST_WORDS = ("-k", "-m", "-n", "-o", "-p", "-r", "-W")
"""pytest's flags whose values are never paths."""

PYTEST_OUTPUTS = ("--basetemp", "--debug", "--junit-xml", "--junitxml", "--log-file")
"""pytest's flags whose values are paths that need not exist yet."""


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
    pip = [*MODULE, "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_text(wanted)


def anchored(argument: str, previous: str) -> str:
    """An argument for pytest, which runs in the checkout, with a path from here made absolute."""
    flag, equals, value = previous, "", argument
    if argument.startswith("-"):
        flag, equals, value = argument.partition("=")
    if not value or flag in PYTEST_WORDS:
        return argument
    path, colons, name = value.partition("::")
    if flag in PYTEST_OUTPUTS or os.access(path, os.F_OK):
        value = f"{Path(path).absolute()}{colons}{name}"
    return flag + equals + value if equals else value


def test(arguments: "list[str]") -> int:
    install("[dev]")
    # The tests import each other from the checkout, so pytest must look there first.
    for path in ROOT.glob("*.py"):
        installed = any(VENV.glob(f"{PACKAGES}/{path.stem}"))
        if installed or path.stem in sys.stdlib_module_names:
            sys.exit(
                f"{path} would replace the module {path.stem} in the tests. Move or rename it."
            )
    arguments = list(map(anchored, arguments, ["", *arguments]))
    return subprocess.call([*MODULE, "pytest", "-n", "auto", *arguments], cwd=ROOT)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("cardtable needs Python 3.11 or newer.")
    if sys.argv[1:2] == ["test"]:
        return test(sys.argv[2:])
    install("")
    if sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        del os.environ["LC_CTYPE"]  # this Python set it, and it would hide the user's C locale
    command = [*MODULE, "cardtable", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
