"""Thirteen: beat the last play or pass, and be the first with no cards."""

from __future__ import annotations

from collections.abc import Iterator

from cardtable.rules import PACK, Move, Seat, leaders

from .combinations import HEIGHT, INSTANT_WINS, combination, in_order, instant_win, plays
from .words import PLACES, Spoken, named

PASS = Move("pass")


class Thirteen(Spoken):
    allows_undo = True

    def setup(self) -> None:
        self.on_deal(0, PASS)

    def on_deal(self, seat: Seat, move: Move) -> None:
        winner = self.places[:1] if self.options.later_lead == "winner" else ()
        self.round, self.opener, self.dealt_win = self.round + 1, None, ""
        self.climb = self.passed = self.declined = self.passes = self.places = ()
        self.reshuffle()
        self.deal(self.stock, self.hands, 13)
        if self.win_as_dealt():
            return
        if winner:
            self.turn = winner[0]
            self.say("@0 won the last hand, and lead[s].", self.turn)
            return
        lowest = in_order(card for hand in self.hands for card in hand)[0]
        self.turn = next(hand.owner for hand in self.hands if lowest in hand)
        self.opener = lowest if self.options.must_include_lowest else None
        self.show(self.hands[self.turn], [lowest])
        for hand in self.hands:
            self.lacks(hand, [card for card in PACK if HEIGHT[card] < HEIGHT[lowest]])
        self.say("@0 [has|have] the lowest card, {1}, and lead[s].", self.turn, lowest)

    def win_as_dealt(self) -> bool:
        claims = [
            (way, -HEIGHT[in_order(hand)[-1]], hand.owner)
            for hand in self.hands
            if (way := instant_win(hand, self.options.instant_wins)) is not None
        ]
        if claims:
            way, _, seat = min(claims)
            self.places, self.dealt_win = (seat,), INSTANT_WINS[way]
            self.move(in_order(self.hands[seat]), self.hands[seat], self.table)
            self.say("@0 [was|were] dealt {1}, which wins the hand.", seat, self.dealt_win)
            self.end_hand()
        return bool(claims)

    def moves(self, seat: Seat) -> Iterator[Move]:
        options, last = self.options, self.to_beat
        for cards in plays(self.hands[seat], options.twos_in_runs, last, options.bombs):
            if seat in self.passed and not ((made := combination(cards)) and made.is_bomb):
                continue
            if self.opener is None or self.opener in cards:
                yield Move("play", cards)
        if last:
            yield PASS

    def on_play(self, seat: Seat, move: Move) -> None:
        old, new = self.to_beat, combination(move.cards)
        how = (
            "play[s]"
            if old and new and old[:2] == new[:2]
            else "chop[s] with"
            if old
            else "lead[s]"
        )
        self.say(f"@0 {how} {{1}}.", seat, named(move.cards))
        self.gather(self.table, self.beaten)
        self.move(move.cards, self.hands[seat], self.table)
        self.climb, self.opener, self.declined = (*self.climb, (seat, move.cards)), None, ()
        self.passed = tuple(other for other in self.passed if other != seat)
        if not self.hands[seat]:
            self.say("@0 [is|are] out, in {1} place.", seat, PLACES[len(self.places)])
            self.places += (seat,)
            if not self.options.play_on or len(self.after(seat)) == 1:
                self.end_hand()
                return
        self.pass_turn(seat)

    def on_pass(self, seat: Seat, move: Move) -> None:
        self.say("@0 pass[es].", seat)
        self.declined += (seat,)
        if seat not in self.passed:
            self.passes += ((seat, tuple(self.table)),)
            self.passed += (seat,) * self.options.pass_locks
        self.pass_turn(seat)

    def pass_turn(self, seat: Seat) -> None:
        skipped = {
            self.climb[-1][0],
            *self.declined,
            *(() if self.open_to_bombs() else self.passed),
        }
        if still_in := [other for other in self.after(seat) if other not in skipped]:
            self.turn = still_in[0]
        else:
            self.pause("clear", 1.2)

    def open_to_bombs(self) -> bool:
        """Whether those who passed get a turn. Outside the south, a led quad is no bomb."""
        options, last = self.options, self.to_beat
        if last is None or not options.bomb_after_pass or options.bombs == "off":
            return False
        chopped = len(self.climb[0][1]) != len(self.table)
        return last.is_twos or (last.is_bomb and (chopped or options.bombs == "southern"))

    def on_clear(self, seat: Seat, move: Move) -> None:
        last = self.climb[-1][0]
        self.turn = last if self.hands[last] else self.after(last)[0]
        self.climb = self.passed = self.declined = ()
        self.gather(self.table, self.beaten)
        self.say("The cards are cleared, and @0 lead[s].", self.turn)

    def end_hand(self) -> None:
        below = {seat: self.seats - 1 - place for place, seat in enumerate(self.places)}
        self.points = tuple(below.get(seat, 0) for seat in range(self.seats))
        self.totals = tuple(map(sum, zip(self.totals, self.points, strict=True)))
        self.passed = self.declined = ()
        for hand in self.hands:
            self.turn_up(hand)
        self.hold("score")

    def on_score(self, seat: Seat, move: Move) -> None:
        if self.round < self.options.hands:
            self.hold("deal", sheet=True)
        else:
            self.finish(leaders(self.totals))
