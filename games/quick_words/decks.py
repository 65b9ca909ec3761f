"""The letter and category cards, and the answers listed for each pair."""

from __future__ import annotations

from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from cardtable.rules import Card, special

from .spelling import FOLDER, bare, lines_of, same, singulars, words_of

_COPIES = {"ABCDFGLMPRST": 3, "EHNOW": 2, "IJKUVY": 1}
MOST_EXTRA_WORDS = 2
FEWEST_LETTERS = 4
NEAR = 0.8
"""How alike a misspelling must be: one letter out in a word of five."""
_TITLES = {
    "bird": "Bird",
    "boat": "Boat or ship",
    "body_part": "Part of the body",
    "bug": "Insect or bug",
    "building": "Building or shop",
    "city": "City or town",
    "clothing": "Something to wear",
    "colour": "Colour",
    "container": "Container",
    "country": "Country",
    "dog": "Kind of dog",
    "drink": "Drink",
    "fabric": "Fabric",
    "feeling": "Feeling",
    "fish": "Fish",
    "flower": "Flower",
    "fruit": "Fruit",
    "furniture": "Furniture",
    "herb": "Herb or spice",
    "instrument": "Musical instrument",
    "job": "Job",
    "landform": "Part of a landscape",
    "language": "Language",
    "mammal": "Mammal",
    "meal": "Meal or dish",
    "rock": "Rock, gem or metal",
    "sport": "Sport or game",
    "sweet": "Dessert or sweet",
    "tool": "Tool",
    "tree": "Tree",
    "vegetable": "Vegetable",
    "vehicle": "Vehicle",
}

LETTERS = tuple(
    special(letter, letter, colour="red", gist="starts with")
    for letters, copies in _COPIES.items()
    for letter in letters * copies
)
CATEGORIES = tuple(
    special(name.upper(), title, colour="blue", gist="name one") for name, title in _TITLES.items()
)


class Answer(NamedTuple):
    """A listed answer: as it is written, as it is compared, and whether a child would know it."""

    text: str
    word: str
    everyday: bool


@cache
def answers(letter: Card, category: Card) -> dict[str, Answer]:
    """The listed answers for a pair, by their bare words."""
    initial = letter.code.lower()
    return {each.word: each for each in _list(category) if each.word.startswith(initial)}


@cache
def _list(category: Card) -> list[Answer]:
    lines = lines_of(FOLDER / "lists" / f"{category.code.lower()}.txt")
    return [Answer(text := line.rstrip(" *"), bare(text), line != text) for line in lines]


def look_up(word: str, letter: Card, category: Card) -> Answer | None:
    """The listed answer that a bare word is, or is the plural of."""
    listed = answers(letter, category)
    return next((listed[form] for form in singulars(word) if form in listed), None)


def leading_answer(typed: str, letter: Card, category: Card) -> Answer | None:
    """The listed answer that a longer one starts with, as "emerald green" does with "emerald".

    Only its start counts, so a second guess gains nothing, and a string of guesses is no answer.
    """
    parts = words_of(typed)
    for extra in range(1, min(MOST_EXTRA_WORDS + 1, len(parts))):
        guessing = extra > 1 and any(part[0] == letter.code.lower() for part in parts[-extra:])
        if not guessing and (listed := look_up(bare("".join(parts[:-extra])), letter, category)):
            return listed
    return None


def nearest_answer(word: str, letter: Card, category: Card) -> Answer | None:
    """The listed answer that a bare word seems to be a misspelling of."""
    listed = answers(letter, category)
    near = (each for form in singulars(word) for each in get_close_matches(form, listed, 1, NEAR))
    return next((listed[each] for each in near), None) if len(word) >= FEWEST_LETTERS else None


def is_used(word: str, used: tuple[str, ...]) -> bool:
    """Whether a bare word repeats one of these."""
    return any(same(word, each) for each in used if each[:2] == word[:2])


def unused(letter: Card, category: Card, used: tuple[str, ...]) -> list[Answer]:
    """The listed answers for a pair that have not been given yet."""
    used = tuple(word for word in used if word.startswith(letter.code.lower()))
    return [each for each in answers(letter, category).values() if not is_used(each.word, used)]
