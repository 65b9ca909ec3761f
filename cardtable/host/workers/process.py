"""A process that does the host's searching. It ends with its input, so it never outlives it."""

from __future__ import annotations

import os
import pickle
import signal
import struct
import sys
import traceback
from typing import Any

LENGTH = struct.Struct("!I")


def framed(value: Any) -> bytes:
    """A value as it crosses the pipe."""
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def _answer(question: bytes) -> bytes:
    try:
        entry, call = pickle.loads(question)
        _ = entry.rules  # a game from a folder must be imported before its views are unpickled
        function, arguments = pickle.loads(call)
        return framed((function(*arguments), ""))
    except (Exception, SystemExit):
        return framed((None, traceback.format_exc()))


def answer_questions() -> None:
    """Answer questions from standard input, at a lower priority than the host."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    # Whatever a game prints must not land among the answers.
    questions, answers = sys.stdin.buffer, os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    while len(head := questions.read(LENGTH.size)) == LENGTH.size:
        answer = _answer(questions.read(*LENGTH.unpack(head)))
        try:
            while answer:
                answer = answer[os.write(answers, answer) :]
        except BrokenPipeError:
            return


if __name__ == "__main__":
    answer_questions()
