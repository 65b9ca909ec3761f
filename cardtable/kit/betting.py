"""A round of betting, no-limit or fixed-limit, short all-ins included."""

from __future__ import annotations

from typing import Final, TypeVar

from cardtable.rules import Amount, Game, Move, Seat, field, per_seat, put
from cardtable.rules.moves import assemble

OptionsT = TypeVar("OptionsT")

CHECK: Final = Move("check")
CALL: Final = Move("call")
FOLD: Final = Move("fold")
VERBS: Final = ("check", "bet", "fold", "call", "raise")

OPENING, QUIET, KEEN, PRESSED = range(4)
"""A seat's footing: yet to put chips in, in the first round or since; in; or raised after a bet."""
NO_HABITS: Final = (0,) * 4 * len(VERBS)
_HABIT = {verb: at for at, verb in enumerate(VERBS)}

Order = tuple[Seat, ...]
Action = tuple[int, Seat, int, str, int, int]
"""The round, seat, footing and verb; the chips called or raised by; and the pot beneath them."""


class Betting(Game[OptionsT]):
    """Call `open_round`; write `round_over` and `last_one_in`."""

    stacks = per_seat(0)
    bets = per_seat(0)
    put_in = per_seat(0)
    """Each seat's chips in this hand, its present bet included."""
    carried = field(0)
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

    def round_over(self) -> None:
        """Everyone has matched the bet, folded or gone all in."""
        raise NotImplementedError

    def last_one_in(self) -> None:
        """All but one have folded."""
        raise NotImplementedError

    @property
    def pot(self) -> int:
        """Every chip at stake, bets included."""
        return sum(self.put_in) + self.carried

    def owed(self, seat: Seat) -> int:
        """What a call would cost."""
        short, stack = self.high - self.bets[seat], self.stacks[seat]
        return short if short < stack else stack

    def with_chips(self, seats: Order) -> Order:
        """Those of these seats that have chips left."""
        stacks = self.stacks
        return tuple([seat for seat in seats if stacks[seat]]) if 0 in stacks else seats

    def able(self) -> Order:
        """The live seats that have chips left to bet."""
        return self.with_chips(self.live)

    def is_contested(self) -> bool:
        """Whether two or more live seats have chips left to bet."""
        stacks, one = self.stacks, False
        for seat in self.live:
            if stacks[seat]:
                if one:
                    return True
                one = True
        return False

    def footing(self, seat: Seat) -> int:
        """How far into the hand a seat's next turn is."""
        street = self.street
        for when, who, _, verb, chips, _ in reversed(self.actions):
            if street and not when:
                break
            if who == seat and chips:
                return PRESSED if when == street and verb != "call" else KEEN
        return QUIET if street else OPENING

    def open_round(self, order: Order, unit: int, cap: int | None, blind: int = 0) -> None:
        """Bet in this order, in steps of `unit`. A fixed-limit round has a `cap` on its bets."""
        queue = self.with_chips(order)
        self.high = self.full = blind
        self.increment, self.unheard = unit, len(queue)
        self.bets_left = cap - 1 if cap and blind else cap
        self.pass_to(queue)

    def bet_moves(self, seat: Seat) -> list[Move]:
        """The safe move comes first, since that is where the cursor starts."""
        high, bet = self.high, self.bets[seat]
        stay, most = CALL if high > bet else CHECK, bet + self.stacks[seat]
        if most <= high or not self.may_raise(seat):
            return [stay, FOLD]
        verb = "raise" if high else "bet"
        if self.bets_left is not None:
            return [stay, Move(verb, (), "", "", min(most, self.full + self.increment)), FOLD]
        least = high + self.increment
        if least >= most:
            return [stay, Move(verb, (), "", "", most), FOLD]
        pot = sum(self.put_in) + self.carried + high - bet
        half, whole = high + pot // 2, high + pot
        marks = (
            ("Min", least),
            ("½ pot", least if half < least else most if half > most else half),
            ("Pot", least if whole < least else most if whole > most else whole),
            ("All in", most),
        )
        size = assemble(Amount, (least, most, 1, marks))
        return [stay, assemble(Move, (verb, (), "", "", size)), FOLD]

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
        self.note(seat, "check", 0, 0)
        if self.events is not None:
            self.say("@0 check[s].", seat)
        self.pass_to(self.queue[1:])

    def on_call(self, seat: Seat, move: Move) -> None:
        owed = self.owed(seat)
        self.note(seat, "call", owed, self.pot - owed)
        self.pay(seat, owed)
        if self.events is not None:
            self.announce(seat, "call[s]", owed)
        self.pass_to(self.queue[1:])

    def on_raise(self, seat: Seat, move: Move) -> None:
        to, high, bet = move.value, self.high, self.bets[seat]
        self.note(seat, move.verb, to - high, self.pot + high - bet)
        self.pay(seat, to - bet)
        if self.events is not None:
            self.announce(seat, "raise[s] to" if high else "bet[s]", to)
        self.high = to
        if self.bets_left is None:
            if to - high > self.increment:
                self.increment = to - high
        elif 2 * (to - self.full) >= self.increment:
            self.full, self.bets_left = to, self.bets_left - 1
        live, at = self.live, self.live.index(seat)
        self.pass_to(self.with_chips(live[at + 1 :] + live[:at]))

    on_bet = on_raise

    def on_fold(self, seat: Seat, move: Move) -> None:
        self.note(seat, "fold", 0, 0)
        if self.events is not None:
            self.say("@0 fold[s].", seat)
        at = self.live.index(seat)
        self.live = self.live[:at] + self.live[at + 1 :]
        if len(self.live) > 1:
            self.pass_to(self.queue[1:])
        else:
            self.return_uncalled()
            self.last_one_in()

    def pay(self, seat: Seat, chips: int) -> None:
        """Push chips from a stack into the seat's bet."""
        stacks, bets = [*self.stacks], [*self.bets]
        stacks[seat] -= chips
        bets[seat] += chips
        if self.put_in is self.bets:  # nothing has been gathered yet, so one tuple serves for both
            self.put_in = self.bets = tuple(bets)
        else:
            put_in = [*self.put_in]
            put_in[seat] += chips
            self.put_in, self.bets = tuple(put_in), tuple(bets)
        self.stacks = tuple(stacks)

    def announce(self, seat: Seat, does: str, chips: int) -> None:
        """Say what a seat has just paid."""
        all_in = "" if self.stacks[seat] else " and [is|are] all in"
        self.say(f"@0 {does} {{1}}{all_in}.", seat, chips)

    def note(self, seat: Seat, verb: str, chips: int, pot: int) -> None:
        """Keep the public record of a turn."""
        footing = self.footing(seat)
        self.actions += ((self.street, seat, footing, verb, chips, pot),)
        habits = [*self.habits]
        counts = [*habits[seat]]
        counts[footing * len(VERBS) + _HABIT[verb]] += 1
        habits[seat] = tuple(counts)
        self.habits = tuple(habits)
        if self.unheard:
            self.unheard -= 1

    def pass_to(self, queue: tuple[Seat, ...]) -> None:
        """Give the turn to the head of the queue, unless nobody is left to bet against."""
        if len(queue) == 1 and not self.is_contested() and self.bets[queue[0]] == max(self.bets):
            queue = ()
        self.queue = queue
        if queue:
            self.turn = queue[0]
        else:
            self.return_uncalled()
            self.round_over()

    def return_uncalled(self) -> None:
        """Give back the part of the largest stake that nobody matched."""
        second, most = sorted(self.put_in)[-2:]
        if most > second:
            seat = self.put_in.index(most)
            self.pay(seat, second - most)
            if self.bets[seat] < 0:  # it was part of an ante
                self.bets = put(self.bets, seat, 0)
            if self.events is not None:
                self.say("@0 take[s] back {1}.", seat, most - second)
