"""Practice: choose whose errors, and at which game, and try them again."""

from __future__ import annotations

from functools import cached_property

from cardtable.play.practice import ROUND, Practice, Topic
from cardtable.ui.draw.picture import DIM, STRONG, TEXT, WARN, Ink, Picture, Rect, Spot, clip
from cardtable.ui.screens.try_again import TryAgainScreen
from cardtable.ui.text import progress_words as words
from cardtable.ui.text.standing_words import game_name
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.page import Page

WIDTH = 74
TOP = 5


class PracticeScreen(Page):
    """Games that have no review are graded meanwhile, and their errors join the list."""

    scrolls = True

    def __init__(self) -> None:
        super().__init__()
        self.list_view = ListView()
        self._topics: list[Topic] = []
        self._problems: list[str] = []
        self._notice = ""
        self._dealing = False

    @cached_property
    def practice(self) -> Practice:
        """This player's errors."""
        return Practice(self.profile.records, self.profile.home.practice, self._problems)

    def on_mount(self) -> None:
        self.run_worker(self.practice.gather(self.app.compute, self._refresh_topics))

    def on_screen_resume(self) -> None:
        self._refresh_topics()

    def _refresh_topics(self) -> None:
        """The cursor stays on its row as others arrive."""
        chosen = [topic[:2] for topic in self._topics[self.list_view.at :][:1]]
        self._topics = self.practice.topics()
        rows = (at for at, topic in enumerate(self._topics) if topic[:2] in chosen)
        self.list_view.at = next(rows, 0)
        self.redraw()

    def press(self, key: str) -> None:
        self._notice = ""
        if key in ("escape", "q"):
            self.close()
        elif key not in ("enter", "space"):
            self.list_view.press(key, len(self._topics))
        elif not self._topics and self.practice.backlog.done:
            self.close()
        elif self._topics and not self._dealing:
            self._dealing = True
            self.run_worker(self._deal(self._topics[self.list_view.at]))

    def point(self, spot: Spot | None) -> None:
        if self.list_view.point(spot):
            self.press("enter")

    async def _deal(self, topic: Topic) -> None:
        positions = await self.practice.deal(topic, self.app.compute)
        self._dealing = False
        if positions and self.is_active:
            self.app.push_screen(TryAgainScreen(positions, self.practice.note_answer))
        elif not positions:
            self._notice = "There is nothing left to practise there. Well played!"
        self._refresh_topics()

    def draw(self, width: int, height: int) -> Picture:
        backlog, topics = self.practice.backlog, self._topics
        keys = [("↑↓", "choose"), ("Enter", "practise")] if topics else []
        note = words.grading_note(backlog)
        screen = frame.frame(width, height, "Practice", "", note, [*keys, ("Esc", "back")])
        if not topics:
            text = words.nothing_to_practise(self.practice) if backlog.done else note
            back = frame.key_buttons([("Enter" if backlog.done else "Esc", "Back")], 60)
            frame.panel(screen, "Practice", [frame.paragraph(text, 60, STRONG), back])
            return screen
        left = (width - WIDTH) // 2
        screen.put(left + 2, 2, f"Your own past errors, {ROUND} at a time, the worst first.", TEXT)
        screen.paste(_line(("Player", "Game", "To practise", "Put right"), DIM), left, TOP - 1)
        rows = self.list_view.draw(len(topics), WIDTH, height - TOP - 4, self._row)
        screen.paste(rows, left, TOP)
        text, ink = self._foot()
        foot = frame.paragraph(text, WIDTH, ink)
        screen.paste(foot, (width - foot.width) // 2, height - 1 - max(2, foot.height))
        return screen

    def _foot(self) -> tuple[str, Ink]:
        if self._problems:
            return self._problems[-1], WARN
        if self._dealing or self._notice:
            return self._notice or "Dealing…", STRONG
        if self.practice.backlog.done and not any(topic.waiting for topic in self._topics):
            return words.nothing_to_practise(self.practice), STRONG
        return words.HOW_PRACTICE_GOES, TEXT

    def _row(self, at: int) -> Picture:
        topic, here, line = self._topics[at], at == self.list_view.at, Picture()
        ink = Ink("black", bold=True) if here else STRONG if topic.waiting else DIM
        if here:
            line.fill(Rect(0, 0, WIDTH - 2, 1), "cursor")
            line.put(0, 0, "▶", ink)
        name = game_name(topic.game, self.profile.catalog)
        line.paste(_line((topic.player, name, str(topic.waiting), str(topic.done)), ink), 0, 0)
        return line


def _line(cells: tuple[str, str, str, str], ink: Ink) -> Picture:
    line = Picture()
    line.put(2, 0, clip(cells[0], 20), ink)
    line.put(24, 0, clip(cells[1], 23), ink)
    line.put(48, 0, f"{cells[2]:>11}{cells[3]:>12}", ink)
    return line
