"""Short Fuse: play cards to put off your draw, because some of the stock is Bombs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from cardtable.kit.interrupts import PASS
from cardtable.rules import Amount, Card, Move, Pick, Seat, put, seat_target, words

from .bench import Bench
from .deck import BEG, BOMB, BY_NAME, COPIES, DUCK, JUNK, PEEK, SHOVE, SNIP, STIR, VETO

DRAW, CANCEL, SCATTER = Move("draw", source="stock"), Move("veto"), Move("scatter")
SINGLES = {card: Move(card.name.lower(), (card,)) for card in (DUCK, SHOVE, PEEK, STIR)}


class ShortFuse(Bench):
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
            self.say("The play is cancelled.")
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
        self.tell(seat, "From the top, you see {0}.", stock[:-4:-1])
        self.say("@0 look[s] at the top of the stock.", seat, but=seat)
        for at in range(len(stock))[-3:]:
            watchers = [other for other in range(self.seats) if stock.watchers(at) >> other & 1]
            self.turn_up(stock, [at], to=[seat, *watchers])

    def rob(self, seat: Seat, move: Move) -> None:
        hand = self.hands[move.seat]
        if not hand:
            self.say("@0 [has|have] no card left to give.", move.seat)
        elif move.verb == "beg":
            self.say("@0 must give up a card.", move.seat)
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
        self.tell(both, "@0 get[s] a {2} from @1.", *both, card)
        self.say("@0 get[s] a card from @1.", *both, but=both)
        self.move(card, self.hands[giver], self.hands[self.turn])

    def on_draw(self, seat: Seat, move: Move) -> None:
        if self.stock.top is BOMB:
            self.say("@0 draw[s] a Bomb!", seat)
            self.deal(self.stock, self.played)
            self.phase = "bomb"
            self.pause("burn", 1.8)
            return
        self.tell(seat, "@0 draw[s] a {1}.", seat, self.stock.top)
        self.say("@0 draw[s] safely.", seat, but=seat)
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
        self.tell(seat, "You hide the Bomb at {0}.", move.value if chosen else "random")
        self.say("@0 hide[s] the Bomb in the stock.", seat, but=seat)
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
