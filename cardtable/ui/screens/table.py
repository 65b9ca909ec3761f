"""The screen where games are played."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence

from textual.timer import Timer

from cardtable.errors import Problem
from cardtable.play.consulting import NO_HINT
from cardtable.play.live import PACES, LiveTable
from cardtable.play.notices import Notices
from cardtable.play.verdicts import Verdict
from cardtable.rules import Move, Seat
from cardtable.ui.display import overlays
from cardtable.ui.display.animation import Animation, flights
from cardtable.ui.display.hotseat import DEAD_TIME
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.overlays import Overlay
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import ACCENT, STRONG, WARN, Ink, Picture, Spot
from cardtable.ui.input.cursor import ARROWS
from cardtable.ui.input.key_timing import REFLEX_GAP, REPEAT_GAP, KeyTiming
from cardtable.ui.widgets.page import Page

FRAME = 1 / 30
FLIGHT = 0.28


class TableScreen(Page):
    """Keeps a viewer in step with a live table, and gives each key to whatever has the keyboard.

    `seats` are the people at this keyboard. The screen starts and closes its live table.
    """

    def __init__(self, live: LiveTable, seats: Sequence[Seat]) -> None:
        super().__init__()
        self.live = live
        self.controller = live.controller
        self.viewer = Viewer(live.controller, seats)
        self.viewer.update(time.monotonic())
        self.table_display = self.viewer.display
        self.notice: tuple[str, Ink] | None = None
        """A reply to the last key, shown until the next key or step."""
        self._trouble = ""
        """What has gone wrong, shown until the next key."""
        self._notices = Notices(live)
        self._timing = KeyTiming()
        self._revision = self.controller.revision
        self._shown_step, self._shown_at = self.controller.step, time.monotonic()
        self._recorded_as_over = self.controller.over
        self._animation: Animation | None = None
        self._still = Picture()
        self._next_frame: Timer | None = None

    # The table's life; a host overrides these

    def sit_down(self) -> None:
        """Start the game running."""
        self.live.start()

    def get_up(self) -> None:
        """Stop the game and let go of its save."""
        if not self.live.closed:
            self.live.close()
            if warning := self._notices.parting():
                self.profile.warnings.append(warning)

    def close(self) -> None:
        """The save is closed first, so that the page beneath can tell of any trouble with it."""
        if self.is_active:
            self.get_up()
        super().close()

    def stand_by(self, away: bool) -> None:
        """Freeze the game while the table cannot be seen."""
        if not away and self.live.paused_at is not None:
            self._shown_at += max(0.0, time.monotonic() - self.live.paused_at)
        self.live.set_paused(away)

    def rematch(self) -> None:
        """Deal again to the same seats."""
        again = self.profile.saves.start(self.controller.entry, self.controller.setup.again())
        self.app.switch_screen(self.app.table(again))

    def undo(self) -> None:
        """Take back the last move. Where several people share the keyboard, ask them first."""
        if not self.table_display.view.allows_undo:
            self.notice = ("This game has no undo.", WARN)
        elif (mover := self.viewer.last_mover()) is None:
            self.notice = ("There is nothing to undo.", WARN)
        elif len(self.viewer.seats) > 1:
            self.viewer.overlay = Overlay.UNDO_QUESTION
        else:
            self.live.undo(mover)

    def redo(self) -> None:
        """Make an undone move again."""
        if self.controller.can_redo():
            self.live.redo()
        else:
            self.notice = ("There is nothing to redo.", WARN)

    # Following the game

    def on_mount(self) -> None:
        self.live.watchers.append(self.changed)
        if self.profile.warnings:
            self.notice = (self.profile.warnings.pop(0), WARN)
        self.viewer.introduce(self.profile.introduce(self.controller))
        self.sit_down()

    def on_unmount(self) -> None:
        self.live.watchers.remove(self.changed)
        self.get_up()

    def on_screen_suspend(self) -> None:
        self.stand_by(True)

    def on_screen_resume(self) -> None:
        self._check_attention()

    def on_resize(self) -> None:
        self._animation = None
        self._check_attention()

    def _check_attention(self) -> None:
        covered = self.viewer.overlay in (Overlay.PAUSE, Overlay.INTRODUCTION)
        self.stand_by(covered or not self.fits or not self.is_active)

    def changed(self) -> None:
        """The live table has something new."""
        moved = self._revision != self.controller.revision
        if moved and not self.viewer.only_sealed_since(self._shown_step):
            self._show_step()
        if self.live.fault:
            self.viewer.overlay = Overlay.FAULT
        self._trouble = " ".join(self._notices.new()) or self._trouble
        self.redraw()

    def _show_step(self) -> None:
        controller, viewer = self.controller, self.viewer
        step_before, eyes_before = self._shown_step, viewer.eyes
        viewer.update(time.monotonic())
        self._revision, self._animation = controller.revision, None
        self._shown_step, self._shown_at = controller.step, time.monotonic()
        if not self.table_display.pending:
            self.notice = None
        if controller.over != self._recorded_as_over and controller.journal is not None:
            self._recorded_as_over = controller.over
            self.profile.records.note(controller, viewer.seats)
        if controller.step == step_before + 1 and viewer.eyes == eyes_before:
            self.animate_step()

    def animate_step(self) -> None:
        """Slide the cards that the last step moved."""
        settings, viewer, table = self.profile.settings, self.viewer, self.table_display
        seconds = 0.0 if self.live.hurried else FLIGHT * PACES[settings.pace]
        if settings.reduced_motion or not seconds or self.controller.realtime or not self.is_active:
            return
        after = viewer.draw(*self.app.size)
        if paths := flights(viewer.last_events(), table.view.zones, self.picture, after):
            own = self.controller.steps[-1].seat in viewer.seats
            seconds = seconds / 2 if own else seconds
            self._animation = Animation(self._still, paths, table.shape, seconds)

    def reaction(self) -> float:
        """Seconds since the step on screen was shown."""
        return time.monotonic() - self._shown_at

    # Keys and clicks

    def press(self, key: str) -> None:
        table, controller = self.table_display, self.controller
        typing, bound, slaps = table.typing, table.is_bound(key), bool(table.view.reflexes)
        if self._timing.is_left_over(
            key, time.monotonic(), typing=typing, bound=bound, slaps=slaps
        ):
            return
        race_ended = controller.realtime and (controller.over or self.viewer.held)
        if race_ended and bound and self.reaction() < DEAD_TIME:
            return  # it was on its way when the race ended
        if key == "q" and not typing:
            self.close()
        elif not self._overlay_takes(key) and (typing or not self.command(key)):
            self._play_key(key)

    def point(self, spot: Spot | None) -> None:
        if self._overlay_takes("") or self.controller.over:
            return
        if not self.table_display.can_move:
            self.live.hurry()
        elif spot is not None and spot.name != "panel":
            self._submit(self.table_display.click(spot))

    def drop(self, start: Spot, end: Spot) -> None:
        picked = self.table_display.picked
        if picked and picked[0].name == start.name:
            self._submit(self.table_display.click(end))

    def paste(self, text: str) -> None:
        if self.table_display.typing:
            for char in text:
                self.table_display.press(char)

    def _overlay_takes(self, key: str) -> bool:
        """Offer a key, or with "" a click, to the overlay. False if it is for the table."""
        viewer = self.viewer
        self._trouble, self._animation = "", None
        if key not in ARROWS:
            self.notice = None
        if viewer.overlay is Overlay.INTRODUCTION:
            viewer.dismiss()
            self._check_attention()
            return viewer.curtained or key not in ("h", "l", "?")
        deliberate = viewer.note_key(time.monotonic())
        match viewer.overlay:
            case Overlay.NONE | Overlay.SHEET | Overlay.ASK_TABLE:
                return False
            case Overlay.CURTAIN if deliberate:
                viewer.lift_curtain(time.monotonic())
            case Overlay.RECAP:
                viewer.dismiss()
            case Overlay.PAUSE if key in ("p", "enter", "space", "escape"):
                viewer.dismiss()
                self.stand_by(False)
            case Overlay.UNDO_QUESTION:
                viewer.dismiss()
                if key == "y" and (mover := viewer.last_mover()) is not None:
                    self.live.undo(mover)
        return True

    def command(self, key: str) -> bool:
        """Take a key that means the same in every game; False if it is not one."""
        from cardtable.ui.screens.reader import log_page, rules_page

        viewer, controller = self.viewer, self.controller
        if key == "?":
            self.app.push_screen(rules_page(controller.entry, dict(controller.public.options)))
        elif key == "l":
            fingerprint, *proof = viewer.fair_deal()
            lines = [*reversed(proof), *viewer.log(), fingerprint]
            self.app.push_screen(log_page(controller.entry.name, lines))
        elif key == "s":
            self.table_display.resort()
        elif key == "h":
            self.run_worker(self._hint(), exclusive=True)
        elif key == "u":
            self.undo()
        elif key == "U":
            self.redo()
        elif key == "p" and controller.realtime and not controller.over:
            viewer.overlay = Overlay.PAUSE
            self.stand_by(True)
        elif key == "escape" and (controller.over or viewer.held):
            viewer.toggle_sheet()
        elif controller.over and key in dict(viewer.ending):
            self._afterwards(key)
        else:
            return False
        return True

    def _afterwards(self, key: str) -> None:
        from cardtable.ui.screens.replay import ReplayScreen
        from cardtable.ui.screens.review import ReviewScreen

        if key == "v":
            self.app.push_screen(ReviewScreen(self.controller, self.viewer.seats))
        elif key == "w":
            self.app.push_screen(ReplayScreen(self.controller))
        elif key == "r":
            try:
                self.rematch()
            except Problem as problem:
                self.notice = (str(problem), WARN)

    def _play_key(self, key: str) -> None:
        table, racing = self.table_display, self.controller.realtime
        if self.viewer.held:
            if key in ("enter", "space"):
                self.live.go_on(self.viewer.seats)
        elif self.viewer.overlay is Overlay.ASK_TABLE:
            self._answer_for_table(key)
        elif not racing and not table.can_move:
            self.live.hurry()
        else:
            quiet, made = self._timing.quiet_for(key, time.monotonic()), table.press(key)
            gap = REPEAT_GAP if racing and table.is_bound(key) else 0.0
            if quiet >= (REFLEX_GAP if made and made[1].verb in table.view.reflexes else gap):
                self._submit(made)

    def _answer_for_table(self, key: str) -> None:
        volunteers = {str(number): seat for number, seat in enumerate(self.viewer.needed(), 1)}
        if key in ("enter", "space") and self.viewer.deliberate:
            self.live.let_pass(self.viewer.needed())
        elif key in volunteers:
            self.viewer.volunteer(volunteers[key], time.monotonic())

    def _submit(self, made: tuple[Seat, Move] | None) -> None:
        def reply(verdict: Verdict) -> None:
            if not verdict:
                self.notice = (self.table_display.say(verdict.reason), WARN)
                self.redraw()

        if made is not None:
            self.live.submit(*made, self._shown_step, reply, self.reaction())

    async def _hint(self) -> None:
        table = self.table_display
        if not table.can_move or not self.controller.entry.manifest.bots:
            self.notice = ("There is nothing to hint at just now.", WARN)
        else:
            self.notice = ("Thinking…", STRONG)
            self.redraw()
            seat, moves = table.offer
            choice = await self.live.hint(seat)
            if table.offer != (seat, moves):
                return
            if choice is None:
                self.notice = (NO_HINT, WARN)
            else:
                self.notice = (f"Hint: {table.say(choice.reason) or 'Wait for now.'}", ACCENT)
                if choice.move is not None:
                    table.propose(choice.move)
        self.redraw()

    # Drawing

    def margins(self) -> Margins:
        """What to show around the table."""
        margins = self.viewer.margins()
        if (self.notice or self._trouble) and self.viewer.overlay is not Overlay.UNDO_QUESTION:
            margins.prompt, margins.tone = self.notice or (self._trouble, WARN)
        margins.alert = "NOT SAVED" if self._notices.unsaved else ""
        if (left := self.live.seconds_left()) is not None:
            margins.clock = f"{math.ceil(left)} s"
        return margins

    def draw(self, width: int, height: int) -> Picture:
        title, left = self.controller.entry.name, self.live.seconds_left()
        wake = None if left is None else left % 1 + 0.01
        if self.viewer.overlay is Overlay.FAULT:
            saving = self._notices.parting() or "The game is saved as it stood before this fault."
            picture = overlays.fault_screen(width, height, title, saving, self.live.fault)
        elif self.viewer.overlay is Overlay.PAUSE:
            picture, wake = overlays.paused_screen(width, height, title), None
        elif self._animation and (moment := self._animation.frame()):
            picture, wake = moment, FRAME
        else:
            self._animation = None
            picture = self._still = self.viewer.draw(width, height, self.margins())
        if self._next_frame is not None:
            self._next_frame.stop()
        self._next_frame = None if wake is None else self.set_timer(wake, self.redraw)
        return picture
