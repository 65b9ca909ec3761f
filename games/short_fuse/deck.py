"""The 56 cards."""

from __future__ import annotations

from cardtable.rules import Card, special

_GISTS = {
    "Bomb": "you lose",
    "Snip": "stop Bomb",
    "Veto": "stop play",
    "Duck": "skip draw",
    "Shove": "pass turn",
    "Peek": "see top 3",
    "Stir": "mix stock",
    "Beg": "get card",
}


def _card(code: str, name: str, glyph: str, colour: str, use: str, rank: int) -> Card:
    gist = _GISTS.get(name, "2 to steal")
    return special(code, name, glyph=glyph, colour=colour, help=use, rank=rank, gist=gist)


def _junk(name: str, glyph: str) -> Card:
    return _card(name.upper(), name, glyph, "black", "junk. Play two alike to steal a card.", 9)


BOMB = _card("BOMB", "Bomb", "●", "red", "draw it without a Snip and you are out.", 1)
SNIP = _card("SNIP", "Snip", "%", "green", "saves you from one Bomb. It plays itself.", 2)
VETO = _card("VETO", "Veto", "×", "red", "cancels another player's play, or their Veto.", 3)
DUCK = _card("DUCK", "Duck", "▼", "blue", "end one turn without drawing.", 4)
SHOVE = _card(
    "SHOV", "Shove", "→", "blue", "no draw for you, and two turns for the next player.", 5
)
PEEK = _card("PEEK", "Peek", "○", "purple", "look at the top three cards of the stock.", 6)
STIR = _card("STIR", "Stir", "~", "purple", "shuffle the stock.", 7)
BEG = _card("BEG", "Beg", "?", "gold", "a player must give you a card, of their choosing.", 8)
JUNK = tuple(map(_junk, ("Bolt", "Cog", "Cork", "Rope", "Tin"), "T*=&#"))

COPIES = {BOMB: 4, SNIP: 6, VETO: 5, DUCK: 4, SHOVE: 4, PEEK: 5, STIR: 4, BEG: 4}
COPIES |= dict.fromkeys(JUNK, 4)
BY_NAME = {card.name: card for card in COPIES if card is not BOMB}
"""The cards that a hand can hold."""
