"""Goes forward and back through a saved game, by step, by hand and by mistake."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Sequence
from itertools import islice

from cardtable.errors import Problem
from cardtable.play.coach import Graded
from cardtable.play.coach.hands import HandSpans
from cardtable.play.coach.offer import why_no_review
from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.private_hands import hidden_from, may_look_from
from cardtable.play.review import Review
from cardtable.play.setup import YOU
from cardtable.play.storage.saved_games import own_seats
from cardtable.rules import BACK, TABLE, Seat, words
from cardtable.rules.zones import SPECTATOR, Eyes
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.table_display import TableDisplay
from cardtable.ui.draw.picture import ACCENT, Picture, Spot
from cardtable.ui.text.review_words import Told
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.page import Page

_STEPS = {"right": 1, "space": 1, "enter": 1, "left": -1, "pagedown": 10, "pageup": -10}
_STEPS |= {"home": -(10**9), "end": 10**9}
_HAND_KEYS = "[ ]"
"""As the key bar names them. A click there goes on to the next hand."""


class ReplayScreen(Page):
    """A finished game shows every card, unless its hands are private.

    Otherwise it shows what its one reader could see. `seats` says who that is, if not the save.
    Unless it is given their `reviews`, it starts them when it is first asked for a mistake.
    """

    def __init__(
        self,
        record: Controller,
        seats: Sequence[Seat] | None = None,
        reviews: Sequence[Review] = (),
    ) -> None:
        super().__init__()
        self.record = record
        self.shown = record.fork(0)
        self.table_display = TableDisplay(record.entry)
        people = own_seats(record) if seats is None else seats
        self.seat: Seat = people[0] if people else 0
        alone = len(people) == 1 and may_look_from(record, self.seat)
        self.own_seat = self.seat if alone else None
        self.keep = True
        """Whether reviews that start here are kept."""
        self._reviewed = () if why_no_review(record, people) else people
        self._reviews = reviews
        self._seeking = 0
        """1 or -1 while the next mistake in that direction is awaited."""
        self._notice = ""
        self._hands: HandSpans | None = None
        """Found in the background, since a long save takes a while to read through."""

    def on_mount(self) -> None:
        self.run_worker(self._find_hands())

    async def _find_hands(self) -> None:
        with contextlib.suppress(Problem):  # a damaged step is reported when it is reached
            self._hands = await asyncio.to_thread(HandSpans, self.record)
            self.redraw()

    def _deals(self) -> list[int]:
        self._hands = self._hands or HandSpans(self.record)
        return self._hands.starts

    @property
    def face_up(self) -> bool:
        """Whether every card is showing."""
        return self.record.over and not hidden_from(self.record, self.own_seat)

    @property
    def eyes(self) -> Eyes:
        """Whose log is shown, and unless the cards are face up, whose view."""
        return 1 << self.seat if self.own_seat is not None or self.face_up else SPECTATOR

    def why_hidden(self) -> str:
        """What is said of a finished game whose cards are not all showing."""
        return "Folded hands stay private."

    def keys_while_hidden(self) -> frame.Keys:
        """What can be done about that."""
        return []

    def press(self, key: str) -> None:
        here, self._seeking, self._notice = self.shown.step, 0, ""
        if key in _STEPS:
            self._go_to(here + _STEPS[key])
        elif key in ("]", _HAND_KEYS):
            self._go_to(next((n for n in self._deals() if n > here), len(self.record.steps)))
        elif key == "[":
            self._go_to(max((n for n in self._deals() if n < here), default=0))
        elif key in ("m", "b") and self._reviewed:
            self._seek(1 if key == "m" else -1)
        elif key in ("up", "down", "tab") and self.face_up:
            self.seat = (self.seat + (-1 if key == "up" else 1)) % len(self.shown.players)
        elif key in ("escape", "q"):
            self.close()

    def point(self, spot: Spot | None) -> None:
        self.press("right")

    def _go_to(self, wanted: int) -> None:
        steps, here = self.record.steps, self.shown.step
        wanted = max(0, min(len(steps) - 1, wanted))
        if wanted < here:
            self.shown = self.record.fork(wanted)
        for step in steps[here + 1 : wanted + 1]:
            self.shown.follow(step)

    # Mistakes

    def go_before(self, graded: Graded) -> None:
        """Show the table from a move's seat, just before it was made."""
        self._go_to(graded.step - 1)
        self.seat = graded.seat if self.face_up else self.seat

    def _seek(self, direction: int) -> None:
        if not self._reviews:
            kept = self.profile.reviews if self.keep else None
            self._reviews = [Review(self.record, seat, kept) for seat in self._reviewed]
            self.run_worker(self._review())
        self._seeking = direction
        self.follow_review()

    async def _review(self) -> None:
        for review in self._reviews:
            await review.run(self.app.compute, self.follow_review)

    def follow_review(self) -> None:
        """Go to the mistake that is awaited, once none can turn up before it."""
        if not (direction := self._seeking):
            return
        coming = self.shown.step + 1
        flagged = (each for review in self._reviews for each in review.grades if each.flagged)
        beyond = [each for each in flagged if direction * (each.step - coming) > 0]
        found = min(beyond, key=lambda each: direction * each.step, default=None)
        needed = coming if direction < 0 else found.step if found else len(self.record.steps)
        if not all(review.done or review.through >= needed for review in self._reviews):
            progress = sum(review.progress for review in self._reviews) / len(self._reviews)
            self._notice = f"Looking for mistakes… {progress:.0%}"
        elif found:
            self._seeking, self._notice = 0, ""
            self.go_before(found)
        else:
            failed, side = any(r.failed for r in self._reviews), ("before", "after")[direction > 0]
            self._seeking = 0
            self._notice = "The review failed." if failed else f"There is no mistake {side} this."
        self.redraw()

    def _coming_mistake(self) -> str:
        """The next move in words, if it is known to be one."""
        for review in self._reviews:
            for graded in review.grades:
                if graded.flagged and graded.step == self.shown.step + 1:
                    told = Told(graded, review.views[graded.step], review.say)
                    who = f" by {review.say.names[graded.seat]}" if self._reviews[1:] else ""
                    return f"{graded.grade.capitalize()} next{who}. {told.figures}"
        return ""

    # Drawing

    def _keys(self, room: int) -> frame.Keys:
        hands = [(_HAND_KEYS, "hand")] if len(self._hands or ()) > 1 else []
        mistakes = [("m", "mistake"), ("b", "one before")] if self._reviewed else []
        turn = [("Tab", "turn the table")] if self.face_up else self.keys_while_hidden()
        keys = [("←→", "step"), *turn, *hands, *mistakes, ("Home", "start"), ("End", "end")]
        while sum(len(key + meaning) + 3 for key, meaning in keys) > room:
            keys.pop()
        return [*keys, ("q", "leave")]

    def draw(self, width: int, height: int) -> Picture:
        shown, names = self.shown, self.shown.names()
        say = Narrator(names, names.index(YOU) if YOU in names else None)
        view = self.record.face_up_at(shown) if self.face_up else shown.seen_by(self.eyes)
        self.table_display.show(view, say, self.seat, ())
        log = list(islice(self.shown.log(self.eyes), 40))
        keys = self._keys(width - len(" q leave "))
        margins = Margins(
            [say(text) for _, text in log], sum(n == shown.step for n, _ in log), keys
        )
        where = f"Step {shown.step}"
        margins.prompt = f"{where} of {len(self.record.steps) - 1}"
        if self._hands and len(self._hands) > 1:
            where = f"Hand {self._hands.at(shown.step)}"
            margins.prompt += f", hand {self._hands.at(shown.step)} of {len(self._hands)}"
        if news := self._notice or self._coming_mistake():
            margins.clock, margins.prompt, margins.tone = where, news, ACCENT
        elif self.record.over and not self.face_up:
            margins.prompt += f". {self.why_hidden()}"
        margins.footnotes = [
            say(words("@0: {1}", zone.owner, sorted(zone)))
            for zone in view.zones.values()
            if zone and not zone.place.ordered and BACK not in zone
            if zone.owner not in (self.seat, TABLE)
        ]
        screen = self.table_display.draw(width, height, margins)
        if self.table_display.cut_off:  # turning the table still shows each hand
            margins.footnotes = []
            screen = self.table_display.draw(width, height, margins)
        if self.table_display.cut_off:  # a whole pack face up may need a wider window
            self.table_display.show(shown.seen_by(self.eyes), say, self.seat, ())
            screen = self.table_display.draw(width, height, margins)
        return screen
