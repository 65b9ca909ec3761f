"""The trainer at a table: a word for a good move, and for a bad one, the offer to take it back."""

from __future__ import annotations

from collections.abc import Callable

from cardtable.errors import Problem
from cardtable.play.live import LiveTable
from cardtable.play.threads import Compute
from cardtable.play.trainer import Attempt
from cardtable.rules import Seat
from cardtable.settings import Settings
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.overlays import Overlay
from cardtable.ui.display.panel_place import lay_clear_of_cards
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, Ink, Picture, column
from cardtable.ui.text.move_names import move_name
from cardtable.ui.text.trainer_words import NOT_GRADED, objection_to, praise_for
from cardtable.ui.widgets import frame

READING_TIME = 0.6
"""Seconds in which an Enter was meant for the table, and not for a question that has just come."""
_STILL_OPEN = ("q", "l", "?", "f2", "f4")
"""The keys that keep their meaning while a move waits."""


class TableTrainer:
    """`take_back` withdraws a seat's move, or at a shared table, asks the others' leave to."""

    def __init__(self, live: LiveTable, viewer: Viewer, take_back: Callable[[Seat], None]) -> None:
        self._trainer = live.trainer
        self._live = live
        self._viewer = viewer
        self._take_back = take_back
        self._asked: Attempt | None = None
        self._asked_at = 0.0
        self._aside = False
        """Whether the question's panel is put aside, to show the table."""
        self._failure_told: Attempt | None = None
        self._refusal = ""

    def set(self, settings: Settings, compute: Compute) -> str:
        """Turn it on or off for the people here; say why not, once, if that is refused."""
        on, told = settings.trainer and bool(self._viewer.seats), self._refusal
        try:
            self._live.train(self._viewer.seats, compute if on else None)
            self._refusal = ""
        except Problem as problem:
            self._refusal = str(problem)
        return "" if told else self._refusal

    @property
    def _waiting(self) -> Attempt | None:
        """The move that has the keyboard: one that is queried, or is held back for its grade."""
        attempts = [a for seat in self._viewer.players for a in self._trainer.open_attempts(seat)]
        found = next((each for each in attempts if each.queried or each.held_back), None)
        return found if self._viewer.overlay is Overlay.NONE else None

    @property
    def has_keyboard(self) -> bool:
        """Whether no move can be picked just now."""
        return self._waiting is not None

    def follow(self, now: float) -> tuple[str, Ink] | None:
        """Catch up with the trainer, once the viewer has; return anything to put in the prompt."""
        waiting, before = self._waiting, self._asked
        self._asked = waiting if waiting and waiting.queried else None
        if self._asked is not before:
            self._asked_at, self._aside = now, False
        if waiting and waiting.held_back and self._viewer.display.can_move:
            self._viewer.display.propose(waiting.move)  # so that its cards stay picked
        if before and before.taken_back and before.graded and self._viewer.display.can_move:
            self._viewer.display.propose(before.graded.best)
            better = objection_to(before, self._viewer.display.say).better
            return f"Taken back. Enter plays the better move, {better}, or choose another.", ACCENT
        return None

    def trouble(self) -> list[str]:
        """That a grade has failed, once."""
        latest = self._latest()
        if latest is None or not latest.failed or latest is self._failure_told:
            return []
        self._failure_told = latest
        return [NOT_GRADED]

    def _latest(self) -> Attempt | None:
        mover = self._viewer.last_mover() if self._trainer.latest else None
        return None if mover is None else self._trainer.latest.get(mover)

    def press(self, key: str, now: float) -> bool:
        """Take a key while a move waits; False if it is for the table."""
        waiting = self._waiting
        if waiting is None or key in _STILL_OPEN:
            return False
        if waiting.queried and key == "u":
            self._take_back(waiting.seat)
        elif waiting.queried and key == "escape":
            self._aside = not self._aside
        elif waiting is self._asked and key == "enter":
            if now - self._asked_at >= READING_TIME:
                self._trainer.keep(waiting.seat)
            self._asked_at = now  # a key that is held down or tapped never answers
        return True

    def add_to(self, margins: Margins, *, keep_prompt: bool) -> None:
        """Its word in the title bar, and while a move waits, the prompt and the buttons."""
        viewer, waiting = self._viewer, self._waiting
        if self._trainer.busy and any(map(self._trainer.open_attempts, viewer.players)):
            word = "Trainer" if waiting and waiting.queried else "Grading…"
        elif self._live.is_training(viewer.seats) and not viewer.racing:
            praise = praise_for(self._latest())
            word = f"Trainer: {praise.lower()}" if praise else "Trainer"
        else:
            return
        margins.trainer = word
        if waiting is None:
            return
        margins.keys = [each for each in margins.keys if each[0].lower() in _STILL_OPEN]
        if waiting.queried:
            aside = ("Esc", "Why?" if self._aside else "See the table")
            margins.buttons = [("u", "Take it back"), ("Enter", "Keep it"), aside]
            prompt = "Take the move back, or keep it?", STRONG
        else:
            name = move_name(viewer.display.view, viewer.display.say, waiting.move)
            margins.footnotes, prompt = [" "], (f"{name}: the trainer is looking at it…", DIM)
        if not keep_prompt:
            margins.prompt, margins.tone = prompt

    def draw(self, screen: Picture) -> Picture:
        """The screen, with any objection over the table, clear of the cards if there is room."""
        waiting, felt = self._waiting, self._viewer.display.felt
        if waiting is None or waiting.graded is None or not waiting.queried or self._aside:
            return screen
        said, room = objection_to(waiting, self._viewer.display.say), frame.panel_room(felt.width)
        lines = [
            frame.paragraph(said.verdict, room, STRONG),
            frame.paragraph(f"Better: {said.better}.", room, ACCENT),
            frame.paragraph(said.reason, room),
        ]
        box = frame.box(waiting.graded.grade.capitalize(), [column(lines)], felt.width, roomy=False)
        picture = Picture(screen.width, screen.height)
        picture.paste(screen, 0, 0)
        lay_clear_of_cards(picture, [box], felt, self._viewer.display.scene)
        return picture
