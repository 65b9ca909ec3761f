"""Legal moves as numbered choices, and the questions that finish an open one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cardtable.play.narration import Narrator
from cardtable.play.setup import pack_of
from cardtable.rules import Amount, Card, Game, Move, Pick, Slot, Text, cards
from cardtable.rules.moves import within
from cardtable.rules.reading import Ambiguous, by_codes
from cardtable.ui.plain.lines import Lines
from cardtable.ui.text.move_names import move_name, place_name

MOST = 24


class Choices:
    """Too many moves to read out are offered in groups, and a group leads to its own list."""

    def __init__(self, view: Game[Any], say: Narrator, moves: Sequence[Move]) -> None:
        self.view = view
        self.say = say
        self.moves = moves
        groups: dict[Any, list[Move]] = {n: [move] for n, move in enumerate(moves)}
        for key in self._groupings() if len(moves) > MOST else ():
            split: dict[Any, list[Move]] = {}
            for move in moves:
                split.setdefault(key(move), []).append(move)
            if len(moves) > len(split) > 1:
                groups = split
                break
        self.groups = list(groups.values())
        self.names = [
            f"{key}: {len(group)} ways" if group[1:] else move_name(view, say, group[0])
            for key, group in groups.items()
        ]

    def _groupings(self) -> list[Callable[[Move], str]]:
        def verb(move: Move) -> str:
            return move.verb.replace("_", " ").capitalize()

        def start(move: Move) -> str:
            if move.cards:
                return f"{verb(move)}, starting with {move.card}"
            return f"{verb(move)} {move.source and place_name(self.view, self.say, move.source)}"

        return [verb, start]

    def listing(self) -> list[str]:
        """The numbered lines."""
        return [f"{number}. {name}" for number, name in enumerate(self.names, 1)]

    def matching(self, line: str) -> Sequence[Move]:
        """The moves that a number, a verb, the start of a name or some cards stand for."""
        if line.isascii() and line.isdecimal():
            return self.groups[int(line) - 1] if 0 < int(line) <= len(self.groups) else ()
        named = zip(self.names, self.groups, strict=True)
        begun = [m for name, group in named if name.lower().startswith(line.lower()) for m in group]
        by_name = [move for move in self.moves if move.verb == line.lower()] or begun
        if by_name and not by_codes(line, pack_of(self.view)):
            return by_name
        typed = self.cards_in(line)
        if not typed:
            return ()
        picks = [m for m in self.moves if type(m.value) is Pick and within(typed, m.cards)]
        same = [move for move in self.moves if sorted(move.cards) == sorted(typed)]
        return same or [move._replace(cards=typed, value=None) for move in picks]

    def doubt(self, line: str) -> str:
        """Why a line that is meant as cards cannot be read, if it is one."""
        try:
            cards(line, pack_of(self.view))
        except Ambiguous as doubt:
            return "" if line.isdecimal() else f"{doubt}."
        except ValueError:
            pass
        return ""

    def cards_in(self, line: str) -> tuple[Card, ...]:
        """The cards that a line spells, or none if any word is not one."""
        try:
            typed = cards(line, pack_of(self.view))
        except ValueError:
            return ()
        # Where packs have different backs, a card's face is all that a player can name.
        offered = {each for move in self.moves for each in move.cards}
        faces = {each.label: each for each in sorted(offered) if each.suit}
        return tuple(each if each in offered else faces.get(each.label, each) for each in typed)

    async def finish(self, move: Move, lines: Lines) -> Move | None:
        """Ask for a move's open part. None if the answer will not do."""
        part = move.value
        if type(part) is Text:
            return move._replace(value=await lines.ask("Type your words."))
        if type(part) is Pick:
            offered = sorted(move.cards)
            lines.say(*(f"{number}. {card}" for number, card in enumerate(offered, 1)))
            answer = await lines.ask("Which cards? Type their numbers, with spaces between.")
            numbers = {str(number): card for number, card in enumerate(offered, 1)}
            parts = dict.fromkeys(answer.replace(",", " ").split())
            if all(each in numbers for each in parts):
                return move._replace(cards=tuple(numbers[each] for each in parts), value=None)
            typed = self.cards_in(answer)
            return move._replace(cards=typed, value=None) if typed else None
        if type(part) is Slot:
            number = await _number(lines, Amount(1, part.size), "Which card?")
            return None if number is None else move._replace(value=number - 1)
        if type(part) is Amount:
            number = await _number(lines, part, "What number?")
            return None if number is None else move._replace(value=number)
        return move


async def _number(lines: Lines, amount: Amount, question: str) -> int | None:
    if amount.low == amount.high:
        return amount.low
    marks = "".join(f" {name} is {value}." for name, value in amount.marks)
    steps = f" in steps of {amount.step}" * (amount.step > 1)
    answer = await lines.ask(f"{question} From {amount.low} to {amount.high}{steps}.{marks}")
    named = {name.lower(): value for name, value in amount.marks}
    number = int(answer) if answer.isascii() and answer.isdecimal() else named.get(answer.lower())
    return number if amount.allows(number) else None
