"""Quick Words: see a letter and a category, slap first, and type a word that fits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    NOBODY,
    Card,
    Game,
    Move,
    Seat,
    Sheet,
    Text,
    Timer,
    Words,
    field,
    leaders,
    per_seat,
    pile,
    put,
    seat_pile,
    words,
)

from .decks import (
    CATEGORIES,
    LETTERS,
    Answer,
    is_used,
    leading_answer,
    look_up,
    nearest_answer,
    unused,
)
from .options import HouseRules
from .spelling import bare, offensive

Phase = Literal["countdown", "open", "answer", "misspelt", "appeal", "vote", "take"]
SLAP, APPEAL, CONCEDE = Move("slap"), Move("appeal"), Move("concede")
CORRECT = Move("correct")
YES, NO = Move("vote", value="yes"), Move("vote", value="no")
TAKE_LETTER, TAKE_CATEGORY = Move("take", value="letter"), Move("take", value="category")
COUNTDOWN = 3
MOST_PAIRS = 150


class QuickWords(Game[HouseRules]):
    state_version = 2
    reflexes = frozenset({"slap"})

    letters = pile(NOBODY)
    categories = pile(NOBODY)
    discard = pile(NOBODY)
    won = seat_pile()

    phase: Phase = field("countdown")
    since = field(0)
    """The step at which the phase began."""
    settled = field(0)
    locked = per_seat(False)
    votes = per_seat("")
    claim = field("")
    """The unlisted answer that awaits a decision."""
    used: tuple[str, ...] = field(())
    accepted: tuple[str, ...] = field(())
    verdict: Words = field("")

    def pack(self) -> tuple[Card, ...]:
        return LETTERS + CATEGORIES

    def setup(self) -> None:
        self.move(LETTERS, self.stock, self.letters)
        self.gather(self.stock, self.categories)
        self.shuffle(self.letters)
        self.shuffle(self.categories)
        if self.options.category_cards != "all":
            self.deal(self.categories, self.discard, len(CATEGORIES) - self.options.category_cards)
        self.say("The letters and the categories are shuffled.")

    def enter(self, phase: Phase) -> None:
        self.phase, self.since = phase, self.step

    def realtime(self) -> bool:
        return True

    def waiting(self) -> Sequence[Seat]:
        if self.phase == "open":
            return [seat for seat in range(self.seats) if not self.locked[seat]]
        if self.phase == "vote":
            return [seat for seat in self.voters() if not self.votes[seat]]
        return () if self.phase == "countdown" else (self.turn,)

    def voters(self) -> list[Seat]:
        return [seat for seat in self.people if seat != self.turn]

    def moves(self, seat: Seat) -> Iterator[Move]:
        if self.phase == "answer":
            yield Move("answer", value=Text(30, f"{self.letters.top.code.lower()}ibbet"))
        elif self.phase == "misspelt":
            yield from (CORRECT, APPEAL, CONCEDE) if self.options.voting else (CORRECT, CONCEDE)
        else:
            yield from _MOVES[self.phase]

    def timer(self) -> Timer | None:
        """Each clock has a value of its own, so that only the pair's is resumed after a slap."""
        if self.phase == "countdown":
            return Timer(Move("show", value=self.settled), COUNTDOWN)
        if self.phase == "open":
            return Timer(Move("expire", value=self.settled), self.options.pair_seconds)
        if self.phase in ("answer", "misspelt", "appeal"):
            verb = "dither" if self.phase == "answer" else "concede"
            return Timer(Move(verb, value=self.since), self.options.answer_seconds)
        return None

    def too_late(self, seat: Seat, move: Move, seen: int) -> bool:
        return seen < self.since

    def on_show(self, seat: Seat, move: Move) -> None:
        while self.categories and not self.find_letter():
            self.deal(self.categories, self.discard)
        if self.categories:
            self.turn_up(self.letters, [-1])
            self.turn_up(self.categories, [-1])
            self.say("{0}, starting with {1}.", self.categories.top, self.letters.top)
            self.verdict = ""
            self.enter("open")
        else:
            self.end_game("No pair is left that has enough answers.")

    def find_letter(self) -> bool:
        """Send letters to the bottom until the top one has enough answers, if any has."""
        fewest, category = self.options.min_answers, self.categories.top
        for skipped, letter in enumerate(self.letters[::-1]):
            if len(unused(letter, category, self.used)) >= fewest:
                for _ in range(skipped):
                    self.take(self.letters, -1, self.letters, at=0)
                return True
        return False

    def on_slap(self, seat: Seat, move: Move) -> None:
        self.say("@0 slap[s] first.", seat)
        self.turn, self.verdict = seat, ""
        self.enter("answer")

    def on_answer(self, seat: Seat, move: Move) -> None:
        typed, word, letter = move.value, bare(move.value), self.letters.top
        listed = look_up(word, letter, self.categories.top)
        if not word:
            self.wrong(words("@0 give[s] no answer.", seat))
        elif not listed and offensive(typed):
            self.wrong(words("@0's answer is not one for this table.", seat))
        elif not word.startswith(letter.code.lower()):
            self.wrong(words('@0\'s "{1}" does not start with {2}.', seat, typed, letter))
        elif is_used(word, self.used):
            self.wrong(words('@0\'s "{1}" has been used already.', seat, typed))
        elif listed:
            self.right(listed.word, typed, "is right")
        elif within := self.listed_within(typed):
            self.right(within.word, typed, f'is right, for "{within.text}"')
        elif seat in self.people and (meant := self.meant_by(typed)):
            self.claim = typed
            self.announce(words('"{0}": did you mean "{1}"?', typed, meant.text))
            self.enter("misspelt")
        elif self.options.voting and seat in self.people:
            self.claim = typed
            self.announce(self.unlisted(typed))
            self.enter("appeal")
        else:
            self.wrong(self.unlisted(typed))

    def listed_within(self, typed: str) -> Answer | None:
        return self.allowed(leading_answer(typed, self.letters.top, self.categories.top))

    def meant_by(self, typed: str) -> Answer | None:
        return self.allowed(nearest_answer(bare(typed), self.letters.top, self.categories.top))

    def allowed(self, near: Answer | None) -> Answer | None:
        """A game begun at version 1 takes only exact answers, or its save would not verify."""
        return (
            near if near and self.state_version > 1 and not is_used(near.word, self.used) else None
        )

    def on_correct(self, seat: Seat, move: Move) -> None:
        meant = self.meant_by(self.claim)
        assert meant is not None
        self.right(meant.word, meant.text, "is right")

    def unlisted(self, typed: str) -> Words:
        return words('@0\'s "{1}" is not listed under {2}.', self.turn, typed, self.categories.top)

    def on_dither(self, seat: Seat, move: Move) -> None:
        self.wrong(words("@0 run[s] out of time.", self.turn))

    def on_concede(self, seat: Seat, move: Move) -> None:
        self.wrong(words('@0 let[s] "{1}" go.', self.turn, self.claim))

    def on_appeal(self, seat: Seat, move: Move) -> None:
        if self.voters():
            self.say('@0 ask[s] for a vote on "{1}".', seat, self.claim)
            self.votes = ("",) * self.seats
            self.enter("vote")
        else:
            self.right(bare(self.claim), self.claim, "is self-accepted")

    def on_vote(self, seat: Seat, move: Move) -> None:
        self.say("@0 vote[s] {1}.", seat, move.value)
        self.votes = put(self.votes, seat, move.value)
        if self.waiting():
            return
        yes, no = self.votes.count("yes"), self.votes.count("no")
        if yes > no:
            self.right(bare(self.claim), self.claim, f"is voted in, {yes} to {no}")
        else:
            self.wrong(words('"{0}" is turned down: {1} for, {2} against.', self.claim, yes, no))

    def right(self, word: str, typed: str, how: str) -> None:
        self.say('@0\'s "{1}" {2}.', self.turn, typed, how)
        self.verdict = words("✓ {0}", typed)
        self.used, self.accepted = (*self.used, word), (*self.accepted[-4:], typed)
        self.enter("take")

    def on_take(self, seat: Seat, move: Move) -> None:
        deck = self.letters if move == TAKE_LETTER else self.categories
        self.say("@0 take[s] the {1}, {2}.", seat, move.value, deck.top)
        self.deal(deck, self.won[seat])
        self.next_pair()

    def wrong(self, why: Words) -> None:
        seat, won = self.turn, self.won[self.turn]
        self.announce(why)
        if won and self.options.wrong_penalty:
            self.say("@0 give[s] back {1}.", seat, won.top)
            deck = self.letters if won.top in LETTERS else self.categories
            self.take(won, -1, deck, at=len(deck) // 2)
        self.locked = put(self.locked, seat, True)
        if all(self.locked):
            self.give_up(why)
        else:
            self.enter("open")

    def on_expire(self, seat: Seat, move: Move) -> None:
        self.give_up("Time is up.")

    def give_up(self, why: Words) -> None:
        left = unused(self.letters.top, self.categories.top, self.used)
        left = [each for each in left if each.everyday] or left
        told = words('Nobody wins it. One answer was "{0}".', left[self.roll(len(left))].text)
        self.say("{0}", told)
        self.verdict = words("{0} {1}", why, told)
        self.deal(self.letters, self.discard)
        self.next_pair()

    def next_pair(self) -> None:
        self.settled, self.locked = self.settled + 1, (False,) * self.seats
        if not self.letters or not self.categories:
            self.end_game("The last category is gone." if self.letters else "The letters are gone.")
        elif self.settled >= MOST_PAIRS:
            self.end_game(f"That was pair {MOST_PAIRS}, the last.")
        else:
            self.enter("countdown")

    def announce(self, verdict: Words) -> None:
        self.verdict = verdict
        self.say("{0}", verdict)

    def end_game(self, why: str) -> None:
        self.say("{0}", why)
        self.finish(leaders([len(cards) for cards in self.won]))

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        pair = [deck.top for deck in (self.categories, self.letters)]
        return words(_PROMPTS[self.phase], seat, *pair, self.claim)

    def label(self, move: Move) -> Words:
        if move == APPEAL:
            return "Ask for a vote" if self.voters() else "Accept it anyway"
        if move == CORRECT and (meant := self.meant_by(self.claim)):
            return f"Yes, {meant.text}"
        return _LABELS.get(move) or ("Answer" if move.verb == "answer" else move.verb)

    def status(self) -> Words:
        return "Most cards wins"

    def counting_down(self, seat: Seat) -> Words:
        return "Get ready…" if self.phase == "countdown" and not self.over else ""

    def just_did(self, seat: Seat) -> Words:
        """The verdict in the middle of the table says it."""
        return ""

    def standing(self, seat: Seat) -> Words:
        locked = ", locked out" if self.locked[seat] else ""
        return words("{0 card}{1}", len(self.won[seat]), locked)

    def recent(self, seat: Seat) -> Words:
        return words("Lately: {0}", self.accepted) if self.accepted else ""

    def score(self, seat: Seat) -> int:
        return len(self.won[seat])

    def sheet(self) -> Sheet:
        columns = {
            "Letters": [sum(card in LETTERS for card in won) for won in self.won],
            "Categories": [sum(card not in LETTERS for card in won) for won in self.won],
            "Total": [len(won) for won in self.won],
        }
        return seat_sheet("Cards won", columns)


_MOVES: dict[Phase, tuple[Move, ...]] = {
    "open": (SLAP,),
    "appeal": (APPEAL, CONCEDE),
    "vote": (YES, NO),
    "take": (TAKE_LETTER, TAKE_CATEGORY),
}
_LABELS = {
    CONCEDE: "Give it up",
    YES: "Yes",
    NO: "No",
    TAKE_LETTER: "Take the letter",
    TAKE_CATEGORY: "Take the category",
}
_PROMPTS = {
    "countdown": "Get ready.",
    "open": "{1}, starting with {2}: slap as soon as you have a word.",
    "answer": "{1}, starting with {2}: type @0's answer.",
    "misspelt": "If that is the word that @0 meant, it counts.",
    "appeal": "If it is a fair answer, @0 may still claim it.",
    "vote": '@0 vote[s]: does "{3}" count?',
    "take": "@0 win[s] a card. The other one stays for the next pair.",
}
