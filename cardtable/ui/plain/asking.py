"""What a player is asked: the prompt and the choices, without saying the same thing twice."""

from __future__ import annotations

from cardtable.rules import Move, Pick, words
from cardtable.rules.moves import is_open
from cardtable.ui.plain.choices import Choices, Numbered, verb_name
from cardtable.ui.plain.lines import in_words

MOST_WORDS = 20
"""A longer list of choices is summed up until it is asked for."""


class Asking:
    """Remembers the last prompt, and which sets of verbs have had their numbers read out."""

    def __init__(self) -> None:
        self._prompt = ""
        self._numbered: set[tuple[str, ...]] = set()
        self._knows_of_moves = False

    @staticmethod
    def in_full(choices: Choices) -> list[str]:
        """The prompt and every choice."""
        return ["".join(_turn_and_prompt(choices)), *choices.listing()]

    def briefly(self, choices: Choices) -> list[str]:
        """The prompt and the choices, or whichever of them says all that the other would."""
        turn, prompt = _turn_and_prompt(choices)
        listing, verbs = choices.listing(), tuple(move.verb for move in choices.moves)
        repeated, self._prompt = prompt == self._prompt, prompt
        numbered = verbs in self._numbered and not choices.view.realtime()
        self._numbered.add(verbs)
        if len(in_words(" ".join(listing)).split()) > MOST_WORDS:
            listing = _by_verb(choices)
            if not self._knows_of_moves:
                self._knows_of_moves = True
                tip = f"Type one, such as: {choices.heard()[0].name}. Or moves lists them all."
                return [turn + prompt, *listing, tip]
            if not listing[1:]:
                return [turn + prompt]
        elif numbered and (_spells_out(prompt, choices) if verbs[1:] else _is_pick(choices)):
            return [turn + prompt]
        opening = turn if repeated else turn + prompt
        return [opening, *listing] if opening else listing


def _turn_and_prompt(choices: Choices) -> tuple[str, str]:
    view, say, seat = choices.view, choices.say, choices.spoken.seat
    return "" if view.realtime() else say(words("@0's turn. ", seat)), say(view.prompt(seat))


def _by_verb(choices: Choices) -> list[str]:
    """Choices that share a verb are only counted."""
    groups: dict[str, list[Numbered]] = {}
    for each in choices.heard():
        groups.setdefault(verb_name(each.moves[0]), []).append(each)
    return [
        f"{verb}: {sum(len(each.moves) for each in group)} ways."
        if group[1:]
        else f"{group[0].number}. {group[0].name}"
        for verb, group in groups.items()
    ]


def _spells_out(prompt: str, choices: Choices) -> bool:
    """Whether no two moves share a verb, and a prompt has the words of all but costly ones."""
    usual = [move for move in choices.moves if not _is_costly(choices, move)]
    names = " ".join(map(choices.spoken.name, usual)).lower().replace(",", "")
    single = len({move.verb for move in choices.moves}) == len(choices.moves)
    return single and all(word in prompt.lower() for word in names.split())


def _is_pick(choices: Choices) -> bool:
    return any(type(move.value) is Pick for move in choices.moves)


def _is_costly(choices: Choices, move: Move) -> bool:
    return not is_open(move) and choices.view.costly(choices.spoken.seat, move)
