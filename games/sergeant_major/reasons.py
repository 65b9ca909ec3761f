"""Why a call, a discard or a card is good, from what one seat knows of where the cards lie."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cardtable.kit.tricks import trick_cards, winning
from cardtable.play.bots import Sight
from cardtable.rules import SUIT_NAMES, SUITS, Card, Move, Seat, Words, words

from .rules import MISERE, NO_TRUMPS, SWAP_CARD, SergeantMajor


def _names(suits: Iterable[str]) -> str:
    *first, last = (SUIT_NAMES[suit] for suit in suits)
    return f"{', '.join(first)} and {last}" if first else last


def _one(suit: str) -> str:
    return SUIT_NAMES[suit].removesuffix("s")


class Reasons:
    """`out` holds every card that a rival might have, so "at most" and "nobody" are certain."""

    def __init__(self, sight: Sight[SergeantMajor]) -> None:
        self.view, self.seat = sight.view, sight.seat
        self.hand, self.strength = sight.view.hands[sight.seat], sight.view.strength
        self.playable = [move.card for move in sight.moves if move.verb == "play"]
        self.may_hold = {s: sight.may_hold(self.view.hands[s]) for s in range(3) if s != self.seat}
        self.out = {card for cards in self.may_hold.values() for card in cards}
        self.trumps = self.view.call

    def of(self, move: Move) -> Words:
        """The reason for a move that `hard` chose."""
        if move.verb == "play":
            if self.trumps == MISERE:
                return self._ducking(move.card)
            return self._following(move.card) if self.view.led else self._leading(move.card)
        if move.verb == "give":
            suits = _names(dict.fromkeys(card.suit for card in move.cards))
            return f"They must hand back their best {suits}, so you cannot lose by these."
        if move.verb == "discard":
            return self._discarding(move.cards)
        if move.verb == "call":
            return self._calling(move.value)
        if move.verb in ("bid", "pass"):
            longest = max(SUITS, key=lambda suit: len(self._in(suit, self.hand)))
            verdict = "promise" if move.verb == "bid" else "are too few for"
            cards = f"{len(self._in(longest, self.hand))} {SUIT_NAMES[longest]} for trumps"
            text = "{0} and {1 card} above a queen {2} {3} tricks."
            return words(text, cards, self._honours(), verdict, max(8, self.view.bid + 1))
        if move.verb == "swap":
            return words("{0} is a low card, and it buys you {1}.", SWAP_CARD, self.view.kitty.top)
        return words("{0} would do no more for your hand than {1}.", self.view.kitty.top, SWAP_CARD)

    # What the cards are

    def _in(self, suit: str, cards: Iterable[Card]) -> list[Card]:
        """Those of one suit, highest first."""
        return sorted((c for c in cards if c.suit == suit), key=self.strength, reverse=True)

    def _above(self, card: Card, cards: Iterable[Card]) -> list[Card]:
        return [c for c in self._in(card.suit, cards) if self.strength(c) > self.strength(card)]

    def _honours(self) -> int:
        return sum(self.strength(card) > 11 for card in self.hand)

    def _may_ruff(self, suit: str, seats: Iterable[Seat]) -> list[Seat]:
        """Those who are known to have none of a suit, and may have a trump."""
        suits = {seat: {card.suit for card in self.may_hold[seat]} for seat in seats}
        return [seat for seat, held in suits.items() if suit not in held and self.trumps in held]

    def _wins(self, card: Card) -> bool:
        laid = trick_cards(self.view.trick, self.view.leader)
        return winning([*laid, card], self.trumps, self.strength) is card

    # Before the play

    def _calling(self, call: str) -> Words:
        if call in (NO_TRUMPS, MISERE):
            use = "nobody can ruff" if call == NO_TRUMPS else "low cards are the good ones"
            return words(
                "You hold {0 card} above a queen, and with this call {1}.", self._honours(), use
            )
        held = self._in(call, self.hand)
        rest = max(len(self._in(suit, self.hand)) for suit in SUITS if suit != call)
        if len(held) > rest:
            text = "Your {0} {1} are your longest suit, and long trumps win even when they are low."
            return words(text, len(held), SUIT_NAMES[call])
        if not held:
            return f"You hold no {SUIT_NAMES[call]}, but each suit must be called once."
        length = "are as long as any suit, and" if len(held) == rest else "are not the longest, but"
        text = "Your {0} {1} would give you {2} as trumps."
        return words(text, SUIT_NAMES[call], length, held[:2])

    def _discarding(self, cards: Sequence[Card]) -> str:
        kept = [card for card in self.hand if card not in cards]
        suits = [*dict.fromkeys(card.suit for card in cards)]
        void = [suit for suit in suits if suit != self.trumps and not self._in(suit, kept)]
        if self.trumps == MISERE:
            return "A card that is buried cannot be made to win a trick."
        if void and self._in(self.trumps, kept):
            unless = ", unless the kitty brings more" * ("take" in self.view.agenda)
            return f"That leaves you no {_names(void)}, so you can ruff them at once{unless}."
        if all(self._above(card, self.out) for card in cards) and self.trumps not in suits:
            return f"These {_names(suits)} can all be beaten, and your top cards and trumps stay."
        return f"Shortening your {_names(suits)} leaves your other suits whole."

    # The play

    def _leading(self, card: Card) -> Words:
        suit, name = card.suit, _one(card.suit)
        theirs, trumps_out = self._in(suit, self.out), self._in(self.trumps, self.out)
        if not theirs:
            cost = "it wins or costs them a trump" if trumps_out else "it is a sure trick"
            return f"Nobody else has a {name}, so {cost}."
        if ruffers := self._may_ruff(suit, self.may_hold):
            return words("@0 [has|have] no {1}s, and must spend a trump to win it.", ruffers, name)
        if self._above(card, theirs):
            return self._leading_a_loser(card)
        if suit == self.trumps:
            return (
                f"The top trump wins and draws theirs, of which at most {len(theirs)} can be left."
            )
        if not trumps_out:
            return f"It is the top {name} and nobody can ruff it, so it is a sure trick."
        if len(theirs) >= 4:
            return f"Cash the top {name} before anyone runs out of them and can ruff it."
        return f"It is the top {name} left, so only a trump can beat it."

    def _leading_a_loser(self, card: Card) -> Words:
        suit, name = card.suit, _one(card.suit)
        rest = [each for each in self._in(suit, self.hand) if each is not card]
        theirs = self._in(suit, self.out)
        if not rest and self._in(self.trumps, self.hand) and suit != self.trumps:
            return f"It is your last {name}, so you can ruff the next one."
        over = self._above(rest[0], theirs) if rest else []
        if 0 < len(over) <= 2 and over == self._above(card, over):
            text = "It may draw out {0}. With {1} gone, your {2} is the top {3}."
            return words(text, over, "those" if over[1:] else "that", rest[0], name)
        if len(above := self._above(card, theirs)) == 1:
            return words(
                "Of the {0}s, only {1} beats it, so it wins or forces out a better card.",
                name,
                above[0],
            )
        if suit == self.trumps:
            return "Leading trumps draws theirs, which leaves them fewer to ruff with."
        if len(rest) >= 2 and 2 * len(rest) >= len(theirs):
            held = f"You hold {len(rest) + 1} {name}s, and they have at most {len(theirs)}"
            return f"{held}. Once theirs are gone, your small ones are winners."
        if rest and not over:
            return words(
                "It gives up a {0} now, and keeps {1} to win the lead back.", name, rest[0]
            )
        for other in (self._in(each, self.hand) for each in SUITS if each != suit):
            if other[1:] and len(self._above(other[0], self.out)) == 1:
                text = "It gives up the lead. Your {0} is likelier to win if they lead that suit."
                return words(text, other[0])
        text = "With {0} out, it is a likely loser anyway, so give up the lead with it."
        return words(text, words("{0 higher card}", len(self._above(card, theirs))))

    def _following(self, card: Card) -> Words:
        laid = trick_cards(self.view.trick, self.view.leader)
        best, name = winning(laid, self.trumps, self.strength), _one(laid[0].suit)
        winners = sorted(filter(self._wins, self.playable), key=self.strength)
        if card not in winners:
            return self._losing(card, best, winners, follows=card.suit == laid[0].suit)
        last = self.view.left_of(self.seat)
        if card.suit != laid[0].suit:
            return words("You have no {0}s, so a trump beats {1}.", name, best)
        if laid[1:]:
            cheapest = "the cheapest card that beats" if card is winners[0] else "enough to beat"
            return words("You play last, and it is {0} {1}.", cheapest, best)
        if self._may_ruff(card.suit, [last]):
            return words("It beats {0}, so @1 must spend a trump to win.", best, last)
        if over := self._above(card, self.may_hold[last]):
            needed = words("{0}", over[-1]) if not over[1:] else words("{0} or better", over[-1])
            return words(
                "It beats {0}, and @1 need[s] {2} to top it in {3}s.", best, last, needed, name
            )
        return words("It beats {0}, and @1 cannot have a higher {2}.", best, last, name)

    def _losing(self, card: Card, best: Card, winners: Sequence[Card], *, follows: bool) -> Words:
        rest = [each for each in self._in(card.suit, self.hand) if each is not card]
        if winners:
            saved, last = winners[0], self.view.left_of(self.seat)
            if follows and last != self.view.leader and self._above(saved, self.may_hold[last]):
                return words("Second hand plays low: @0 could still top your {1}.", last, saved)
            return words("{0} would beat {1}, but let this go and keep it for later.", saved, best)
        if follows and rest and not self._above(rest[0], self.out):
            text = "You cannot beat {0}. Keep {1}, which is now the top {2}."
            return words(text, best, rest[0], _one(card.suit))
        if follows and self._above(card, rest):
            return words("You cannot beat {0}, so save your higher {1}s.", best, _one(card.suit))
        if not rest and card.suit != self.trumps and self._in(self.trumps, self.hand):
            return f"You cannot win this. With your last {_one(card.suit)} gone, you can ruff them."
        if over := self._above(card, self.out):
            text = "You cannot win this, and with {0 higher card} out, {1} is no winner."
            return words(text, len(over), card)
        return words("You cannot beat {0}, so something must go.", best)

    def _ducking(self, card: Card) -> Words:
        name, led = _one(card.suit), self.view.led
        theirs = self._in(card.suit, self.out)
        under = len(theirs) - len(self._above(card, theirs))
        if led is None and theirs and not under:
            return f"Every {name} that they may hold is higher, so whoever follows must beat it."
        if led is None:
            return (
                f"Of the {name}s that they may hold, {len(theirs) - under} would take it from you."
            )
        if card.suit != led.suit:
            return f"You cannot follow, so {card} goes with no risk of winning a trick."
        if not self._wins(card):
            return f"It stays under the trick, so {card} can never win you one."
        if all(map(self._wins, self.playable)):
            return f"None of your {name}s can duck this, so be rid of one that could win again."
        return f"Risk this trick, and keep a lower {name} to duck a later one."
