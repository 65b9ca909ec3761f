"""The screen of remembered people and this evening's score."""

from __future__ import annotations

from functools import partial

from cardtable.play.evening import Evening
from cardtable.play.storage.household import Household
from cardtable.ui.draw.picture import DIM, STRONG, Picture, Spot
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.form import WIDTH, Form, Row, with_choices
from cardtable.ui.widgets.page import Page

GROWN, CHILD, FORGOTTEN = "person", "small child", "forgotten"
_ABOUT = {
    GROWN: "{0} is offered at every seat.",
    CHILD: "{0} gets open hands, a head start or a smaller game, in the games that have them.",
    FORGOTTEN: "{0} is no longer offered at a seat. Their saves and records stay.",
}
NO_SCORE = "The evening's score begins when two or more people finish a game."
NOBODY = "Nobody is remembered yet. Type a name on a seat when you set up a game."


class PeopleScreen(Page):
    """Each change is kept at once, and can be taken back until the screen is left."""

    scrolls = True

    def __init__(self, household: Household) -> None:
        super().__init__()
        self.form = Form()
        self.household = household
        self.company = household.company()
        self.kinds = {p.name: CHILD if p.child else GROWN for p in self.company.people}
        self.evening = household.evening()
        self.cleared = Evening()
        """The evening that was put aside by starting afresh."""

    def rows(self) -> list[Row]:
        """The form as it stands."""
        rows = [Row("Done", help="" if self.kinds else NOBODY, act=self.close)]
        if self.evening.games:
            about = "Everyone goes back to 0. After eight hours with no game, they do anyway."
            rows.append(Row("Start the score afresh", help=about, act=self._swap_evenings))
        elif self.cleared.games:
            about = f"It was {self.cleared}."
            rows.append(Row("Bring the score back", help=about, act=self._swap_evenings))
        for at, name in enumerate(sorted(self.kinds, key=str.casefold)):
            kind = self.kinds[name]
            row = Row(name, kind, _ABOUT[kind].format(name), apart=at == 0)
            rows.append(with_choices(row, (*_ABOUT,), partial(self._choose, name)))
        return rows

    def _swap_evenings(self) -> None:
        self.evening, self.cleared = self.cleared, self.evening
        self.household.keep_evening(self.evening)

    def _choose(self, name: str, kind: str) -> None:
        self.kinds[name], company = kind, self.company
        for each, chosen in self.kinds.items():
            gone, child = chosen == FORGOTTEN, chosen == CHILD
            company = company.without(each) if gone else company.marking(each, child=child)
        self.household.keep_company(company)

    def press(self, key: str) -> None:
        rows = self.rows()
        if key == "enter":
            (self.form.current(rows).act or self.close)()
        elif key in ("escape", "q"):
            self.close()
        else:
            self.form.press(rows, key)

    def point(self, spot: Spot | None) -> None:
        self.form.point(self.rows(), spot)

    def draw(self, width: int, height: int) -> Picture:
        keys = [("↑↓", "choose"), ("←→", "change"), ("Esc", "back")]
        screen = frame.frame(width, height, "People and this evening", "", "", keys)
        top, count = 2 + max(0, height - 30) // 4, len(self.evening.games)
        said = f"After {count} game{'s' * (count != 1)} this evening: {self.evening}."
        score = frame.paragraph(said if count else NO_SCORE, WIDTH, STRONG if count else DIM)
        screen.paste(score, (width - score.width) // 2, top)
        top += score.height + 1
        form = self.form.draw(self.rows(), height - top - 1)
        screen.paste(form, (width - form.width) // 2, top)
        return screen
