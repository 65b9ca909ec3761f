"""What a poker table says: prompts, refusals, pots, and the notes beside each seat."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cardtable.kit import poker, pots
from cardtable.kit.betting import OptionsT
from cardtable.kit.showdown import Showdown
from cardtable.rules import BACK, Amount, Card, Move, Seat, Words, Zone, words


class PokerTable(Showdown[OptionsT]):
    """A hand of poker with its wording."""

    tempo = 0.8

    def prompt(self, seat: Seat) -> Words:
        owed, offer = self.owed(seat), self.bet_moves(seat)[1]
        stay = f"Call {owed} to play for {self.pot + owed}" if owed else "Check"
        if offer.value is None:
            return f"{stay}, or fold."
        size = offer.value
        size = f"{size.low}–{size.high}" if isinstance(size, Amount) else size
        more = f"raise to {size}" if self.high else f"bet {size}"
        return f"{stay}, {more}, or fold." if owed else f"{stay}, or {more}."

    def label(self, move: Move) -> Words:
        if move.verb == "call":
            text = f"Call {self.owed(self.turn)}"
        elif move.verb in ("bet", "raise") and isinstance(move.value, int):
            text = f"Raise to {move.value}" if move.verb == "raise" else f"Bet {move.value}"
        else:
            return super().label(move)
        return f"{text}, all in" if self.is_all_in(self.turn, move) else text

    def is_all_in(self, seat: Seat, move: Move) -> bool:
        """Whether a move takes the seat's last chip."""
        if move.verb == "call":
            return self.owed(seat) == self.stacks[seat]
        return move.verb in ("bet", "raise") and move.value == self.bets[seat] + self.stacks[seat]

    def costly(self, seat: Seat, move: Move) -> bool:
        return self.is_all_in(seat, move) or (move.verb == "fold" and not self.owed(seat))

    def why_not(self, seat: Seat, move: Move) -> Words:
        owed, offer = self.owed(seat), self.bet_moves(seat)[1]
        if move.verb == "check" and owed:
            return f"You cannot check: it is {owed} to call."
        if move.verb == "call" and not owed:
            return "There is nothing to call, so you can check."
        if move.verb not in ("bet", "raise"):
            return self.prompt(seat)
        if offer.value is None:
            return self.why_no_raise(seat)
        does = "Raise to" if self.high else "Bet"
        if isinstance(offer.value, Amount):
            return f"{does} a whole number from {offer.value.low} to {offer.value.high}."
        return f"{does} exactly {offer.value}."

    def why_no_raise(self, seat: Seat) -> Words:
        """Why the seat on turn cannot put in more than a call."""
        if self.owed(seat) == self.stacks[seat]:
            return "A call takes all your chips, so you cannot raise."
        if len(self.able()) == 1:
            return "Everyone else is all in, so you can only call or fold."
        if self.bets_left == 0:
            return "This round has had all its raises. Call or fold."
        return "That all-in was less than a full raise, so you can only call or fold."

    def standing(self, seat: Seat) -> Words:
        if self.stacks[seat]:
            return str(self.stacks[seat])
        return "all in" if seat in self.live and not self.awards else "out"

    def lit(self) -> Iterable[Card]:
        winners = self.awards[0][1] if self.awards and self.shown else ()
        return [card for seat in winners for card in poker.best_five(self.playing_cards(seat))]

    def held(self, seat: Seat) -> Zone | None:
        """A seat's cards, until they are folded or mucked."""
        mucked = self.awards and self.shown and seat not in self.shown
        return self.hands[seat] if seat in self.live and not mucked else None

    def holding(self, seat: Seat) -> Words:
        """The name of the viewer's own hand."""
        if not self.hands[seat] or BACK in self.hands[seat]:
            return ""
        return poker.hand_name(self.strength(seat)).capitalize()

    def seat_notes(self, seat: Seat) -> list[Words]:
        """Three short lines: a seat's marks, its last action and its chips in front."""
        if not self.brought[seat]:
            return []
        marks = self.marks_of(seat)
        if seat == self.button:
            marks = ["D", *marks] if marks else ["dealer"]
        lines: list[Words] = [" ".join(marks), self.last_action(seat)]
        if self.awards and seat in self.shown:
            lines = [poker.CATEGORIES[poker.category(self.strength(seat))]]
        won = pots.share([pots.Pot(*award) for award in self.awards], self.seats)[seat]
        if won or self.bets[seat]:
            lines.append(words("+{0}" if won else "{0}", won or self.bets[seat]))
        return lines

    def marks_of(self, seat: Seat) -> list[str]:
        """What to note of a seat, besides the button."""
        blind = seat in self.blinds and not self.street
        return [("SB", "BB")[self.blinds.index(seat)]] if blind else []

    def last_action(self, seat: Seat) -> str:
        """What a seat last did in this round."""
        if self.held(seat) is None:
            return "mucked" if seat in self.live else "folded"
        own = [action[3] for action in self.actions if action[:2] == (self.street, seat)]
        return f"{own[-1]}s" if own else ""

    def pot_notes(self, seat: Seat) -> list[Words]:
        """The main pot and each side pot, with any bets counted in."""
        chips = [amount for amount, _ in self.awards] or self.pots_so_far()
        if len(chips) == 1:
            return [words("Pot {0}", chips[0])]
        side = "Side pot {0}" if len(chips) <= 3 else "Side {0}"
        return [words(side if at else "Main pot {0}", each) for at, each in enumerate(chips)]

    def pots_so_far(self) -> Sequence[int]:
        """The pot is cut at an all-in only once two others have put in more."""
        second, most = sorted(self.put_in)[-2:]
        all_in = {self.put_in[seat] for seat in self.live if not self.stacks[seat]}
        chips = pots.layers(self.put_in, [*sorted(n for n in all_in if n < second), most])
        return [chips[0] + self.carried, *chips[1:]]

    def outcome(self, seat: Seat) -> Words:
        """Who won the main pot, once the hand is over."""
        if not self.awards:
            return ""
        if self.shown:
            return self.award(self.awards, 0)
        return words("@0 win[s] {1} without a showdown.", self.live[0], self.awards[0][0])
