"""Trash: put each card in its numbered slot, and play on with the card that was there."""

from __future__ import annotations

from cardtable.kit.rounds import refill_stock
from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    JACK,
    JOKER,
    KING,
    NOBODY,
    PACK,
    Card,
    Game,
    Move,
    Seat,
    Sheet,
    Words,
    Zone,
    field,
    leaders,
    per_seat,
    pile,
    plus,
    seat_piles,
    words,
)

from .options import HouseRules

DRAW, TAKE = Move("draw", source="stock"), Move("take", source="trash")
WILD_RANKS = {"kings": KING, "jacks": JACK, "jokers": JOKER.rank, "none": None}

STALEMATE = 4


class Trash(Game[HouseRules]):
    allows_undo = True

    slots = seat_piles(lambda game: game.options.slots, NOBODY)
    trash = pile()
    held = pile()

    round = field(0)
    wins = per_seat(0)
    finished: tuple[Seat, ...] = field(())
    """Who has won this round, the first of them first."""
    emptied = field(0)
    chain: tuple[Card, ...] = field(())

    def layout(self, seat: Seat) -> list[Zone]:
        """The slots that a seat is playing with this round."""
        return [slot for slot in self.slots[seat] if slot]

    def face_down(self, seat: Seat) -> list[Zone]:
        return [slot for slot in self.slots[seat] if slot and not slot.marks]

    def is_wild(self, card: Card) -> bool:
        return card.rank == WILD_RANKS[self.options.wild]

    def homes(self, seat: Seat, card: Card) -> list[Zone]:
        """The slots where a card can go."""
        if self.is_wild(card):
            return self.face_down(seat)
        slots = self.slots[seat]
        if not 1 <= card.rank <= len(slots) or not (slot := slots[card.rank - 1]):
            return []
        free = not slot.marks or (self.options.move_wilds and self.is_wild(slot.top))
        return [slot] if free else []

    def takeable(self, seat: Seat) -> list[Card]:
        """The cards of the trash that a seat may take: of each rank, the uppermost."""
        within_reach = self.trash if self.options.trash_pick == "any" else self.trash[-1:]
        by_rank = {card.rank: card for card in within_reach if self.homes(seat, card)}
        return sorted(by_rank.values())

    def needed(self) -> int:
        """Round wins that take the game."""
        return min(self.options.rounds_to_win, self.options.slots)

    @classmethod
    def unfit(cls, options: HouseRules, seats: int) -> str:
        absent = options.first_player == "youngest" and options.youngest > seats
        return f"youngest must be a seat from 1 to {seats}" if absent else ""

    def pack(self) -> list[Card]:
        jokers = 2 if self.options.wild == "jokers" or self.options.dead_jokers else 0
        return [*PACK, *[JOKER] * jokers] * (1 if self.seats == 2 else 2)

    def setup(self) -> None:
        by_age = self.options.first_player == "youngest"
        self.begin_round(self.options.youngest - 1 if by_age else self.roll(self.seats))

    def begin_round(self, first: Seat) -> None:
        self.round, self.turn = self.round + 1, first
        self.finished, self.emptied, self.chain = (), 0, ()
        self.reshuffle()
        for seat in self.around(first):
            self.deal(self.stock, self.slots[seat][: self.options.slots - self.wins[seat]])
        self.say("Round {0}: @1 go[es] first.", self.round, first)

    def moves(self, seat: Seat) -> list[Move]:
        if self.held:
            card = self.held.top
            places = [Move("place", (card,), "held", slot.name) for slot in self.homes(seat, card)]
            return places or [Move("trash", (card,), "held")]
        takes = [
            TAKE if card is self.trash.top else Move("dig", value=card)
            for card in self.takeable(seat)
        ]
        return [*takes, DRAW]

    def on_draw(self, seat: Seat, move: Move) -> None:
        self.deal(self.stock, self.held)
        self.say("@0 draw[s] {1}.", seat, self.held.top)
        self.chain, self.emptied = (self.held.top,), self.emptied + (not self.stock)

    def on_take(self, seat: Seat, move: Move) -> None:
        card = move.value or self.trash.top
        self.say("@0 take[s] {1} from the trash.", seat, card)
        self.move(card, self.trash, self.held)
        self.chain = (card,)

    on_dig = on_take

    def on_place(self, seat: Seat, move: Move) -> None:
        slot = self.zones[move.target]
        found = slot.top
        self.say("@0 put[s] {1} in {2} and find[s] {3}.", seat, move.card, slot.number + 1, found)
        self.move(move.card, self.held, slot, up=True)
        self.take(slot, 0, self.held)
        self.chain += (found,)
        if not self.face_down(seat):
            self.say("@0 fill[s] every slot!", seat)
            self.finished += (seat,)
            self.end_turn(seat)

    def on_trash(self, seat: Seat, move: Move) -> None:
        self.say("@0 trash[es] {1}.", seat, move.card)
        self.end_turn(seat)

    def end_turn(self, seat: Seat) -> None:
        self.deal(self.held, self.trash)
        after = self.left_of(seat)
        if not self.finished and self.emptied >= STALEMATE:
            hidden = [len(self.face_down(each)) for each in range(self.seats)]
            self.finished = leaders(hidden, self.around(after), low=True)[:1]
            self.say("The stock has run out four times, and @0 [is|are] nearest.", self.finished)
            self.end_round()
        elif self.finished and (not self.options.last_turn or after == self.finished[0]):
            self.end_round()
        else:
            self.turn = after
            if self.finished:
                self.say("@0 get[s] one last turn.", after)
            if not self.stock:
                self.say("The trash is shuffled into a new stock.")
                refill_stock(self, self.trash)

    def end_round(self) -> None:
        for seat in self.finished:
            self.wins = plus(self.wins, seat)
        self.say("@0 win[s] the round.", self.finished)
        self.hold("tally")

    def on_tally(self, seat: Seat, move: Move) -> None:
        if max(self.wins) >= self.needed():
            self.finish(leaders(self.wins))
        else:
            self.hold("deal", sheet=True)

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.begin_round(self.finished[0])

    # What the table says

    def two_play(self, seat: Seat) -> bool:
        return self.seats == 2

    def lit(self) -> list[Card]:
        return [card for card in (*PACK, JOKER) if self.is_wild(card)]

    def chain_so_far(self, seat: Seat) -> list[Words]:
        digging = self.options.trash_pick == "any" and self.asked() and not self.held
        if digging and (useful := self.takeable(self.turn)):
            return ["", words("Can take: {0}", useful)]
        latest = [str(card) for card in self.chain[-6:]]
        if len(self.chain) > 6:
            latest.insert(0, "…")
        return ["", f"Chain: {' → '.join(latest)}" if latest[1:] else ""]

    def misfit(self, seat: Seat, card: Card) -> Words:
        """Why a card has no home."""
        if not 1 <= card.rank <= len(self.layout(seat)):
            return words("{0} has no slot", card)
        return f"Slot {card.rank} is already filled"

    def joker_gist(self) -> str:
        return "wild" if self.options.wild == "jokers" else "dead"

    def prompt(self, seat: Seat) -> Words:
        if not self.held:
            useful = self.takeable(seat)
            return "Take a card from the trash, or draw one." if useful else "Draw a card."
        card = self.held.top
        if self.is_wild(card):
            return words("{0} is wild! Choose any face-down slot.", card)
        if self.homes(seat, card):
            return words("{0} goes in slot {1}.", card, card.rank)
        return words("{0}. Put the card on the trash.", self.misfit(seat, card))

    def label(self, move: Move) -> Words:
        if move.verb == "place" and move.target:
            return words("Put {0} in {1}", move.card, self.zones[move.target].number + 1)
        if move.verb == "dig":
            return str(move.value) if move.value else "Dig in the trash"
        return words("Take {0}", self.trash[-1:]) if move == TAKE else move.verb.title()

    def why_not(self, seat: Seat, move: Move) -> Words:
        if not self.held and self.trash and move.source == "trash" and TAKE not in self.moves(seat):
            return words("{0}, so you cannot take that card.", self.misfit(seat, self.trash.top))
        if self.held and move.target and self.is_wild(self.held.top):
            return "A wild goes in one of your own face-down slots."
        return self.prompt(seat)

    def status(self) -> Words:
        wild = "nothing" if self.options.wild == "none" else self.options.wild
        return f"Round {self.round} · first to {self.needed()} · {wild} wild"

    def standing(self, seat: Seat) -> Words:
        return words("{0 win}", self.wins[seat])

    def score(self, seat: Seat) -> int:
        return self.wins[seat]

    def sheet(self) -> Sheet:
        columns = {
            "Face down": [len(self.face_down(seat)) for seat in range(self.seats)],
            "Rounds won": self.wins,
            "Slots left": [self.options.slots - wins for wins in self.wins],
        }
        return seat_sheet(f"Round {self.round}", columns)
