"""Three Thirteen: meld the whole hand, which grows by a card and changes its wilds each round."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from cardtable.kit.rounds import deal_round, refill_stock
from cardtable.kit.rummy.melds import Meld, Melding
from cardtable.kit.rummy.solver import Arrangement, in_groups, solve, without
from cardtable.kit.sheets import first_cards, seat_sheet
from cardtable.kit.telling import confide
from cardtable.rules import (
    BACK,
    JOKER,
    KING,
    PACK,
    TOP,
    Card,
    Game,
    Move,
    Seat,
    Sheet,
    Words,
    Zone,
    field,
    hands,
    leaders,
    of_rank,
    per_seat,
    pile,
    plural,
    plus,
    put,
    seat_pile,
    seat_target,
    words,
)

from .options import HAND_SIZES, HouseRules

FALSE_OUT: Final = 20
MOST_RESHUFFLES: Final = 2
MOST_TURNS_EACH: Final = 40

DRAW: Final = Move("draw", source="stock")
CALL: Final = Move("call")


class ThreeThirteen(Game[HouseRules]):
    allows_undo = True
    low_score_wins = True

    hands = hands()
    discard = pile(TOP)
    own_discards = seat_pile(TOP)
    gifts = seat_pile()

    round = field(0)
    dealer = field(0)
    replayed = field(False)
    drawn = field(False)
    turns = field(0)
    reshuffles = field(0)
    first_out: Seat | None = field(None)
    shown: tuple[tuple[Meld, ...], ...] = per_seat(())
    penalties: tuple[int | None, ...] = per_seat(None)
    """None until the seat has shown its hand."""
    totals = per_seat(0)
    scored = per_seat(0)
    """All that this round has added to each total."""

    @property
    def hand_sizes(self) -> Sequence[int]:
        return HAND_SIZES[self.options.rounds]

    @property
    def melding(self) -> Melding:
        return self.options.melding(self.hand_sizes[self.round])

    @property
    def own_piles(self) -> bool:
        return self.options.discard_piles == "own"

    @property
    def discards(self) -> Sequence[Zone]:
        return self.own_discards if self.own_piles else (self.discard,)

    def pack(self) -> Iterable[Card]:
        return PACK * 2 + (JOKER,) * (0 if self.options.jokers == "off" else 4)

    def setup(self) -> None:
        self.dealer = self.roll(self.seats)
        self.begin_round()

    def begin_round(self) -> None:
        self.turn, self.drawn, self.first_out = self.left_of(self.dealer), False, None
        self.turns = self.reshuffles = 0
        self.shown, self.penalties = ((),) * self.seats, (None,) * self.seats
        self.scored = (0,) * self.seats
        size = self.hand_sizes[self.round]
        deal_round(self, self.hands, self.dealer, size)
        self.deal(self.stock, self.pile_of(self.dealer))
        self.say("@0 deal[s] {1} cards each. {2}.", self.dealer, size, self.wilds())

    def pile_of(self, seat: Seat) -> Zone:
        return self.own_discards[seat] if self.own_piles else self.discard

    def moves(self, seat: Seat) -> Iterator[Move]:
        hand, options = self.hands[seat], self.options
        first_turn, open_round = self.turns < self.seats, self.first_out is None
        if not self.drawn:
            kings = options.kings_call and self.hand_sizes[self.round] == KING
            if kings and first_turn and open_round and not solve(hand, self.melding).deadwood:
                yield CALL
            yield DRAW
            yield from (Move("take", source=heap.name) for heap in self.discards if heap)
            return
        cards = list(dict.fromkeys(reversed(hand)))
        outs: list[Card] = []
        if open_round and (options.first_turn_out or not first_turn):
            outs = cards if options.false_out_penalty else self.ways_out(seat)
        for card in outs:
            yield from (Move("out", (card,), "", target) for target in self.places(seat, card))
        for card in cards:
            for target in self.places(seat, card):
                yield Move("give" if target else "discard", (card,), "", target)

    def places(self, seat: Seat, card: Card) -> list[str]:
        """Where a card may go: to the discard pile, which needs no name, or to a rival."""
        gift = card is JOKER and self.options.jokers == "give"
        return ["", *map(seat_target, self.around(seat)[1:])] if gift else [""]

    def ways_out(self, seat: Seat) -> list[Card]:
        """The discards that leave nothing unmelded."""
        hand, melding = self.hands[seat], self.melding
        if solve(hand, melding, discard=True).deadwood:
            return []
        cards = dict.fromkeys(reversed(hand))
        return [card for card in cards if not solve(without(hand, [card]), melding).deadwood]

    def on_draw(self, seat: Seat, move: Move) -> None:
        private = words("@0 draw[s] {1}.", seat, self.stock.top)
        public = words("@0 draw[s].", seat)
        confide(self, seat, private, public)
        self.deal(self.stock, self.hands[seat])
        self.drawn = True

    def on_take(self, seat: Seat, move: Move) -> None:
        self.say("@0 take[s] {1}.", seat, self.zones[move.source].top)
        self.deal(self.zones[move.source], self.hands[seat])
        self.drawn = True

    def on_discard(self, seat: Seat, move: Move) -> None:
        self.throw(seat, move)
        if self.first_out is not None:
            self.lay_down(seat)
        self.end_turn()

    on_give = on_discard

    def throw(self, seat: Seat, move: Move) -> None:
        if move.target:
            self.say("@0 give[s] @1 a joker, which is out of play.", seat, move.seat)
        else:
            self.say("@0 discard[s] {1}.", seat, move.card)
        place = self.gifts[move.seat] if move.target else self.pile_of(seat)
        self.move(move.card, self.hands[seat], place)

    def on_out(self, seat: Seat, move: Move) -> None:
        self.throw(seat, move)
        if solve(self.hands[seat], self.melding).deadwood:
            self.say("@0 claim[s] to be out, but [is|are] not: {1} points.", seat, FALSE_OUT)
            self.charge(seat, FALSE_OUT)
            self.end_turn()
        else:
            self.go_out(seat)

    def on_call(self, seat: Seat, move: Move) -> None:
        self.go_out(seat)

    def go_out(self, seat: Seat) -> None:
        self.say("@0 go[es] out.", seat)
        self.lay_down(seat)
        self.first_out = seat
        self.end_turn()

    def open_melds(self) -> list[tuple[Seat, int]]:
        """The melds that take lay-offs, each as its owner and its place in that hand."""
        if not self.options.lay_offs or self.first_out is None:
            return []
        return [(seat, at) for seat, melds in enumerate(self.shown) for at in range(len(melds))]

    def best(self, cards: Sequence[Card], *, discard: bool = False) -> Arrangement:
        """These cards at their least penalty, if they were shown now."""
        table = [self.shown[seat][at] for seat, at in self.open_melds()]
        return solve(cards, self.melding, table, discard=discard)

    def lay_down(self, seat: Seat) -> None:
        hand, targets = self.hands[seat], self.open_melds()
        found = self.best(hand)
        self.turn_up(hand)
        self.shown = put(self.shown, seat, found.melds)
        self.penalties = put(self.penalties, seat, found.points)
        self.say("@0 show[s] {1}.", seat, found.melds or "no melds")
        for onto, cards in found.lay_offs:
            owner, at = targets[onto]
            melds = self.shown[owner]
            self.say("@0 lay[s] off {1} on @2's {3}.", seat, cards, owner, melds[at])
            self.move(cards, hand, self.hands[owner], up=True)
            longer = self.melding.meld(melds[at] + cards) or ()
            self.shown = put(self.shown, owner, put(melds, at, longer))
        if found.deadwood:
            self.say("@0 pay[s] {1} for {2}.", seat, found.points, found.deadwood)

    def end_turn(self) -> None:
        self.next_turn()
        self.turns, self.drawn = self.turns + 1, False
        if self.turn == self.first_out:
            self.end_round()
        elif self.first_out is None and self.turns >= MOST_TURNS_EACH * self.seats:
            self.say("Forty turns each, and nobody is out: the round ends.")
            self.end_round()
        elif not self.stock and not self.restock():
            self.say("The stock has run out for the last time: the round ends.")
            self.end_round()

    def restock(self) -> bool:
        if self.reshuffles == MOST_RESHUFFLES:
            return False
        self.reshuffles += 1
        refill_stock(self, *self.discards)
        self.say("The discards are shuffled into a new stock.")
        return bool(self.stock)

    def charge(self, seat: Seat, points: int) -> None:
        self.totals, self.scored = plus(self.totals, seat, points), plus(self.scored, seat, points)

    def end_round(self) -> None:
        for seat in self.around(self.turn):
            if self.penalties[seat] is None:
                self.lay_down(seat)
        if self.options.double_naughts and not any(self.penalties) and not self.replayed:
            self.replayed = True
            self.say("Nobody has a penalty, so the round is dealt again.")
            self.hold("deal")
            return
        for seat, penalty in enumerate(self.penalties):
            self.charge(seat, penalty or 0)
        if self.first_out is not None and (bonus := self.options.out_bonus):
            points = -self.hand_sizes[self.round] if bonus == "wild" else bonus
            self.say("@0 score[s] {1} for going out first.", self.first_out, points)
            self.charge(self.first_out, points)
        self.hold("tally")

    def on_tally(self, seat: Seat, move: Move) -> None:
        if self.round == len(self.hand_sizes) - 1:
            self.finish(leaders(self.totals, low=True))
        else:
            self.hold("next_round", sheet=True)

    def on_next_round(self, seat: Seat, move: Move) -> None:
        self.round, self.dealer, self.replayed = self.round + 1, self.left_of(self.dealer), False
        self.begin_round()

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.begin_round()

    # What the table says

    def joker_gist(self) -> str:
        return "wild"

    def prompt(self, seat: Seat) -> Words:
        moves = list(self.moves(seat))
        if moves[0].verb == "call":
            return "Your hand was dealt fully melded. You may go out without a turn."
        if not self.drawn:
            tops = [pile.top for pile in self.discards if pile]
            take = words(", or take {0}", tops if len(tops) == 1 else "any top discard")
            return words("Draw from the stock{0}.", take if tops else "")
        if self.first_out is not None:
            return "Discard, and then your hand is shown."
        if self.options.false_out_penalty:
            return "Discard a card, and say whether you are going out."
        if moves[0].verb == "out":
            return words("Pick {0} to go out, or discard and play on.", moves[0].card)
        return "Discard a card."

    def label(self, move: Move) -> Words:
        if move.verb == "take":
            return words("Take {0}", self.zones[move.source][-1:] if move.source else "a discard")
        if move.verb == "discard":
            return words("Discard {0}", move.cards)
        return (
            "Go out" if move.verb in ("out", "call") else move.verb.replace("_", " ").capitalize()
        )

    def why_not(self, seat: Seat, move: Move) -> Words:
        if not self.drawn:
            return "Draw a card first." if move.cards else ""
        if len(move.cards) != 1 or move.card not in self.hands[seat]:
            return "You have drawn. Now discard one card."
        if move.verb != "out":
            return ""
        if self.first_out is not None:
            return words("@0 [is|are] already out, so just discard.", self.first_out)
        if loose := solve(without(self.hands[seat], move.cards), self.melding).deadwood:
            return words("To go out you must meld every card, and that leaves {0}.", loose)
        early = self.turns < self.seats and not self.options.first_turn_out
        return "Nobody may go out on their first turn." if early else ""

    def status(self) -> Words:
        """The wilds are named here once the table's notice has other things to say."""
        wild = plural(self.melding.wild_rank)
        text = f"Round {self.round + 1} of {len(self.hand_sizes)}"
        return text if self.first_out is None else f"{text} · {wild} wild"

    def wilds(self) -> str:
        jokers = "" if self.options.jokers == "off" else " and jokers"
        return f"{plural(self.melding.wild_rank).capitalize()}{jokers} are wild"

    def showing(self, seat: Seat) -> bool:
        return any(penalty is not None for penalty in self.penalties)

    def notice(self, seat: Seat) -> Words:
        if None not in self.penalties:
            return "The round is over"
        if self.first_out is None:
            return f"{self.wilds()} *"
        return words("@0 [is|are] out: last turn!", self.first_out)

    def standing(self, seat: Seat) -> Words:
        """The total, with this round's part set apart once the hand is shown."""
        penalty, gifts = self.penalties[seat], len(self.gifts[seat])
        if penalty is None:
            return words(
                "{0 point} · {1 joker}" if gifts else "{0 point}", self.totals[seat], gifts
            )
        added = self.scored[seat] + (penalty if None in self.penalties else 0)
        latest = "out" if seat == self.first_out and not added else f"{added:+}"
        return words("{0 point} · {1}", self.totals[seat] - self.scored[seat], latest)

    def every_pile(self, seat: Seat) -> Sequence[Zone]:
        return self.own_discards

    def pile_note(self, pile: Zone) -> Words:
        return words("@0", pile.owner)

    def hand_note(self, hand: Zone) -> Words:
        if BACK in hand:
            return ""
        if self.penalties[hand.owner] is not None:
            return f"penalty {self.penalties[hand.owner]}"
        discarding = self.drawn and hand.owner == self.turn
        found = self.best(hand, discard=discarding)
        laid = [card for each in found.lay_offs for card in each.cards]
        note = f"penalty {found.points} at best" if discarding else f"penalty {found.points}"
        return words("{0}, laying off {1}", note, laid) if laid else note

    def arrange(self, hand: Zone) -> Sequence[Meld]:
        if self.penalties[hand.owner] is not None:
            return in_groups(hand, self.shown[hand.owner])
        discarding = self.drawn and hand.owner == self.turn
        return in_groups(hand, self.best(hand, discard=discarding).melds)

    def lit(self) -> Iterable[Card]:
        return (*of_rank(self.melding.wild_rank), JOKER)

    def score(self, seat: Seat) -> int:
        return self.totals[seat]

    def spent_piles(self) -> list[Zone]:
        return [self.discard, *self.own_discards]

    def sheet(self) -> Sheet:
        unmelded: list[Words] = []
        for seat, hand in enumerate(self.hands):
            loose = self.arrange(hand)[-1][::-1] if self.penalties[seat] is not None else ()
            unmelded.append("went out" if seat == self.first_out else first_cards(loose, 7))
        title = f"Round {self.round + 1} of {len(self.hand_sizes)}"
        return seat_sheet(title, {"Unmelded": unmelded, "Round": self.scored, "Total": self.totals})
