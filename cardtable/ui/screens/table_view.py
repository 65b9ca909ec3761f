"""Keeps a screen in step with a live table: pictures, animation, clocks and warnings."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence

from textual.timer import Timer

from cardtable.play.live import PACES, LiveTable
from cardtable.play.notices import Notices
from cardtable.rules import Seat
from cardtable.rules.events import as_seen
from cardtable.ui.display.animation import Animation, flights
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import ACCENT, STRONG, WARN, Ink, Picture
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.page import Page

FRAME = 1 / 30
FLIGHT = 0.28


class TableView(Page):
    """`seats` are the people at this keyboard. The screen starts and closes its live table."""

    def __init__(self, live: LiveTable, seats: Sequence[Seat]) -> None:
        super().__init__()
        self.live = live
        self.controller = live.controller
        self.viewer = Viewer(live.controller, seats)
        self.viewer.update(time.monotonic())
        self.notice: tuple[str, Ink] | None = None
        self._revision = self.controller.revision
        self._shown = (self.controller.game.step, time.monotonic())
        self._asked_undo = self._parted = self._paused = self._introducing = False
        self._was_over = self.controller.game.over
        self._flying: Animation | None = None
        self._tick: Timer | None = None
        self._notices = Notices(live)
        self._trouble = ""
        self._still = Picture()

    # The table's life; a host overrides these

    def sit_down(self) -> None:
        """Start the game running."""
        self.live.start()

    def get_up(self) -> None:
        """Stop the game and let go of its save."""
        self.live.close()
        if not self._parted and (warning := self._notices.parting()):
            self.profile.warnings.append(warning)
        self._parted = True

    def close(self) -> None:
        """The save is closed first, so that the page beneath can tell of any trouble with it."""
        if self.is_active:
            self.get_up()
        super().close()

    def stand_by(self, away: bool) -> None:
        """Freeze the game while the table cannot be seen."""
        if not away and self.live.paused_at is not None:
            step, since = self._shown
            self._shown = (step, since + max(0.0, time.monotonic() - self.live.paused_at))
        self.live.set_paused(away)

    def rematch(self) -> None:
        """Deal again to the same seats."""
        again = self.profile.saves.start(self.controller.entry, self.controller.setup.again())
        self.app.switch_screen(self.host.table(again))

    def reaction(self) -> float:
        """Seconds since the step on screen was shown."""
        return time.monotonic() - self._shown[1]

    # Following the game

    def on_mount(self) -> None:
        self.live.watchers.append(self.changed)
        if self.profile.warnings:
            self.notice = (self.profile.warnings.pop(0), WARN)
        self.viewer.recap = list(self.profile.introduce(self.controller))
        self.viewer.recap_title, self._introducing = "How to play", bool(self.viewer.recap)
        self.sit_down()

    def on_unmount(self) -> None:
        self.live.watchers.remove(self.changed)
        self.get_up()

    def on_screen_suspend(self) -> None:
        self.stand_by(True)

    def on_screen_resume(self) -> None:
        self._check_attention()

    def on_resize(self) -> None:
        self._flying = None
        self._check_attention()

    def _check_attention(self) -> None:
        self.stand_by(self._paused or self._introducing or not self.fits or not self.is_active)

    def changed(self) -> None:
        """The live table has something new."""
        if self._revision != self.controller.revision and not self._is_sealed_away():
            self._revision, earlier = self.controller.revision, self._shown[0]
            eyes = self.viewer.hotseat.eyes
            self.viewer.update(time.monotonic())
            game, now = self.controller.game, time.monotonic()
            self._shown, self._flying = (game.step, now), None
            self.notice = self.notice if self.viewer.display.controls.selection.pending else None
            if game.over != self._was_over and self.controller.journal is not None:
                self._was_over = game.over
                self.profile.records.note(self.controller, self.viewer.hotseat.seats)
            if game.step == earlier + 1 and eyes == self.viewer.hotseat.eyes:
                self.animate_step()
        self._trouble = " ".join(self._notices.new()) or self._trouble
        self.redraw()

    def _is_sealed_away(self) -> bool:
        """Whether the last step was another's sealed answer, whose timing must not show."""
        unseen, seats = self.controller.steps[self._shown[0] + 1 :], self.viewer.hotseat.seats
        sealed = all(s.seat not in seats and s.fields.keys() == {"answers"} for s in unseen)
        return bool(unseen) and sealed and any(self.controller.game.answers)

    def animate_step(self) -> None:
        """Animate the last step."""
        settings, game = self.profile.settings, self.controller.game
        seconds = 0.0 if self.live.hurried else FLIGHT * PACES[settings.pace]
        if settings.reduced_motion or not seconds or game.realtime() or not self.is_active:
            return
        step, eyes = self.controller.steps[-1], self.viewer.hotseat.eyes
        events = [seen for event in step.events if (seen := as_seen(event, eyes, game.zones))]
        if paths := flights(events, game.zones, self.picture, self.viewer.draw(*self.app.size)):
            own = step.seat in self.viewer.hotseat.seats
            self._flying = Animation(
                self._still, paths, self.viewer.display.shape, seconds / (1 + own)
            )

    def margins(self) -> Margins:
        """What to show around the table."""
        around = self.viewer.margins()
        if self.notice or self._trouble:
            around.prompt, around.tone = self.notice or (self._trouble, WARN)
        around.alert = "NOT SAVED" if self._notices.unsaved else ""
        if self._asked_undo:
            around.prompt, around.tone = "Take the last move back? Everyone must agree.", ACCENT
            around.buttons = [("y", "We agree"), ("Esc", "No")]
        if (left := self.live.seconds_left()) is not None:
            around.clock = f"{math.ceil(left)} s"
        return around

    def draw(self, width: int, height: int) -> Picture:
        left = self.live.seconds_left()
        wake = None if left is None or self._paused else left % 1 + 0.01
        if self.live.fault or self._paused:
            picture = self._covered(width, height)
        elif self._flying and (frame := self._flying.frame()):
            picture, wake = frame, FRAME
        else:
            self._flying = None
            picture = self._still = self.viewer.draw(width, height, self.margins())
        if self._tick is not None:
            self._tick.stop()
        self._tick = None if wake is None else self.set_timer(wake, self.redraw)
        return picture

    def _covered(self, width: int, height: int) -> Picture:
        screen = frame.frame(width, height, self.controller.entry.name, "", "", [("q", "leave")])
        if self.live.fault:
            saved = "The game is saved as it stood before this fault."
            lines = [frame.paragraph(self._notices.parting() or saved, 70, STRONG)]
            frame.panel(screen, "Stopped", [*lines, frame.paragraph(self.live.fault, 70, WARN)])
        else:
            frame.panel(screen, "Paused", [frame.key_buttons([("p", "Play on")], width)])
        return screen
