"""War: the highest card takes the pot, and a tie is fought out."""

from __future__ import annotations

from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    ACE,
    KING,
    NOBODY,
    Card,
    Game,
    Move,
    Phrase,
    Seat,
    Sheet,
    Timer,
    Words,
    field,
    leaders,
    per_seat,
    pile,
    plus,
    seat_pile,
    words,
)

from .options import HouseRules

BATTLE, AUTO, STOP, SKIP = Move("battle"), Move("auto"), Move("stop"), Move("skip")
_TURNED, _TAKES = "{0}.", "@0 take[s] {1} cards."


class War(Game[HouseRules]):
    packs = seat_pile(NOBODY)
    laid = seat_pile(NOBODY)
    pot = pile(NOBODY)

    battles = field(0)
    won = per_seat(0)
    fighting: tuple[Seat, ...] = field(())
    """The seats whose latest face-up cards are being compared."""
    all_short = field(False)
    auto = field(False)

    def strength(self, card: Card) -> int:
        return KING + 1 if card.rank == ACE and self.options.aces == "high" else card.rank

    def highest(self) -> tuple[Seat, ...]:
        strengths = [self.strength(cards.top) if cards else 0 for cards in self.laid]
        return leaders(strengths, self.fighting) if self.fighting else ()

    def setup(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.packs, len(self.stock) // self.seats)
        self.say("Everyone gets {0} cards.", len(self.packs[0]))
        self.auto = not self.people

    # Nobody decides anything: one person sets the pace, and the table does the rest.

    def waiting(self) -> list[Seat]:
        return sorted(self.people, key=lambda seat: not self.score(seat))[:1]

    def moves(self, seat: Seat) -> list[Move]:
        return [STOP, SKIP] if self.auto else [BATTLE, AUTO, SKIP]

    def timer(self) -> Timer | None:
        if self.fighting:
            at_war = any(len(cards) > 1 for cards in self.laid) or len(self.highest()) > 1
            return Timer(Move("carry_on"), 2.0 if at_war else 0.7 if self.auto else 1.4, "pause")
        return Timer(Move("carry_on"), 0.4, "pause") if self.auto else None

    def on_auto(self, seat: Seat, move: Move) -> None:
        self.auto = True

    def on_stop(self, seat: Seat, move: Move) -> None:
        self.auto = False

    def on_skip(self, seat: Seat, move: Move) -> None:
        while not self.over:
            self.carry_on()

    def on_battle(self, seat: Seat, move: Move) -> None:
        """A key that comes before the table has cleared the last battle still starts the next."""
        if len(self.highest()) == 1:
            self.carry_on()
        if not self.over:
            self.carry_on()

    def on_carry_on(self, seat: Seat, move: Move) -> None:
        self.carry_on()

    def carry_on(self) -> None:
        tied = self.highest()
        if not tied:
            self.turn_cards()
        elif len(tied) == 1:
            self.collect(tied[0])
        elif any(self.packs[each] for each in tied):
            self.go_to_war(tied)
        else:
            self.call_off()

    # A battle

    def turn_cards(self) -> None:
        self.battles, self.all_short = self.battles + 1, False
        self.lay([seat for seat, pack in enumerate(self.packs) if pack], 0)

    def lay(self, seats: list[Seat], face_down: int) -> None:
        told = []
        for seat in seats:
            pack, laid = self.packs[seat], self.laid[seat]
            does = "@0 turn[s] {1}" if pack else "@0 [has|have] only {1}"
            if pack:
                self.deal(pack, laid, min(face_down, len(pack) - 1))
                self.deal(pack, laid, up=True)
            told.append(words(does, seat, laid.top))
        self.fighting = tuple(seats)
        self.say(_TURNED, told)

    def go_to_war(self, tied: tuple[Seat, ...]) -> None:
        options = self.options
        everyone = options.war_players == "all"
        seats = [s for s, pack in enumerate(self.packs) if s in tied or (everyone and pack)]
        able = [seat for seat in seats if len(self.packs[seat]) > options.war_cards]
        self.say("War!")
        self.all_short = self.all_short or not able
        if options.short_war == "lose" and not self.all_short:
            for seat in seats:
                if seat not in able:
                    self.say("@0 [has|have] too few cards to fight.", seat)
                    self.deal(self.packs[seat], self.laid[seat], None)
            if len(able) == 1:
                self.fighting = tuple(able)
                return
            seats = able
        self.lay(seats, options.war_cards)

    def collect(self, winner: Seat) -> None:
        playing = [seat for seat in self.around(winner) if self.laid[seat]]
        for seat in playing:
            self.gather(self.laid[seat], self.pot)
        if self.options.pickup == "shuffled":
            self.shuffle(self.pot)
        self.say(_TAKES, winner, len(self.pot))
        self.take(self.pot, range(len(self.pot))[::-1], self.packs[winner], at=0)
        self.won = plus(self.won, winner)
        if beaten := [seat for seat in playing if not self.packs[seat]]:
            self.say("@0 [is|are] out of cards.", beaten)
        self.end_battle()

    def call_off(self) -> None:
        self.say("There are no cards left to fight with, so everyone takes theirs back.")
        for cards, pack in zip(self.laid, self.packs, strict=True):
            self.gather(cards, pack)
            self.shuffle(pack)
        self.end_battle()

    def end_battle(self) -> None:
        self.fighting = ()
        sizes = [len(pack) for pack in self.packs]
        if sizes.count(0) == self.seats - 1:
            self.finish(leaders(sizes))
        elif self.battles >= self.options.max_battles:
            self.say("That was the last battle, so the cards are counted.")
            self.finish(leaders(sizes))

    # What the table says

    def is_duel(self, seat: Seat) -> bool:
        return self.seats == 2

    def report(self, seat: Seat) -> Words:
        """Which card wins. The news says who takes how many."""
        highest, pot = self.highest(), sum(map(len, self.laid))
        if len(highest) > 1:
            return words("WAR! {0} cards are at stake", pot)
        return words("@0's {1} wins", highest[0], self.laid[highest[0]].top) if highest else ""

    def is_news(self, line: Words) -> bool:
        """Only the battle on the table is news, and its cards speak for themselves."""
        if not isinstance(line, Phrase):
            return True
        return line.template != _TURNED and not (line.template == _TAKES and self.fighting)

    def prompt(self, seat: Seat) -> Words:
        if self.auto:
            return "The cards are playing themselves."
        return "Break the tie!" if len(self.highest()) > 1 else "Ready? Turn the next cards!"

    def label(self, move: Move) -> Words:
        return {AUTO: "Auto-play", SKIP: "Skip to the end"}.get(move, move.verb.title())

    def why_not(self, seat: Seat, move: Move) -> Words:
        return self.prompt(seat)

    def status(self) -> Words:
        if not self.battles:
            return "The highest card wins"
        return f"Battle {self.battles}"

    def standing(self, seat: Seat) -> Words:
        return words("{0 card}", len(self.packs[seat])) if self.score(seat) else "out"

    def score(self, seat: Seat) -> int:
        return len(self.packs[seat]) + len(self.laid[seat])

    def running_score(self, seat: Seat) -> int | None:
        return None  # each pack already says how many it holds

    def sheet(self) -> Sheet:
        cards = [self.score(seat) for seat in range(self.seats)]
        notes = [words("The game took {0 battle}.", self.battles)]
        return seat_sheet("Cards", {"Cards": cards, "Battles won": self.won}, notes)
