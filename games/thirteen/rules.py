"""Thirteen: beat the last play or pass, and be the first with no cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardtable.kit.sheets import first_cards
from cardtable.rules import (
    NOBODY,
    PACK,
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
    words,
)

from .combinations import (
    HEIGHT,
    INSTANT_WINS,
    Combination,
    beats,
    combination,
    in_order,
    instant_win,
    plays,
)
from .options import HouseRules

Play = tuple[Seat, tuple[Card, ...]]

PASS = Move("pass")

PLACES = ("1st", "2nd", "3rd", "4th")


def named(cards: Sequence[Card]) -> Words:
    """A play in words: "7♥", or "a pair, 7♠ 7♥"."""
    made = combination(cards)
    return words("a {0}, {1}" if cards[1:] else "{1}", made and made.name, in_order(cards))


class Thirteen(Game[HouseRules]):
    allows_undo = True

    hands = hands()
    table = pile()
    """The play to beat."""
    beaten = pile(NOBODY)

    round = field(0)
    opener: Card | None = field(None)
    """The card that the first lead must include."""
    climb: tuple[Play, ...] = field(())
    """The plays since the cards were last cleared."""
    passed: tuple[Seat, ...] = field(())
    """Who is out until the cards are cleared."""
    declined: tuple[Seat, ...] = field(())
    """Who has passed on the play to beat."""
    passes: tuple[Play, ...] = field(())
    """Each free pass in this hand, with the cards that were let go."""
    places: tuple[Seat, ...] = field(())
    dealt_win = field("")
    points = per_seat(0)
    totals = per_seat(0)

    @property
    def to_beat(self) -> Combination | None:
        return combination(self.table) if self.table else None

    def after(self, seat: Seat) -> list[Seat]:
        """The other seats that hold cards, in the order of play."""
        others = [other for other in self.around(seat)[1:] if self.hands[other]]
        return others if self.options.direction == "clockwise" else others[::-1]

    def setup(self) -> None:
        self.begin_hand()

    def begin_hand(self) -> None:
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
        if old is None:
            how = "lead[s]"
        else:
            how = "play[s]" if new and old[:2] == new[:2] else "chop[s] with"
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
            if self.options.pass_locks:
                self.passed += (seat,)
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

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.begin_hand()

    # What the table says

    def arrange(self, hand: Zone) -> list[Sequence[Card]]:
        return [in_order(hand)]

    def prompt(self, seat: Seat) -> Words:
        last = self.to_beat
        if self.opener:
            return words("Pick your lead: {0}, alone or in a set or a run.", self.opener)
        if last is None:
            return "Pick your lead: a single, a set or a run."
        if not any(move.cards for move in self.moves(seat)):
            return (
                "You have no bomb for that, so pass."
                if seat in self.passed
                else "Nothing of yours beats that, so pass."
            )
        if seat in self.passed:
            return "You passed, but you may still bomb this."
        return words("Pick a {0} that tops {1}, or pass.", last.name, self.table.top)

    def label(self, move: Move) -> Words:
        """A button's key is its initial, so "Play" would share one with "Pass"."""
        if made := move.cards and combination(move.cards):
            return words("Go with a {0}: {1}", made.name, in_order(move.cards))
        return super().label(move)

    def why_not(self, seat: Seat, move: Move) -> Words:
        last, options = self.to_beat, self.options
        if not move.cards:
            return "You have the lead, so you cannot pass." if move.verb == "pass" else ""
        made = combination(move.cards, options.twos_in_runs)
        if self.opener and self.opener not in move.cards:
            return words("The first lead must include {0}.", self.opener)
        if seat in self.passed and not (made and made.is_bomb):
            return "You passed, so only a bomb brings you back in."
        if made is None:
            two = " A run stops at the ace." if combination(move.cards) else ""
            return words("{0} is no set or run that you can play.{1}", in_order(move.cards), two)
        if last is None or beats(made, last, options.bombs):
            return ""
        if made[:2] == last[:2]:
            return words("{0} is lower than {1}.", in_order(move.cards)[-1], self.table.top)
        return words("This needs a {0} that tops {1}.", last.name, self.table.top)

    def status(self) -> Words:
        hands = self.options.hands
        text = f"Hand {self.round} of {hands}" if hands > 1 else "First out wins"
        return f"{text} · play passes to the right" if self.options.direction == "counter" else text

    def standing(self, seat: Seat) -> Words:
        state = "passed" if seat in self.passed or seat in self.declined else ""
        state = PLACES[self.places.index(seat)] if seat in self.places else state
        if self.options.hands == 1:
            return state
        return words("{0 point}{1}", self.totals[seat], state and f" · {state}")

    def just_did(self, seat: Seat) -> Words | None:
        """A pass is in the seat's standing already."""
        return "" if seat in self.passed or seat in self.declined else None

    def table_note(self, table: Zone) -> Words:
        if self.dealt_win:
            return words("@0: {1}", self.places[0], self.dealt_win)
        last = self.to_beat
        return words("@0's {1}", self.climb[-1][0], last.name) if last else "a fresh lead"

    def order(self, seat: Seat) -> Words:
        return "low  3 4 5 6 7 8 9 10 J Q K A 2  high  ·  then by suit: ♠ ♣ ♦ ♥"

    def score(self, seat: Seat) -> int:
        return self.totals[seat]

    def spent_piles(self) -> list[Zone]:
        return [self.table, self.beaten]

    def sheet(self) -> Sheet:
        order = [*self.places, *(s for s in range(self.seats) if s not in self.places)]
        ranked = len(self.places) >= self.seats - 1
        rows = [
            (
                PLACES[place] if ranked or not place else "",
                words("@0", seat),
                first_cards(in_order(self.hands[seat])),
                self.points[seat],
                self.totals[seat],
            )
            for place, seat in enumerate(order)
        ]
        return Sheet(f"Hand {self.round}", ("", "", "Cards left", "Points", "Total"), rows)
