"""The head of a review: the accuracy, the count of each grade, the charts, and skill and luck."""

from __future__ import annotations

from typing import NamedTuple

from cardtable.play.coach import GRADES, Graded
from cardtable.play.review import Review
from cardtable.ui.display.review_charts import MARKS, Charts, course_of, luck_by_hand, prices_of
from cardtable.ui.draw.lettering import big_letters
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, TEXT, Picture, clip, column, label
from cardtable.ui.text import review_words

ROOMY = 34
"""The height of window from which the charts stand one above another."""
FIGURES_WIDTH = 21


class Summary(NamedTuple):
    """`has_more` is whether a chart had no room."""

    picture: Picture
    has_more: bool


def draw_summary(review: Review, chosen: Graded, width: int, height: int, first: int) -> Summary:
    """As many charts as a window this high has room for, from the `first` on."""
    roomy, prices = height >= ROOMY, prices_of(review)
    every = [each for each in (course_of(review), prices, luck_by_hand(review)) if each]
    count = min(len(every), 1 + roomy + (height >= 44))
    shown = [every[(first * (count < len(every)) + n) % len(every)] for n in range(count)]
    rows = min(8, (height * 2 // 5 - 2) // count - 1) if roomy else 5
    charts, blunder = Charts(review, width - FIGURES_WIDTH), min(g.scale for g in review.grades)
    parts = [charts.draw(each, rows, blunder if each is prices else 0.0) for each in shown]
    picture = Picture(width)
    picture.paste(_figures(review, roomy=roomy), 1, 0)
    parts.append(charts.draw_marks(review.grades.index(chosen)))
    picture.paste(charts.clickable(column(parts, centre=False)), FIGURES_WIDTH, 0)
    for head, text in zip(("Skill", "Luck"), review_words.skill_and_luck(review), strict=True):
        if text:
            y = picture.height
            picture.put(1, y, f"{head}:", STRONG)
            picture.put(8, y, clip(text, width - 8), TEXT)
    return Summary(picture, count < len(every))


def _figures(review: Review, *, roomy: bool) -> Picture:
    accuracy, head = f"{review.accuracy:.0f}", Picture()
    large = big_letters(accuracy, "accent", "bar") or Picture()
    head.paste_either(large, column([Picture(0, 1), label(accuracy, ACCENT)]), 0, 0)
    x = head.width + 1
    head.put(x, 1, "accuracy", STRONG)
    head.put(x, 2, "of 100", DIM)
    counts, tally = Picture(), review_words.tally_of_grades(review)
    for y, grade in enumerate(grade for grade in GRADES if grade in tally):
        mark, ink = MARKS[grade]
        counts.put(0, y, f"{mark:<2} {tally[grade]}", ink)
    return column([head, counts], int(roomy), centre=False)
