"""Blackjack against the house: bet, insure, play each hand, and settle with the dealer."""

from __future__ import annotations

from collections.abc import Iterator

from cardtable.rules import ACE, PACK, Amount, Move, Seat, Zone, leaders, of_rank, plus, put, words

from .table import LEAST_BET, MOST_BET, Table
from .totals import dealer_hits, is_natural, may_double, natural_prize, pips, total

HIT, STAND, DOUBLE, SPLIT = Move("hit"), Move("stand"), Move("double"), Move("split")
SURRENDER, INSURE, DECLINE = Move("surrender"), Move("insure"), Move("decline")
TENS = tuple(card for card in PACK if card.rank >= 10)


class House(Table):
    def open_shoe(self) -> None:
        self.deal(self.stock, self.spare, len(PACK))
        self.shuffle(self.stock)
        self.take_bets()

    def take_bets(self) -> None:
        self.round, self.phase = self.round + 1, "bet"
        self.turn = self.solvent()[0]

    def solvent(self) -> list[Seat]:
        return [seat for seat in range(self.seats) if self.chips[seat] >= LEAST_BET]

    def house_moves(self, seat: Seat) -> Iterator[Move]:
        if self.phase == "bet":
            most, last = min(MOST_BET, self.chips[seat] // 2 * 2), self.last_bet[seat]
            marks = [(f"Same {last}", last)] * (LEAST_BET < last < most)
            marks += [(str(size), size) for size in (20, 50, 100) if last != size < most]
            yield Move("bet", value=Amount(LEAST_BET, most, 2, (*marks, ("Most", most))))
        elif self.phase == "insure":
            yield from (DECLINE, INSURE)
        elif self.is_split_ace():
            yield from (STAND, SPLIT)
        else:
            hand, split = self.in_play(), len(self.bets[seat]) > 1
            yield from (HIT, STAND)
            if self.can_match_bet() and may_double(total(hand), self.options, split=split):
                yield DOUBLE
            if self.can_split():
                yield SPLIT
            if self.options.surrender and len(hand) == 2 and not split:
                yield SURRENDER

    def can_match_bet(self) -> bool:
        bet = self.bets[self.turn][self.active]
        return len(self.in_play()) == 2 and self.chips[self.turn] >= bet

    def is_split_ace(self) -> bool:
        return len(self.bets[self.turn]) > 1 and self.in_play()[0].rank == ACE

    def can_split(self) -> bool:
        return (
            self.can_match_bet()
            and len(set(pips(self.in_play()))) == 1
            and len(self.bets[self.turn]) < self.options.max_hands
            and (self.options.resplit_aces or not self.is_split_ace())
        )

    def draw(self, hand: Zone, *, up: bool = True) -> None:
        if not self.stock:
            self.say(
                "The shoe is empty: {0} in.", "the discards go" if self.discards else "a pack goes"
            )
            self.gather(self.discards or self.spare, self.stock)
            self.shuffle(self.stock)
        self.deal(self.stock, hand, up=up)

    # Before the play

    def on_bet(self, seat: Seat, move: Move) -> None:
        self.say("@0 bet[s] {1}.", seat, move.value)
        self.last_bet = put(self.last_bet, seat, move.value)
        self.open_hand(seat, move.value)
        if later := [other for other in self.solvent() if other > seat]:
            self.turn = later[0]
            return
        for up in (True, False):
            for player in self.bettors():
                self.draw(self.hands[player][0])
            self.draw(self.house, up=up)
        self.say("The dealer shows {0}.", self.house[0])
        self.offer_insurance(0)

    def open_hand(self, seat: Seat, bet: int) -> None:
        self.chips = plus(self.chips, seat, -bet)
        self.bets = put(self.bets, seat, (*self.bets[seat], bet))
        self.gains = put(self.gains, seat, (*self.gains[seat], None))

    def bettors(self) -> list[Seat]:
        return [seat for seat in range(self.seats) if self.bets[seat]]

    def offer_insurance(self, first: Seat) -> None:
        if self.options.insurance and self.house[0].rank == ACE:
            for seat in self.bettors():
                if seat >= first and self.chips[seat] >= self.bets[seat][0] // 2:
                    self.phase, self.turn = "insure", seat
                    return
        if pips(self.house)[0] in (1, 10):
            self.pause("peek", 0.8)
        else:
            self.begin_play()

    def on_insure(self, seat: Seat, move: Move) -> None:
        premium = self.bets[seat][0] // 2
        self.say("@0 insure[s] for {1}.", seat, premium)
        self.chips, self.insured = (
            plus(self.chips, seat, -premium),
            put(self.insured, seat, premium),
        )
        self.offer_insurance(seat + 1)

    def on_decline(self, seat: Seat, move: Move) -> None:
        self.say("@0 take[s] no insurance.", seat)
        self.offer_insurance(seat + 1)

    def on_peek(self, seat: Seat, move: Move) -> None:
        insurers = tuple(player for player in self.bettors() if self.insured[player])
        if not is_natural(self.house):
            self.say("The dealer peeks: no natural.")
            if insurers:
                self.say("@0 lose[s] the insurance.", insurers)
            self.lacks(self.house, TENS if self.house[0].rank == ACE else of_rank(ACE), at=[1])
            self.begin_play()
            return
        self.turn_up(self.house)
        self.say("The dealer has a natural.")
        for player in insurers:
            self.say("@0's insurance wins {1}.", player, 2 * self.insured[player])
            self.chips = plus(self.chips, player, 3 * self.insured[player])
        for player in self.bettors():
            self.settle(
                player, 0, 0 if is_natural(self.hands[player][0]) else -self.bets[player][0]
            )
        self.end_round()

    def begin_play(self) -> None:
        self.phase, self.insured = "play", (0,) * self.seats
        for seat in self.bettors():
            if is_natural(self.hands[seat][0]):
                self.say("@0 [has|have] a natural.", seat)
                self.settle(seat, 0, natural_prize(self.bets[seat][0], self.options))
        self.turn, self.active = 0, -1
        self.next_hand()

    # The players' hands

    def unsettled(self) -> list[tuple[Seat, int]]:
        gains = enumerate(self.gains)
        return [(seat, n) for seat, each in gains for n, gain in enumerate(each) if gain is None]

    def next_hand(self) -> None:
        later = [place for place in self.unsettled() if place > (self.turn, self.active)]
        if not later:
            self.phase, self.active = "done", 0
            self.pause("turn_over", 0.8)
            return
        self.turn, self.active = later[0]
        if len(self.in_play()) == 1:
            self.pause("second_card", 0.6)

    def hit(self, seat: Seat, how: str, *, last: bool = False) -> None:
        hand = self.in_play()
        self.draw(hand)
        count = total(hand)
        self.say(f"@0 {how} {{1}}: {{2}}.", seat, hand.top, str(count))
        if count.points > 21:
            self.say("Bust!")
            self.settle(seat, self.active, -self.bets[seat][self.active])
        if last or count.points >= 21 or (self.is_split_ace() and not self.can_split()):
            self.next_hand()

    def on_double(self, seat: Seat, move: Move) -> None:
        bet = self.bets[seat][self.active]
        self.chips = plus(self.chips, seat, -bet)
        self.bets = put(self.bets, seat, plus(self.bets[seat], self.active, bet))
        self.hit(seat, "double[s] and get[s]", last=True)

    def on_split(self, seat: Seat, move: Move) -> None:
        hand = self.in_play()
        self.say("@0 split[s] {1}.", seat, list(hand))
        self.take(hand, 1, self.hands[seat][len(self.bets[seat])], up=True)
        self.open_hand(seat, self.bets[seat][self.active])
        self.pause("second_card", 0.6)

    def on_second_card(self, seat: Seat, move: Move) -> None:
        self.hit(self.turn, "[is|are] dealt")

    def on_surrender(self, seat: Seat, move: Move) -> None:
        self.say("@0 surrender[s].", seat)
        self.settle(seat, 0, -self.bets[seat][0] // 2)
        self.next_hand()

    # The dealer's hand

    def on_turn_over(self, seat: Seat, move: Move) -> None:
        self.turn_up(self.house)
        self.dealer_goes_on("turns over")

    def on_dealer_card(self, seat: Seat, move: Move) -> None:
        self.draw(self.house)
        self.dealer_goes_on("draws")

    def dealer_goes_on(self, how: str) -> None:
        count, waiting = total(self.house), self.unsettled()
        bust = ", bust" * (count.points > 21)
        self.say("The dealer {0} {1}: {2}{3}.", how, self.house.top, str(count), bust)
        if waiting and dealer_hits(count, self.options.hit_soft_17):
            self.pause("dealer_card")
            return
        for seat, number in waiting:
            lead = 1 if bust else total(self.hands[seat][number]).points - count.points
            self.settle(seat, number, self.bets[seat][number] * ((lead > 0) - (lead < 0)))
        self.end_round()

    def settle(self, seat: Seat, number: int, gain: int) -> None:
        outcome = "win[s] {1}" if gain > 0 else "lose[s] {1}" if gain else "push[es]"
        self.say(f"@0 {outcome}.", seat, abs(gain))
        self.chips = plus(self.chips, seat, self.bets[seat][number] + gain)
        self.gains = put(self.gains, seat, put(self.gains[seat], number, gain))

    def end_round(self) -> None:
        self.phase = "done"
        if broke := tuple(seat for seat in self.bettors() if self.chips[seat] < LEAST_BET):
            self.say("@0 [is|are] out of chips.", broke)
        if any(seat in self.people for seat in self.bettors()):
            self.hold("clear")
        else:
            self.pause("clear", 1.5)

    def on_clear(self, seat: Seat, move: Move) -> None:
        if self.round == self.options.rounds or not self.solvent():
            self.cash_up()
            return
        self.gather([self.house, *(hand for each in self.hands for hand in each)], self.discards)
        self.bets = self.gains = ((),) * self.seats
        self.insured = (0,) * self.seats
        if 4 * len(self.stock) <= len(PACK) * self.options.decks or not self.spare:
            self.say("The dealer shuffles the shoe.")
            self.gather(self.discards, self.stock)
            if not self.spare:
                self.move(PACK, self.stock, self.spare, shown=True)
            self.shuffle(self.stock)
        self.take_bets()

    def cash_up(self) -> None:
        gain = self.chips[0] - self.options.starting_chips
        if self.seats > 1:
            richest = leaders(self.chips)
            result = "@0 share the win, on {1 chip}." if richest[1:] else "@0 win[s] with {1 chip}."
            self.finish(richest, words(result, richest, max(self.chips)))
        elif gain > 0:
            self.finish(0, words("@0 beat[s] the house by {1 chip}.", 0, gain))
        else:
            self.finish((), words("The house wins by {0 chip}.", -gain) if gain else "All square.")
