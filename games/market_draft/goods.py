"""The 108 cards. A fruit's rank is its points, and a bunch's is its blooms."""

from __future__ import annotations

from cardtable.rules import Card, special

_GISTS = {
    **{"Boot": "5 a pair", "Teacup": "10 a trio", "Spice": "up to 15"},
    **dict.fromkeys(("1 Bloom", "2 Blooms", "3 Blooms"), "gather"),
    **{"Apple": "1 point", "Pear": "2 points", "Peach": "3 points"},
    **{"Honey": "fruit ×3", "Tote": "take two", "Candle": "end bonus"},
}


def _good(code: str, name: str, glyph: str, colour: str, use: str, rank: int = 0) -> Card:
    return special(code, name, glyph=glyph, colour=colour, help=use, rank=rank, gist=_GISTS[name])


def _bunch(blooms: int) -> Card:
    name = f"{blooms} Blooms" if blooms > 1 else f"{blooms} Bloom"
    use = "flowers. The most blooms this round scores 6, and the next most 3."
    return _good(f"FL{blooms}", name, "*", "purple", use, blooms)


def _fruit(code: str, name: str, points: int) -> Card:
    use = f"fruit. It scores {points}, or {3 * points} if your Honey is waiting for it."
    return _good(code, name, "●", "green", use, points)


BOOT = _good("BOOT", "Boot", "L", "black", "each pair scores 5. An odd one scores nothing.")
TEACUP = _good("CUP", "Teacup", "U", "blue", "each set of three scores 10. Spares score nothing.")
SPICE = _good("SPC", "Spice", "%", "red", "one to five of them score 1, 3, 6, 10 and 15.")
FLOWERS = (_bunch(1), _bunch(2), _bunch(3))
FRUIT = (_fruit("APL1", "Apple", 1), _fruit("PER2", "Pear", 2), _fruit("PCH3", "Peach", 3))
HONEY = _good("HNY", "Honey", "◇", "gold", "triples the next fruit that you pick this round.")
TOTE = _good("TOTE", "Tote", "#", "black", "on a later pick, take two cards and pass the Tote on.")
CANDLE = _good(
    "CNDL", "Candle", "i", "gold", "kept to the end: the most gains 6, the fewest loses 6."
)

COPIES = {
    **dict.fromkeys((BOOT, TEACUP, SPICE), 14),
    **dict(zip((*FLOWERS, *FRUIT), (6, 12, 8, 5, 10, 5), strict=True)),
    **{HONEY: 6, TOTE: 4, CANDLE: 10},
}
