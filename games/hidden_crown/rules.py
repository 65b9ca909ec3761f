"""Hidden Crown: two secret armies, each with its Crown at the bottom of a pile."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardtable.rules import Card, Move, Seat, Slot, Words, Zone, leaders, plus, put, words

from .army import ARMIES, CROWN, LETTERS, SLINGER, WALL, clash
from .battlefield import OUTCOMES, STANDOFF, Battlefield

READY, MUSTER, PUT_BACK = Move("ready"), Move("muster"), Move("put_back")


class HiddenCrown(Battlefield):
    tempo = 0.6

    def pack(self) -> Sequence[Card]:
        return (*ARMIES[0], *ARMIES[1])

    def setup(self) -> None:
        self.opener = self.roll(2)
        self.on_deal(0, MUSTER)

    def on_deal(self, _: Seat, move: Move) -> None:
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
        self.on_put_back(seat, move)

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

    def on_attack(self, seat: Seat, move: Move) -> None:
        source, target = self.zones[move.source], self.zones[move.target]
        attacker, defender = source.top, target.top
        self.battle = (seat, source.number, target.number, attacker, defender)
        falls = clash(attacker.rank, defender.rank)
        where = LETTERS[source.number], LETTERS[target.number], OUTCOMES[falls]
        named = "@0's {4} from {1} attacks the {5} on {2}: {3}."
        if self.options.memory_aid:
            self.say(named, seat, *where, attacker, defender)
        else:
            self.say("@0 attack[s] from {1} to {2}: {3}.", seat, *where)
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
