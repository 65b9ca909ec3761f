"""Hidden Crown: two secret armies, each with its Crown at the bottom of a pile."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    ALL,
    NOBODY,
    OWNER,
    Card,
    Game,
    Move,
    Phrase,
    Place,
    Seat,
    Sheet,
    Slot,
    Words,
    Zone,
    field,
    hands,
    leaders,
    per_seat,
    plus,
    put,
    seat_pile,
    seat_piles,
    words,
)

from .army import ARMIES, CROWN, LETTERS, LIFTED, SLINGER, WALL, clash
from .options import HouseRules

STANDOFF = 10
OUTCOMES = {
    (False, False): "both survive",
    (False, True): "the defender falls",
    (True, False): "the attacker falls",
    (True, True): "both fall",
}
_ATTACK = "@0 attack[s] from {1} to {2}: {3}."
_NAMED_ATTACK = "@0's {4} from {1} attacks the {5} on {2}: {3}."
OWN_OUTCOMES = {
    (False, False): "@0's {1} and the other card both survive",
    (False, True): "@0's {1} wins",
    (True, False): "@0's {1} falls",
    (True, True): "@0's {1} and the other card both fall",
}

READY, MUSTER, PUT_BACK = Move("ready"), Move("muster"), Move("put_back")


class HiddenCrown(Game[HouseRules]):
    tempo = 0.6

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

    def pack(self) -> Sequence[Card]:
        return (*ARMIES[0], *ARMIES[1])

    def setup(self) -> None:
        self.opener = self.roll(2)
        self.begin_battle()

    def begin_battle(self) -> None:
        self.games, self.opener = self.games + 1, 1 - self.opener
        self.turn, self.battle, self.standoffs, self.verdict = self.opener, None, 0, ""
        for seat, camp in enumerate(self.camp):
            self.move([card for card in self.stock if card in ARMIES[seat]], self.stock, camp)
            self.gather([self.fallen[seat], self.retired[seat]], camp)
            self.muster(seat)
        self.arranging = (self.options.setup == "arrange",) * 2
        self.say("@0 will attack first.", self.opener)
        if not any(self.arranging):
            self.take_the_field()

    def muster(self, seat: Seat) -> None:
        """A random layout with the Crown at the bottom of a random pile."""
        self.gather(self.piles[seat], self.camp[seat])
        self.shuffle(self.camp[seat])
        order = [card for card in self.camp[seat] if card.rank != CROWN]
        order.insert(5 * self.roll(5), ARMIES[seat][-1])
        self.lay_out(seat, order)

    def lay_out(self, seat: Seat, order: Sequence[Card]) -> None:
        """Every card goes through the camp, so an onlooker cannot tell which ones moved."""
        self.gather(self.piles[seat], self.camp[seat])
        for pile in self.piles[seat]:
            self.move(order[5 * pile.number :][:5], self.camp[seat], pile)

    def waiting(self) -> Sequence[Seat]:
        return [seat for seat in (0, 1) if self.arranging[seat]] or (self.turn,)

    def moves(self, seat: Seat) -> Iterator[Move]:
        return self.arrangements(seat) if self.arranging[seat] else self.manoeuvres(seat)

    def arrangements(self, seat: Seat) -> Iterator[Move]:
        verb = "lift" if self.lifted[seat] is None else "swap"
        yield from (Move(verb, source=pile.name, value=Slot(5)) for pile in self.piles[seat])
        if verb == "swap":
            yield PUT_BACK
        else:
            yield from (READY, MUSTER) if self.crown_is_buried(seat) else (MUSTER,)

    def manoeuvres(self, seat: Seat) -> Iterator[Move]:
        own = [pile for pile in self.piles[seat] if pile]
        for pile in own:
            if pile.top.rank != WALL:
                yield from (
                    Move("attack", (), pile.name, p.name) for p in self.piles[1 - seat] if p
                )
        no_fighter = all(pile.top.rank > SLINGER for pile in own)
        if self.options.allow_retire or no_fighter:
            yield from (Move("retire", (), pile.name) for pile in own if pile.top.rank != CROWN)

    def on_lift(self, seat: Seat, move: Move) -> None:
        self.lifted = put(self.lifted, seat, (self.zones[move.source].number, move.value))

    def on_put_back(self, seat: Seat, move: Move) -> None:
        self.lifted = put(self.lifted, seat, None)

    def on_swap(self, seat: Seat, move: Move) -> None:
        lifted = self.lifted[seat]
        assert lifted is not None
        order = [card for pile in self.piles[seat] for card in pile]
        one, other = 5 * lifted[0] + lifted[1], 5 * self.zones[move.source].number + move.value
        self.tell(seat, "Your {0} and {1} change places.", order[one], order[other])
        order[one], order[other] = order[other], order[one]
        self.lay_out(seat, order)
        self.lifted = put(self.lifted, seat, None)

    def on_muster(self, seat: Seat, move: Move) -> None:
        self.tell(seat, "Your army is laid out afresh.")
        self.muster(seat)

    def on_ready(self, seat: Seat, move: Move) -> None:
        self.say("@0 [is|are] ready.", seat)
        self.arranging = put(self.arranging, seat, False)
        if not any(self.arranging):
            self.take_the_field()

    def take_the_field(self) -> None:
        for army, piles in zip(ARMIES, self.piles, strict=True):
            for pile in piles:
                self.lacks(pile, army[-1:], at=range(1, 5))

    def on_attack(self, seat: Seat, move: Move) -> None:
        source, target = self.zones[move.source], self.zones[move.target]
        attacker, defender = source.top, target.top
        self.battle = (seat, source.number, target.number, attacker, defender)
        falls = clash(attacker.rank, defender.rank)
        self.log_clash(seat, source, target)
        self.fight(source, falls[0])
        self.fight(target, falls[1])
        self.standoffs = 0 if any(falls) else self.standoffs + 1
        self.turn = 1 - seat
        if defender.rank == CROWN:
            self.end_battle(seat, words("@0 capture[s] the Crown.", seat))
        elif attacker.rank == CROWN:
            self.end_battle(1 - seat, words("@0's Crown falls, and @1 win[s].", seat, 1 - seat))
        elif self.standoffs == STANDOFF:
            self.end_battle(None, "Ten standoffs: the battle is drawn.")
        elif seat in self.people:
            self.hold("go_on")  # the reply would wipe the clash from the table

    def log_clash(self, seat: Seat, source: Zone, target: Zone) -> None:
        """Without the memory aid, a seat's log names only its own card."""
        falls = clash(source.top.rank, target.top.rank)
        where = seat, LETTERS[source.number], LETTERS[target.number]
        if self.options.memory_aid:
            self.say(_NAMED_ATTACK, *where, OUTCOMES[falls], source.top, target.top)
            return
        self.say(_ATTACK, *where, OUTCOMES[falls], but=(0, 1))
        for pile, (own, other) in ((source, falls), (target, falls[::-1])):
            outcome = words(OWN_OUTCOMES[own, other], pile.owner, pile.top)
            self.tell(pile.owner, _ATTACK, *where, outcome)

    def fight(self, pile: Zone, falls: bool) -> None:
        aid = self.options.memory_aid
        if falls:
            self.take(pile, -1, self.fallen[pile.owner], shown=True, up=aid)
        elif aid:
            self.turn_up(pile, [-1])
        else:
            self.show(pile, [-1])

    def on_go_on(self, _: Seat, move: Move) -> None:
        """The attacker has seen the clash."""

    def on_retire(self, seat: Seat, move: Move) -> None:
        pile = self.zones[move.source]
        self.say("@0 retire[s] the top card of {1}.", seat, LETTERS[pile.number])
        self.lacks(pile, ARMIES[seat][-1:], at=[len(pile) - 1])
        self.take(pile, -1, self.retired[seat])
        self.turn, self.battle, self.standoffs = 1 - seat, None, 0

    def end_battle(self, winner: Seat | None, how: Words) -> None:
        self.verdict = how
        if winner is not None:
            self.wins = plus(self.wins, winner)
        for pile in (*self.piles[0], *self.piles[1]):
            self.turn_up(pile)
        self.hold("close")

    def on_close(self, _: Seat, move: Move) -> None:
        needed = self.options.wins_needed
        if max(self.wins) < needed and self.games < (2 * needed + 1 if needed > 1 else 1):
            self.say("{0}", self.verdict)
            self.hold("deal", sheet=True)
        elif self.wins[0] == self.wins[1]:
            self.finish((), self.verdict if needed == 1 else "The match is drawn.")
        else:
            self.finish(leaders(self.wins), self.verdict if needed == 1 else "")

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.begin_battle()

    # What the table says

    def next_step(self, move: Move) -> Words:
        return "Choose the pile to attack." if move.verb == "attack" else ""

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
            lost = [f"{card.label}×{n}" if n > 1 else card.label for card, n in counts]
            parts.append("lost " + ", ".join(lost))
        return " · ".join(parts)

    def enemy_piles(self, seat: Seat) -> tuple[Zone, ...]:
        return self.piles[1 - seat]

    def depth(self, pile: Zone) -> str:
        return f"has {len(pile)}"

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
        attacked = words("@0's {1} on pile {2}", 1 - who, defender, LETTERS[target])
        return [
            words("@0's {1} from pile {2} attacks {3}:", who, attacker, LETTERS[source], attacked),
            self.verdict if self.verdict and not self.over else f"{outcome}.",
        ]

    def is_news(self, line: Words) -> bool:
        """The report tells of the last attack."""
        attacks = (_ATTACK, _NAMED_ATTACK)
        return not (self.battle and isinstance(line, Phrase) and line.template in attacks)

    def sheet(self) -> Sheet:
        crowns = [self.hiding_place(seat) for seat in (0, 1)]
        left = [sum(map(len, piles)) for piles in self.piles]
        notes = [self.verdict] if self.verdict != self.result else []
        title = f"Battle {self.games}"
        return seat_sheet(title, {"Crown": crowns, "Cards left": left, "Wins": self.wins}, notes)

    def hiding_place(self, seat: Seat) -> str:
        for pile in self.piles[seat]:
            if pile and pile[0].rank == CROWN:
                cover = f"under {len(pile) - 1}" if pile[1:] else "uncovered"
                return f"pile {LETTERS[pile.number]}, {cover}"
        return "fallen"


_HOW_TO_ARRANGE = "The lowest card of each column is the top of its pile, and fights first."
