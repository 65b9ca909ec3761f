"""The two armies, and who survives a clash. A card's rank says what it is."""

from __future__ import annotations

from typing import Final

from cardtable.rules import Card, special

SLINGER: Final = 7
WALL: Final = 8
CROWN: Final = 9
LETTERS = "ABCDE"

_TROOPS = {"Page": 5, "Footman": 5, "Guard": 3, "Rider": 3, "Marshal": 2, "Champion": 2}
_KINDS = [
    *(
        (str(n), name, str(n), copies, f"a troop of strength {n}. Equal troops both fall.")
        for n, (name, copies) in enumerate(_TROOPS.items(), 1)
    ),
    ("SL", "Slinger", "→", 2, "fells any troop it attacks, but falls to any attack itself."),
    ("WA", "Wall", "#", 2, "cannot attack. It falls with the troop that attacks it."),
    ("CR", "Crown", "*", 1, "lose it and you lose. It beats nothing but the other Crown."),
]
_GISTS = {1: "weakest", 2: "beats 1", SLINGER: "hits first", WALL: "both fall", CROWN: "guard it"}


def _army(side: str, colour: str) -> tuple[Card, ...]:
    army: list[Card] = []
    for rank, (code, name, glyph, copies, use) in enumerate(_KINDS, 1):
        gist = _GISTS.get(rank, f"beats 1-{rank - 1}")
        card = special(
            side + code, name, glyph=glyph, colour=colour, help=use, rank=rank, gist=gist
        )
        army += [card] * copies
    return tuple(army)


ARMIES = (_army("B", "blue"), _army("R", "red"))
"""Each side has cards of its own, so that what is known of one says nothing of the other."""

LIFTED = {
    card: special(
        f"{card.code}_UP",
        f"{card} (picked)",
        label=card.label,
        glyph=card.glyph,
        rank=card.rank,
        gist="picked",
    )
    for army in ARMIES
    for card in army
}
"""Stand-ins for the first card of a swap, so that it can be lit without its twins."""


def clash(attacker: int, defender: int) -> tuple[bool, bool]:
    """Whether the attacker falls, and whether the defender does."""
    if CROWN in (attacker, defender):
        return defender != CROWN, defender == CROWN
    if defender == WALL:
        return attacker != SLINGER, attacker != SLINGER
    if SLINGER in (attacker, defender):
        return False, True
    return attacker <= defender, defender <= attacker
