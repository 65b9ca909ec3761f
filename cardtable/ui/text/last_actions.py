"""What each seat last did, in a few words, read from the log that the viewer is given."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cardtable.play.narration import Narrator, spoken
from cardtable.play.steps import Step
from cardtable.rules import Phrase, Seat
from cardtable.rules.events import Shuffled
from cardtable.rules.zones import Eyes

_FIRST_CLAUSE = re.compile(r"@(\d) .*?(?=[,.:;!]| and | with | from | for | \(|$)")


def last_actions(steps: Sequence[Step], eyes: Eyes, say: Narrator) -> dict[Seat, str]:
    """The first clause of the last line that begins with each seat, since the last shuffle."""
    if say.me is not None and say.names[say.me] != "You":
        say = Narrator(say.names)  # the words stand under a name, so they agree with it
    found: dict[Seat, str] = {}
    for step in reversed(steps):
        if len(found) == len(say.names) or any(type(each) is Shuffled for each in step.events):
            break
        for line in reversed([*spoken(step, eyes)]):
            if isinstance(line, Phrase) and (clause := _FIRST_CLAUSE.match(line.template)):
                seat = line.values[int(clause[1])]
                if isinstance(seat, int) and seat not in found:
                    subject = say(Phrase("@0 ", (seat,)))
                    found[seat] = say(Phrase(clause[0], line.values)).removeprefix(subject)
    return found
