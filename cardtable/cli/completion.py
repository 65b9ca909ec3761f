"""`cardtable completion`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

EXAMPLES = """\
eval "$(cardtable completion bash)"      in ~/.bashrc
eval "$(cardtable completion zsh)"       in ~/.zshrc
cardtable completion fish | source
"""

START_ZSH_COMPLETION = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }"
"""zsh has no `compdef` until `compinit` has run. `-i` skips unsafe folders instead of asking."""


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish", "powershell"))


def run(args: Namespace) -> None:
    from argcomplete.shell_integration import shellcode

    script = shellcode(["cardtable"], shell=args.shell)
    if args.shell == "zsh":
        # Saved as a file on $fpath, the script is found by its first line.
        script = f"#compdef cardtable\n{START_ZSH_COMPLETION}\n{script}"
    print(script)
