"""Market Draft: everyone keeps a card at once, and the hands go round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from cardtable.rules import (
    ALL,
    NOBODY,
    Card,
    Game,
    Move,
    Seat,
    Sheet,
    Together,
    Words,
    Zone,
    field,
    hands,
    leaders,
    per_seat,
    pile,
    plus,
    seat_pile,
    words,
)

from . import scoring
from .goods import CANDLE, COPIES, FRUIT, HONEY, TOTE
from .options import HouseRules


class MarketDraft(Game[HouseRules]):
    tempo = 0.5

    # Baskets are declared as hands so that the table groups them; the list keeps the pick order.
    hands, baskets, in_transit = hands(), hands(ALL), hands(NOBODY)
    shelves = seat_pile()
    discard = pile()

    round = field(0)
    picks = field(0)
    totals = per_seat(0)
    latest: tuple[tuple[Card, ...], ...] = per_seat(())
    counting: Seat | None = field(None)

    @property
    def hand_size(self) -> int:
        return 12 - self.seats

    @property
    def way(self) -> int:
        return -1 if self.options.passing == "alternate" and self.round == 2 else 1

    def candles(self) -> list[int]:
        return [len(s) + b.count(CANDLE) for s, b in zip(self.shelves, self.baskets, strict=True)]

    def pack(self) -> Iterator[Card]:
        return Counter(COPIES).elements()

    def setup(self) -> None:
        self.shuffle(self.stock)
        self.begin_round()

    def begin_round(self) -> None:
        for basket, shelf in zip(self.baskets, self.shelves, strict=True):
            self.move([CANDLE] * basket.count(CANDLE), basket, shelf)
        self.gather(self.baskets, self.discard)
        self.round, self.picks, self.latest = self.round + 1, 0, ((),) * self.seats
        self.deal(self.stock, self.hands, self.hand_size)
        self.say("Round {0}: {1} cards each.", self.round, self.hand_size)

    def waiting(self) -> Sequence[Seat]:
        return range(self.seats)

    def together(self) -> Together:
        return Together(revisable=True)

    def moves(self, seat: Seat) -> Iterator[Move]:
        hand = sorted(self.hands[seat])
        yield from (Move("pick", (card,)) for card in dict.fromkeys(hand))
        if TOTE in self.baskets[seat]:
            yield from (Move("pick", two) for two in dict.fromkeys(permutations(hand, 2)))

    def reveal(self, answers: Mapping[Seat, Move]) -> None:
        super().reveal(answers)
        self.end_pick([move.cards for move in answers.values()])

    def on_pick(self, seat: Seat, move: Move) -> None:
        self.keep(seat, move.cards)

    def keep(self, seat: Seat, cards: tuple[Card, ...]) -> None:
        hand, basket = self.hands[seat], self.baskets[seat]
        if len(cards) > 1:
            self.say("@0 use[s] a Tote for {1} and {2}.", seat, *cards)
            self.move(cards, hand, basket)
            self.take(basket, basket.index(TOTE), hand)
        else:
            self.say("@0 take[s] {1}.", seat, cards[0])
            self.move(cards[0], hand, basket)

    def end_pick(self, kept: list[tuple[Card, ...]]) -> None:
        self.picks, self.latest = self.picks + 1, tuple(kept)
        if self.hands[0]:
            self.pause("pass", 1.2)
        else:
            self.pause("count", 1.5)

    def on_pass(self, _: Seat, move: Move) -> None:
        for hand, passed in zip(self.hands, self.in_transit, strict=True):
            self.gather(hand, passed)
        for seat, passed in enumerate(self.in_transit):
            self.gather(passed, self.hands[(seat + self.way) % self.seats])
        if len(self.hands[0]) == 1:
            self.pause("last")

    def on_last(self, _: Seat, move: Move) -> None:
        last = [tuple(hand) for hand in self.hands]
        for seat, cards in enumerate(last):
            self.keep(seat, cards)
        self.end_pick(last)

    def on_count(self, _: Seat, move: Move) -> None:
        """Count the next basket out, or close the round after the last."""
        seat = 0 if self.counting is None else self.counting + 1
        if seat == self.seats:
            self.counting = None
            self.end_round()
            return
        lines = scoring.explained(self.baskets, seat)
        gain = sum(points for _, points in lines)
        self.counting, self.totals = seat, plus(self.totals, seat, gain)
        for text, points in lines:
            self.say("@0: {1}, for {2}.", seat, text, points)
        self.say("@0 score[s] {1} this round.", seat, gain)
        if seat in self.people:
            self.hold("count")
        else:
            self.pause("count", 3.5)

    def end_round(self) -> None:
        if self.round < self.options.rounds:
            self.hold("deal", sheet=True)
            return
        candles = self.candles()
        for seat, points in enumerate(scoring.candle_points(candles)):
            self.totals = plus(self.totals, seat, points)
            self.say("@0: {1 Candle}, for {2}.", seat, candles[seat], points)
        winners = leaders([*zip(self.totals, candles, strict=True)])
        tie_broken = words("The points are level, so @0 win[s] on Candles.", winners)
        self.finish(winners, tie_broken if winners != leaders(self.totals) else "")

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.begin_round()

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        if answer := self.answers[seat]:
            return words("You chose {0}. You may change that until all are ready.", answer.cards)
        if TOTE in self.baskets[seat]:
            return "Pick a card, or use your Tote by picking two in the order you want."
        return words("Pick a card to keep. The rest go to @0.", (seat + self.way) % self.seats)

    def label(self, move: Move) -> Words:
        two = len(move.cards) > 1
        return words("Tote: {0}, then {1}" if two else "Take {0}", *move.cards)

    def why_not(self, seat: Seat, move: Move) -> Words:
        if move.source not in ("", self.hands[seat].name) or not move.cards:
            return "Pick from your hand."
        if TOTE in self.baskets[seat]:
            return "A Tote carries two cards, no more."
        return "Two cards at once takes a Tote in your basket."

    def status(self) -> Words:
        pick = min(self.picks if self.interlude else self.picks + 1, self.hand_size)
        way = "left" if self.way > 0 else "right"
        rounds = self.options.rounds
        return f"Round {self.round} of {rounds} · pick {pick} of {self.hand_size} · pass {way}"

    def arrange(self, hand: Zone) -> Sequence[Sequence[Card]]:
        in_order = sorted(hand, key=list(COPIES).index)
        if hand.place.family == "hands":
            return [in_order]
        served, honey = scoring.servings(hand)
        orchard = [each for card, sweet in served for each in ((HONEY, card) if sweet else (card,))]
        rest = [card for card in in_order if card is not HONEY and card not in FRUIT]
        return [rest, orchard + [HONEY] * honey]

    def standing(self, seat: Seat) -> Words:
        parts = ["1 point" if self.totals[seat] == 1 else f"{self.totals[seat]} points"]
        if self.options.score_hints and self.hands[seat] and self.baskets[seat]:
            so_far = f"{sum(scoring.count(self.baskets)[seat])} this round"
            parts = [*parts, so_far] if self.totals[seat] else [so_far]
        elif blooms := scoring.blooms(self.baskets[seat]):
            parts.append(scoring.so_many(blooms, "bloom"))
        if candles := self.candles()[seat]:
            parts.append(scoring.so_many(candles, "candle"))
        if self.asked():
            parts += ["ready"] if seat in self.ready else []
        elif self.latest[seat] and self.hands[seat]:
            parts.append("took " + " and ".join(card.name for card in self.latest[seat]))
        return " · ".join(parts)

    def just_did(self, seat: Seat) -> Words:
        """The standing says what a seat took, or that it is ready."""
        return ""

    def basket_heading(self, seat: Seat) -> Words:
        return words("@0's basket", seat)

    def is_crowded(self, seat: Seat) -> bool:
        return self.seats > 3

    def is_counting(self, seat: Seat) -> bool:
        return self.counting is not None

    def is_news(self, line: Words) -> bool:
        """While a basket is counted out, the table has its every line."""
        return self.counting is None

    def counted_out(self, seat: Seat) -> list[Words]:
        whose = self.counting or 0
        lines = scoring.explained(self.baskets, whose)
        width = max([28, *(len(text) for text, _ in lines)])
        total = sum(points for _, points in lines)
        heading = words("@0's basket scores {1}", whose, total)
        return [
            heading,
            *(f"{text + ' ':·<{width + 2}} {points:2}"[-76:] for text, points in lines),
        ]

    def key(self, seat: Seat) -> list[str]:
        """The scoring in two lines, for a layout that wants it on the table."""
        candles = "most +6, fewest -6" if self.seats > 2 else "most +6"
        return [
            "2 Boots 5 · 3 Teacups 10 · Spices 1 3 6 10 15 · blooms: most 6, next 3",
            f"fruit 1 2 3, tripled after Honey · Candles at the end: {candles}",
        ]

    def score(self, seat: Seat) -> int:
        return self.totals[seat]

    def is_counted(self, seat: Seat) -> bool:
        """Whether a seat's total includes the basket in front of it."""
        if self.counting is not None:
            return seat <= self.counting
        return self.over or (self.interlude is not None and self.interlude.move.verb == "deal")

    def sheet(self) -> Sheet:
        """Each row adds up, from the earlier rounds on its left to the total on its right."""
        candles = self.candles()
        bonus = scoring.candle_points(candles) if self.over else [0] * self.seats
        rows: list[list[Words | int]] = []
        for seat, points in enumerate(scoring.count(self.baskets)):
            total = self.totals[seat] + (0 if self.is_counted(seat) else sum(points))
            earlier = total - sum(points) - bonus[seat]
            last: list[Words | int] = (
                [f"{bonus[seat]:+}" if bonus[seat] else 0] if self.over else []
            )
            rows.append([words("@0", seat), earlier, *points, *last, total])
        heads = ("", "Earlier", "Boots", "Teacups", "Spice", "Fruit", "Blooms")
        held = [words("@0 {1}", seat, count) for seat, count in enumerate(candles)]
        notes: list[Words] = [words("Candles held: {0}.", held)]
        if self.over:
            return Sheet(f"Round {self.round}", (*heads, "Candles", "Total"), rows, notes)
        notes.append("Candles score after the last round.")
        return Sheet(f"Round {self.round}", (*heads, "Total"), rows, notes)
