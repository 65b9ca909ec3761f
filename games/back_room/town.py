"""The port of Gullwick: its rooms, their regulars, and what can be pawned."""

from __future__ import annotations

from itertools import combinations
from typing import Final, NamedTuple

from cardtable.kit.poker import ranking
from cardtable.kit.poker.betting import Stakes
from cardtable.rules import JACK


class Regular(NamedTuple):
    """`plays`, `raises` and `bluffs` are percentages of all hands, strong ones and weak ones."""

    name: str
    manner: str
    plays: int
    raises: int
    bluffs: int
    tell: str
    means_strong: bool
    talk: tuple[str, ...]

    @property
    def meaning(self) -> str:
        """What the tell gives away."""
        return "strong" if self.means_strong else "weak"


DOT = Regular(
    "Dot Farrow", "a chatty caller", 80, 20, 5, "stops knitting", True,
    ("I only came in to fold the sheets.", "My sister has a cat just like you.", "Tea, anyone?"),
)  # fmt: skip
BENNY = Regular(
    "Benny Quill", "a show-off", 70, 70, 40, "whistles", False,
    ("Watch and learn.", "I once won a whole boat, you know.", "Did everyone see that shuffle?"),
)  # fmt: skip
SKIPPER = Regular(
    "Skipper Voss", "patient", 25, 50, 5, "straightens his cap", True,
    ("The tide comes to those who wait.", "Fog by morning.", "No sense rowing against it."),
)  # fmt: skip
MINA = Regular(
    "Mina Tull", "curious", 60, 35, 15, "recounts her chips", False,
    ("I just have to know what you hold.", "Why is it called the river?", "What if I call?"),
)  # fmt: skip
CORAL = Regular(
    "Coral Dane", "an actress", 50, 70, 30, "sighs", True,
    ("Such dreadful cards, darling.", "Is this my good side?", "The second act is always better."),
)  # fmt: skip
OTTO = Regular(
    "Otto Finch", "reckless", 85, 90, 45, "taps the table", False,
    ("Looking at them only slows me down.", "Faster, faster!", "Chips are for throwing."),
)  # fmt: skip
INES = Regular(
    "Ines Marlo", "exact", 30, 80, 20, "folds her glasses", True,
    ("That pile is one chip out of true.", "I make it four to one.", "Luck is a rounding error."),
)  # fmt: skip
DEACON = Regular(
    "Deacon Pike", "a trapper", 35, 30, 15, "smiles kindly", False,
    ("After you, my friend.", "I hardly know the rules.", "Warm in here, is it not?"),
)  # fmt: skip
ORLA = Regular(
    "Madame Orla", "unhurried", 65, 80, 30, "stirs her tea", True,
    ("The lamp turns all night. So can I.", "Many climb these stairs.", "Take your time, dear."),
)  # fmt: skip
REGULARS: Final = (DOT, BENNY, SKIPPER, MINA, CORAL, OTTO, INES, DEACON, ORLA)


class Room(NamedTuple):
    """A room plays draw poker when its stakes have no blinds."""

    name: str
    stakes: Stakes
    buy_in: int
    regulars: tuple[Regular, ...]

    def playing(self, games: str) -> Room:
        """The room when a career keeps to one game."""
        unit, _, blinds, cap = self.stakes
        if games == "mixed" or blinds == (games == "holdem"):
            return self
        return self._replace(stakes=Stakes(unit, unit // 4 if blinds else 0, not blinds, cap))

    @property
    def game(self) -> str:
        """What is played here."""
        kind = "hold'em" if self.stakes.blinds else "draw"
        return f"{'limit' if self.stakes.cap else 'no-limit'} {kind}"


ROOMS: Final = (
    Room("Laundry", Stakes(4, 1, False, 4), 100, (DOT, BENNY)),
    Room("Bait Shop", Stakes(10, 0, True, 4), 250, (SKIPPER, MINA)),
    Room("Green Room", Stakes(20, 5, False), 600, (CORAL, OTTO)),
    Room("Boiler Room", Stakes(50), 1500, (INES, DEACON)),
    Room("Lighthouse", Stakes(100), 4000, (ORLA,)),
)
KEEPSAKES: Final = {"watch": 150, "ring": 300, "chain": 450}
TELL_CHANCE, FALSE_TELL_CHANCE = 60, 5

_EIGHTS, _JACKS = ranking.weakest(ranking.PAIR, 8), ranking.weakest(ranking.PAIR, JACK)
_TWO_COURTS = [
    ranking.weakest(ranking.HIGH_CARD, high, low)
    for low, high in combinations(range(JACK, ranking.ACE_HIGH + 1), 2)
]


def ransom(keepsake: str) -> int:
    """What it costs to buy a keepsake back."""
    return KEEPSAKES[keepsake] * 6 // 5


def is_strong(hand: ranking.Tally, board: ranking.Tally = 0) -> bool:
    """Whether a regular thinks well of a hand."""
    strength = ranking.rate(hand + board)
    if not board and ranking.card_count(hand) == 2:
        return strength >= _EIGHTS or strength in _TWO_COURTS
    return strength >= _JACKS and ranking.category(strength) > ranking.category(ranking.rate(board))


def tell_chance(regular: Regular, strong: bool, room: int) -> int:
    """The percentage chance that a tell shows. Rooms count from 0."""
    return TELL_CHANCE if strong == regular.means_strong else FALSE_TELL_CHANCE * (room + 1)
