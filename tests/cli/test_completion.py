"""Completion in real shells, set up with the line that `--help` prints."""

import os
import re
import shutil
import sysconfig

import pytest

from cardtable.cli.completion import EXAMPLES

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")

FLAGS = {"bash": ["--noprofile", "-i"], "zsh": ["--no-globalrcs", "-i"]}


def documented(name):
    return re.search(rf'eval "\$\(cardtable completion {name}\)"', EXAMPLES)[0]


@pytest.fixture
def shell(tmp_path):
    """Starts a shell whose start-up file holds only these lines, and which starts silently."""
    import pexpect

    children = []

    def start(name, *lines):
        if not shutil.which(name):
            pytest.skip(f"needs {name}")
        (tmp_path / f".{name}rc").write_text("\n".join(["echo begin", *lines, "echo end", ""]))
        env = {
            "HOME": str(tmp_path),
            "CARDTABLE_HOME": os.environ["CARDTABLE_HOME"],
            "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]),
            "TERM": "xterm",
        }
        child = pexpect.spawn(name, FLAGS[name], env=env, cwd=tmp_path, timeout=60)
        children.append(child)
        child.expect(rb"(?s)begin\r\n(.*)end\r\n")
        assert child.match[1] == b""
        child.expect("[$%#] ")
        return child

    yield start
    for child in children:
        child.close(force=True)


def completed(child, typed):
    """The words of the line after a Tab. Ctrl-A goes back to make it a command that shows them."""
    child.send(f"{typed}\t\x01printf '<%s>' \r")
    child.expect(rb"<cardtable>\S*>")
    return " ".join(re.findall("<(.*?)>", child.after.decode()))


@pytest.mark.parametrize("name", FLAGS)
def test_the_documented_line_is_all_that_a_shell_needs(shell, name):
    child = shell(name, documented(name))
    assert completed(child, "cardtable simu") == "cardtable simulate"
    assert completed(child, "cardtable play cribb") == "cardtable play cribbage"
    assert completed(child, "cardtable play cribbage --sea") == "cardtable play cribbage --seats"


def test_zsh_keeps_the_completions_that_were_set_up_before(shell):
    own = "autoload -Uz compinit; compinit -i; compdef _files ls"
    child = shell("zsh", own, documented("zsh"), "[[ $_comps[ls] = _files ]] || echo lost")
    assert completed(child, "cardtable simu") == "cardtable simulate"
