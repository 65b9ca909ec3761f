"""Sergeant Major: three players, three targets, and an exchange that rewards overtricks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from cardtable.kit.tricks import following
from cardtable.rules import (
    PACK,
    Amount,
    Card,
    Move,
    Pick,
    Seat,
    Together,
    leaders,
    of_suit,
    plus,
    put,
    words,
)

from .exchange import Exchange
from .state import CALLS, MISERE, SWAP_CARD
from .words import CALL_NAMES, Spoken, signed

DEFENDERS = {8: (5, 3), 9: (4, 3), 10: (4, 2), 11: (3, 2), 12: (2, 2), 13: (2, 1), 14: (1, 1)}
DEFENDERS |= {15: (1, 0), 16: (0, 0)}
"""The targets of eldest and middle against each bid."""
KITTY_PHASES = {"discard_first": ("discard", "take"), "take_first": ("take", "discard")}


class SergeantMajor(Exchange, Spoken):
    allows_undo = True

    def pack(self) -> Iterable[Card]:
        return [card for card in PACK if card.code != "2S" or self.options.kitty != "none"]

    def setup(self) -> None:
        self.round, self.dealer = 1, self.roll(3)
        self.deal_hand()

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.round, self.dealer = self.round + 1, self.left_of(self.dealer)
        self.deal_hand()

    def deal_hand(self) -> None:
        self.call, self.tricks, self.turn = "", (0, 0, 0), self.dealer
        self.reshuffle()
        self.deal(
            self.stock,
            [self.hands[s] for s in self.around(self.dealer + 1)],
            self.options.hand_size,
        )
        self.deal(self.stock, self.kitty, None, up=self.options.kitty == "single")
        self.say("@0 deal[s] hand {1}.", self.dealer, self.round)
        if self.options.bidding and self.round == 1:
            self.phase, self.passed = "bid", ()
        else:
            self.begin_hand(self.options.needs)

    def set_targets(self, needs: Sequence[int]) -> None:
        self.targets = tuple(needs[(seat - self.dealer) % 3] for seat in range(3))

    def begin_hand(self, needs: Sequence[int]) -> None:
        self.set_targets(needs)
        self.arrange_trades()
        self.went_over, self.leader = (), self.left_of(self.dealer)
        kitty, trades = KITTY_PHASES.get(self.options.kitty, ()), len(self.trades)
        swap = ("swap",) * (self.options.kitty == "single" and self.kitty.top is not SWAP_CARD)
        if self.options.exchange == "late":
            returns = ("return",) * bool(trades)
            self.agenda = (*swap, *kitty, *("give",) * trades, "call", *returns, "play")
        else:
            self.agenda = (*swap, *("give", "return") * trades, "call", *kitty, "play")
        self.go_on()

    def go_on(self) -> None:
        """Start the next phase of the hand."""
        self.phase, self.agenda, self.turn = self.agenda[0], self.agenda[1:], self.dealer
        if self.phase == "give":
            self.turn = self.trades[self.gifts_made][0]
        elif self.phase == "play":
            self.turn = self.leader
        elif self.phase in ("return", "take"):
            self.pause(self.phase, 2.0 if self.phase == "return" else 0.6)

    def waiting(self) -> Sequence[Seat]:
        return (0, 1, 2) if self.phase == "swap" else (self.turn,)

    def together(self) -> Together | None:
        """Everyone is asked about the swap, so that a holder who declines is not given away."""
        return Together() if self.phase == "swap" else None

    def moves(self, seat: Seat) -> Iterator[Move]:
        hand = [card for suit in self.arrange(self.hands[seat]) for card in suit]
        if self.phase == "play":
            yield from (Move("play", (card,)) for card in following(hand, self.led))
        elif self.phase in ("give", "discard"):
            count = self.trades[self.gifts_made][2] if self.phase == "give" else 4
            yield Move(self.phase, tuple(hand), value=Pick(count, count))
        elif self.phase == "call":
            yield from (Move("call", value=call) for call in self.open_calls(seat))
        elif self.phase == "swap":
            yield from [Move("swap")] * (SWAP_CARD in hand) + [Move("keep")]
        else:
            yield Move("bid", value=Amount(max(8, self.bid + 1), 16))
            yield from [Move("pass")] * self.may_pass()

    # Bidding

    def on_bid(self, seat: Seat, move: Move) -> None:
        self.bid, self.bidder = move.value, seat
        self.say("@0 bid[s] {1}.", seat, move.value)
        self.next_bidder(seat)

    def on_pass(self, seat: Seat, move: Move) -> None:
        self.passed += (seat,)
        self.say("@0 pass[es].", seat)
        self.next_bidder(seat)

    def next_bidder(self, seat: Seat) -> None:
        if self.bid == 16 or (self.bid and len(self.passed) == 2):
            self.dealer = self.bidder
            self.say("@0 become[s] the dealer, needing {1}.", self.dealer, self.bid)
            self.begin_hand((self.bid, *DEFENDERS[self.bid]))
        elif len(self.passed) == 3:
            self.say("Nobody bids, so the hand is thrown in.")
            self.pause("redeal", 1.5)
        else:
            self.turn = self.left_of(seat, lambda other: other not in self.passed)

    def on_redeal(self, seat: Seat, move: Move) -> None:
        self.redeals, self.dealer = self.redeals + 1, self.left_of(self.dealer)
        self.deal_hand()

    # Before the first trick

    def reveal(self, answers: Mapping[Seat, Move]) -> None:
        super().reveal(answers)
        self.go_on()

    def on_swap(self, seat: Seat, move: Move) -> None:
        self.say("@0 swap[s] {1} for {2}.", seat, SWAP_CARD, self.kitty.top)
        self.gather(self.kitty, self.hands[seat])
        self.move(SWAP_CARD, self.hands[seat], self.kitty, up=True)

    def on_keep(self, seat: Seat, move: Move) -> None:
        """Nothing is said, as only the holder had a choice."""

    def on_give(self, seat: Seat, move: Move) -> None:
        self.give(move.cards)
        self.go_on()

    def on_collect(self, seat: Seat, move: Move) -> None:
        self.collect()
        self.go_on()

    def on_call(self, seat: Seat, move: Move) -> None:
        self.call = move.value
        self.say("@0 call[s] {1}.", seat, CALL_NAMES[self.call])
        if self.options.end == "calls":
            self.calls_made = put(self.calls_made, seat, (*self.calls_made[seat], self.call))
        if self.call == MISERE:
            self.set_targets(self.options.needs[::-1])
        self.go_on()

    def on_discard(self, seat: Seat, move: Move) -> None:
        self.tell(seat, "@0 discard[s] {1}.", seat, move.cards)
        self.say("@0 discard[s] four cards.", seat, but=seat)
        self.move(move.cards, self.hands[seat], self.discards)
        if self.options.kitty_trick:
            self.say("The discards count as a trick.")
            self.count_trick(seat)
        self.go_on()

    def on_take(self, seat: Seat, move: Move) -> None:
        self.tell(self.dealer, "@0 take[s] the kitty: {1}.", self.dealer, self.kitty[:])
        self.say("@0 take[s] the kitty.", self.dealer, but=self.dealer)
        self.own_up()
        self.gather(self.kitty, self.hands[self.dealer])
        self.go_on()

    # The tricks

    def on_play(self, seat: Seat, move: Move) -> None:
        led, card, how = self.led, move.card, "play[s]"
        self.move(card, self.hands[seat], self.trick[seat])
        if led is None:
            how = "lead[s]"
        elif card.suit != led.suit:
            self.lacks(self.hands[seat], of_suit(led.suit))
            how = "trump[s] with" if card.suit == self.call else "throw[s] away"
        self.say(f"@0 {how} {{1}}.", seat, card)
        if all(self.trick):
            best = self.best_card()
            self.turn = next(pile.owner for pile in self.trick if best in pile)
            self.say("@0 take[s] the trick.", self.turn)
            self.count_trick(self.turn)
            self.pause("gather", 1.2)
        else:
            self.next_turn()

    def count_trick(self, seat: Seat) -> None:
        self.tricks = plus(self.tricks, seat)
        if self.tricks[seat] == self.targets[seat] + 1:
            self.went_over += (seat,)

    def on_gather(self, seat: Seat, move: Move) -> None:
        self.gather(self.last_trick, self.taken)
        for played, recalled in zip(self.trick, self.last_trick, strict=True):
            self.gather(played, recalled)
        self.leader = self.turn
        if not any(self.hands):
            self.score_hand()

    def score_hand(self) -> None:
        sign = -1 if self.call == MISERE else 1
        self.results = tuple(sign * (self.tricks[s] - self.targets[s]) for s in range(3))
        self.totals = tuple(self.totals[s] + self.results[s] for s in range(3))
        self.phase = "scored"
        for seat in self.around(self.dealer):
            self.say("@0 took {1 trick}: {2}.", seat, self.tricks[seat], signed(self.results[seat]))
        end, goal = self.options.end, self.options.goal
        measure = {"tricks": self.tricks, "over": self.results, "score": self.totals}.get(end, ())
        reached = [seat for seat, value in enumerate(measure) if value >= goal]
        last = 3 * len(CALLS) if end == "calls" else self.options.max_hands
        if reached and end != "score":
            winners = leaders(self.totals, reached)
            how = words("@0 win[s] with {1 trick} in one hand.", winners, self.tricks[winners[0]])
            self.finish(winners, how if len(winners) == 1 else "")
        elif (
            reached
            or self.round >= last
            or (end == "spread" and max(map(abs, self.totals)) >= goal)
        ):
            self.finish(leaders(self.totals))
        else:
            self.hold("deal", sheet=True)
