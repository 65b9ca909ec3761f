"""Tells when two names could be taken for each other on a screen."""

from __future__ import annotations

import unicodedata
from functools import lru_cache

_TWINS = {
    "A": "АΑᎪ", "B": "ВΒᏴ", "C": "СϹᏟ", "E": "ЕΕᎬ", "H": "НΗᎻ", "J": "ЈᎫ", "K": "КΚᏦ",
    "M": "МΜᎷ", "N": "Ν", "O": "ОΟՕ0", "P": "РΡᏢ", "S": "ЅՏᏚ", "T": "ТΤᎢ", "X": "ХΧ",
    "Y": "УҮΥ", "Z": "ΖᏃ", "a": "аαɑ", "c": "сϲ", "d": "ԁ", "e": "е", "g": "ɡց", "h": "һհ",
    "i": "іιı", "j": "јϳ", "k": "кκ", "l": "IІΙӀӏ1|ǀ", "n": "пոη", "o": "оοօ", "p": "рρ",
    "q": "ԛ", "r": "г", "s": "ѕ", "u": "υս", "v": "νѵ", "w": "ԝѡ", "x": "хχ", "y": "уγ",
}  # fmt: skip
_AS_LATIN = str.maketrans({twin: letter for letter, twins in _TWINS.items() for twin in twins})


def look_alike(one: str, other: str) -> bool:
    """Whether two names differ only by case, width, or letters of the same shape."""
    if not shapes(one).isdisjoint(shapes(other)):
        return True
    return _stands_in(one, other) or _stands_in(other, one)


@lru_cache(2048)
def shapes(name: str) -> frozenset[str]:
    """What a name looks like. Case goes both before and after, since I is like l and is an i."""
    name = unicodedata.normalize("NFKD", name)
    spellings = (name.translate(_AS_LATIN), name.casefold().translate(_AS_LATIN))
    return frozenset(each.casefold().replace("rn", "m") for each in spellings)


def _stands_in(mixed: str, plain: str) -> bool:
    """A Latin name with letters of another alphabet in it may pass for any that it could spell."""
    mixed, plain = mixed.casefold(), plain.casefold()
    differing = [a for a, b in zip(mixed, plain, strict=False) if a != b]
    foreign = all(c.isalpha() and "LATIN" not in unicodedata.name(c, "") for c in differing)
    return plain.isascii() and len(differing) < len(mixed) == len(plain) and foreign
