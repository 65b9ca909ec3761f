"""Gin rummy: draw and discard toward sets and runs, then knock with the lower deadwood."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final, Literal

from cardtable.kit.rounds import deal_round
from cardtable.kit.rummy.melds import FACE_VALUES, Meld
from cardtable.kit.rummy.solver import PLAIN, in_groups, solve
from cardtable.kit.telling import confide
from cardtable.rules import (
    ACE,
    BACK,
    PACK,
    SPADES,
    TOP,
    Card,
    Game,
    Move,
    Phrase,
    Seat,
    Sheet,
    Words,
    Zone,
    field,
    hands,
    leaders,
    per_seat,
    pile,
    plus,
    put,
    words,
)

from .options import DEAD_STOCK, HAND_SIZE, HouseRules
from .packed import PACKED, deadwood, pack
from .scoring import bonuses, outcome, safest

Phase = Literal["upcard", "passed", "draw", "discard", "show"]
MOST_TAKES: Final = 10
MOST_VOIDS: Final = 5

DRAW: Final = Move("draw", source="stock")
TAKE: Final = Move("take", source="discard")
PASS: Final = Move("pass")
BIG_GIN: Final = Move("big_gin")
DISCARDS: Final = {card: Move("discard", (card,)) for card in PACK}
KNOCKS: Final = {card: Move("knock", (card,)) for card in PACK}
_OPENINGS: Final = {"upcard": (TAKE, PASS), "passed": (DRAW,), "draw": (DRAW, TAKE)}

_SHEET_HANDS: Final = 6


class GinRummy(Game[HouseRules]):
    allows_undo = True

    hands = hands()
    discard = pile(TOP)

    dealer = field(0)
    phase: Phase = field("draw")
    """During the show, `turn` stays with the knocker."""
    limit = field(10)
    doubled = field(False)
    taken: Card | None = field(None)
    takes = field(0)
    voids = field(0)
    shown: tuple[tuple[Meld, ...], ...] = per_seat(())
    to_lay: tuple[tuple[int, Card], ...] = field(())
    laid_off: tuple[Card, ...] = field(())
    notice: Words = field("")
    totals = per_seat(0)
    ledger: tuple[tuple[Seat, str, int], ...] = field(())
    """For each scored hand: who won it, how, and the points."""

    def pack(self) -> Iterable[Card]:
        return PACK * self.options.decks

    def setup(self) -> None:
        self.dealer = self.roll(2)
        self.begin_hand()

    def begin_hand(self) -> None:
        self.turn, self.phase, self.takes = 1 - self.dealer, "upcard", 0
        self.shown, self.laid_off, self.notice = ((), ()), (), ""
        deal_round(self, self.hands, self.dealer, HAND_SIZE)
        self.deal(self.stock, self.discard)
        upcard, self.limit = self.discard.top, self.options.knock_limit
        if self.options.oklahoma:
            self.limit = 0 if upcard.rank == ACE else FACE_VALUES[upcard.rank]
        self.doubled = self.options.spades_double and upcard.suit == SPADES
        self.say("@0 deal[s], and turn[s] up {1}.", self.dealer, upcard)

    def moves(self, seat: Seat) -> Sequence[Move]:
        if self.phase != "discard":
            return _OPENINGS[self.phase]
        cards = self.hands[seat][::-1]
        hand = pack(cards)
        if self.taken in cards:
            cards.remove(self.taken)
        if self.options.decks > 1:
            cards = list(dict.fromkeys(cards))
        discards = [DISCARDS[card] for card in cards]
        before = deadwood(hand)
        if before > self.limit + FACE_VALUES[-1]:  # no discard saves more than a king's worth
            return discards
        after = sorted([(deadwood(hand - PACKED[card]), card) for card in cards])
        knocks = [KNOCKS[card] for left, card in after if left <= self.limit]
        big_gin = [BIG_GIN] if self.options.big_gin and not before else []
        return big_gin + knocks + discards

    def on_pass(self, seat: Seat, move: Move) -> None:
        self.say("@0 pass[es] on {1}.", seat, self.discard[-1])
        self.turn, self.phase = 1 - seat, "passed" if seat == self.dealer else "upcard"

    def on_draw(self, seat: Seat, move: Move) -> None:
        private = words("@0 draw[s] {1}.", seat, self.stock[-1])
        public = words("@0 draw[s] from the stock.", seat)
        confide(self, seat, private, public)
        self.deal(self.stock, self.hands[seat])
        self.phase, self.takes = "discard", 0

    def on_take(self, seat: Seat, move: Move) -> None:
        self.phase, self.taken, self.takes = "discard", self.discard[-1], self.takes + 1
        self.say("@0 take[s] {1}.", seat, self.taken)
        self.deal(self.discard, self.hands[seat])

    def on_discard(self, seat: Seat, move: Move) -> None:
        self.throw(seat, move.cards[0])
        if len(self.stock) <= DEAD_STOCK:
            self.void("Only two cards are left in the stock")
        elif self.takes >= MOST_TAKES:
            self.void("Nobody has drawn from the stock for ten turns")
        else:
            self.turn, self.phase = 1 - seat, "draw"

    def throw(self, seat: Seat, card: Card) -> None:
        self.say("@0 discard[s] {1}.", seat, card)
        self.move(card, self.hands[seat], self.discard)
        self.taken = None

    def void(self, why: str) -> None:
        self.phase, self.voids, self.notice = "show", self.voids + 1, "No score this hand"
        self.say("{0}: the hand is void.", why)
        if self.voids < MOST_VOIDS:
            self.hold("deal")
            return
        self.say("That is five void hands in a row, so the match ends.")
        ahead = leaders(self.totals)
        if len(ahead) > 1:
            self.finish((), "The match is drawn.")
        else:
            self.finish(ahead)

    def on_knock(self, seat: Seat, move: Move) -> None:
        self.throw(seat, move.card)
        self.lay_down(seat)

    def on_big_gin(self, seat: Seat, move: Move) -> None:
        self.taken = None
        self.lay_down(seat)

    def lay_down(self, seat: Seat) -> None:
        found = safest(self.hands[seat], self.discard, self.options.decks)
        self.phase = "show"
        self.expose(seat, found.melds)
        call = "@0 knock[s] with {1}" if found.points else "@0 go[es] gin"
        self.notice = words(call, seat, found.points)
        self.say("{0}: {1}.", self.notice, found.melds)
        self.pause("defend", 1.5)

    def expose(self, seat: Seat, melds: tuple[Meld, ...]) -> None:
        self.turn_up(self.hands[seat])
        self.shown = put(self.shown, seat, melds)

    def on_defend(self, seat: Seat, move: Move) -> None:
        knocker, defender = self.turn, 1 - self.turn
        may_lay_off = self.options.lay_offs and self.unmelded(knocker)
        found = solve(self.hands[defender], table=self.shown[knocker] if may_lay_off else ())
        self.expose(defender, found.melds)
        self.say("@0 show[s] {1}.", defender, found.melds or "no melds")
        self.to_lay = tuple((onto, card) for onto, cards in found.lay_offs for card in cards)
        self.pause("lay_off" if self.to_lay else "count")

    def on_lay_off(self, seat: Seat, move: Move) -> None:
        knocker, defender = self.turn, 1 - self.turn
        (onto, card), self.to_lay = self.to_lay[0], self.to_lay[1:]
        melds = self.shown[knocker]
        self.say("@0 lay[s] off {1} on {2}.", defender, card, melds[onto])
        self.move(card, self.hands[defender], self.hands[knocker], up=True)
        longer = PLAIN.meld((*melds[onto], card)) or ()
        self.shown = put(self.shown, knocker, put(melds, onto, longer))
        self.laid_off += (card,)
        self.pause("lay_off" if self.to_lay else "count")

    def unmelded(self, seat: Seat) -> int:
        """The deadwood of a hand that has been shown."""
        return PLAIN.value(self.hands[seat]) - sum(map(PLAIN.value, self.shown[seat]))

    def on_count(self, seat: Seat, move: Move) -> None:
        knocker, defender = self.turn, 1 - self.turn
        counts = self.unmelded(knocker), self.unmelded(defender)
        big = len(self.hands[knocker]) - len(self.laid_off) > HAND_SIZE
        result = outcome(*counts, self.options, big=big)
        winner = defender if result.undercut else knocker
        points = result.points * (2 if self.doubled else 1)
        self.totals, self.voids = plus(self.totals, winner, points), 0
        self.ledger += ((winner, result.name, points),)
        dealers = {"alternate": 1 - self.dealer, "winner": winner, "loser": 1 - winner}
        self.dealer = dealers[self.options.next_dealer]
        working = f"{max(counts)} − {min(counts)}" if counts[0] else f"{counts[1]} deadwood"
        if result.bonus:
            working += f" + {result.bonus} bonus"
        if self.doubled:
            working += ", doubled"
        name = result.name.capitalize()
        self.notice = words("{1}: {2} = {3} to @0", winner, name, working, points)
        self.say("{0}.", self.notice)
        self.hold("tally")

    def on_tally(self, seat: Seat, move: Move) -> None:
        if max(self.totals) >= self.options.target:
            self.finish(leaders(self.totals))
        else:
            self.hold("deal", sheet=True)

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.begin_hand()

    def hands_won(self, seat: Seat) -> int:
        return sum(winner == seat for winner, _, _ in self.ledger)

    def extras(self, seat: Seat) -> tuple[int, int]:
        """The game and box bonuses, which count only once the target is reached."""
        if not self.over or max(self.totals) < self.options.target:
            return 0, 0
        won = self.hands_won(seat), self.hands_won(1 - seat)
        return bonuses(seat in self.winners, *won, self.options)

    def left_after(self, seat: Seat, card: Card) -> int:
        return deadwood(pack(self.hands[seat]) - PACKED[card])

    def is_shown(self, hand: Zone) -> bool:
        return not hand or hand.is_up(0)

    # What the table says

    def is_news(self, line: Words) -> bool:
        """The notice and the melds on the table tell of a knock."""
        return not (isinstance(line, Phrase) and line.values[:1] == (self.notice,))

    def prompt(self, seat: Seat) -> Words:
        if self.phase == "passed":
            return "You both passed, so draw from the stock."
        if self.phase != "discard":
            other = "pass" if self.phase == "upcard" else "draw from the stock"
            return words("Take {0}, or {1}.", self.discard.top, other)
        moves = self.moves(seat)
        if moves[0].verb == "big_gin":
            return "All eleven cards are melded: call big gin."
        if moves[0].verb != "knock":
            if len(self.stock) <= DEAD_STOCK:
                return "Discard a card. The stock has run down, so the hand will be void."
            return "Discard a card."
        card = moves[0].card
        call = "knock" if self.left_after(seat, card) else "go gin"
        return words("Pick {0} to {1}, or discard and play on.", card, call)

    def label(self, move: Move) -> Words:
        if move.verb == "knock" and move.cards:
            left = self.left_after(self.turn, move.card) if BACK not in self.hands[self.turn] else 0
            return words(
                "Knock with {1}, throwing {0}" if left else "Gin, throwing {0}", move.card, left
            )
        verb = move.verb.replace("_", " ").capitalize()
        cards = self.discard[-1:] if move.verb == "take" else move.cards
        return words("{0} {1}", verb, cards) if cards else verb

    def costly(self, seat: Seat, move: Move) -> bool:
        return move.verb == "knock" and self.left_after(seat, move.card) > 0

    def why_not(self, seat: Seat, move: Move) -> Words:
        if self.phase == "upcard":
            return words("The first choice is only whether to take {0}.", self.discard.top)
        if self.phase != "discard":
            return words("Draw a card first. {0}", self.prompt(seat)) if move.cards else ""
        if len(move.cards) != 1 or move.card not in self.hands[seat]:
            return "You have drawn. Now discard one card."
        if move.card is self.taken:
            return words("You have just taken {0}, so it must stay for this turn.", move.card)
        if move.verb == "knock" and (left := self.left_after(seat, move.card)) > self.limit:
            return f"That leaves {left} deadwood, and a knock needs {self.limit} or less."
        return ""

    def status(self) -> Words:
        knock = f"knock on {self.limit}" if self.limit else "gin only"
        double = " · double" if self.doubled else ""
        return f"To {self.options.target} · {knock}{double}"

    def standing(self, seat: Seat) -> Words:
        return words("{0 point} · {1 hand}", self.score(seat), self.hands_won(seat))

    def hand_note(self, hand: Zone) -> Words:
        if BACK in hand:
            return ""
        if self.is_shown(hand):
            laid = self.laid_off if hand.owner != self.turn else ()
            count = self.unmelded(hand.owner)
            return words("laid off {0} · deadwood {1}" if laid else "deadwood {1}", laid, count)
        if len(hand) == HAND_SIZE or self.phase != "discard":
            return f"deadwood {deadwood(pack(hand))}"
        cards = [move.card for move in self.moves(hand.owner) if move.cards]
        return f"deadwood {min(self.left_after(hand.owner, c) for c in cards)} at best"

    def arrange(self, hand: Zone) -> Sequence[Meld]:
        return in_groups(hand, self.shown[hand.owner] if self.is_shown(hand) else solve(hand).melds)

    def lit(self) -> Iterable[Card]:
        return self.laid_off

    def score(self, seat: Seat) -> int:
        return self.totals[seat] + sum(self.extras(seat))

    def hand_figures(self, seat: Seat, dealt: GinRummy) -> dict[str, float]:
        """A void hand is left out."""
        if self.ledger == dealt.ledger:
            return {}
        winner, _, points = self.ledger[-1]
        won = winner == seat
        return {"Hands won in 100": 100 * won, "Net points a hand": points if won else -points}

    def spent_piles(self) -> list[Zone]:
        return [self.discard]

    def sheet(self) -> Sheet:
        rows: list[Sequence[Words | int]] = [
            (f"{number}. {how.capitalize()}", *(points if s == seat else "" for s in (0, 1)))
            for number, (seat, how, points) in enumerate(self.ledger, 1)
        ]
        if earlier := self.ledger[:-_SHEET_HANDS]:
            sums = [sum(points for seat, _, points in earlier if seat == s) for s in (0, 1)]
            rows[: len(earlier)] = [("Earlier hands", *sums)]
        rows.append(("Score", *self.totals))
        wins, boxes = zip(self.extras(0), self.extras(1), strict=True)
        extras = [row for row in (("Game bonus", *wins), ("Box bonus", *boxes)) if any(row[1:])]
        rows += [*extras, ("Final", self.score(0), self.score(1))] if extras else []
        heads = ("", words("@0", 0), words("@0", 1))
        return Sheet(f"First to {self.options.target}", heads, rows)
