"""Crazy Eights: match the rank or the suit. Eights are wild."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cardtable.kit.rounds import deal_round, refill_stock
from cardtable.rules import (
    ACE,
    PACK,
    QUEEN,
    SUIT_GLYPHS,
    SUIT_NAMES,
    SUITS,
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
    pile,
    plural,
    plus,
    put,
    words,
)

from .options import HouseRules

TWO, EIGHT = 2, 8
PASS = Move("pass")
DRAW = Move("draw", source="stock")
DRAW_ANYWAY = Move("draw")
"""Only a button, so that the cursor leaves the stock as soon as a drawn card fits."""
PLAY = {card: Move("play", (card,)) for card in PACK}
NAME_SUIT = {
    card: [Move("play", (card,), value=suit) for suit in SUITS]
    for card in PACK
    if card.rank == EIGHT
}


def points(cards: Iterable[Card]) -> int:
    """What cards left in a hand are worth."""
    return sum(50 if card.rank == EIGHT else min(card.rank, 10) for card in cards)


def suit_name(suit: str) -> str:
    return f"{SUIT_GLYPHS[suit]} {SUIT_NAMES[suit]}"


MOST_ROUNDS = 30


class CrazyEights(Game[HouseRules]):
    allows_undo = True
    tempo = 0.8

    hands = hands()
    discard = pile()

    round = field(0)
    dealer = field(0)
    totals = per_seat(0)
    gains = per_seat(0)
    suit = field("")
    direction = field(1)
    debt = field(0)
    drawn = field(0)
    passes = field(0)
    reshuffles_left = field(0)
    drew_on = per_seat("")
    """The suit that last sent each seat to the stock, until the seat is seen to have it."""

    def fitting(self, cards: Iterable[Card]) -> list[Card]:
        """Those of the cards that may be played now."""
        if self.debt:
            return [card for card in cards if card.rank == TWO]
        suit, rank = self.suit, self.discard[-1].rank
        return [c for c in cards if c.suit == suit or c.rank == rank or c.rank == EIGHT]

    def can_draw(self) -> bool:
        return bool(self.stock or (self.reshuffles_left and len(self.discard) > 1))

    def may_draw(self) -> bool:
        return self.can_draw() and not 0 < self.options.draw_limit <= self.drawn

    def lowest(self) -> tuple[Seat, ...]:
        """Who wins the round as the hands stand."""
        return leaders([points(hand) for hand in self.hands], low=True)

    @classmethod
    def unfit(cls, options: HouseRules, seats: int) -> str:
        crowded = options.hand_size == 8 and seats == 6
        return "six hands of 8 would leave almost no stock; deal 5 or 7" if crowded else ""

    def setup(self) -> None:
        self.dealer = self.roll(self.seats)
        self.begin_round()

    def begin_round(self) -> None:
        self.round, self.dealer = self.round + 1, self.left_of(self.dealer)
        self.direction, self.debt, self.drawn, self.passes = 1, 0, 0, 0
        self.reshuffles_left, self.drew_on = self.options.reshuffles, ("",) * self.seats
        size, stock = self.options.hand_size, self.stock
        if size == "auto":
            size = 7 if self.seats == 2 else 5
        deal_round(self, self.hands, self.dealer, size)
        while stock.top.rank == EIGHT:
            self.say("{0} cannot start the pile, so it goes back in the stock.", stock.top)
            self.take(stock, -1, stock, at=len(stock) // 2, shown=True)
        self.deal(stock, self.discard)
        self.say(
            "@0 deal[s] {1} cards each and turn[s] up {2}.", self.dealer, size, self.discard.top
        )
        self.suit, self.turn = self.discard.top.suit, self.left_of(self.dealer)

    def moves(self, seat: Seat) -> list[Move]:
        hand = self.hands[seat]
        moves, wild = [], []
        for card in self.fitting(hand):
            if card.rank == EIGHT and len(hand) > 1:
                wild += NAME_SUIT[card]
            else:
                moves.append(PLAY[card])
        moves += wild
        if not moves:
            return [DRAW if self.debt or self.may_draw() else PASS]
        if self.debt or (self.options.free_draw and self.may_draw()):
            moves.append(DRAW_ANYWAY)
        return moves

    def on_play(self, seat: Seat, move: Move) -> None:
        card, hand, options = move.cards[0], self.hands[seat], self.options
        self.count_draws(seat)
        self.move(card, hand, self.discard)
        if card.suit == self.drew_on[seat] and not self.drawn:
            self.drew_on = put(self.drew_on, seat, "")
        self.suit, self.passes = move.value or card.suit, 0
        if move.value:
            self.say("@0 play[s] {1} and name[s] {2}.", seat, card, SUIT_NAMES[self.suit])
        else:
            self.say("@0 play[s] {1}.", seat, card)
        if not hand:
            self.say("@0 go[es] out!", seat)
            self.end_round()
            return
        if card.rank == TWO and options.twos_draw:
            self.debt += 2
        elif card.rank == ACE and options.aces_reverse and self.seats > 2:
            self.direction = -self.direction
            self.say("Play turns round.")
        elif card.rank == QUEEN and options.queens_skip:
            self.end_turn()
            self.say("@0 miss[es] a turn.", self.turn)
        self.end_turn()

    def on_draw(self, seat: Seat, move: Move) -> None:
        if self.debt:
            self.pay_debt(seat)
            return
        hand = self.hands[seat]
        if not self.options.free_draw:
            self.lacks(hand, self.fitting(PACK))
        if not self.drawn:
            self.drew_on = put(self.drew_on, seat, self.suit)
        self.draw(seat)
        self.drawn += 1
        self.tell(seat, "@0 draw[s] {1}.", seat, hand[-1])
        if self.drawn == 1:
            self.say("@0 draw[s].", seat, but=seat)

    def count_draws(self, seat: Seat) -> None:
        """One line in the others' logs, where a line for each card would crowd out the rest."""
        if self.drawn > 1:
            self.say("@0 draw[s] {1} more.", seat, self.drawn - 1, but=seat)

    def pay_debt(self, seat: Seat) -> None:
        paid = 0
        while paid < self.debt and self.can_draw():
            self.draw(seat)
            paid += 1
        self.say("@0 draw[s] {1 card} and miss[es] a turn.", seat, paid)
        self.debt, self.passes, self.drew_on = 0, 0, put(self.drew_on, seat, "")
        self.end_turn()

    def draw(self, seat: Seat) -> None:
        if not self.stock:
            self.say("The discards are shuffled into a new stock.")
            refill_stock(self, self.discard)
            self.reshuffles_left -= 1
        self.deal(self.stock, self.hands[seat])

    def on_pass(self, seat: Seat, move: Move) -> None:
        self.count_draws(seat)
        self.say("@0 cannot play, and pass[es].", seat)
        self.lacks(self.hands[seat], self.fitting(PACK))
        self.passes = 0 if self.drawn else self.passes + 1
        if self.passes == self.seats:
            self.say("Nobody can play: the round is blocked.")
            self.end_round()
        else:
            self.end_turn()

    def end_turn(self) -> None:
        self.turn, self.drawn = (self.turn + self.direction) % self.seats, 0

    def end_round(self) -> None:
        for hand in self.hands:
            self.turn_up(hand)
        winners, held = self.lowest(), [points(hand) for hand in self.hands]
        gain = sum(held) - min(held) * self.seats if len(winners) == 1 else 0
        self.gains = put((0,) * self.seats, winners[0], gain)
        self.totals, self.debt = plus(self.totals, winners[0], gain), 0
        self.pause("tally", 1.5)

    def on_tally(self, seat: Seat, move: Move) -> None:
        if not self.options.target:
            self.finish(self.lowest())
        elif max(self.totals) >= self.options.target or self.round == MOST_ROUNDS:
            self.finish(leaders(self.totals))
        else:
            self.hold("deal", sheet=True)

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.begin_round()

    # What the table says

    def wanted(self) -> str:
        """What may be played, as "hearts, fives or eights"."""
        top = self.discard.top
        if self.debt:
            return "a two"
        rank = "" if top.rank == EIGHT else f", {plural(top.rank)}"
        return f"{SUIT_NAMES[self.suit]}{rank} or eights"

    def to_follow(self, seat: Seat) -> list[Words]:
        if self.debt:
            return ["Play a two", f"or draw {self.debt}"]
        named = self.discard.top.rank == EIGHT and all(self.hands)
        return ["Suit named:" if named else "Suit to follow:", suit_name(self.suit)]

    def stock_note(self, seat: Seat) -> Words:
        """The limit on reshuffles, once the stock is nearly gone."""
        return words("{0 reshuffle} left", self.reshuffles_left) if len(self.stock) <= 5 else ""

    def prompt(self, seat: Seat) -> Words:
        playable = self.fitting(self.hands[seat])
        if self.debt:
            return f"{'Play a two, or draw' if playable else 'No two! Draw'} {self.debt} cards."
        if playable:
            return f"Play one card: {self.wanted()}."
        return "Nothing fits. Draw a card." if self.may_draw() else "Nothing fits, so pass."

    def next_step(self, move: Move) -> Words:
        return "An eight is wild! Which suit must come next?" if move.value else ""

    def label(self, move: Move) -> Words:
        if move.verb == "play":
            return suit_name(move.value).title() if move.value else words("Play {0}", move.cards)
        return f"Draw {self.debt}" if self.debt else move.verb.title()

    def why_not(self, seat: Seat, move: Move) -> Words:
        if move.cards and not self.fitting(move.cards):
            return words("{0} does not fit. Play {1}.", move.card, self.wanted())
        if move.cards:
            return "Play one card, and name a suit only for an eight that is not your last card."
        if move.source == "stock" and DRAW_ANYWAY in self.moves(seat):
            return "You have a card that fits. To draw all the same, use the Draw button."
        if move.verb in ("draw", "pass") and self.fitting(self.hands[seat]):
            return "You have a card that fits, so play it."
        return self.prompt(seat)

    def status(self) -> Words:
        target = self.options.target
        aim = f"Round {self.round} · first to {target}" if target else "First out wins"
        if self.options.aces_reverse and self.seats > 2:
            return f"{aim} · play goes {'→' if self.direction > 0 else '←'}"
        return aim

    def standing(self, seat: Seat) -> Words:
        if self.options.target:
            return words("{0 point}", self.totals[seat])
        return "last card!" if len(self.hands[seat]) == 1 else ""

    def score(self, seat: Seat) -> int:
        return self.totals[seat]

    def spent_piles(self) -> list[Zone]:
        return [self.discard]

    def sheet(self) -> Sheet:
        heads = ("", "Cards left", "Worth", "Scores", "Total")[: 5 if self.options.target else 4]
        rows: list[Sequence[Words | int]] = []
        for seat, hand in enumerate(self.hands):
            left = [words("{0}", sorted(hand)[at : at + 7]) for at in range(0, len(hand) or 1, 7)]
            row = (words("@0", seat), left[0], points(hand), self.gains[seat], self.totals[seat])
            rows += [row[: len(heads)], *(("", more) for more in left[1:])]
        return Sheet(f"Round {self.round}", heads, rows)
