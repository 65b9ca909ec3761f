"""The screen where games are played: joins a live table to a sitting, and takes the keys."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence

from textual.timer import Timer

from cardtable.errors import Problem
from cardtable.play.live import PACES, LiveTable
from cardtable.play.verdicts import Verdict
from cardtable.rules import Move, Seat
from cardtable.rules.events import as_seen
from cardtable.ui import chrome
from cardtable.ui.desk import Surround
from cardtable.ui.flight import Animation, flights
from cardtable.ui.page import Page
from cardtable.ui.picture import ACCENT, STRONG, WARN, Ink, Picture, Spot, label
from cardtable.ui.screens.reader import log_page, rules_page
from cardtable.ui.sitting import Sitting

FRAME = 1 / 30
FLIGHT = 0.28
REFLEX_GAP = 0.3
"""Terminals report no key release, so a reflex counts only after its key has been quiet."""
REPEAT_GAP = 0.11
"""The same for a race's other keys: slower than a held key repeats, faster than anyone taps."""
TYPING_GAP = 0.8


class TableScreen(Page):
    """`seats` are the people at this keyboard. The screen starts and closes its live table."""

    def __init__(self, live: LiveTable, seats: Sequence[Seat]) -> None:
        super().__init__()
        self.live = live
        self.controller = live.controller
        self.sitting = Sitting(live.controller, seats)
        self.sitting.update(time.monotonic())
        self.notice: tuple[str, Ink] | None = None
        self._revision = self.controller.revision
        self._shown = (self.controller.game.step, time.monotonic())
        self._last_pressed: dict[str, float] = {}
        self._asked_undo = self._warned = self._paused = self._introducing = False
        self._was_over = self.controller.game.over
        self._flying: Animation | None = None
        self._tick: Timer | None = None
        self._trouble = ""
        self._typed_at = -math.inf
        self._still = Picture()

    # The table's life; a host overrides these

    def sit_down(self) -> None:
        """Start the game running."""
        self.live.start()

    def get_up(self) -> None:
        """Stop the game and let go of its save."""
        self.live.close()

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

    def undo(self) -> None:
        """Take back the last move, once everyone here has agreed."""
        seats = self.sitting.hotseat.seats
        last = next((s.seat for s in reversed(self.controller.steps) if s.seat in seats), None)
        if not self.controller.game.allows_undo:
            self.notice = ("This game has no undo.", WARN)
        elif last is None:
            self.notice = ("There is nothing to undo.", WARN)
        elif len(seats) > 1 and not self._asked_undo:
            self._asked_undo = True
        else:
            self.live.undo(last)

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
        self.sitting.recap = list(self.profile.introduce(self.controller))
        self.sitting.recap_title, self._introducing = "How to play", bool(self.sitting.recap)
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
            eyes = self.sitting.hotseat.eyes
            self.sitting.update(time.monotonic())
            game, now = self.controller.game, time.monotonic()
            self._shown, self._flying = (game.step, now), None
            self.notice = self.notice if self.sitting.desk.hands_on.selection.pending else None
            if game.over != self._was_over and self.controller.journal is not None:
                self._was_over = game.over
                self.profile.records.note(self.controller, self.sitting.hotseat.seats)
            if game.step == earlier + 1 and eyes == self.sitting.hotseat.eyes:
                self.take_off()
        journal = self.controller.journal
        if journal and journal.trouble and not self._warned:
            self._warned = True
            self._trouble = f"This game is not being saved: {journal.trouble}. Play goes on."
        self.redraw()

    def _is_sealed_away(self) -> bool:
        """Whether the last step was another's sealed answer, whose timing must not show."""
        game = self.controller.game
        others = self.controller.steps[-1].seat not in self.sitting.hotseat.seats
        return others and any(game.answers) and not game.ready

    def take_off(self) -> None:
        """Animate the last step."""
        settings, game = self.profile.settings, self.controller.game
        seconds = 0.0 if self.live.hurried else FLIGHT * PACES[settings.pace]
        if settings.reduced_motion or not seconds or game.realtime() or not self.is_active:
            return
        step, eyes = self.controller.steps[-1], self.sitting.hotseat.eyes
        events = [seen for event in step.events if (seen := as_seen(event, eyes, game.zones))]
        if paths := flights(events, game.zones, self.picture, self.sitting.draw(*self.app.size)):
            own = step.seat in self.sitting.hotseat.seats
            self._flying = Animation(
                self._still, paths, self.sitting.desk.shape, seconds / (1 + own)
            )

    def surround(self) -> Surround:
        """What to show around the table."""
        around = self.sitting.surround()
        if self.notice or self._trouble:
            around.prompt, around.tone = self.notice or (self._trouble, WARN)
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
            picture = self._still = self.sitting.draw(width, height, self.surround())
        if self._tick is not None:
            self._tick.stop()
        self._tick = None if wake is None else self.set_timer(wake, self.redraw)
        return picture

    def _covered(self, width: int, height: int) -> Picture:
        screen = chrome.frame(width, height, self.controller.entry.name, "", "", [("q", "leave")])
        if self.live.fault:
            lines = [label("The game is saved as it stood before this fault.", STRONG)]
            chrome.panel(screen, "Stopped", [*lines, chrome.paragraph(self.live.fault, 70, WARN)])
        else:
            chrome.panel(screen, "Paused", [chrome.key_buttons([("p", "Play on")], width)])
        return screen

    # Taking input

    def press(self, key: str) -> None:
        typing = self.sitting.desk.hands_on.typed is not None
        now, letter = time.monotonic(), (len(key) == 1 and key.isalpha()) or key == "space"
        if not typing and letter and now - self._typed_at < TYPING_GAP:
            self._typed_at = now  # time ran out in the middle of a word
            return
        self._typed_at = now if typing and letter else -math.inf
        if key == "q" and not typing:
            self.close()
        elif self._swallowed(key):
            return
        elif typing or not self.command(key):
            self._play_key(key)

    def point(self, spot: Spot | None) -> None:
        if self._swallowed("") or self.controller.game.over:
            return
        if not self.sitting.desk.hands_on.selection.moves:
            self.live.hurry()
        elif spot is not None and spot.name != "panel":
            self._submit(self.sitting.desk.click(spot))

    def drop(self, start: Spot, end: Spot) -> None:
        picked = self.sitting.desk.hands_on.selection.stage.picked
        if picked and picked[0].name == start.name:
            self._submit(self.sitting.desk.click(end))

    def paste(self, text: str) -> None:
        for char in text if self.sitting.desk.hands_on.typed is not None else "":
            self.sitting.desk.press(char)

    def _swallowed(self, key: str) -> bool:
        """Let a curtain, recap, pause, question or animation have the key first."""
        sitting, now = self.sitting, time.monotonic()
        self._trouble, self._flying = "", None
        if key not in ("left", "right", "up", "down"):
            self.notice = None
        curtained = sitting.hotseat.mode == "curtain"
        if self._introducing:
            sitting.recap, self._introducing = [], False
            self._check_attention()
            return curtained or key not in ("h", "l", "?")
        if sitting.hotseat.key(now):
            sitting.lifted(now)
        elif self._paused and key in ("p", "enter", "space", "escape"):
            self._paused = False
            self.stand_by(False)
        elif self._asked_undo:
            if key == "y":
                self.undo()
            self._asked_undo = False
        elif sitting.recap:
            sitting.recap = []
        else:
            return curtained or self._paused or bool(self.live.fault)
        return True

    def command(self, key: str) -> bool:
        """Take a key that means the same in every game; False if it is not one."""
        sitting, game = self.sitting, self.controller.game
        if key == "?":
            self.app.push_screen(rules_page(self.controller.entry, dict(game.options)))
        elif key == "l":
            proof = sitting.fair_deal()
            self.app.push_screen(
                log_page(self.controller.entry.name, [*proof[:0:-1], *sitting.log(), proof[0]])
            )
        elif key == "s":
            sitting.desk.resort()
        elif key == "h":
            self.run_worker(self._hint(), exclusive=True)
        elif key in ("u", "U"):
            self.undo() if key == "u" else self.redo()
        elif key == "p" and game.realtime() and not game.over:
            self._paused = True
            self.stand_by(True)
        elif key == "escape" and (game.over or sitting.held):
            sitting.peeking = not sitting.peeking
        elif game.over and key in dict(sitting.ending):
            self._afterwards(key)
        else:
            return False
        return True

    def _afterwards(self, key: str) -> None:
        from cardtable.ui.screens.replay import ReplayScreen
        from cardtable.ui.screens.review import ReviewScreen

        if key == "v":
            self.app.push_screen(ReviewScreen(self.controller, self.sitting.hotseat.seats))
        elif key == "w":
            self.app.push_screen(ReplayScreen(self.controller))
        elif key == "r":
            try:
                self.rematch()
            except Problem as problem:
                self.notice = (str(problem), WARN)

    def _play_key(self, key: str) -> None:
        sitting, game = self.sitting, self.controller.game
        if sitting.held:
            if key in ("enter", "space"):
                self.live.go_on(sitting.hotseat.seats)
        elif sitting.hotseat.mode == "ask":
            self._answer_for_table(key)
        elif not game.realtime() and not sitting.desk.hands_on.selection.moves:
            self.live.hurry()
        else:
            now, before = time.monotonic(), self._last_pressed.get(key, 0.0)
            self._last_pressed[key] = now
            made = sitting.desk.press(key)
            racing = game.realtime() and any(key in c.bindings for c in sitting.desk.clusters)
            gap = REFLEX_GAP if made and made[1].verb in game.reflexes else REPEAT_GAP * racing
            if now - before >= gap:
                self._submit(made)

    def _answer_for_table(self, key: str) -> None:
        hotseat, together = self.sitting.hotseat, self.controller.game.together()
        needed = hotseat.needed(self.controller)
        if key in ("enter", "space") and hotseat.deliberate and together and together.silence:
            for seat in needed:
                self.live.submit(seat, together.silence, self.controller.game.step)
        elif key in [str(n + 1) for n in range(len(needed))]:
            hotseat.volunteer(needed[int(key) - 1])
            self.sitting.update(time.monotonic())

    def _submit(self, made: tuple[Seat, Move] | None) -> None:
        def reply(verdict: Verdict) -> None:
            if not verdict:
                self.notice = (self.sitting.desk.scene.say(verdict.reason), WARN)
                self.redraw()

        if made is not None:
            self.live.submit(*made, self._shown[0], reply, self.reaction())

    async def _hint(self) -> None:
        controls = self.sitting.desk.hands_on
        if not controls.selection.moves or not self.controller.entry.manifest.bots:
            self.notice = ("There is nothing to hint at just now.", WARN)
        else:
            self.notice = ("Thinking…", STRONG)
            self.redraw()
            choice = await self.live.hint(controls.selection.seat)
            asked, controls = controls.selection, self.sitting.desk.hands_on
            if (asked.seat, asked.moves) != (controls.selection.seat, controls.selection.moves):
                return
            reason = self.sitting.desk.scene.say(choice.reason) or "Wait for now."
            self.notice = (f"Hint: {reason}", ACCENT)
            if choice.move is not None:
                controls.propose(choice.move)
        self.redraw()
