"""`cardtable completion`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

EXAMPLES = """\
eval "$(cardtable completion bash)"      in ~/.bashrc; likewise for zsh
cardtable completion fish | source
"""


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish", "powershell"))


def run(args: Namespace) -> None:
    from argcomplete.shell_integration import shellcode

    print(shellcode(["cardtable"], shell=args.shell))
