"""Where a score sheet goes, so that the cards which decided the round can still be seen."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from cardtable.play.steps import Step
from cardtable.rules import BACK, Card
from cardtable.rules.events import Moved, Shown, as_seen
from cardtable.rules.zones import Eyes
from cardtable.ui.draw.picture import Rect, Spot
from cardtable.ui.table.scene import Scene

RECENT = 6
"""How many steps back the deciding cards may have been played or shown."""


class SheetPlace(NamedTuple):
    """Which form of the sheet is shown and from which row, and whether the table makes way."""

    form: int
    y: int
    under_table: bool = False


def deciding_cards(scene: Scene, steps: Sequence[Step], eyes: Eyes) -> set[Card]:
    """The cards that are lit, and the last that these eyes saw played or shown."""
    for step in reversed(steps[-RECENT:]):
        seen = (as_seen(event, eyes, scene.view.zones) for event in step.events)
        cards = {card for each in seen if isinstance(each, Moved | Shown) for card in each.cards}
        if cards - {BACK}:
            return {*scene.lit, *cards} - {BACK}
    return set(scene.lit)


def place_sheet(
    heights: Sequence[int],
    felt: Rect,
    faces: Mapping[Rect, Card | None],
    deciding: Collection[Card],
    can_stand_over: Callable[[int], bool],
) -> SheetPlace:
    """The best place for a sheet whose forms have these `heights`, the handsomest first.

    It lies clear of every face, or else under a smaller table, or else clear of the deciding cards.
    Where it can do none of these, it lies in the middle. `can_stand_over` says whether the whole
    table can be drawn above a row.
    """
    forms = list(enumerate(heights))
    for some in (forms[:-1], forms[-1:]):  # smaller cards are better than the meanest form
        for form, height in some:
            if (y := _clear_row(height, felt, faces)) is not None:
                return SheetPlace(form, y)
        for form, height in some:
            if can_stand_over(y := felt.y + felt.height - height):
                return SheetPlace(form, y, under_table=True)
    on_show = [rect for rect, card in faces.items() if card is None]
    for wanted in ([rect for rect, card in faces.items() if card in deciding] + on_show, on_show):
        for form, height in forms if wanted else ():
            if (y := _clear_row(height, felt, wanted)) is not None:
                return SheetPlace(form, y)
    form = next((n for n, height in forms if height <= felt.height), len(heights) - 1)
    return SheetPlace(form, felt.y + max(0, felt.height - heights[form]) // 2)


def faces_shown(scene: Scene, spots: Mapping[Spot, Rect]) -> dict[Rect, Card | None]:
    """Where each face-up card is on the screen. None is a card that the game has put on show."""
    zones, faces = {**scene.view.zones, **scene.left_lying}, dict[Rect, Card | None]()
    for (name, at), rect in spots.items():
        if name not in zones and at >= 0 and name != "button":
            faces[rect] = None
        elif 0 <= at < len(zones.get(name, ())) and zones[name][at] is not BACK:
            faces[rect] = zones[name][at]
    return faces


def _clear_row(height: int, felt: Rect, cards: Collection[Rect]) -> int | None:
    """The row nearest the middle from which a sheet covers none of these cards."""
    taken = {y for card in cards for y in range(card.y, card.y + card.height)}
    tops = range(felt.y, felt.y + felt.height - height + 1)
    clear = [y for y in tops if taken.isdisjoint(range(y, y + height))]
    middle = felt.y + (felt.height - height) // 2
    return min(clear, key=lambda y: abs(y - middle), default=None)
