"""The trainer in lines of text."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable

from cardtable.errors import Problem
from cardtable.play.live import LiveTable
from cardtable.play.threads import Compute
from cardtable.play.trainer import Attempt
from cardtable.rules import Seat
from cardtable.settings import save_settings
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.plain.lines import Lines
from cardtable.ui.profile import Profile
from cardtable.ui.text.move_names import with_reason
from cardtable.ui.text.trainer_words import NOT_GRADED, NOTHING_TO_GRADE, objection_to, praise_for

SWITCHES = ("trainer on", "trainer off")
TRAINER_HELP = "trainer on grades each move as you make it; trainer off stops it."
IS_ON = "The trainer is on. It grades each move, and lets you take a bad one back."
QUESTION = "Type undo to take it back, or an empty line to keep it."


class PlainTrainer:
    """No line is read while a move is being graded, so a script keeps in step with the game."""

    def __init__(
        self, live: LiveTable, viewer: Viewer, lines: Lines, profile: Profile, compute: Compute
    ) -> None:
        self._live = live
        self._viewer = viewer
        self._lines = lines
        self._profile = profile
        self._compute = compute
        self._told: dict[Seat, Attempt | None] = dict(live.trainer.latest)
        self._asked: Attempt | None = None

    def follow_setting(self) -> None:
        """Turn it on or off for the people on these lines."""
        on = self._profile.settings.trainer and bool(self._viewer.seats)
        try:
            self._live.train(self._viewer.seats, self._compute if on else None)
        except Problem as problem:
            self._lines.say(str(problem))
        else:
            has_bots = self._live.controller.entry.manifest.bots
            self._lines.say(*[IS_ON if has_bots else NOTHING_TO_GRADE] if on else [])

    def switch(self, on: bool) -> None:
        """Change the setting, and keep it."""
        self._profile.adopt(trainer=on)
        self.follow_setting()
        self._lines.say(*[] if on else ["The trainer is off."])
        try:
            save_settings(self._profile.home, trainer=on)
        except Problem as problem:
            why = f": {problem}" if self._profile.local else "."  # it names the host's file
            self._lines.say(f"That lasts only until you leave{why}")

    def tell_news(self) -> bool:
        """Say what has become of the latest move; True if it was taken back."""
        for seat in self._viewer.seats:
            latest = self._live.trainer.latest.get(seat)
            if latest is not None and latest is not self._told.get(seat):
                self._told[seat], praise = latest, praise_for(latest)
                self._lines.say(
                    *[NOT_GRADED] if latest.failed else [f"{praise}."] if praise else []
                )
        if self._asked is None or not self._asked.taken_back:
            return False
        self._asked = None
        self._lines.say("Your move is taken back.")
        return True

    def _open_attempts(self) -> list[Attempt]:
        return [a for seat in self._viewer.seats for a in self._live.trainer.open_attempts(seat)]

    @property
    def has_keyboard(self) -> bool:
        """Whether a move of the people here has yet to stand."""
        return bool(self._open_attempts())

    async def attend(
        self,
        changed: asyncio.Event,
        take_back: Callable[[Seat], None],
        is_command: Callable[[str], bool],
        command: Callable[[str, None], Awaitable[bool]],
    ) -> bool:
        """Wait for a move's grade, or for the answer to it; False to leave."""
        attempt = self._open_attempts()[0]
        if not attempt.queried:
            await changed.wait()
            return True
        if attempt is not self._asked:
            self._asked, said = attempt, objection_to(attempt, self._viewer.display.say)
            better = with_reason(said.better, said.reason)
            self._lines.say(f"{said.verdict} Better: {better}", QUESTION)
        if (line := await self._lines.hear(changed)) is None:
            return True
        if line.lower() in ("undo", "u", "take back"):
            take_back(attempt.seat)
        elif line.lower() in ("", "keep"):
            self._live.trainer.keep(attempt.seat)
            self._lines.say("The move stands.")
        elif not is_command(line):
            self._lines.say(QUESTION)
        else:
            return await command(line, None)
        return True
