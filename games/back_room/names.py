"""Writes the regulars' names into a sentence, so that the log keeps them when the room changes."""

from __future__ import annotations

import re
from collections.abc import Callable

from cardtable.rules import Phrase, Seat

_SEATS = re.compile(r"@(\d)")
_LISTS = ("", "{0}", "{0} and {1}", "{0}, {1} and {2}")


def with_names(phrase: Phrase, name_of: Callable[[Seat], str]) -> Phrase:
    """The phrase with text for each seat that has a name. A seat without one stays a seat."""
    values = [with_names(v, name_of) if isinstance(v, Phrase) else v for v in phrase.values]

    def spell(mention: re.Match[str]) -> str:
        meant = phrase.values[int(mention[1])]
        seats = (meant,) if isinstance(meant, int) else sorted(meant)
        if not any(map(name_of, seats)):
            return mention[0]
        names = tuple(name_of(seat) or Phrase("@0", (seat,)) for seat in seats)
        values.append(Phrase(_LISTS[len(names)], names) if names[1:] else names[0])
        return f"{{{len(values) - 1}}}"

    template = _SEATS.sub(spell, phrase.template)
    return Phrase(template, tuple(values))
