"""What a Sergeant Major table says."""

from __future__ import annotations

from cardtable.kit.tricks import by_suit
from cardtable.rules import (
    SUIT_GLYPHS,
    SUIT_NAMES,
    SUITS,
    Card,
    Move,
    Seat,
    Sheet,
    Words,
    Zone,
    words,
)

from .state import MISERE, NO_TRUMPS, SWAP_CARD, State

CALL_NAMES = {suit: f"{SUIT_NAMES[suit]} {SUIT_GLYPHS[suit]}" for suit in SUITS}
CALL_NAMES |= {NO_TRUMPS: "no trumps", MISERE: "misere"}
_CALL_SIGNS = SUIT_GLYPHS | {NO_TRUMPS: "NT", MISERE: "mis"}
_ROLES = ("dealer", "eldest", "middle")
_GOALS = {
    "tricks": "{goal} tricks win",
    "over": "{goal} over target wins",
    "score": "first to +{goal}",
    "spread": "ends at +{goal} or -{goal}",
    "calls": "best total wins",
}


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


class Spoken(State):
    def arrange(self, hand: Zone) -> list[list[Card]]:
        return by_suit(hand, self.strength)

    def prompt(self, seat: Seat) -> Words:
        if self.phase == "play":
            if self.led is None:
                return "Lead any card."
            suit = SUIT_NAMES[self.led.suit]
            if any(card.suit == self.led.suit for card in self.hands[seat]):
                return f"Follow suit: play one of your {suit}."
            return f"You have no {suit}, so play any card."
        if self.phase == "give":
            _, receiver, count = self.trades[self.gifts_made]
            return words("Pick {0 card} to give @1. Low ones are best.", count, receiver)
        if self.phase == "discard":
            then = "; then you take the kitty" * bool(self.kitty)
            return f"Pick four cards to discard{then}."
        if self.phase == "swap":
            if SWAP_CARD in self.hands[seat]:
                return words("You may swap {0} for {1}.", SWAP_CARD, self.kitty[:])
            return words("You do not hold {0}, so you cannot swap.", SWAP_CARD)
        if self.phase == "bid":
            return "Bid for the deal, or pass." if self.may_pass() else "This time you must bid."
        return (
            "Make a call that you have not used." if self.options.end == "calls" else "Name trumps."
        )

    def label(self, move: Move) -> Words:
        if move.verb == "call" and move.value:
            return CALL_NAMES[move.value].capitalize()
        if move.verb == "keep":
            return "Keep my hand"
        if move.cards:
            named = move.cards if len(move.cards) <= 6 else f"{len(move.cards)} cards"
            return words("{0} {1}", move.verb.capitalize(), named)
        return super().label(move)

    def why_not(self, seat: Seat, move: Move) -> Words:
        if self.phase == "play" and self.led and move.cards and move.card.suit != self.led.suit:
            return f"You must follow suit: you still hold {SUIT_NAMES[self.led.suit]}."
        return self.prompt(seat)

    def status(self) -> Words:
        goal = _GOALS[self.options.end].format(goal=self.options.goal)
        last = 18 if self.options.end == "calls" else self.options.max_hands
        return f"Hand {self.round} of {last} · {goal}"

    def total(self, seat: Seat) -> Words:
        total = self.totals[seat]
        return signed(total) + (" chip" if abs(total) == 1 else " chips") * self.options.stakes

    def role(self, seat: Seat) -> str:
        return _ROLES[(seat - self.dealer) % 3]

    def standing(self, seat: Seat) -> Words:
        if self.phase == "bid":
            bid = f"bid {self.bid}" * (self.bid > 0 and seat == self.bidder)
            return "passed" if seat in self.passed else bid
        return words("{0} · {1}", self.role(seat), self.total(seat))

    def progress(self, seat: Seat) -> list[Words]:
        """Tricks against the target, or cards owed; then any calls left."""
        taken, target = self.tricks[seat], self.targets[seat]
        marks = "●" * min(taken, target) + "○" * (target - taken) + "+" * (taken - target)
        line = f"{taken}/{target} {'allowed' if self.call == MISERE else 'tricks'} {marks}"
        pending = self.trades[self.trades_done :]
        for side, verb in enumerate(("gives", "owes")):
            if count := sum(trade[2] for trade in pending if trade[side] == seat):
                line = f"{taken}/{target} tricks · {verb} {count} card{'s' * (count != 1)}"
        signs = " ".join(_CALL_SIGNS[call] for call in self.open_calls(seat))
        calls = [f"calls left: {signs or 'none'}"] * (self.options.end == "calls")
        return [" " if self.phase == "bid" else line.rstrip(), *calls]

    def contract(self, seat: Seat) -> list[Words]:
        if self.call == MISERE:
            return ["Misere", "avoid tricks"]
        return ["Trumps", "none" if self.call == NO_TRUMPS else CALL_NAMES[self.call]]

    def in_play(self, seat: Seat) -> bool:
        return self.phase in ("play", "scored")

    def laid_out(self, seat: Seat) -> list[Zone]:
        """Before the first trick: the cards being traded, or else the kitty."""
        trading = [pile for pile in (*self.given, *self.returned) if pile]
        return trading or [self.kitty]

    def laid_out_note(self, pile: Zone) -> Words:
        if pile is self.kitty:
            return "no kitty" if self.options.kitty == "none" else "kitty"
        traders = self.trades[pile.number][:2]
        return words("@0 to @1", *(traders if pile.place.family == "given" else traders[::-1]))

    def explanation(self, seat: Seat) -> Words | list[Words]:
        """What is going on before the first trick, and why."""
        if self.phase == "give":
            giver, receiver, count = self.trades[self.gifts_made]
            why = "Last hand @0 [was|were] {1} up and @2 {3} down, so @0 give[s] any {4 card}."
            return [
                words(why, giver, self.results[giver], receiver, -self.results[receiver], count),
                words("For each, @0 must return the highest held in that suit.", receiver),
            ]
        if self.phase == "return":
            back = tuple(dict.fromkeys(self.trades[number][1] for number in self.open_trades()))
            text = "For each card given, @0 return[s] the highest held in its suit."
            return [words(text, back), "That may be the very card given."]
        if self.phase == "swap":
            return words("Whoever holds {0} may swap it for this card.", SWAP_CARD)
        if self.phase == "bid":
            return "The highest bidder becomes the dealer, and needs that many tricks."
        calling = "make[s] the call" if self.options.end == "calls" else "name[s] trumps"
        doing = {"call": calling, "discard": "discard[s] four cards"}
        return words(f"As dealer, @0 {doing.get(self.phase, 'take[s] the kitty')}.", self.dealer)

    def trick_note(self, pile: Zone) -> Words:
        if all(self.trick) and pile.owner == self.turn:
            return "wins"
        return "led" if pile and pile.owner == self.leader else ""

    def recall_note(self, pile: Zone) -> Words:
        return words("@0", pile.owner)

    def lit(self) -> list[Card]:
        return [self.best_card()] if all(self.trick) else []

    def score(self, seat: Seat) -> int:
        return self.totals[seat]

    def sheet(self) -> Sheet:
        rows = [
            (
                words("@0", s),
                self.role(s),
                self.tricks[s],
                self.targets[s],
                signed(self.results[s]),
                self.total(s),
            )
            for s in self.around(self.dealer)
        ]
        heads = ("", "", "Tricks", "Limit" if self.call == MISERE else "Target", "Hand", "Total")
        up, down = (tuple(s for s in range(3) if self.results[s] * sign > 0) for sign in (1, -1))
        trading = bool(up) and not self.over and self.options.exchange != "off"
        notes = [words("Next hand, @0 trade[s] for @1's best cards.", up, down)] * trading
        return Sheet(f"Hand {self.round}", heads, rows, notes)
