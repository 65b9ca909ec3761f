"""Short Fuse: play cards to put off your draw, because some of the stock is Bombs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from cardtable.kit.interrupts import PASS, Interruptible
from cardtable.kit.telling import confide
from cardtable.rules import (
    BACK,
    NOBODY,
    Amount,
    Card,
    Move,
    Pick,
    Seat,
    Words,
    Zone,
    field,
    hands,
    per_seat,
    pile,
    put,
    seat_target,
    words,
)

from .deck import BEG, BOMB, BY_NAME, COPIES, DUCK, JUNK, PEEK, SHOVE, SNIP, STIR, VETO
from .options import HouseRules

DRAW, CANCEL, SCATTER = Move("draw", source="stock"), Move("veto"), Move("scatter")
SINGLES = {card: Move(card.name.lower(), (card,)) for card in (DUCK, SHOVE, PEEK, STIR)}


class ShortFuse(Interruptible[HouseRules]):
    hands = hands()
    played = pile()
    discard = pile()
    box = pile(NOBODY)

    alive = per_seat(True)
    phase: Literal["play", "name", "veto", "give", "bomb", "hide"] = field("play")
    owed = field(1)
    shoved = field(False)
    pending: Move = field(Move("draw"))
    vetoes = field(0)

    def risk(self, seat: Seat) -> float:
        """The chance that the next card is a Bomb, going by the cards that this seat has seen."""
        stock, bombs = self.stock, sum(self.alive) - 1 - self.played.count(BOMB)
        seen = [stock[at] for at, eyes in enumerate(stock.marks) if eyes >> seat & 1]
        if seen and stock.marks[-1] >> seat & 1:
            return float(stock.top is BOMB)
        return (bombs - seen.count(BOMB)) / max(1, len(stock) - len(seen))

    def play_in_words(self) -> Words:
        move = self.pending
        target = move.seat if move.target else None
        return words(
            _PLAYS.get(move.verb, "@0 play[s] {1}."), self.turn, move.card, target, move.value
        )

    def play_name(self) -> Words:
        return words("@0's {1}", self.turn, _SETS.get(self.pending.verb) or self.pending.card)

    def pack(self) -> Iterator[Card]:
        return Counter(COPIES).elements()

    def setup(self) -> None:
        self.move([BOMB] * COPIES[BOMB] + [SNIP] * COPIES[SNIP], self.stock, self.box)
        self.shuffle(self.stock)
        self.deal(self.stock, self.hands, self.options.deal_size)
        for hand in self.hands:
            self.move(SNIP, self.box, hand)
        spares = min(2, self.box.count(SNIP))
        self.move([SNIP] * spares + [BOMB] * (self.seats - 1), self.box, self.stock)
        self.shuffle(self.stock)
        self.turn = self.roll(self.seats)
        self.say("@0 will start.", self.turn)

    def moves(self, seat: Seat) -> Iterator[Move]:
        hand = self.hands[seat]
        if self.phase == "play":
            yield DRAW
            yield from self.plays(seat)
        elif self.phase == "veto":
            yield from (PASS, CANCEL) if VETO in hand else (PASS,)
        elif self.phase == "give":
            yield from (Move("give", (card,)) for card in sorted(set(hand)))
        elif self.phase == "name":
            yield from (Move("name", value=card.name) for card in sorted(set(self.discard)))
        else:
            bottom = len(self.stock) + 1
            yield Move("hide", value=Amount(1, bottom, 1, (("Top", 1), ("Bottom", bottom))))
            yield SCATTER

    def plays(self, seat: Seat) -> Iterator[Move]:
        held, any_set = Counter(sorted(self.hands[seat])), self.options.sets == "any"
        targets = [seat_target(other) for other in self.around(seat)[1:] if self.hands[other]]
        for card, count in held.items():
            if card in SINGLES:
                yield SINGLES[card]
            for target in targets:
                if card is BEG:
                    yield Move("beg", (card,), "", target)
                if count >= 2 and (any_set or card in JUNK):
                    yield Move("pair", (card,) * 2, "", target)
                if count >= 3 and any_set:
                    yield from (Move("triple", (card,) * 3, "", target, name) for name in BY_NAME)
        if self.options.five_kinds and len(held) >= 5 and self.discard:
            yield Move("five", tuple(held), value=Pick(5, 5))

    def lay_down(self, seat: Seat, move: Move) -> None:
        self.move(move.cards, self.hands[seat], self.played)
        self.pending, self.vetoes = move, 0
        if move.verb == "five":
            self.say("@0 lay[s] down {1}.", seat, move.cards)
            self.phase = "name"
        else:
            self.announce(seat)

    on_duck = on_shove = on_peek = on_stir = on_beg = on_pair = on_triple = on_five = lay_down

    def on_name(self, seat: Seat, move: Move) -> None:
        self.pending = self.pending._replace(value=move.value)
        self.announce(seat)

    def announce(self, seat: Seat) -> None:
        self.say("{0}", self.play_in_words())
        self.invite_veto(seat)

    def invite_veto(self, seat: Seat) -> None:
        self.phase = "veto"
        self.open_window(other for other in self.around(seat)[1:] if self.alive[other])

    def on_veto(self, seat: Seat, move: Move) -> None:
        self.say("@0 veto[es] that.", seat)
        self.move(VETO, self.hands[seat], self.played)
        self.vetoes += 1
        self.invite_veto(seat)

    def unanswered(self) -> None:
        self.gather(self.played, self.discard)
        self.phase = "play"
        if self.vetoes % 2:
            self.say("{0} is cancelled.", self.play_name())
        else:
            self.take_effect(self.turn, self.pending)

    def take_effect(self, seat: Seat, move: Move) -> None:
        if move.verb == "duck":
            self.say("@0 skip[s] a draw.", seat)
            self.end_turn()
        elif move.verb == "shove":
            carried = self.owed if self.shoved and self.options.shove_stacks else 0
            self.pass_turn()
            self.owed, self.shoved = 2 + carried, True
            self.say("@0 owe[s] {1} turns.", self.turn, self.owed)
        elif move.verb == "peek":
            self.peek(seat)
        elif move.verb == "stir":
            self.say("The stock is shuffled.")
            self.shuffle(self.stock)
        elif move.verb == "five":
            self.say("@0 take[s] the {1}.", seat, move.value)
            self.move(BY_NAME[move.value], self.discard, self.hands[seat])
        else:
            self.rob(seat, move)

    def peek(self, seat: Seat) -> None:
        stock = self.stock
        private = words("From the top, you see {0}.", stock[:-4:-1])
        public = words("@0 look[s] at the top of the stock.", seat)
        confide(self, seat, private, public)
        for at in range(len(stock))[-3:]:
            watchers = [other for other in range(self.seats) if stock.watchers(at) >> other & 1]
            self.turn_up(stock, [at], to=[seat, *watchers])

    def rob(self, seat: Seat, move: Move) -> None:
        hand = self.hands[move.seat]
        if not hand:
            self.say("@0 [has|have] no card left to give.", move.seat)
        elif move.verb == "beg":
            self.say("@0 choose[s] a gift.", move.seat)
            self.phase = "give"
            self.call_on(move.seat)
        elif move.verb == "pair":
            self.hand_over(move.seat, sorted(hand)[self.roll(len(hand))])
        elif (card := BY_NAME[move.value]) in hand:
            self.say("@0 hand[s] over a {1}.", move.seat, card)
            self.move(card, hand, self.hands[seat], shown=True)
        else:
            self.say("@0 [has|have] no {1}.", move.seat, card)
            self.lacks(hand, [card])

    def on_give(self, seat: Seat, move: Move) -> None:
        self.hand_over(seat, move.card)
        self.phase = "play"
        self.call_on(None)

    def hand_over(self, giver: Seat, card: Card) -> None:
        both = (self.turn, giver)
        private = words("@0 get[s] a {2} from @1.", *both, card)
        public = words("@0 get[s] a card from @1.", *both)
        confide(self, both, private, public)
        self.move(card, self.hands[giver], self.hands[self.turn])

    def on_draw(self, seat: Seat, move: Move) -> None:
        if self.stock.top is BOMB:
            self.say("@0 draw[s] a Bomb!", seat)
            self.deal(self.stock, self.played)
            self.phase = "bomb"
            self.pause("burn", 1.8)
            return
        private = words("@0 draw[s] a {1}.", seat, self.stock.top)
        public = words("@0 draw[s] safely.", seat)
        confide(self, seat, private, public)
        self.deal(self.stock, self.hands[seat])
        self.lacks(self.hands[seat], [BOMB])
        self.end_turn()

    def on_burn(self, _: Seat, move: Move) -> None:
        seat, hand = self.turn, self.hands[self.turn]
        if SNIP in hand:
            self.say("@0 snip[s] the fuse.", seat)
            self.move(SNIP, hand, self.discard)
            self.phase = "hide"
            return
        self.say("Bang! @0 [has|have] no Snip, and [is|are] out.", seat)
        self.lacks(hand, [SNIP])
        self.gather([self.played, hand], self.box)
        self.alive, self.phase = put(self.alive, seat, False), "play"
        self.pass_turn()
        if sum(self.alive) == 1:
            self.finish(self.turn, words("@0 [is|are] the last one left.", self.turn))

    def on_hide(self, seat: Seat, move: Move) -> None:
        """Hiding at random looks the same to the others, down to the roll of the die."""
        stock, chosen = self.stock, move.verb == "hide"
        anywhere = self.roll(len(stock) + 1)
        at = len(stock) + 1 - move.value if chosen else anywhere
        known = [n + (n >= at) for n in range(len(stock)) if stock.watchers(n) >> seat & 1]
        self.turn_down(stock)  # cards that others have peeked at would show where it went
        self.slip(BOMB, self.played, stock, at, by=seat if chosen else ())
        if chosen:
            self.turn_up(stock, [*known, at], to=seat)
        private = words("You hide the Bomb at {0}.", move.value if chosen else "random")
        public = words("@0 hide[s] the Bomb in the stock.", seat)
        confide(self, seat, private, public)
        self.phase = "play"
        self.end_turn()

    on_scatter = on_hide

    def end_turn(self) -> None:
        self.owed -= 1
        if not self.owed:
            self.pass_turn()

    def pass_turn(self) -> None:
        self.turn = self.left_of(self.turn, self.alive.__getitem__)
        self.owed, self.shoved = 1, False

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        if self.phase == "veto":
            return self.veto_prompt(self.hands[seat])
        if self.phase == "give":
            return words("Choose a card to give to @0.", self.turn)
        if self.phase == "play":
            left = f"You owe {self.owed} turns. " if self.owed > 1 else ""
            return f"{left}Play cards, or draw to end {'one' if left else 'your turn'}."
        return (
            "Where does the Bomb go back?" if self.phase == "hide" else "Which discard do you want?"
        )

    def veto_prompt(self, hand: Zone) -> Words:
        """Everyone is asked, so only the prompt may say that a hand has no Veto."""
        aim = "save" if self.vetoes % 2 else "stop"
        if VETO in hand or BACK in hand:
            return f"Play a Veto to {aim} it?"
        return f"You have no Veto to {aim} it, so pass."

    def label(self, move: Move) -> Words:
        if move.verb in ("triple", "name") and move.value:
            return str(move.value)
        if move.verb == "hide" and type(move.value) is int:
            return "Put it on top" if move.value == 1 else f"Put it at {move.value}"
        if move.verb == "give":
            return words("Give {0}", move.cards)
        return _LABELS.get(move.verb, move.verb.title())

    def costly(self, seat: Seat, move: Move) -> bool:
        return SNIP in move.cards or (move.verb == "draw" and self.stock.top is BOMB)

    def why_not(self, seat: Seat, move: Move) -> Words:
        if self.phase != "play" or not move.cards:
            return self.prompt(seat)
        card = move.card
        if len(move.cards) > 1 and len(set(move.cards)) > 1:
            five = ", or five all different" if self.options.five_kinds else ""
            return f"A set is cards of one name{five}."
        if move.target or not any(self.hands[other] for other in self.around(seat)[1:]):
            return "That needs another player who holds a card."
        if card in JUNK and len(move.cards) == 1:
            return words("One {0} does nothing. Two of them steal a card.", card)
        if len(move.cards) > 1:
            return (
                "A set is a pair or a triple."
                if self.options.sets == "any"
                else "Only junk pairs are sets here."
            )
        return {
            SNIP: "A Snip plays itself when you draw a Bomb.",
            VETO: "Keep a Veto to answer another player.",
        }.get(card, "")

    def status(self) -> Words:
        return words("{0 Bomb} left", sum(self.alive) - 1)

    def standing(self, seat: Seat) -> Words:
        if not self.alive[seat]:
            return "out"
        return words("owes {0 turn}", self.owed) if seat == self.turn and self.shoved else ""

    def arrange(self, hand: Zone) -> Sequence[Sequence[Card]]:
        useful = sorted(card for card in hand if card not in JUNK)
        return [useful, sorted(card for card in hand if card in JUNK)]

    def under_the_top(self, seat: Seat) -> Zone:
        """The second and third cards, to be laid beside the stock for one who has seen them."""
        row = Zone.empty("next_cards", self.played.place)
        row.extend(self.stock[-3:-1])
        return row

    def has_peeked(self, seat: Seat) -> bool:
        return any(card is not BACK for card in self.stock[-3:-1])

    def happening(self, seat: Seat) -> list[Words]:
        if self.over:
            return []
        if self.phase in ("play", "name"):
            return [self.odds(seat)]
        if self.phase == "bomb":
            return [words("@0 [has|have] drawn a Bomb!", self.turn)]
        if self.phase == "hide":
            return [
                words(
                    "@0 hide[s] the Bomb: 1 is the top, {1} the bottom.",
                    self.turn,
                    len(self.stock) + 1,
                )
            ]
        fate = "is cancelled" if self.vetoes % 2 else "goes ahead"
        tally = f"{self.vetoes} {'Vetoes' if self.vetoes > 1 else 'Veto'}: it {fate}."
        return [self.play_in_words(), tally if self.vetoes else self.odds(seat)]

    def odds(self, seat: Seat) -> Words:
        stock = self.stock
        if stock.top is not BACK:
            return "The next card is a Bomb!" if stock.top is BOMB else "The next card is safe."
        bombs, unseen = sum(self.alive) - 1 - stock.count(BOMB), stock.count(BACK)
        text = f"Chance of a Bomb next: {bombs} in {unseen} ({bombs / unseen:.0%})."
        return (
            f"{text} You hid one at {stock[::-1].index(BOMB) + 1}."
            if BOMB in stock[:-3] and BOMB not in stock[-3:]
            else text
        )

    def discards(self, seat: Seat) -> str:
        counts = Counter(self.discard)
        gone = [f"{name}×{counts[card]}" for name, card in BY_NAME.items() if counts[card]]
        return f"Discards: {', '.join(gone)}" if gone else ""


_PLAYS = {
    "beg": "@0 beg[s] a card from @2.",
    "pair": "@0 play[s] a {1} pair to rob @2.",
    "triple": "@0 play[s] a {1} triple and ask[s] @2 for a {3}.",
    "five": "@0 play[s] five kinds for a discarded {3}.",
}
_SETS = {"pair": "pair", "triple": "triple", "five": "set of five"}
_LABELS = {
    "pair": "Steal a card",
    "triple": "Ask for a card",
    "five": "Play five kinds",
    "hide": "Choose a place",
    "scatter": "Random place",
}
