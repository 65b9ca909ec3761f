"""What every poker game does with a hand: the button, the betting, the showdown and the payout."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from operator import add
from typing import TypeVar

from cardtable.kit.poker import betting, equity, outs, pots, ranking
from cardtable.kit.poker.betting import CALL, CHECK, FOLD, NO_HABITS, Action, Stakes
from cardtable.rules import (
    BACK,
    Amount,
    Card,
    Game,
    Move,
    Seat,
    Timer,
    Words,
    Zone,
    field,
    hands,
    per_seat,
    plus,
    put,
    words,
)

__all__ = ["Poker"]

OptionsT = TypeVar("OptionsT")

_MARKS = {"SB": "small blind", "BB": "big blind", "pat": "stands pat"}
_GATHER, _GATHER_SLOWLY = (Timer(Move("gather"), seconds, "pause") for seconds in (0.8, 1.5))


class Poker(Game[OptionsT]):
    """Hands of poker. Write `stakes`, `deal_cards`, `next_street` and `hand_over`."""

    tempo = 0.8
    private_hands = True

    hands = hands()

    stacks = per_seat(0)
    bets = per_seat(0)
    put_in = per_seat(0)
    """Each seat's chips in this hand, its present bet included."""
    carried = field(0)
    """Chips in the main pot that are nobody's stake: a pot left over, or the big blind's ante."""
    live: tuple[Seat, ...] = field(())
    """Who has not folded, clockwise from the button's left."""
    queue: tuple[Seat, ...] = field(())
    """Who has yet to act, in order."""
    unheard = field(0)
    """How many at the head of the queue have had no turn in this round."""
    street = field(0)
    high = field(0)
    """The bet to match."""
    full = field(0)
    """The last bet that counted as a full one."""
    increment = field(0)
    bets_left: int | None = field(None)
    """Full bets and raises still allowed in this round. None is no-limit."""
    actions: tuple[Action, ...] = field(())
    habits = per_seat(NO_HABITS)
    """How often each seat has used each verb on each footing, as anyone watching could count."""
    hand_number = field(0)
    button = field(0)
    blinds: tuple[Seat, ...] = field(())
    """The small and the big blind's seats. A dead small blind, like a dead button, is not live."""
    brought = per_seat(0)
    """The stacks as this hand began."""
    shown: tuple[Seat, ...] = field(())
    awards: tuple[tuple[int, tuple[Seat, ...]], ...] = field(())
    """Each pot with its winners, once the hand is over."""

    # What a poker game writes

    def stakes(self) -> Stakes:
        """The stakes of the present hand."""
        raise NotImplementedError

    def deal_cards(self) -> None:
        """Deal from the shuffled stock, before the first round of betting."""
        raise NotImplementedError

    def next_street(self) -> None:
        """Go on from a finished round of betting, to `later_round` or in the end `show_down`."""
        raise NotImplementedError

    def hand_over(self) -> None:
        """The pots are paid, or carried over."""
        raise NotImplementedError

    def shared_cards(self) -> Sequence[Card]:
        """The cards that count in every seat's hand."""
        return ()

    def shows_all(self) -> bool:
        """Whether beaten hands are shown too."""
        return False

    def small_blind(self) -> int:
        """The small blind of the present hand."""
        return self.stakes().unit // 2

    def big_blind_ante(self) -> int:
        """What the big blind antes for the whole table. The `ante` of the stakes is everyone's."""
        return 0

    def has_dead_button(self) -> bool:
        """Whether the big blind moves one player at a time, though the button may find nobody."""
        return False

    # How things stand

    @property
    def pot(self) -> int:
        """Every chip at stake, bets included."""
        return sum(self.put_in) + self.carried

    def owed(self, seat: Seat) -> int:
        """What a call would cost."""
        return min(self.high - self.bets[seat], self.stacks[seat])

    def _with_chips(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """Those of these seats that have chips left."""
        return tuple([seat for seat in seats if self.stacks[seat]])

    def is_contested(self) -> bool:
        """Whether two or more live seats have chips left to bet."""
        return len(self._with_chips(self.live)) > 1

    def footing(self, seat: Seat) -> int:
        """How far into the hand a seat's next turn is."""
        return betting.footing_after(self.actions, self.street, seat)

    def playing_cards(self, seat: Seat) -> Sequence[Card]:
        """All the cards that a seat makes its hand from."""
        return [*self.shared_cards(), *self.hands[seat]]

    def strength(self, seat: Seat) -> ranking.HandStrength:
        """How good a seat's hand is, as far as it can be seen."""
        return ranking.strength(self.playing_cards(seat))

    def equities(self) -> dict[Seat, equity.Equity]:
        """Each live seat's share of the main pot, while hands are face up with cards to come."""
        board = tuple(self.shared_cards())
        if not self.shown or self.awards or len(board) == 5:
            return {}
        shares = equity.equities(tuple([tuple(self.hands[seat]) for seat in self.live]), board)
        return dict(zip(self.live, shares, strict=True))

    # Starting a hand

    def on_deal(self, seat: Seat, move: Move) -> None:
        """Start the next hand."""
        self.start_hand()

    def start_hand(self) -> None:
        """Move the button, shuffle, deal and open the betting."""
        self.hand_number += 1
        self.brought = self.stacks
        self.street, self.actions, self.shown, self.awards = 0, (), (), ()
        self._move_button()
        if self.stacks[self.button]:
            self.say("Hand {1}: @0 deal[s].", self.button, self.hand_number)
        else:
            self.say("Hand {0}: the button is dead.", self.hand_number)
        self.reshuffle()
        self.deal_cards()
        self._first_round()

    def _move_button(self) -> None:
        """Place the button and the blinds, and put those with chips in order from its left."""
        seated, last = self._with_chips(self.around(self.button + 1)), self.blinds
        if len(seated) == 2:
            # Heads-up, it is the big blind that moves on, so that nobody posts it twice running.
            after = last[1] + 1 if last else seated[1]
            if (seated[0] - after) % self.seats < (seated[1] - after) % self.seats:
                seated = seated[::-1]
            self.button, self.live, self.blinds = seated[0], seated[::-1], seated
        elif last and self.has_dead_button():
            self.button, small = last
            self.live = self._with_chips(self.around(self.button + 1))
            self.blinds = (small, self.left_of(small, self.stacks.__getitem__))
        else:
            self.button, self.live = seated[0], seated[1:] + seated[:1]
            self.blinds = self.live[:2]

    def deal_each(self, count: int) -> None:
        """Deal this many cards to every live seat, from the button's left."""
        self.deal(self.stock, [self.hands[seat] for seat in self.live], count)

    def _first_round(self) -> None:
        """Take the antes and blinds, and start the betting."""
        unit, ante, blinds, cap = self.stakes()
        if ante:
            for seat in self.live:
                self._pay(seat, min(ante, self.stacks[seat]))
            self.bets = (0,) * self.seats
            self.say("Everyone antes {0}.", ante)
        if not blinds:
            self.blinds = ()
            self._open_round(self.live, unit, cap)
            return
        small, big = self.blinds
        if not self.brought[small]:
            self.say("There is no small blind this hand.")
        for seat, blind in ((small, self.small_blind()), (big, unit)):
            if chips := min(blind, self.stacks[seat]):
                self._pay(seat, chips)
                self._announce(seat, "post[s]", chips)
        # A big blind that cannot afford both pays the blind first.
        if (owed := self.big_blind_ante()) and (chips := min(owed, self.stacks[big])):
            self.stacks, self.carried = plus(self.stacks, big, -chips), self.carried + chips
            self._announce(big, "ante[s]", chips)
        first = self.live.index(big) + 1
        self._open_round(self.live[first:] + self.live[:first], unit, cap, blind=unit)

    def later_round(self, *, doubled: bool) -> None:
        """Bet from the button's left. In a `doubled` round, fixed-limit bets are twice the size."""
        unit, _, _, cap = self.stakes()
        self.street += 1
        self._open_round(self.live, 2 * unit if cap and doubled else unit, cap)

    def _open_round(
        self, order: Sequence[Seat], unit: int, cap: int | None, blind: int = 0
    ) -> None:
        """Bet in this order, in steps of `unit`. A fixed-limit round has a `cap` on its bets."""
        queue = self._with_chips(order)
        self.high = self.full = blind
        self.increment, self.unheard = unit, len(queue)
        self.bets_left = cap - 1 if cap and blind else cap
        self._pass_to(queue)

    # Betting

    def moves(self, seat: Seat) -> list[Move]:
        """Check or call, bet or raise, and fold. The safe move is first, under the cursor."""
        stay = CALL if self.high > self.bets[seat] else CHECK
        size = self._raise_size(seat)
        if size is None:
            return [stay, FOLD]
        return [stay, Move("raise" if self.high else "bet", value=size), FOLD]

    def _raise_size(self, seat: Seat) -> Amount | int | None:
        """What the seat on turn may bet or raise to: a range, one amount, or None."""
        most = self.bets[seat] + self.stacks[seat]
        if most <= self.high or not self.may_raise(seat):
            return None
        if self.bets_left is not None:
            return min(most, self.full + self.increment)
        least = self.high + self.increment
        if least >= most:
            return most
        called = self.pot + self.high - self.bets[seat]
        return betting.no_limit_sizes(least, most, self.high, called)

    def may_raise(self, seat: Seat) -> bool:
        """Whether the betting is open to the seat on turn, and anyone could answer a raise."""
        if self.bets_left == 0 or (len(self.queue) == 1 and not self.is_contested()):
            return False
        if self.unheard:
            return True
        if self.bets_left is None:
            return self.high - self.bets[seat] >= self.increment
        return self.full > self.bets[seat]

    def on_check(self, seat: Seat, move: Move) -> None:
        """Stay in for nothing."""
        self.note(seat, "check", 0, 0)
        self.say("@0 check[s].", seat)
        self._pass_to(self.queue[1:])

    def on_call(self, seat: Seat, move: Move) -> None:
        """Match the bet, or as much of it as the stack allows."""
        owed = self.owed(seat)
        self.note(seat, "call", owed, self.pot - owed)
        self._pay(seat, owed)
        self._announce(seat, "call[s]", owed)
        self._pass_to(self.queue[1:])

    def on_raise(self, seat: Seat, move: Move) -> None:
        """Bet, or raise to the move's value."""
        to, high, bet = move.value, self.high, self.bets[seat]
        self.note(seat, move.verb, to - high, self.pot + high - bet)
        self._pay(seat, to - bet)
        self._announce(seat, "raise[s] to" if high else "bet[s]", to)
        self.high = to
        if self.bets_left is None:
            self.increment = max(self.increment, to - high)
        elif 2 * (to - self.full) >= self.increment:
            self.full, self.bets_left = to, self.bets_left - 1
        at = self.live.index(seat)
        self._pass_to(self._with_chips(self.live[at + 1 :] + self.live[:at]))

    on_bet = on_raise

    def on_fold(self, seat: Seat, move: Move) -> None:
        """Give up the hand."""
        self.fold(seat)

    def fold(self, seat: Seat) -> None:
        """Take the seat on turn out of the hand."""
        self.note(seat, "fold", 0, 0)
        self.say("@0 fold[s].", seat)
        at = self.live.index(seat)
        self.live = self.live[:at] + self.live[at + 1 :]
        if len(self.live) > 1:
            self._pass_to(self.queue[1:])
        else:
            self._return_uncalled()
            self._win_unseen(self.live[0])

    def note(self, seat: Seat, verb: str, chips: int, pot: int) -> None:
        """Keep the public record of a turn."""
        footing = self.footing(seat)
        self.actions += ((self.street, seat, footing, verb, chips, pot),)
        self.habits = put(self.habits, seat, betting.counted(self.habits[seat], footing, verb))
        if self.unheard:
            self.unheard -= 1

    def _pay(self, seat: Seat, chips: int) -> None:
        """Push chips from a stack into the seat's bet."""
        stacks, bets, put_in = list(self.stacks), list(self.bets), list(self.put_in)
        stacks[seat] -= chips
        bets[seat] += chips
        put_in[seat] += chips
        self.stacks, self.bets, self.put_in = tuple(stacks), tuple(bets), tuple(put_in)

    def _announce(self, seat: Seat, does: str, chips: int) -> None:
        if self.events is not None:
            all_in = "" if self.stacks[seat] else " and [is|are] all in"
            self.say(f"@0 {does} {{1}}{all_in}.", seat, chips)

    def _pass_to(self, queue: tuple[Seat, ...]) -> None:
        """Give the turn to the head of the queue, unless nobody is left to bet against."""
        if len(queue) == 1 and self.bets[queue[0]] == max(self.bets) and not self.is_contested():
            queue = ()
        self.queue = queue
        if queue:
            self.turn = queue[0]
        else:
            self._return_uncalled()
            self.end_round()

    def _return_uncalled(self) -> None:
        """Give back the part of the largest stake that nobody matched."""
        second, most = sorted(self.put_in)[-2:]
        if most > second:
            seat = self.put_in.index(most)
            self._pay(seat, second - most)
            if self.bets[seat] < 0:  # it was part of an ante
                self.bets = put(self.bets, seat, 0)
            self.say("@0 take[s] back {1}.", seat, most - second)

    def end_round(self) -> None:
        """Let everyone look, then gather the bets and go on to `next_street`."""
        self.interlude = _GATHER_SLOWLY if self.shown else _GATHER

    def on_gather(self, seat: Seat, move: Move) -> None:
        """Sweep the round's bets into the pot."""
        self.bets, self.high = (0,) * self.seats, 0
        self.next_street()

    # Ending a hand

    def _win_unseen(self, winner: Seat) -> None:
        pot = self.pot
        self.say("@0 win[s] {1}.", winner, pot)
        self.stacks, self.awards = plus(self.stacks, winner, pot), ((pot, (winner,)),)
        self.end_hand()

    def turn_over(self, seat: Seat) -> None:
        """Show a hand to the table."""
        self.shown += (seat,)
        self.turn_up(self.hands[seat])
        if self.events is not None:
            name = ranking.hand_name(self.strength(seat))
            self.say("@0 show[s] {1}, {2}.", seat, ranking.highest_first(self.hands[seat]), name)

    def show_down(self) -> None:
        """Show or muck each live hand in turn, and give each pot to the best that paid for it."""
        strengths = {seat: self.strength(seat) for seat in self.live}
        if not self.shown:
            self._show_or_muck(strengths)
        contested = pots.cut_pots(self.put_in, self.live, self.carried)
        won = [pots.keep_winners(pot, strengths) for pot in contested]
        self.awards = tuple([(chips, winners) for chips, winners in won])
        if self.events is not None:
            for number in reversed(range(len(won))):
                self.say("{0}", self._award(number, strengths))
        self.stacks = tuple(map(add, self.stacks, pots.winnings(won, self.seats)))
        self.end_hand()

    def _show_or_muck(self, strengths: dict[Seat, ranking.HandStrength]) -> None:
        """The last to bet shows first. A beaten hand is mucked, unless someone is all in."""
        every = self.shows_all() or self._with_chips(self.live) != self.live
        first = best = 0
        for street, seat, _, verb, _, _ in self.actions:
            if street == self.street and verb in ("bet", "raise") and seat in self.live:
                first = self.live.index(seat)
        for seat in self.live[first:] + self.live[:first]:
            if every or strengths[seat] >= best:
                self.turn_over(seat)
                best = strengths[seat]
            else:
                self.say("@0 muck[s].", seat)

    def end_hand(self, carried: int = 0) -> None:
        """Clear the betting, with these chips left in the pot for the next hand."""
        self.bets = self.put_in = (0,) * self.seats
        self.queue, self.high, self.carried = (), 0, carried
        self.hand_over()

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        """The price of staying in. The buttons name the moves."""
        owed = self.owed(seat)
        if not owed:
            return "Checking is free."
        return f"It costs {'all your chips' if owed >= self.stacks[seat] else owed} to stay in."

    def label(self, move: Move) -> Words:
        """A bet's name, with its chips."""
        if move.verb == "call":
            text = f"Call {self.owed(self.turn)}"
        elif move.verb in ("bet", "raise") and isinstance(move.value, int):
            text = f"Raise to {move.value}" if move.verb == "raise" else f"Bet {move.value}"
        else:
            return super().label(move)
        return f"{text}, all in" if self._is_all_in(self.turn, move) else text

    def _is_all_in(self, seat: Seat, move: Move) -> bool:
        if move.verb == "call":
            return self.owed(seat) == self.stacks[seat]
        return move.verb in ("bet", "raise") and move.value == self.bets[seat] + self.stacks[seat]

    def in_advance(self, seat: Seat) -> Move | None:
        """A seat that is still in the hand may fold before its turn."""
        return FOLD if seat in self.live and self.stacks[seat] and not self.awards else None

    def skip_label(self, seat: Seat) -> Words:
        """A seat that has folded need not watch the rest."""
        folded = self.brought[seat] and seat not in self.live and not self.awards
        return "Next hand" if folded else ""

    def costly(self, seat: Seat, move: Move) -> bool:
        """Going all in, and folding when it is free to stay, need confirming."""
        return self._is_all_in(seat, move) or (move.verb == "fold" and not self.owed(seat))

    def why_not(self, seat: Seat, move: Move) -> Words:
        """Why a check, call, bet or raise is refused."""
        owed, size = self.owed(seat), self._raise_size(seat)
        if move.verb == "check" and owed:
            return f"You cannot check: it is {owed} to call."
        if move.verb == "call" and not owed:
            return "There is nothing to call, so you can check."
        if move.verb not in ("bet", "raise"):
            return self.prompt(seat)
        if size is None:
            return self.why_no_raise(seat)
        does = "Raise to" if self.high else "Bet"
        if isinstance(size, Amount):
            return f"{does} a whole number from {size.low} to {size.high}."
        return f"{does} exactly {size}."

    def why_no_raise(self, seat: Seat) -> Words:
        """Why the seat on turn cannot put in more than a call."""
        if self.owed(seat) == self.stacks[seat]:
            return "A call takes all your chips, so you cannot raise."
        if not self.is_contested():
            return "Everyone else is all in, so you can only call or fold."
        if self.bets_left == 0:
            return "This round has had all its raises. Call or fold."
        return "That all-in was less than a full raise, so you can only call or fold."

    def standing(self, seat: Seat) -> Words:
        """A seat's chips, or that it is all in or out."""
        if self.stacks[seat]:
            return str(self.stacks[seat])
        return "all in" if seat in self.live and not self.awards else "out"

    def lit(self) -> Iterable[Card]:
        """The five cards that won the main pot."""
        winners = self.awards[0][1] if self.awards and self.shown else ()
        return [card for seat in winners for card in ranking.best_five(self.playing_cards(seat))]

    def held(self, seat: Seat) -> Zone | None:
        """A seat's cards, until they are folded or mucked."""
        mucked = self.awards and self.shown and seat not in self.shown
        return self.hands[seat] if seat in self.live and not mucked else None

    def holding(self, seat: Seat) -> Words:
        """The name of the viewer's own hand."""
        if not self.hands[seat] or BACK in self.hands[seat]:
            return ""
        return words("@0 [has|have] {1}", seat, ranking.hand_name(self.strength(seat)))

    def is_improving(self, seat: Seat) -> bool:
        """Whether a seat may yet get another card, unless the board is full."""
        return seat in self.live

    def hand_notes(self, seat: Seat) -> list[Words]:
        """The viewer's hand, and under it any draw. A long name gives way to make room."""
        hand = self.hands[seat]
        hopeful = self.is_improving(seat) and BACK not in hand
        found = outs.draws(hand, self.shared_cards()) if hopeful else []
        if not found:
            return [self.holding(seat)]
        name = re.split(",| to ", ranking.hand_name(self.strength(seat)))[0]
        return [words("@0 [has|have] {1}", seat, name), *outs.draws_lines(found)]

    def seat_notes(self, seat: Seat) -> list[Words]:
        """Three short lines: a seat's marks, its last action and its chips in front."""
        if not self.brought[seat]:
            return []
        marks = self.marks_of(seat)
        if seat == self.button:
            marks = ["D", *marks] if marks else ["dealer"]
        lines: list[Words] = [" ".join(marks), self.last_action(seat)]
        if self.awards and seat in self.shown:
            lines = [ranking.CATEGORIES[ranking.category(self.strength(seat))]]
        chips = self.chips_in_front(seat)
        return [*lines, chips] if chips else lines

    def chips_in_front(self, seat: Seat) -> Words:
        """A seat's bet, or once the hand is over, what it won."""
        won = pots.winnings([pots.Pot(*award) for award in self.awards], self.seats)[seat]
        chips = won or self.bets[seat]
        return words("+{0}" if won else "{0}", chips) if chips else ""

    def just_did(self, seat: Seat) -> Words:
        """A seat's equity, the hand that it showed, its last action, or its blind or draw."""
        if not self.hand_number or not self.brought[seat]:
            return ""
        if share := self.equities().get(seat):
            return str(share) if " " in str(share) else f"{share} to win"  # as a plate has room
        if self.awards and seat in self.shown:
            return ranking.CATEGORIES[ranking.category(self.strength(seat))]
        marks = [_MARKS.get(mark, mark) for mark in self.marks_of(seat)]
        return self.last_action(seat) or " ".join(marks)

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
        chips = [amount for amount, _ in self.awards] or self._pots_so_far()
        if len(chips) == 1:
            return [words("Pot {0}", chips[0])]
        side = "Side pot {0}" if len(chips) <= 3 else "Side {0}"
        return [words(side if at else "Main pot {0}", each) for at, each in enumerate(chips)]

    def _pots_so_far(self) -> Sequence[int]:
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
            return self._award(0, {each: self.strength(each) for each in self.live})
        return words("@0 win[s] {1} without a showdown.", self.live[0], self.awards[0][0])

    def _award(self, number: int, strengths: dict[Seat, ranking.HandStrength]) -> Words:
        """Who won a pot, and with what."""
        chips, winners = self.awards[number]
        best = strengths[winners[0]]
        which = "a side pot of " if number else "the main pot of " if self.awards[1:] else ""
        beaten = [strengths[seat] for seat in self.shown if strengths[seat] < best]
        kicker = ranking.kicker(best, max(beaten)) if beaten else ""
        hand = ranking.hand_name(best) + (f", {kicker} kicker" if kicker else "")
        does = "split" if winners[1:] else "win[s]"
        return words(f"@0 {does} {which}{{1}} with {{2}}.", winners, chips, hand)
