"""The screen where games are played: what each key and click does."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence

from cardtable.errors import Problem
from cardtable.play.consulting import NO_HINT
from cardtable.play.live import LiveTable
from cardtable.play.verdicts import Verdict
from cardtable.rules import Move, Seat
from cardtable.ui.display.hotseat import DEAD_TIME
from cardtable.ui.draw.picture import ACCENT, STRONG, WARN, Spot
from cardtable.ui.screens.table_view import TableView

REFLEX_GAP = 0.3
"""Terminals report no key release, so a reflex counts only after its key has been quiet."""
REPEAT_GAP = 0.11
"""The same for a race's other keys: slower than a held key repeats, faster than anyone taps."""
TYPING_GAP = 0.8


class TableScreen(TableView):
    """`seats` are the people at this keyboard."""

    def __init__(self, live: LiveTable, seats: Sequence[Seat]) -> None:
        super().__init__(live, seats)
        self._last_pressed: dict[str, float] = {}
        self._typed_at = -math.inf

    def undo(self) -> None:
        """Take back the last move, once everyone here has agreed."""
        seats = self.viewer.hotseat.seats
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

    def press(self, key: str) -> None:
        typing = self.viewer.display.controls.typed is not None
        now, letter = time.monotonic(), (len(key) == 1 and key.isalpha()) or key == "space"
        bound = self.viewer.display.is_bound(key)
        if letter and not (typing or bound) and now - self._typed_at < TYPING_GAP:
            self._typed_at = now  # a word whose time ran out, or whose slap lost the race
            return
        slapped = bound and key.isdecimal() and bool(self.controller.game.reflexes)
        self._typed_at = now if slapped or (typing and letter) else -math.inf
        game = self.controller.game
        stopped = game.realtime() and (game.over or self.viewer.held)
        if stopped and self.reaction() < DEAD_TIME and bound:
            return  # it was on its way when the race ended
        if key == "q" and not typing:
            self.close()
        elif self._swallowed(key):
            return
        elif typing or not self.command(key):
            self._play_key(key)

    def point(self, spot: Spot | None) -> None:
        if self._swallowed("") or self.controller.game.over:
            return
        if not self.viewer.display.controls.selection.moves:
            self.live.hurry()
        elif spot is not None and spot.name != "panel":
            self._submit(self.viewer.display.click(spot))

    def drop(self, start: Spot, end: Spot) -> None:
        picked = self.viewer.display.controls.selection.stage.picked
        if picked and picked[0].name == start.name:
            self._submit(self.viewer.display.click(end))

    def paste(self, text: str) -> None:
        for char in text if self.viewer.display.controls.typed is not None else "":
            self.viewer.display.press(char)

    def _swallowed(self, key: str) -> bool:
        """Let a curtain, recap, pause, question or animation have the key first."""
        viewer, now = self.viewer, time.monotonic()
        self._trouble, self._flying = "", None
        if key not in ("left", "right", "up", "down"):
            self.notice = None
        curtained = viewer.hotseat.mode == "curtain"
        if self._introducing:
            viewer.recap, self._introducing = [], False
            self._check_attention()
            return curtained or key not in ("h", "l", "?")
        if viewer.hotseat.key(now):
            viewer.lifted(now)
        elif self._paused and key in ("p", "enter", "space", "escape"):
            self._paused = False
            self.stand_by(False)
        elif self._asked_undo:
            if key == "y":
                self.undo()
            self._asked_undo = False
        elif viewer.recap:
            viewer.recap = []
        else:
            return curtained or self._paused or bool(self.live.fault)
        return True

    def command(self, key: str) -> bool:
        """Take a key that means the same in every game; False if it is not one."""
        from cardtable.ui.screens.reader import log_page, rules_page

        viewer, game = self.viewer, self.controller.game
        if key == "?":
            self.app.push_screen(rules_page(self.controller.entry, dict(game.options)))
        elif key == "l":
            proof = viewer.fair_deal()
            self.app.push_screen(
                log_page(self.controller.entry.name, [*proof[:0:-1], *viewer.log(), proof[0]])
            )
        elif key == "s":
            viewer.display.resort()
        elif key == "h":
            self.run_worker(self._hint(), exclusive=True)
        elif key in ("u", "U"):
            self.undo() if key == "u" else self.redo()
        elif key == "p" and game.realtime() and not game.over:
            self._paused = True
            self.stand_by(True)
        elif key == "escape" and (game.over or viewer.held):
            viewer.peeking = not viewer.peeking
        elif game.over and key in dict(viewer.ending):
            self._afterwards(key)
        else:
            return False
        return True

    def _afterwards(self, key: str) -> None:
        from cardtable.ui.screens.replay import ReplayScreen
        from cardtable.ui.screens.review import ReviewScreen

        if key == "v":
            self.app.push_screen(ReviewScreen(self.controller, self.viewer.hotseat.seats))
        elif key == "w":
            self.app.push_screen(ReplayScreen(self.controller))
        elif key == "r":
            try:
                self.rematch()
            except Problem as problem:
                self.notice = (str(problem), WARN)

    def _play_key(self, key: str) -> None:
        viewer, game = self.viewer, self.controller.game
        if viewer.held:
            if key in ("enter", "space"):
                self.live.go_on(viewer.hotseat.seats)
        elif viewer.hotseat.mode == "ask":
            self._answer_for_table(key)
        elif not game.realtime() and not viewer.display.controls.selection.moves:
            self.live.hurry()
        else:
            now, before = time.monotonic(), self._last_pressed.get(key, 0.0)
            self._last_pressed[key] = now
            made = viewer.display.press(key)
            racing = game.realtime() and viewer.display.is_bound(key)
            gap = REFLEX_GAP if made and made[1].verb in game.reflexes else REPEAT_GAP * racing
            if now - before >= gap:
                self._submit(made)

    def _answer_for_table(self, key: str) -> None:
        hotseat, together = self.viewer.hotseat, self.controller.game.together()
        needed = hotseat.needed(self.controller)
        if key in ("enter", "space") and hotseat.deliberate and together and together.silence:
            for seat in needed:
                self.live.submit(seat, together.silence, self.controller.game.step)
        elif key in [str(n + 1) for n in range(len(needed))]:
            hotseat.volunteer(needed[int(key) - 1])
            self.viewer.update(time.monotonic())

    def _submit(self, made: tuple[Seat, Move] | None) -> None:
        def reply(verdict: Verdict) -> None:
            if not verdict:
                self.notice = (self.viewer.display.scene.say(verdict.reason), WARN)
                self.redraw()

        if made is not None:
            self.live.submit(*made, self._shown[0], reply, self.reaction())

    async def _hint(self) -> None:
        controls = self.viewer.display.controls
        if not controls.selection.moves or not self.controller.entry.manifest.bots:
            self.notice = ("There is nothing to hint at just now.", WARN)
        else:
            self.notice = ("Thinking…", STRONG)
            self.redraw()
            choice = await self.live.hint(controls.selection.seat)
            asked, controls = controls.selection, self.viewer.display.controls
            if (asked.seat, asked.moves) != (controls.selection.seat, controls.selection.moves):
                return
            if choice is None:
                self.notice = (NO_HINT, WARN)
            else:
                reason = self.viewer.display.scene.say(choice.reason) or "Wait for now."
                self.notice = (f"Hint: {reason}", ACCENT)
                if choice.move is not None:
                    controls.propose(choice.move)
        self.redraw()
