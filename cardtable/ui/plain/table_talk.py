"""Everyday ways to say a move, tried when a line does not fit the moves as they are named."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from cardtable.kit.poker.game import Poker
from cardtable.rules import Amount, Move, Pick, Text
from cardtable.ui.plain.number_words import in_digits
from cardtable.ui.plain.spoken_moves import SpokenMoves

YES = ("y", "yes", "yeah", "yep", "yes please", "sure")
_NO = ("n", "no", "nope", "nah", "no thanks", "no thank you")
_DECLINING = ("pass", "decline")
_SAYINGS = {
    **dict.fromkeys(("hit me", "twist", "another card"), "hit"),
    **dict.fromkeys(("stay", "stick"), "stand"),
    **dict.fromkeys(("i'm out", "im out", "i am out", "count me out"), "fold"),
    **dict.fromkeys(("insurance", "take insurance"), "insure"),
    "double down": "double",
}
"""Whole lines that stand for a verb, where that verb is on offer."""
_INTENTION = re.compile(r"^(?:i'll|i will|i want to|i'd like to|let's|let me|i(?! am )) | please$")
_STATE = re.compile(r"(?:i'?m|i am) (.+)")
_DENIAL = re.compile(r"(?:no,? (?:i )?)?(?:don'?t|do not|won'?t) (.+)|no (.+)")
_PRONOUN = re.compile(r" (?:him|her|them|that)\b")
_OPEN_QUESTION = {"who", "what", "which", "where", "how", "or"}
_PURPOSE = re.compile(r"\bcards? to (\w+)( away| over)?")


class TableTalk:
    """Reads a line as some of these moves. Where it could mean something else, it means none."""

    def __init__(self, spoken: SpokenMoves, moves: Sequence[Move]) -> None:
        self.spoken = spoken
        self.moves = moves
        self._prompt = spoken.say(spoken.view.prompt(spoken.seat)).lower()
        last = re.split(r"[.!] ", self._prompt)[-1]
        asked = re.findall(r"\w+", last) if last.endswith("?") else []
        self._question = asked if _OPEN_QUESTION.isdisjoint(asked) else []
        """The words of the prompt's question, if yes or no answers it."""

    def meant(self, line: str) -> Sequence[Move]:
        """The moves of the first reading that fits any."""
        line = _tidied(line)
        if answered := self._answered(line):
            return answered
        saying = _SAYINGS.get(line)
        if said := [move for move in self.moves if move.verb == saying]:
            return said
        if state := _STATE.fullmatch(line):
            found = self.spoken.meant(state[1], self.moves)
            return [move for move in found if not move.cards or move.verb == state[1]]
        moves = [move for move in self.moves if type(move.value) is not Text]
        tries = (self.spoken.meant(*each) for each in self._rewordings(line, moves))
        return next(filter(None, tries), ())

    def reworded(self, line: str) -> str:
        """A line that fits no move, in the words that the table can best object to."""
        tidy = _tidied(line)
        verb = _SAYINGS.get(tidy, "")
        return verb if self.spoken.is_verb(verb) else self._with_own_verb(tidy)

    def objection(self, line: str) -> str:
        """Why a yes, or a list of the cards to keep, will not do. Otherwise ""."""
        line = self.reworded(line)
        if line in YES and self._question and not self.moves[1:]:
            return f"Your only choice is {self.spoken.name(self.moves[0])}."
        picks = any(type(move.value) is Pick for move in self.moves)
        if picks and line.startswith(("keep ", "hold ")):
            prompt = self.spoken.say(self.spoken.view.prompt(self.spoken.seat))
            return f"Name the cards that go, not those that you keep. {prompt}"
        return ""

    # Yes and no

    def _answered(self, line: str) -> Sequence[Move]:
        """Yes, no, the question's own verb, or "don't" before the only thing that might be done."""
        against = [move for move in self.moves if self._declines(move)]
        others = [move for move in self.moves if move not in against]
        if line in _NO:
            return against if self._question else ()
        agreeing = [move for move in others if self._is_asked_about(move, against)]
        if line in YES or self._echoes(line):
            return agreeing
        word, _, rest = line.replace(",", "").partition(" ")
        if word in YES and agreeing:
            return agreeing if self._echoes(rest) else self.spoken.meant(rest, agreeing)
        denial = _DENIAL.fullmatch(line)
        if not (denial and against):
            return ()
        denied = _PRONOUN.sub("", denial[1] or denial[2])
        found = agreeing if self._echoes(denied) else self.spoken.meant(denied, self.moves)
        return against if set(found) == set(others) else ()

    def _declines(self, move: Move) -> bool:
        return move.verb in _DECLINING or self.spoken.name(move).startswith(("No ", "Nobody "))

    def _is_asked_about(self, move: Move, against: Sequence[Move]) -> bool:
        """Whether the question has the move's verb, or its one rival is "No" and a noun."""
        refusing = any(self.spoken.name(each).startswith("No ") for each in against)
        named = {move.verb, self.spoken.name(move).lower()}
        return not named.isdisjoint(self._question) or (refusing and len(self.moves) == 2)

    def _echoes(self, line: str) -> bool:
        """Whether a line is the verb that opens the question, as in "cancel it"."""
        verb = re.sub(r" (it|that)$", "", line)
        return [verb] == self._question[:1] and verb not in ("did", "do", "does", "is", "are")

    # Other words for the same move

    def _rewordings(self, line: str, moves: Sequence[Move]) -> Iterator[tuple[str, Sequence[Move]]]:
        """Lines to try, each with the moves that it may be about."""
        line = self._with_own_verb(line)
        yield line, moves
        if self.spoken.is_verb(line.partition(" ")[0]):
            yield _PRONOUN.sub("", line), moves
        amounts = any(type(move.value) is Amount for move in moves)
        if amounts or "one" not in line.split():  # "take one" is any one
            line = in_digits(line)
            if not line.isdecimal() or (amounts and not moves[1:]):  # not a choice's number
                yield line, moves
        view = self.spoken.view
        if isinstance(view, Poker) and (more := re.fullmatch(r"raise (?:it )?by (\d{1,9})", line)):
            yield f"raise to {view.high + int(more[1])}", moves
        yield from self._by_piece(line, moves)

    def _with_own_verb(self, line: str) -> str:
        """After "Pick a card to keep", "keep" is the verb of the moves that pick one."""
        purpose = _PURPOSE.search(self._prompt)
        verbs = {move.verb for move in self.moves if move.cards or move.source}
        if not purpose or len(verbs) != 1 or self.spoken.is_verb(purpose[1]):
            return line
        return re.sub(rf"^{purpose[1]}(?:{purpose[2] or ''})?\b", verbs.pop(), line)

    def _by_piece(self, line: str, moves: Sequence[Move]) -> Iterator[tuple[str, Sequence[Move]]]:
        """A card that stands alone on a place may be named with it: "the king on a3 to b4"."""
        pieces: dict[str, list[Move]] = {}
        for move in moves:
            zone = self.spoken.view.zones.get(move.source)
            if zone and len(zone) == 1 and move.target and not (move.cards or zone.top.suit):
                pieces.setdefault(re.escape(zone.top.name.lower()), []).append(move)
        for name, own in pieces.items():
            opening = rf"(?:move |{own[0].verb} )?(?:the |my )?(?:{name}|piece)(?: on| at| from)?"
            if rest := re.fullmatch(rf"{opening} (.+)", line):
                yield f"from {rest[1]}", own


def _tidied(line: str) -> str:
    line = " ".join(line.lower().replace("’", "'").rstrip(".!").split())
    return line if line in (*YES, *_SAYINGS) else _INTENTION.sub("", line) or line
