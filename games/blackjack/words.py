"""What the blackjack table says."""

from __future__ import annotations

from cardtable.rules import ACE, BACK, Move, Seat, Sheet, Words, Zone, words

from .table import LEAST_BET, MOST_BET, Table
from .totals import is_natural, total

_WHY_NOT = {
    "double": "Doubling takes two cards that the rules allow, and the chips to match your bet.",
    "split": "Splitting takes two cards of one value, a spare box and the chips to match your bet.",
    "surrender": "Where it is allowed, surrender must be the first thing you do with a hand.",
    "bet": f"Bet an even amount from {LEAST_BET} to {MOST_BET} that you can cover.",
}


class Patter(Table):
    def prompt(self, seat: Seat) -> Words:
        if self.phase == "bet":
            return "Place your bet."
        if self.phase == "insure":
            return "The dealer shows an ace. Insurance pays 2 to 1 against a natural."
        count = str(total(self.in_play()))
        if not self.against_house():
            return f"You have {count}. Hit or stand?"
        which = f"Hand {self.active + 1} is" if len(self.bets[seat]) > 1 else "You have"
        return words("{0} {1} against the dealer's {2}.", which, count, self.house[0])

    def label(self, move: Move) -> Words:
        if move.verb == "insure" and self.bets[self.turn]:
            return f"Insure for {self.bets[self.turn][0] // 2}"
        return "No insurance" if move.verb == "decline" else super().label(move)

    def why_not(self, seat: Seat, move: Move) -> Words:
        return _WHY_NOT.get(move.verb, "") if self.against_house() else "You can hit or stand."

    def status(self) -> Words:
        rules = self.options
        if self.against_house():
            return f"Round {self.round} of {rules.rounds}"
        goal = f"{rules.stake} a hand" if rules.stake else f"first to {rules.wins_needed}"
        return f"Hand {self.round} of {rules.rounds} · {goal}"

    def standing(self, seat: Seat) -> Words:
        if self.against_house():
            out = self.chips[seat] < LEAST_BET and not self.bets[seat]
            return "out" if out else words("{0 chip}", self.chips[seat])
        tally = "{0 chip}" if self.options.stake else "{0 win}"
        return words(tally + " · dealer" * (seat == self.dealer), self.score(seat))

    def terms(self, seat: Seat) -> list[Words]:
        """What is printed on the felt."""
        soft_17 = "hits" if self.options.hit_soft_17 else "stands on"
        return [f"A natural pays {self.options.natural_pays}", "", f"Dealer {soft_17} soft 17"]

    def house_note(self, hand: Zone) -> Words:
        if BACK in hand:
            return f"Dealer shows {'an ace' if hand[0].rank == ACE else total(hand[:1])}"
        return f"Dealer: {_called(hand, split=False)}" if hand else "Dealer"

    def hand_note(self, hand: Zone) -> list[Words]:
        seat, number = hand.owner, hand.number
        gain = self.gains[seat][number] if self.gains[seat] else None
        if not self.against_house():
            count = f"{len(hand)} cards" if BACK in hand else str(total(hand))
            result = (
                "" if gain is None else " · " + ("wins" if gain > 0 else "loses" if gain else "tie")
            )
            return [count + result]
        if not self.bets[seat]:
            return ["", ""]
        split = len(self.bets[seat]) > 1
        playing = split and self.phase == "play" and hand is self.in_play()
        money = _money(self.bets[seat][number], self.insured[seat], gain)
        return ["▶ " * playing + _called(hand, split=split), money]

    def sheet(self) -> Sheet:
        start, seats = self.options.starting_chips, range(self.seats)
        if not (self.against_house() or self.options.stake):
            return Sheet(
                "Score", ("", "Hands won"), [(words("@0", s), self.wins[s]) for s in seats]
            )
        rows = [
            (words("@0", seat), chips, "even" if chips == start else f"{chips - start:+}")
            for seat, chips in enumerate(self.chips)
        ]
        played = words(
            "After {0 round}." if self.against_house() else "After {0 hand}.", self.round
        )
        return Sheet("Chips", ("", "Chips", "Change"), rows, [played])


def _called(hand: Zone, *, split: bool) -> str:
    count = total(hand)
    if is_natural(hand) and not split:
        return "natural"
    return f"bust {count}" if count.points > 21 else str(count) if hand else ""


def _money(bet: int, premium: int, gain: int | None) -> str:
    """A premium is still on the table at the settling only when it has won."""
    if gain is None:
        return f"bet {bet} + {premium}" if premium else f"bet {bet}"
    if premium:
        net = gain + 2 * premium
        return f"insured: {net:+}" if net else "insured: even"
    return f"won {gain}" if gain > 0 else f"lost {-gain}" if gain else "push"
