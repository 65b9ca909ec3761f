"""Builds `lists/` and `licences/` from Debian's wordnet-base and scowl packages, and `curation/`.

Install both packages, then run: python -m cardtable.games.quick_words.build_lists
"""

from __future__ import annotations

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .spelling import FOLDER, bare, fold, lines_of, offensive

# Each category is everything under some WordNet senses, less what is under those with a minus.
ROOTS = {
    "bird": "bird.1",
    "boat": "vessel.2",
    "body_part": "external_body_part.1 organ.1 bone.1 muscle.1 joint.1 tooth.1"
    " -reproductive_organ.1 -erectile_organ.1",
    "bug": "insect.1 arachnid.1 worm.1 larva.1",
    "building": "building.1 housing.1 mercantile_establishment.1",
    "city": "city.1 town.1",
    "clothing": "clothing.1 footwear.2",
    "colour": "chromatic_color.1 achromatic_color.1",
    "container": "container.1 -wheeled_vehicle.1",
    "country": "country.2",
    "dog": "dog.1",
    "drink": "beverage.1 -alcohol.1",
    "fabric": "fabric.1",
    "feeling": "feeling.1 emotional_state.1 -sexual_desire.1",
    "fish": "fish.1",
    "flower": "flower.1 wildflower.1 bulbous_plant.1",
    "fruit": "edible_fruit.1",
    "furniture": "furniture.1",
    "herb": "herb.2 spice.2",
    "instrument": "musical_instrument.1",
    "job": "professional.1 skilled_worker.1 employee.1 scientist.1 artist.1 merchant.1",
    "landform": "geological_formation.1 body_of_water.1",
    "language": "natural_language.1",
    "mammal": "mammal.1 -hominid.1 -dog.1",
    "meal": "dish.2 pasta.2 bread.1",
    "rock": "rock.2 mineral.1 gem.2 metallic_element.1",
    "sport": "sport.1 game.1",
    "sweet": "dessert.1 sweet.3 cake.3 pastry.2",
    "tool": "tool.1",
    "tree": "tree.1",
    "vegetable": "vegetable.1",
    "vehicle": "vehicle.1",
}
NAMED = ("city", "country")
"""Categories whose answers are WordNet's instances, not its kinds."""
CAPITALISED = (*NAMED, "language")
SHUNNED_USAGE = "disparagement.1 ethnic_slur.1 obscenity.2 slang.2 trade_name.1 trademark.2"
RAREST = 70
"""The largest SCOWL size that a word may need. Beyond it lie Latin names and curiosities."""
SENSES = 4
"""A word counts only in its first few senses."""


class Sense(NamedTuple):
    """One WordNet synset: its words, and the synsets that it points to, by kind of pointer."""

    lemmas: list[str]
    links: dict[str, list[str]]


class WordNet:
    """The nouns of a WordNet database."""

    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, Sense] = {}
        for offset, _, _, count, *rest in _records(folder / "data.noun"):
            end = 2 * int(count, 16)
            links = defaultdict(list)
            for at in range(end + 1, end + 1 + 4 * int(rest[end]), 4):
                links[rest[at]].append(rest[at + 1])
            self.senses[offset] = Sense(rest[:end:2], links)
        self.index = {r[0]: r[-int(r[2]) :] for r in _records(folder / "index.noun")}
        self.shunned = {self.find(name) for name in SHUNNED_USAGE.split()}

    def find(self, name: str) -> str:
        """The synset for a name such as `bird.1`."""
        lemma, number = name.split(".")
        return self.index[lemma][int(number) - 1]

    def under(self, offset: str, named: bool) -> Iterator[str]:
        """The kinds of a synset at any depth, or their named instances."""
        links = self.senses[offset].links
        yield from links["~i" if named else "~"]
        for kind in links["~"]:
            yield from self.under(kind, named)

    def words(self, roots: str, named: bool) -> Iterator[str]:
        """The polite words for everything under these roots."""
        wanted: set[str] = set()
        for root in roots.split():
            top = self.find(root.lstrip("-"))
            found = set(self.under(top, named))
            wanted = wanted - found - {top} if root.startswith("-") else wanted | found
        for offset in sorted(wanted):
            sense = self.senses[offset]
            if self.shunned.isdisjoint(sense.links[";u"]):
                usual = (w for w in sense.lemmas if offset in self.index[w.lower()][:SENSES])
                yield from (word.replace("_", " ") for word in usual)


def _records(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="latin-1").splitlines()
    return (line.split("|")[0].split() for line in lines if not line.startswith(" "))


def spelled(folder: Path) -> set[str]:
    """The words and names in SCOWL's English, American and British lists, up to `RAREST`."""
    known: set[str] = set()
    for path in folder.iterdir():
        size = re.fullmatch(r"(?:english|american|british)-(?:words|upper)\.(\d+)", path.name)
        if size and int(size[1]) <= RAREST:
            known.update(fold(path.read_text(encoding="utf-8")).split())
    return known


def curated(name: str) -> dict[str, list[str]]:
    """A curation file: `[category]` heads, each over words that commas separate."""
    sections: dict[str, list[str]] = defaultdict(list)
    for line in lines_of(FOLDER / "curation" / name):
        if line.startswith("["):
            section = sections[line.strip("[]")]
        else:
            section.extend(word.strip() for word in line.split(",") if word.strip())
    return sections


def entries(category: str, wordnet: WordNet, known: set[str]) -> list[str]:
    """The lines of one list. Everyday words end in a star."""
    add, deny = curated("add.txt"), curated("deny.txt")
    found = {
        bare(word): word
        for word in wordnet.words(ROOTS[category], category in NAMED)
        if re.fullmatch(r"[A-Za-z][A-Za-z' -]{2,23}", word)
        and not word.isupper()
        and (word[0].isupper() or category not in CAPITALISED)
        and len(word.split()) <= 2
        and known.issuperset(re.split("[ -]", word.lower()))
    }
    found |= {bare(word): word for word in add[f"{category} rarer"]}
    found |= {bare(word): f"{word} *" for word in add[category]}
    denied = {bare(word) for word in (*deny["all"], *deny[category])}
    return [
        line
        for key, line in sorted(found.items())
        if key not in denied and not offensive(line.removesuffix(" *"))
    ]


def main() -> None:
    """Rewrite every list, and copy the two packages' notices."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"))
    share = parser.parse_args().share
    try:
        wordnet, known = WordNet(share / "wordnet"), spelled(share / "dict/scowl")
        for package in ("wordnet-base", "scowl"):
            notice = (share / "doc" / package / "copyright").read_bytes()
            (FOLDER / "licences" / f"{package}.txt").write_bytes(notice)
    except OSError as error:
        parser.error(f"{error.filename} cannot be read; install wordnet-base and scowl")
    head = "# Made by build_lists.py from WordNet 3.0 and SCOWL; see licences/. * is everyday."
    for category in ROOTS:
        lines = entries(category, wordnet, known)
        text = "\n".join([head, *lines, ""])
        (FOLDER / "lists" / f"{category}.txt").write_text(text, encoding="utf-8")
        print(f"{category}: {len(lines)}")


if __name__ == "__main__":
    main()
