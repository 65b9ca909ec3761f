"""Deals any list of positions back to the player, one after another, to find the better move."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardtable.faults import log_fault
from cardtable.play.coach import Graded, grade
from cardtable.play.coach.positions import Position
from cardtable.play.verdicts import refusal
from cardtable.rules import Move, Seat
from cardtable.rules.moves import find
from cardtable.ui.display.past_table import PastTable
from cardtable.ui.draw.picture import ACCENT, STRONG, WARN, Ink, Picture, Spot
from cardtable.ui.input.command_keys import HINT_KEYS
from cardtable.ui.input.follow_up import FollowUp
from cardtable.ui.text.review_words import NOT_JUDGED, PRACTICE, practice_score, reply_to_try
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.page import Page


class TryAgainScreen(Page):
    """A move is graded and never played, so no card turns up and nothing is saved.

    `on_answer` is told, once for each position, whether the first try found a good move. The
    positions may come from different games, and each is read only when its turn comes.
    """

    def __init__(
        self,
        positions: Sequence[Position],
        on_answer: Callable[[Position, bool], None] = lambda position, found: None,
    ) -> None:
        super().__init__()
        self.positions = positions
        self._report = on_answer
        self.first_tries: dict[int, bool] = {}
        self.at = 0
        self._follow_up = FollowUp()
        self._set_out()

    def _set_out(self, notice: tuple[str, Ink] | None = None) -> None:
        self.table = PastTable(self.positions[self.at])
        self._notice = notice
        self._judging = False
        self._answer: tuple[str, str] | None = None
        """What is said once the move is found or shown, and the reason."""

    @property
    def _has_ended(self) -> bool:
        return self.at == len(self.positions)

    @property
    def typing(self) -> bool:
        return self.table.display.typing and not self._answer

    def paste(self, text: str) -> None:
        self.table.display.paste(text)

    def press(self, key: str) -> None:
        table = self.table.display
        if self._has_ended:
            if key in ("enter", "space", "escape", "q"):
                self.close()
        elif key == "tab":
            self._go_on()
        elif self._answer or self._judging:
            self._press_after_move(key)
        elif key in ("escape", "q") and not self._is_the_tables(key):
            self.close()
        elif key in ("h", *HINT_KEYS) and not self._is_the_tables(key):
            self._show_answer()
        else:
            self._try(table.press(key))
            self._follow_up.expect([] if key == "enter" else ["enter"], self.clock(), 0.6)

    def _is_the_tables(self, key: str) -> bool:
        table = self.table.display
        if key == "escape":
            return bool(table.picked or table.label_typed or table.controls.selection.stages[1:])
        taken = key in self.table.viewer.taken_keys() or table.named_by(key) is not None
        return len(key) == 1 and (self.typing or taken or table.begins_label(key))

    def _press_after_move(self, key: str) -> None:
        position = self.table.position
        if key in ("escape", "q"):
            self.close()
        elif self._judging or self._follow_up.absorbs([key], self.clock()):
            return
        elif key in ("enter", "space"):
            self._go_on()
        elif key == "r":
            self._set_out()
        elif key == "p" and position.may_play_on:
            self.app.push_screen(self.app.practice(position.table(), position.graded.seat))

    def point(self, spot: Spot | None) -> None:
        if spot and not (self._has_ended or self._answer or self._judging):
            self._try(self.table.display.click(spot))

    def drop(self, start: Spot, end: Spot) -> None:
        if [spot.name for spot in self.table.display.picked[:1]] == [start.name]:
            self.point(end)

    def _go_on(self) -> None:
        self.workers.cancel_node(self)
        self.at += 1
        if not self._has_ended:
            self._set_out()

    def _try(self, made: tuple[Seat, Move] | None) -> None:
        self._notice, view = None, self.table.display.view
        if made is None:
            return
        if move := find(made[1], view.legal(made[0])):
            self._judging, self._notice = True, ("Thinking…", STRONG)
            self.run_worker(self._judge(move), exclusive=True)
        else:
            self._notice = (self.table.display.say(refusal(view, *made)), WARN)

    async def _judge(self, move: Move) -> None:
        table, tried = self.table.display, await self._grade(move)
        if tried is None:
            self._set_out((NOT_JUDGED, WARN))
        elif tried.flagged:
            self._note(found=False)
            self._set_out((f"{reply_to_try(tried, table.view, table.say)} Try another.", WARN))
        else:
            self._note(found=True)
            self._conclude(reply_to_try(tried, table.view, table.say))
        self.redraw()

    async def _grade(self, move: Move) -> Graded | None:
        position = self.table.position
        record, graded = position
        if move == graded.played:
            return graded
        if move == graded.best:
            return graded._replace(played=move, price=0.0, grade="best")
        try:
            return await self.app.compute(grade, record.entry, position.second_try(move))
        except Exception as error:
            log_fault("bot_fault", error, game=record.entry.id, wanted="review")
            return None

    def _show_answer(self) -> None:
        self._note(found=False)
        self._conclude(f"The best move: {self.table.told.best}.")

    def _conclude(self, words: str) -> None:
        self._set_out()
        self.table.mark_best()
        self._answer = (words, self.table.told.reason)

    def _note(self, *, found: bool) -> None:
        if self.at not in self.first_tries:
            self.first_tries[self.at] = found
            self._report(self.table.position, found)

    def draw(self, width: int, height: int) -> Picture:
        record, graded = self.table.position
        if self._has_ended:
            return self._draw_ending(width, height)
        title = f"Practice {self.at + 1} of {len(self.positions)} (not saved): {record.entry.name}"
        margins = self.table.margins(f"{title}, hand {graded.hand}", self._keys())
        if self._answer:
            margins.prompt, margins.tone = self._answer[0], ACCENT
            margins.footnotes = [self._answer[1] or " "]
        elif self._notice:
            margins.prompt, margins.tone = self._notice
        else:
            margins.after_prompt = f" Last time: {self.table.told.played}."
        return self.table.viewer.draw(width, height, margins)

    def _keys(self) -> frame.Keys:
        if not self._answer:
            hint = HINT_KEYS[0] if self._is_the_tables("h") else "h"
            return [("←→ Enter", "pick"), (hint, "show me"), ("Tab", "skip"), ("Esc", "back")]
        onward = "next" if self.at + 1 < len(self.positions) else "finish"
        play_on = [("p", "play on from here")] if self.table.position.may_play_on else []
        return [("Enter", onward), ("r", "try it again"), *play_on, ("Esc", "back")]

    def _draw_ending(self, width: int, height: int) -> Picture:
        screen = frame.frame(width, height, "Practice", "", "", [("Esc", "back")])
        score = practice_score(sum(self.first_tries.values()), len(self.positions))
        parts = [frame.paragraph(score, 70, STRONG), frame.paragraph(PRACTICE, 70)]
        frame.panel(
            screen, "That was the last", [*parts, frame.key_buttons([("Enter", "Back")], 70)]
        )
        return screen
