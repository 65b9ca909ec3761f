"""Capitals and digits five pixels high, for a banner."""

from __future__ import annotations

from cardtable.ui.draw.picture import Picture
from cardtable.ui.draw.pixels import draw_pixels

_SHEETS = {
    "ABCDEFGHIJKLM": """
        .##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...#
        #..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.##
        #### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#
        #..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...#
        #..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...#
    """,
    "NOPQRSTUVWXYZ! ": """
        #...# .##. ###. .##.. ###. .### ##### #..# #...# #...# #...# #...# #### # ..
        ##..# #..# #..# #..#. #..# #... ..#.. #..# #...# #...# .#.#. .#.#. ...# # ..
        #.#.# #..# ###. #..#. ###. .##. ..#.. #..# #...# #.#.# ..#.. ..#.. .##. # ..
        #..## #..# #... #.##. #.#. ...# ..#.. #..# .#.#. ##.## .#.#. ..#.. #... . ..
        #...# .##. #... .##.# #..# ###. ..#.. .##. ..#.. #...# #...# ..#.. #### # ..
    """,
    "0123456789": """
        ### .#. ### ### #.# ### ### ### ### ###
        #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
        #.# .#. ### .## ### ### ### ..# ### ###
        #.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
        ### ### ### ### ..# ### ### ..# ### ###
    """,
}
_LETTERS = {
    letter: rows
    for letters, sheet in _SHEETS.items()
    for letter, *rows in zip(letters, *map(str.split, sheet.strip().splitlines()), strict=True)
}


def big_letters(text: str, colour: str, ground: str) -> Picture | None:
    """The text in capitals, three rows high, or None if it has a character that they lack."""
    if not (text.isascii() and set(text.upper()) <= _LETTERS.keys()):
        return None
    lines = map(".".join, zip(*(_LETTERS[letter] for letter in text.upper()), strict=True))
    rows = [[colour if dot == "#" else "" for dot in line] for line in lines]
    return draw_pixels([[], *rows], ground)
