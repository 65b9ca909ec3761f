"""Reads cards as people type and paste them. It is the only reader, for commands and for play."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import Final

from cardtable.rules.deck import JOKER, PACK, RANK_CODES, RANK_NAMES, SUIT_NAMES, Card

_STANDARD: Final = {each.code: each for each in (*PACK, JOKER)}
_GLYPHS: Final = dict(zip("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", strict=True))
_GLYPHS_AS_LETTERS: Final = str.maketrans({**_GLYPHS, "\ufe0e": "", "\ufe0f": ""})
_RANKS: Final = {
    **{code: code for code in RANK_CODES[1:]},
    **{name.upper(): code for name, code in zip(RANK_NAMES[1:], RANK_CODES[1:], strict=True)},
    **{"T": "10", "DEUCE": "2", "KNAVE": "J"},
}

_SHORT_RANK = "10|[2-9TJQKA]"
_LONG_RANK = "|".join(name for name in _RANKS if len(name) > 2)
_LONG_SUIT = f"(?:{'|'.join(name[:-1] for name in SUIT_NAMES.values())})s?(?![a-z])"
_GLYPH = f"[{''.join(_GLYPHS)}]"
_BETWEEN = r"(?:[\W_]*?\bof\b[\W_]*?|_of_|[\s_-]*)"
# These three are slow to compile, and most runs never need them.
_RANK_FIRST = (
    # "aces" is not the ace of spades, so a rank in words needs its suit set apart.
    rf"(?P<ranks>(?:{_LONG_RANK})(?![a-z])|{_SHORT_RANK}){_BETWEEN}"
    rf"(?P<suit>{_LONG_SUIT}|{_GLYPH}|[CDHS])"
)
_SUIT_FIRST = (
    # As bridge players write: ♠AKQ is three cards. A suit's letter must be a capital here.
    rf"(?P<suit>{_LONG_SUIT}|{_GLYPH}|(?-i:[CDHS]))[\s_:-]*"
    rf"(?P<ranks>(?:{_LONG_RANK})(?![a-z])|(?:{_SHORT_RANK})+"
    rf"(?:\s+(?:{_SHORT_RANK})\b)*)"
)
_PUNCTUATION = r"""[\s,;:|/\[\](){}<>"'`“”‘’«».!+*&·•_–—-]"""
_FILLER = rf"(?:{_PUNCTUATION}|\b(?:and|the)\b|\ban?\s+(?=(?:{_LONG_RANK})\b))*"
_WORD = re.compile(r"[^\s,;|/\[\](){}\"']+")


class Ambiguous(ValueError):
    """The text is meant as cards, but could be more than one. The message says why."""


def card(text: str, pack: Mapping[str, Card] = _STANDARD) -> Card:
    """Read one card, in any way that `cards` takes."""
    found = cards(text, pack)
    if len(found) != 1:
        raise _not_a_card(text)
    return found[0]


def cards(text: str, pack: Mapping[str, Card] = _STANDARD) -> list[Card]:
    """Read cards such as `10H th 10♥`, `[AsKs]`, `ace of spades` or `♠AKQ`. Raises ValueError."""
    if (found := by_codes(text, pack)) is not None:
        return found
    typed, text = text, "".join(map(_spelled, unicodedata.normalize("NFKC", text)))
    stops = []
    for form in (_RANK_FIRST, _SUIT_FIRST):
        found, stop = _scan(text, re.compile(form, re.IGNORECASE), pack)
        if stop == len(text) and not found:
            raise _not_a_card(typed.strip())
        if stop == len(text):
            return found
        stops.append(stop)
    raise _complaint(text, max(stops))


def by_codes(text: str, pack: Mapping[str, Card]) -> list[Card] | None:
    """The cards, if every word is one's code, with `T` for 10 or a sign for a suit."""
    words = text.replace(",", " ").translate(_GLYPHS_AS_LETTERS).upper().split()
    found = [pack.get(word) or pack.get(re.sub("^T(?=[CDHS])", "10", word)) for word in words]
    return [each for each in found if each] if all(found) else None


def _spelled(char: str) -> str:
    """Unicode's playing cards by their names, and nothing for what cannot be seen."""
    if "\U0001f0a0" <= char <= "\U0001f0df":
        name = unicodedata.name(char, char).removeprefix("PLAYING CARD ")
        return " JOKER " if "JOKER" in name else f" {name.lower()} "
    return "" if unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f" else char


def _scan(text: str, form: re.Pattern[str], pack: Mapping[str, Card]) -> tuple[list[Card], int]:
    """The cards that this form reads from the start, and where it stopped."""
    found: list[Card] = []
    at = 0
    while True:
        filler = re.compile(_FILLER, re.IGNORECASE).match(text, at)
        at = filler.end() if filler else at
        if own := _own_card(text, at, pack):
            found.append(own[0])
            at = own[1]
        elif (match := form.match(text, at)) and (some := _standard_cards(match, pack)):
            found += some
            at = match.end()
        else:
            return found, at


def _standard_cards(match: re.Match[str], pack: Mapping[str, Card]) -> list[Card]:
    suit, ranks = _GLYPHS.get(match["suit"], match["suit"][0].upper()), match["ranks"].upper()
    each = [ranks] if ranks in _RANKS else re.findall(_SHORT_RANK, ranks)
    codes = [_RANKS.get(rank, "") + suit for rank in each]
    return [pack[code] for code in codes] if all(code in pack for code in codes) else []


def _own_card(text: str, at: int, pack: Mapping[str, Card]) -> tuple[Card, int] | None:
    """A card that only its pack has, by its code or its name, and where that ends."""
    fits: dict[int, list[Card]] = {}
    for each in pack.values():
        if each.suit and each.code in _STANDARD:
            continue
        for name in {each.code, each.code if each.suit else each.name.upper()}:
            end = at + len(name)
            if name and text[at:end].upper() == name and not text[end : end + 1].isalnum():
                fits.setdefault(end, []).append(each)
    if not fits:
        return None
    end = max(fits)
    if len(fits[end]) > 1:
        codes = " or ".join(each.code for each in fits[end])
        raise Ambiguous(f"{text[at:end]!r} is the name of more than one card; write {codes}")
    return fits[end][0], end


def _complaint(text: str, stop: int) -> ValueError:
    whole = next(word for word in _WORD.finditer(text) if word.end() > stop)[0]
    rest = _WORD.match(text, stop)
    word = (rest[0] if rest else whole).rstrip(".").translate(_GLYPHS_AS_LETTERS).upper()
    shown = repr(whole[:40])
    number = re.match(r"(0|1[1-4]?)(?:[CDHS]|$)", word)
    if number and (word != number[1] or re.match(r"\d+\s+of\b", text[stop:], re.IGNORECASE)):
        why = "might be an ace or a ten" if len(number[1]) == 1 else "has a number for a court card"
        return Ambiguous(f"{shown} {why}; write the rank as A, 2 to 10, J, Q or K")
    if re.fullmatch(rf"(?:{_SHORT_RANK})\?+", word):
        return Ambiguous(f"{shown} lost its suit on the way here; write suits as C, D, H and S")
    if re.fullmatch(rf"(?:{_SHORT_RANK}){{2,}}[SO]", word):
        return Ambiguous(
            f"{shown} may mean spades, or only whether the suits match; give each card its suit"
        )
    if (
        word in _STANDARD
        or (word.isdecimal() and word not in _RANKS)
        or (rest and rest[0] != whole)
    ):
        return _not_a_card(whole)
    if word in _RANKS or re.fullmatch(rf"(?:{_SHORT_RANK}){{2,}}[CDH]?", word):
        return Ambiguous(f"{shown} has a rank with no suit; write cards like AS, 10H or Q♦")
    return _not_a_card(whole)


def _not_a_card(text: str) -> ValueError:
    return ValueError(f"{text[:40]!r} is not a card here; write cards like AS, 10H or Q♦")
