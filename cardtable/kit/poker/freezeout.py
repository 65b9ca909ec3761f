"""A poker match with no rebuys: play until one seat has every chip, or the hands run out."""

from __future__ import annotations

from typing import Protocol, Self, TypeVar

from cardtable.kit.options import option
from cardtable.kit.poker.game import Poker
from cardtable.rules import Move, Seat, Sheet, Words, leaders, per_seat, put, words

__all__ = ["Freezeout", "max_hands_option", "show_all_option"]


def max_hands_option(default: int) -> int:
    """The `max_hands` of a match's house rules."""
    meaning = "After this many hands, whoever has won the most chips wins."
    return option(default, meaning, 1, 1000, label="Stop after", unit="hands")


def show_all_option() -> bool:
    """The `show_all` of a match's house rules."""
    return option(
        False,
        "Beaten hands are turned over at a showdown too.",
        label="Beaten hands",
        words={False: "may stay hidden", True: "are shown too"},
    )


class MatchRules(Protocol):
    """The options that every such match has."""

    @property
    def starting_chips(self) -> int:
        """The chips that each seat starts with."""

    @property
    def max_hands(self) -> int:
        """The most hands in the match."""

    @property
    def show_all(self) -> bool:
        """Whether beaten hands are shown too."""


RulesT = TypeVar("RulesT", bound=MatchRules)


class Freezeout(Poker[RulesT]):
    """A match whose options include `starting_chips`, `max_hands` and `show_all`."""

    exits = per_seat((0, 0))
    """The hand that each seat went out on, and the chips that it brought to it."""

    def setup(self) -> None:
        """Give out the chips, draw for the button and deal."""
        self.stacks = (self.options.starting_chips,) * self.seats
        self.button = self.roll(self.seats)
        self.start_hand()

    def shows_all(self) -> bool:
        """As the `show_all` option says."""
        return self.options.show_all

    def hand_over(self) -> None:
        """Put out whoever has no chips, then deal again or end the match."""
        for seat in self.shown:
            if not self.stacks[seat]:
                self.exits = put(self.exits, seat, (self.hand_number, self.brought[seat]))
                self.say("@0 [is|are] out.", seat)
        self.deal_again(last=self.stacks.count(0) == self.seats - 1)

    def deal_again(self, *, last: bool) -> None:
        """Let everyone look, then deal, unless this hand was the `last` or the hands run out."""
        if last or self.hand_number >= self.options.max_hands:
            self.hold("cash_up")
        elif self.shown and any(self.brought[seat] for seat in self.people):
            self.hold("deal")
        else:
            self.pause("deal", 3.0 if self.shown else 1.8)

    def on_cash_up(self, seat: Seat, move: Move) -> None:
        """End the match: the biggest stack wins."""
        self.finish(leaders(self.stacks))

    def place(self, seat: Seat) -> int:
        """Chips rank first; then whoever lasted longer; then whoever had more to lose."""
        records = list(zip(self.stacks, self.exits, strict=True))
        return 1 + sum(record > records[seat] for record in records)

    def final_merit(self, seat: Seat) -> int:
        """Those who are out all have no chips, so it goes by place."""
        return -self.place(seat)

    def status(self) -> Words:
        """The hand's number and its stakes, and the last hand's number once that is in sight."""
        last = self.options.max_hands
        hand = f"Hand {self.hand_number}" + (f" of {last}" if last - self.hand_number < 30 else "")
        # At a hosted table with company, nobody may skip.
        watching = len(self.people) == 1 and not self.brought[self.people[0]]
        ending = self.interlude is not None and self.interlude.move.verb == "cash_up"
        if watching and not self.over and not ending:
            return f"{hand} · Enter skips to the result"
        return f"{hand} · {self.stakes().in_words(self.small_blind(), self.big_blind_ante())}"

    def score(self, seat: Seat) -> int:
        """A seat's chips."""
        return self.stacks[seat]

    def hand_figures(self, seat: Seat, dealt: Self) -> dict[str, float]:
        if not self.brought[seat]:
            return {}
        stakes, gain = dealt.stakes(), self.stacks[seat] - self.brought[seat]
        name = "Big blinds in 100 hands" if stakes.blinds else "Bets won in 100 hands"
        return {name: 100 * gain / stakes.unit}

    def sheet(self) -> Sheet:
        """Each seat's place, chips and gain."""
        rows = [
            (
                self.place(seat),
                words("@0", seat),
                self.stacks[seat],
                f"{self.stacks[seat] - self.options.starting_chips:+}",
                f"out on hand {self.exits[seat][0]}" if self.exits[seat][0] else "",
            )
            for seat in sorted(range(self.seats), key=self.place)
        ]
        return Sheet(words("After {0 hand}", self.hand_number), ("", "", "Chips", "Net", ""), rows)
