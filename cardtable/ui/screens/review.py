"""After a game: the few costliest decisions, each with a way to try it again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cardtable.faults import log_fault
from cardtable.play.coach import Decision, Graded, decisions, grade
from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.private_hands import hidden_from
from cardtable.rules import Game, Seat
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, TEXT, Picture, Spot, clip, wrap
from cardtable.ui.text.move_names import move_name, reason_for
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.page import Page

FEW = 4
WIDTH = 74
NO_SECOND_TRY = "Trying a move again could show folded hands, which are private."


class ReviewScreen(Page):
    """Mistakes appear as they are found."""

    scrolls = True

    def __init__(self, record: Controller, seats: Sequence[Seat]) -> None:
        super().__init__()
        self.record = record
        self.seats = seats
        self.list_view = ListView()
        self.found: list[tuple[Graded, list[str]]] = []
        self.judged = 0
        self.failed = False
        self.verdict = ""

    def on_mount(self) -> None:
        self.run_worker(self._review())

    async def _review(self) -> None:
        try:
            for seat in self.seats:
                for decision in decisions(self.record, seat):
                    await self._judge(decision)
                    self.redraw()
        except Exception as error:
            self._fail(error)
        if self.failed and self.judged:
            self.verdict = "No move that could be judged was clearly worse than another."
        elif self.failed:
            self.verdict = "The review failed, so it has nothing to say. The game is safe."
        elif self.judged:
            self.verdict = "No move of yours was clearly worse than another. Well played."
        else:
            self.verdict = "Luck and reflexes decided this game: there was no choice to review."
        self.redraw()

    async def _judge(self, decision: Decision) -> None:
        try:
            mistake = await self.app.compute(grade, self.record.entry, decision)
            if mistake and mistake.flagged:
                self.found.append((mistake, self._lines(mistake, decision.sight.view)))
                self.found = sorted(self.found, key=lambda each: -each[0].price)[:FEW]
            self.judged += 1
        except TimeoutError:
            raise  # every later decision would take as long
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        if not self.failed:
            log_fault("bot_fault", error, game=self.record.entry.id, wanted="review")
        self.failed = True

    def _lines(self, mistake: Graded, view: Game[Any]) -> list[str]:
        names = self.record.names()
        say = Narrator(names, mistake.seat)
        who = f"{names[mistake.seat]}, step" if self.seats[1:] else "Step"
        played, better = (move_name(view, say, move) for move in (mistake.played, mistake.best))
        reason = wrap(reason_for(better, say(mistake.reason)), WIDTH)[:2]
        return [
            f"{who} {mistake.step}: {played}",
            f"Better by {mistake.cost}: {better}",
            *reason,
        ]

    @property
    def _may_try_again(self) -> bool:
        """Playing on from the real position could bring a folded hand to a showdown."""
        return not any(hidden_from(self.record, seat) for seat in self.seats)

    def press(self, key: str) -> None:
        if key in ("escape", "q"):
            self.close()
        elif key == "enter" and self.found and self._may_try_again:
            mistake = self.found[self.list_view.at][0]
            self.app.push_screen(
                self.app.practice(self.record.fork(mistake.step - 1), mistake.seat)
            )
        else:
            self.list_view.press(key, len(self.found))

    def point(self, spot: Spot | None) -> None:
        if self.list_view.point(spot):
            self.press("enter")

    def draw(self, width: int, height: int) -> Picture:
        keys = [("↑↓", "choose"), ("Enter", "try again")] if self.found else []
        keys = keys if self._may_try_again else keys[:1]
        keys.append(("Esc", "back"))
        count = f"{self.judged} decisions" if self.verdict else f"Thinking… {self.judged}"
        note = "Some could not be judged" if self.failed else "Judged on what you could see then"
        screen = frame.frame(width, height, f"{self.record.entry.name}: review", note, count, keys)
        mistakes = self.list_view.draw(len(self.found), WIDTH + 4, height - 3, self._row, tall=5)
        screen.paste(mistakes, (width - mistakes.width) // 2, 2)
        if self.found and not self._may_try_again:
            screen.put((width - len(NO_SECOND_TRY)) // 2, height - 2, NO_SECOND_TRY, DIM)
        if not self.found:
            text = self.verdict or "Going over your decisions…"
            frame.panel(screen, "Review", [frame.paragraph(text, 70)])
        return screen

    def _row(self, at: int) -> Picture:
        block = Picture()
        block.put(0, 0, "▶" * (at == self.list_view.at), ACCENT)
        inks = (STRONG, TEXT, DIM, DIM)
        for y, (line, ink) in enumerate(zip(self.found[at][1], inks, strict=False)):
            block.write(2, y, clip(line, WIDTH), ink)
        return block
