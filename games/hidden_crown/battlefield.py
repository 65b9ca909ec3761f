"""What lies on a Hidden Crown table, and what the table says about it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from cardtable.kit.options import Options, option
from cardtable.rules import (
    NOBODY,
    OWNER,
    Card,
    Game,
    Move,
    Seat,
    Sheet,
    Words,
    Zone,
    field,
    hands,
    per_seat,
    seat_pile,
    seat_piles,
    words,
)
from cardtable.rules.zones import ALL, Place

from .army import CROWN, LETTERS, LIFTED, WALL, clash

STANDOFF = 10
OUTCOMES = {
    (False, False): "both survive",
    (False, True): "the defender falls",
    (True, False): "the attacker falls",
    (True, True): "both fall",
}


class HouseRules(Options):
    setup: Literal["arrange", "random"] = option(
        "arrange", "Rearrange a random layout before the battle, or play it as it falls."
    )
    allow_retire: bool = option(
        True, "Retire any top card. If not, only a Wall, and only with no fighter on top."
    )
    memory_aid: bool = option(False, "Survivors stay face up, and the fallen are listed.")
    wins_needed: int = option(1, "Battles won that take the match.", 1, 3)


class Battlefield(Game[HouseRules]):
    piles = seat_piles(5, OWNER)
    camp = hands()
    fallen = seat_pile(NOBODY)
    retired = seat_pile(OWNER)

    arranging = per_seat(False)
    lifted: tuple[tuple[int, int] | None, ...] = per_seat(None, OWNER)
    """The pile and position of the first card of a swap."""
    battle: tuple[Seat, int, int, Card, Card] | None = field(None)
    """The last move, if it was an attack: whose, from and to which pile, and the two cards."""
    standoffs = field(0)
    games = field(0)
    opener: Seat = field(0)
    wins = per_seat(0)
    verdict: Words = field("")

    def crown_is_buried(self, seat: Seat) -> bool:
        return any(pile[0].rank == CROWN for pile in self.piles[seat])

    def prompt(self, seat: Seat) -> Words:
        if not self.arranging[seat]:
            return "Choose one of your piles, then the pile to attack."
        if (lifted := self.lifted[seat]) is not None:
            card = self.piles[seat][lifted[0]][lifted[1]]
            return words("Swap the {0} in pile {1} with which card?", card, LETTERS[lifted[0]])
        if not self.crown_is_buried(seat):
            return "Your Crown must be the bottom card of a pile. Swap it there."
        return "Pick two cards to swap them, or press Ready to fight with these piles."

    def label(self, move: Move) -> Words:
        zone, target = self.zones.get(move.source), self.zones.get(move.target)
        if zone and target:
            text = "Risk your Crown on pile {1}" if zone.top.rank == CROWN else "{0} attacks {1}"
            return words(text, zone.top, LETTERS[target.number])
        if zone and move.verb == "retire":
            return words("Retire the {0}", zone.top)
        return "New layout" if move.verb == "muster" else move.verb.replace("_", " ").capitalize()

    def costly(self, seat: Seat, move: Move) -> bool:
        if move.verb == "attack":
            return self.zones[move.source].top.rank == CROWN
        return move.verb == "retire"

    def why_not(self, seat: Seat, move: Move) -> Words:
        source, target = self.zones.get(move.source), self.zones.get(move.target)
        if self.arranging[seat] or source is None or not any(source is p for p in self.piles[seat]):
            return self.prompt(seat)
        if not source:
            return "That pile is empty."
        if move.verb == "retire" and not move.target:
            if source.top.rank == CROWN:
                return "Your Crown cannot retire."
            return "Here only a Wall may retire, and only when nothing else can fight."
        if source.top.rank == WALL:
            return "A Wall cannot attack."
        if target is None:
            return "Only the top card of a pile fights."
        return "Attack one of your rival's piles that still has cards."

    def status(self) -> Words:
        if self.standoffs:
            return words("A draw after {0 more standoff}", STANDOFF - self.standoffs)
        needed = self.options.wins_needed
        return f"Battle {self.games} · first to {needed}" if needed > 1 else "Find their Crown"

    def standing(self, seat: Seat) -> Words:
        parts = ["arranging" if self.arranging[seat] else f"{sum(map(len, self.piles[seat]))} left"]
        if self.options.wins_needed > 1:
            parts.append(f"won {self.wins[seat]}")
        if self.options.memory_aid and self.fallen[seat]:
            counts = sorted(Counter(self.fallen[seat]).items())
            parts.append("lost " + ", ".join(c.label + f"×{n}" * (n > 1) for c, n in counts))
        return " · ".join(parts)

    def enemy_piles(self, seat: Seat) -> tuple[Zone, ...]:
        return self.piles[1 - seat]

    def depth(self, pile: Zone) -> str:
        return f"×{len(pile)}"

    def pile_number(self, pile: Zone) -> str:
        return LETTERS[pile.number]

    def own_piles(self, seat: Seat) -> list[Zone]:
        piles = list(self.piles[seat])
        if (lifted := self.lifted[seat]) is not None:
            pile = piles[lifted[0]]
            piles[pile.number] = shown = Zone.empty(pile.name, pile.place)
            shown.extend(LIFTED[card] if at == lifted[1] else card for at, card in enumerate(pile))
        return piles

    def lit(self) -> Iterable[Card]:
        return LIFTED.values()

    def fighters(self, seat: Seat) -> Zone:
        """The last battle's two cards, wherever they are by now."""
        row = Zone.empty("fighters", Place("fighters", ALL))
        row.extend(self.battle[3:] if self.battle else ())
        return row

    def report(self, seat: Seat) -> list[Words]:
        if self.battle is None:
            return [_HOW_TO_ARRANGE] if self.arranging[seat] else [self.verdict]
        who, source, target, attacker, defender = self.battle
        outcome = OUTCOMES[clash(attacker.rank, defender.rank)]
        return [
            words("@0's {1} from pile {2}", who, attacker, LETTERS[source]),
            words("attacks @0's {1} on {2}:", 1 - who, defender, LETTERS[target]),
            self.verdict or f"{outcome}.",
        ]

    def sheet(self) -> Sheet:
        rows = [
            (words("@0", seat), self.hiding_place(seat), sum(map(len, piles)), self.wins[seat])
            for seat, piles in enumerate(self.piles)
        ]
        notes = [self.verdict] if self.verdict != self.result else []
        return Sheet(f"Battle {self.games}", ("", "Crown", "Cards left", "Wins"), rows, notes)

    def hiding_place(self, seat: Seat) -> str:
        for pile in self.piles[seat]:
            if pile and pile[0].rank == CROWN:
                cover = f"under {len(pile) - 1}" if pile[1:] else "uncovered"
                return f"pile {LETTERS[pile.number]}, {cover}"
        return "fallen"


_HOW_TO_ARRANGE = "The lowest card of each column is the top of its pile, and fights first."
