"""Kings in the Corner: build down in alternating colours, and empty your hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from cardtable.kit.builds import fits, home_for, misfit
from cardtable.kit.rounds import deal_round
from cardtable.kit.sheets import first_cards, seat_sheet
from cardtable.kit.telling import confide
from cardtable.rules import (
    ACE,
    JACK,
    KING,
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
    leaders,
    per_seat,
    piles,
    plus,
    put,
    words,
)

from .options import HouseRules

END = Move("end")
SIDES = ("north", "east", "south", "west")
CORNERS = ("north_west", "north_east", "south_east", "south_west")
COMPASS = {name: name.replace("_", " ") for name in (*SIDES, *CORNERS)}


def penalty(hand: Iterable[Card], scoring: str) -> int:
    """What the cards left in a hand cost."""
    king, court = {"kings_ten": (10, 1), "faces_two": (10, 2), "one_each": (1, 1)}[scoring]
    return sum(king if card.rank == KING else court if card.rank >= JACK else 1 for card in hand)


class KingsCorner(Game[HouseRules]):
    allows_undo = True

    hands = hands()
    sides = piles(list(SIDES))
    corners = piles(list(CORNERS))

    round = field(0)
    dealer = field(0)
    totals = per_seat(0)
    penalties = per_seat(0)
    playing = per_seat(True)
    collectors: tuple[Seat | None, ...] = field((None,) * 4)
    played = field(False)
    acted = field(False)
    passes = field(0)
    must_play: tuple[Card | None, ...] = per_seat(None, OWNER)

    def setup(self) -> None:
        self.dealer = self.roll(self.seats)
        self.begin_round()

    def begin_round(self) -> None:
        self.round, self.passes = self.round + 1, 0
        self.dealer = self.next_in(self.dealer)
        order = [seat for seat in self.around(self.dealer + 1) if self.playing[seat]]
        size = min(self.options.hand_size, 44 // len(order))
        deal_round(self, [self.hands[seat] for seat in order], self.dealer, size)
        for side in self.sides:
            while self.options.dealt_kings == "to_corner" and self.stock.top.rank == KING:
                self.deal(self.stock, next(corner for corner in self.corners if not corner))
            self.deal(self.stock, side)
        self.say("@0 deal[s] {1} cards each.", self.dealer, size)
        if self.options.first_player == "high_card" and len(order) > 2:
            order = [order[self.roll(len(order))]]  # every seat is as likely to cut highest
            self.say("@0 cut[s] the highest card.", order[0])
        self.begin_turn(order[0])

    def next_in(self, seat: Seat) -> Seat:
        return self.left_of(seat, self.playing.__getitem__)

    def begin_turn(self, seat: Seat) -> None:
        self.turn, self.played, self.acted = seat, False, False
        if self.options.draw == "start":
            self.draw(seat)

    def draw(self, seat: Seat) -> None:
        if self.stock:
            private = words("@0 draw[s] {1}.", seat, self.stock.top)
            public = words("@0 draw[s].", seat)
            confide(self, seat, private, public)
            self.deal(self.stock, self.hands[seat])
            self.acted = True

    def moves(self, seat: Seat) -> Iterator[Move]:
        hand, forced = self.hands[seat], self.must_play[seat]
        yield from self.plays([forced] if forced else hand)
        if forced:
            return
        for side in self.sides:
            if side:
                for pile in (*self.sides, *self.corners):
                    if fits(side[0], pile[-1]) if pile else self.crowns(side[0], pile):
                        yield Move("shift", (), side.name, pile.name)
        if not (self.options.must_play_kings and any(card.rank == KING for card in hand)):
            yield END

    def plays(self, cards: list[Card]) -> Iterator[Move]:
        for pile in (*self.corners, *self.sides):
            if pile:
                top = pile[-1]
                suited = [card for card in cards if card.rank + 1 == top.rank and fits(card, top)]
            else:
                any_card = pile.place.family == "sides"
                suited = [card for card in cards if any_card or card.rank == KING]
            for card in suited:
                yield Move("play", (card,), "", pile.name)

    def crowns(self, card: Card, pile: Zone) -> bool:
        return card.rank == KING and pile.place.family == "corners"

    def bot_moves(self, seat: Seat, moves: list[Move]) -> list[Move]:
        """With the stock gone, a bot never passes when it can move."""
        return moves if self.stock or self.acted else [m for m in moves if m != END] or moves

    def on_play(self, seat: Seat, move: Move) -> None:
        pile, forced = self.zones[move.target], self.must_play[seat]
        onto = "on {2}" if pile else "to {3}"
        self.say(f"@0 play[s] {{1}} {onto}.", seat, move.card, pile[-1:], COMPASS[pile.name])
        self.move(move.card, self.hands[seat], pile)
        self.played = self.acted = True
        self.collect(seat, pile)
        if self.options.goal == "go_out" and not self.hands[seat]:
            self.end_round((seat,), words("@0 go[es] out.", seat))
        elif forced:
            self.must_play = put(self.must_play, seat, None)
            if not self.over:
                self.end_turn(seat)

    def on_shift(self, seat: Seat, move: Move) -> None:
        side, pile = self.zones[move.source], self.zones[move.target]
        onto = "onto {2}" if pile else "to {3}"
        self.say(f"@0 move[s] the {{1}} pile {onto}.", seat, side[0], pile[-1:], COMPASS[pile.name])
        self.gather(side, pile)
        self.acted = True
        self.collect(seat, pile)

    def collect(self, seat: Seat, pile: Zone) -> None:
        if self.options.goal == "corners" and self.is_full(pile):
            self.collectors = put(self.collectors, pile.number, seat)
            self.say("@0 collect[s] the {1} corner.", seat, COMPASS[pile.name])
            if None not in self.collectors:
                self.end_round(self.best_placed(), "All four corners are collected.")

    def must_dig(self) -> bool:
        """Whether ending the turn now means drawing until a card fits."""
        return self.options.stuck == "draw_until_play" and not self.played and bool(self.stock)

    def on_end(self, seat: Seat, move: Move) -> None:
        while self.must_dig():
            self.draw(seat)
            if any(self.plays(self.hands[seat][-1:])):
                self.must_play = put(self.must_play, seat, self.hands[seat].top)
                self.betray(self.hands[seat])
                return
        if not self.played:
            self.say("@0 play[s] no card.", seat)
        self.end_turn(seat)

    def end_turn(self, seat: Seat) -> None:
        if self.options.draw == "end" or (self.options.draw == "if_no_play" and not self.played):
            self.draw(seat)
        self.passes = 0 if self.acted else self.passes + 1
        if self.passes >= 2 * sum(self.playing):
            self.end_round(self.best_placed(), "Everyone has passed twice: the round is blocked.")
        else:
            self.begin_turn(self.next_in(seat))

    def still_in(self) -> list[Seat]:
        return [seat for seat in range(self.seats) if self.playing[seat]]

    def best_placed(self) -> tuple[Seat, ...]:
        if self.options.goal == "corners":
            return leaders([(self.collectors.count(h.owner), -len(h)) for h in self.hands])
        costs = [penalty(hand, self.options.scoring) for hand in self.hands]
        return leaders(costs, self.still_in(), low=True)

    def end_round(self, winners: tuple[Seat, ...], how: Words) -> None:
        self.say("{0}", how)
        for hand in self.hands:
            self.turn_up(hand)
        self.penalties = tuple(penalty(hand, self.options.scoring) for hand in self.hands)
        for seat, cost in enumerate(self.penalties):
            self.totals = plus(self.totals, seat, cost)
        contenders, match = self.still_in(), self.options.match
        beaten = tuple(seat for seat in contenders if self.totals[seat] >= self.options.target)
        if match == "knockout" and beaten:
            self.playing = tuple(s in contenders and s not in beaten for s in range(self.seats))
            self.say("@0 [is|are] knocked out.", beaten)
        if match == "single":
            self.finish(winners)
        elif beaten and (match == "target" or sum(self.playing) <= 1):
            self.finish(leaders(self.totals, contenders, low=True))
        else:
            self.hold("deal", sheet=True)

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.begin_round()

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        if forced := self.must_play[seat]:
            return words("You drew {0}, and must play it.", forced)
        verbs = {move.verb for move in self.moves(seat)}
        can = [text for verb, text in _CAN.items() if verb in verbs]
        if "end" not in verbs:
            return "Play your king before you end your turn."
        end = "draw until you can play" if self.must_dig() else "end your turn"
        return (f"{', '.join(can)}, or {end}." if can else f"Nothing fits, so {end}.").capitalize()

    def label(self, move: Move) -> Words:
        if move.verb == "end":
            return "Draw" if self.must_dig() else "End turn"
        if move.cards:
            return words("Play {0} to {1}", move.card, COMPASS[move.target])
        return f"Move the {COMPASS[move.source]} pile to {COMPASS[move.target]}"

    def why_not(self, seat: Seat, move: Move) -> Words:
        source, target = self.zones.get(move.source), self.zones.get(move.target)
        if self.must_play[seat] or move.verb == "end":
            return self.prompt(seat)
        if not move.cards and source is not None and source.place.family == "corners":
            return "A corner never moves." if source else "Pick a king first, to start a corner."
        if not move.cards and (source is None or source.place.family != "sides" or not source):
            return "Only a hand card or a whole side pile can move. Cards are drawn for you."
        card = move.card if move.cards else source[0] if source else None
        if card is None or (target is not None and target.name not in COMPASS):
            return "Choose a side or a corner."
        if target is None:
            return words("{0} needs {1}.", card, home_for(card)) if card.rank < KING else ""
        if target:
            return misfit(card, target.top)
        corner = target.place.family == "corners"
        return "Only a king starts a corner." if corner else "Fill an empty side from your hand."

    def status(self) -> Words:
        if self.options.match == "single":
            return "Most corners wins" if self.options.goal == "corners" else "First out wins"
        ending = "out at" if self.options.match == "knockout" else "ends at"
        return f"Round {self.round} · {ending} {self.options.target}"

    def standing(self, seat: Seat) -> Words:
        if self.options.goal == "corners":
            return words("{0 corner}", self.collectors.count(seat))
        if self.options.match == "single":
            return ""
        return words("{0 point}", self.totals[seat]) if self.playing[seat] else "out"

    def is_full(self, pile: Zone) -> bool:
        """Whether this is a corner that runs from its king down to an ace."""
        return pile.place.family == "corners" and bool(pile) and pile.top.rank == ACE

    def pile_note(self, pile: Zone) -> Words:
        if not self.is_full(pile):
            return ""
        collector = self.collectors[pile.number]
        return "closed" if collector is None else words("won by @0", collector)

    def corner_note(self, pile: Zone) -> Words:
        """A corner goes by its name until it is closed."""
        return self.pile_note(pile) or COMPASS[pile.name]

    @property
    def low_score_wins(self) -> bool:
        return self.options.goal != "corners"

    def score(self, seat: Seat) -> int:
        return self.totals[seat] if self.low_score_wins else self.collectors.count(seat)

    def final_merit(self, seat: Seat) -> int:
        """In a knockout, totals stop in different rounds, so they do not say who did better."""
        return 0 if self.options.match == "knockout" else super().final_merit(seat)

    def spent_piles(self) -> list[Zone]:
        return [*self.sides, *self.corners]

    def sheet(self) -> Sheet:
        columns: dict[str, Sequence[Words | int]] = {
            "Cards left": [first_cards(sorted(hand, reverse=True)) for hand in self.hands]
        }
        if self.options.goal == "corners":
            columns["Corners"] = [self.collectors.count(seat) for seat in range(self.seats)]
        else:
            columns["Penalty"] = self.penalties
        if self.options.match != "single":
            columns["Total"] = self.totals
            columns[""] = ["" if playing else "out" for playing in self.playing]
        return seat_sheet(f"Round {self.round}", columns)


_CAN = {"play": "play a card", "shift": "move a pile"}
