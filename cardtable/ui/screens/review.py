"""A game's review: the accuracy, how it went, and every decision with the table of the time."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.play.coach import Graded
from cardtable.play.coach.grading import figure
from cardtable.play.coach.positions import Position
from cardtable.play.controller import Controller
from cardtable.play.review import Review
from cardtable.rules import Seat
from cardtable.ui.display import review_summary
from cardtable.ui.display.past_table import PastTable
from cardtable.ui.display.review_charts import MARKS
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, TEXT, Picture, Rect, Spot, clip, wrap
from cardtable.ui.screens.replay import ReplayScreen
from cardtable.ui.screens.try_again import TryAgainScreen
from cardtable.ui.text import review_words
from cardtable.ui.text.review_words import Told
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.page import Page

LIST_WIDTH = 80
"""Where a window has as much again, the table stands beside the list."""
DETAIL_ROWS = 5
MOVES_AT = 21
PRICE_WIDTH = 6
WORTH_WIDTH = 16


class ReviewScreen(Page):
    """Decisions appear as they are graded, and the cursor stays on the one that it was put on.

    Without `keep`, as for a game that is itself only practice, nothing is read or written.
    """

    scrolls = True

    def __init__(self, record: Controller, seats: Sequence[Seat], *, keep: bool = True) -> None:
        super().__init__()
        self.record = record
        self.seats = seats
        self.keep = keep
        self.reviews = [Review(record, seat) for seat in seats]
        self.whose = 0
        self.in_order = False
        self.at_table = False
        """Whether the chosen decision's table fills the screen."""
        self.list_view = ListView()
        self._chosen: Graded | None = None
        self._chart = 0
        self._table: PastTable | None = None
        self._told: dict[int, Told] = {}

    def on_mount(self) -> None:
        kept = self.profile.reviews if self.keep else None
        self.reviews = [Review(self.record, seat, kept) for seat in self.seats]
        self.run_worker(self._run())

    async def _run(self) -> None:
        for review in self.reviews:
            await review.run(self.app.compute, self._show_progress)

    def _show_progress(self) -> None:
        """The replay may lie over this page, and be waiting for the next mistake."""
        top = self.app.screen_stack[-1]
        top.follow_review() if isinstance(top, ReplayScreen) else self.redraw()

    @property
    def review(self) -> Review:
        """The one that is showing."""
        return self.reviews[self.whose]

    @property
    def rows(self) -> list[Graded]:
        """The decisions as they are listed."""
        return self.review.grades if self.in_order else self.review.costliest()

    @property
    def chosen(self) -> Graded:
        """Until the player picks one, the first of the list."""
        return self._chosen or self.rows[0]

    # Keys and clicks

    def press(self, key: str) -> None:
        if key in ("escape", "q") and not self.at_table:
            self.close()
        elif key == "tab" and self.reviews[1:]:
            self.whose, self._chosen = (self.whose + 1) % len(self.reviews), None
            self.at_table = False
        elif not self.review.grades:
            return
        elif key in ("escape", "q", "enter", "space"):
            self._chosen, self.at_table = self.chosen, not self.at_table
        elif key == "t":
            self._try_again()
        elif key == "w":
            replay = ReplayScreen(self.review.record, self.seats, self.reviews)
            replay.go_before(self.chosen)
            self.app.push_screen(replay)
        elif key == "s":
            self.in_order = not self.in_order
        elif key == "g":
            self._chart += 1
        elif key in ("left", "right", "←→"):
            grades = self.review.grades
            at = grades.index(self.chosen) + (-1 if key == "left" else 1)
            self._chosen = grades[max(0, min(at, len(grades) - 1))]
        else:
            rows = self._listed()
            if self.list_view.press("down" if key == "↑↓" else key, len(rows)):
                self._chosen = rows[self.list_view.at]

    def point(self, spot: Spot | None) -> None:
        if not self.review.grades:
            return
        rows, before = self._listed(), self.chosen
        if self.at_table:
            self.at_table = False
        elif spot and spot.name == "decision":
            self._chosen = self.review.grades[spot.at]
        elif spot and spot.name in ("row", "scroll"):
            on_row = self.list_view.point(spot)
            self._chosen = rows[self.list_view.at]
            self.at_table = on_row and self._chosen == before and not self._is_wide

    def _listed(self) -> list[Graded]:
        """The rows, with the list's cursor put on the chosen one."""
        rows = self.rows
        self.list_view.at = rows.index(self.chosen)
        return rows

    def _try_again(self) -> None:
        """The chosen decision, and then the other errors in the list's order."""
        rows = self._listed()
        others = rows[self.list_view.at + 1 :] + rows[: self.list_view.at]
        wanted = [self.chosen, *(graded for graded in others if graded.flagged)]
        self.app.push_screen(TryAgainScreen([Position(self.review.record, g) for g in wanted]))

    # Drawing

    @property
    def _is_wide(self) -> bool:
        return self.app.size.width >= 2 * LIST_WIDTH

    def draw(self, width: int, height: int) -> Picture:
        review = self.review
        if not review.grades:
            screen = self._frame(width, height, [])
            text = review_words.why_empty(review) if review.done else "Going over your decisions…"
            frame.panel(screen, "Review", [frame.paragraph(text, 70)])
            return screen
        if self.at_table:
            keys = [("↑↓", "down the list"), ("←→", "in order"), ("t", "try again")]
            keys += [("w", "replay"), ("Esc", "list")]
            return self._past_table().draw_with_verdict(width, height, keys)
        room = max(LIST_WIDTH, width * 2 // 5) if self._is_wide else width
        summary = review_summary.draw_summary(review, self.chosen, room - 2, height, self._chart)
        keys = [("↑↓", "choose"), ("Enter", "table"), ("t", "try again"), ("w", "replay")]
        keys += [("s", "by cost" if self.in_order else "in order")]
        keys += [("g", "graph")] if summary.has_more else []
        screen = self._frame(width, height, keys)
        if self._is_wide:
            table = self._past_table().draw_with_verdict(width - room, height - 2, ())
            table.spots = {}
            screen.paste(table.as_spot(frame.key_spot("Enter")), room, 1)
        screen.fill(Rect(0, 1, room, height - 2), "bar")
        screen.paste(summary.picture, 1, 1 + (height >= review_summary.ROOMY))
        top = 1 + summary.picture.height + 2 * (height >= review_summary.ROOMY)
        floor = height - 1 - (0 if self._is_wide else DETAIL_ROWS)
        screen.paste(self._list(room - 2, floor - top), 1, top)
        if not self._is_wide:
            screen.paste(self._detail(width), 0, floor)
        return screen

    def _frame(self, width: int, height: int, keys: frame.Keys) -> Picture:
        review = self.review
        title = f"{self.record.entry.name}: review"
        if self.reviews[1:]:
            title += f" for {review.say.names[review.seat]}"
            keys = [("Tab", "next person"), *keys[1:]]
        state = "" if review.done else f"Thinking… {review.progress:.0%}"
        keys = [*keys, ("Esc", "back")]
        while sum(cell_len(key + meaning) + 3 for key, meaning in keys) > width:
            del keys[-2]
        return frame.frame(width, height, title, review_words.basis(review), state, keys)

    def _past_table(self) -> PastTable:
        if self._table is None or self._table.position.graded != self.chosen:
            self._table = PastTable(Position(self.review.record, self.chosen))
            self._table.mark_best()
        return self._table

    def _tell(self, graded: Graded) -> Told:
        if graded.step not in self._told:
            self._told[graded.step] = Told(graded, self.review.views[graded.step], self.review.say)
        return self._told[graded.step]

    def _list(self, width: int, height: int) -> Picture:
        rows, picture = self._listed(), Picture()
        half, price_ends = (width - MOVES_AT - PRICE_WIDTH - 3) // 2, width - 2
        heads = {2: "Hand", 7: "Grade", MOVES_AT: "You played", MOVES_AT + half + 1: "Better"}
        picture.put(0, 0, "─" * width, DIM)
        for x, head in (heads | {price_ends - 4: "Cost"}).items():
            picture.put(x - 1, 0, f" {head} ", DIM)
        picture.as_spot(Spot("panel")).spots[Spot("key:s", 1)] = Rect(0, 0, width, 1)

        def draw_row(at: int) -> Picture:
            graded, row, here = rows[at], Picture(), at == self.list_view.at
            told, (mark, ink) = self._tell(graded), MARKS[graded.grade]
            plain = STRONG if here else TEXT if graded.flagged else DIM
            row.put(0, 0, "▶" * here, ACCENT)
            row.put(2, 0, f"{graded.hand:>4}", plain)
            row.put(7, 0, f"{mark:<2} {graded.grade}", ink)
            row.write(MOVES_AT, 0, clip(told.played, half), plain)
            if graded.grade != "best":
                price = figure(graded.price, graded.unit, scale=graded.scale)
                row.write(MOVES_AT + half + 1, 0, clip(told.best, half), plain)
                row.put(price_ends - len(price), 0, price, ink)
            return row

        picture.paste(self.list_view.draw(len(rows), width, height - 1, draw_row), 0, 1)
        return picture

    def _detail(self, width: int) -> Picture:
        """The chosen decision's cards, figures and reason. A click on them opens its table."""
        graded, picture = self.chosen, Picture(width, DETAIL_ROWS)
        told, view, room = self._tell(graded), self.review.views[graded.step], width - 4
        cards = "   ".join(review_words.cards_in_sight(view, self.review.say, graded.seat))
        picture.fill(Rect(0, 0, width, DETAIL_ROWS), "felt")
        picture.write(2, 0, clip(cards, room), TEXT)
        longest = min(max(cell_len(move) for _, move, _ in told.rows), room - 14 - WORTH_WIDTH)
        for y, (head, move, worth) in enumerate(told.rows, 1):
            picture.put(2, y, head, DIM)
            picture.write(14, y, clip(move, longest), STRONG)
            picture.put(16 + longest, y, clip(worth, room - 14 - longest), ACCENT)
        top, reason = 1 + len(told.rows), wrap(told.reason, room)
        last = DETAIL_ROWS - top - 1
        for y, line in enumerate([*reason[:last], clip(" ".join(reason[last:]), room)], top):
            picture.write(2, y, line, TEXT)
        return picture.as_spot(Spot("key:enter", 1))
