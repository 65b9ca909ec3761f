"""The score sheet between rounds and at the end, drawn with the table beside or beneath it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardtable.rules import TABLE, Card, Seat, Sheet, Zone, words
from cardtable.ui.display.cleared_table import clear_table, cuts_table, draw_deciding
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.result_banner import draw_ending, ending_of
from cardtable.ui.display.sheet_place import SheetPlace, faces_shown, hidden_zones, place_sheet
from cardtable.ui.display.table_display import TableDisplay
from cardtable.ui.draw.picture import Picture, Rect
from cardtable.ui.widgets import frame

LEAST_TABLE = 9
"""No table is worth trying in fewer rows."""


class Placed(NamedTuple):
    """Where a sheet lies, and what is written on its lower edge."""

    place: SheetPlace
    captions: list[str]
    cleared: tuple[Rect, Picture] | None = None
    """If the table is cleared for it, how much of the screen that is, and the cards that stay."""


class ScoreSheet:
    """Draws the screen of one display while its sheet is up, and keeps the sheet in its place."""

    def __init__(
        self,
        display: TableDisplay,
        seats: Sequence[Seat],
        sheet: Callable[[], Sheet | None],
        deciding: Callable[[], Collection[Card]],
    ) -> None:
        self._sheet = sheet
        self._display = display
        self._seats = seats
        self._deciding = deciding
        self._placed: tuple[object, Placed] | None = None

    def draw(self, width: int, height: int, margins: Margins, foot: Sequence[Picture]) -> Picture:
        """The whole screen. The `foot` of the sheet comes under its scores."""
        display = self._display
        margins = replace(margins, dialog=self._sentences(), scores=None)
        forms = self._forms(width, foot)
        heights = [form.height for form in forms]
        quiet = not (margins.prompt.strip() or margins.footnotes)
        wanted = (display.controls, width, height, heights, quiet)
        if self._placed is None or self._placed[0] != wanted:
            self._placed = (wanted, self._place((width, height), margins, forms, quiet=quiet))
        (form, y, under_table), captions, cleared = self._placed[1]
        frame.caption_box(forms[form], captions)
        screen = display.draw(width, height, replace(margins, table_ends=y if under_table else 0))
        if cleared:
            clear_table(screen, *cleared, y)
            screen.paste(forms[form], max(0, display.felt.width - forms[form].width) // 2, y)
        else:
            frame.lay_box(screen, forms[form], display.felt, y)
        return screen

    def _place(
        self, window: tuple[int, int], margins: Margins, forms: Sequence[Picture], *, quiet: bool
    ) -> Placed:
        display, heights = self._display, [form.height for form in forms]
        scene = replace(display.scene, left_lying=margins.left_lying)
        screen, deciding = display.draw(*window, margins), self._deciding()
        felt, spots = display.felt, screen.spots
        # With nothing said under the table, the sheet may reach down to the key bar.
        area = felt._replace(height=window[1] - 2) if quiet else felt

        def can_stand_over(y: int) -> bool:
            if y < LEAST_TABLE:
                return False
            display.draw(*window, replace(margins, table_ends=y))
            return not (display.cut_off or display.composition.squeezed)

        across, faces = frame.goes_right_across(forms[0], area), faces_shown(scene, spots)
        place = place_sheet(heights, area, faces, deciding, can_stand_over, right_across=across)
        if place.under_table:
            return Placed(place, [])
        sheet = forms[place.form]
        wide = felt.width if across else sheet.width
        covered = Rect((felt.width - wide) // 2, place.y, wide, sheet.height)
        # A narrow sheet in a wide window reads as lying on the table, and needs no clearing.
        if (across or felt.width == window[0]) and cuts_table(screen, felt, covered):
            rows = area.height - min(heights)
            cards = draw_deciding(scene, spots, deciding, felt.width - 2, rows)
            fitting = [n for n, each in enumerate(heights) if each + cards.height <= area.height]
            if fitting:
                spare = area.height - heights[fitting[0]] - cards.height
                y = area.y + cards.height + (spare - spare // 3 if cards.height else spare // 2)
                return Placed(SheetPlace(fitting[0], y), [], (area, cards))
        hidden = hidden_zones(scene, spots, range(place.y, place.y + sheet.height), deciding)
        return Placed(place, self._captions(hidden, sheet))

    def _captions(self, hidden: Sequence[Zone], sheet: Picture) -> list[str]:
        """The cards that the sheet hides, and whose they are, unless it lists them already."""
        say, listed = self._display.say, sheet.text() if hidden else ""
        return [
            cards if zone.owner == TABLE else f"{say.names[zone.owner]}: {cards}"
            for zone in hidden
            if (cards := say(words("{0}", list(zone) if zone.place.ordered else sorted(zone))))
            not in listed
        ]

    def _sentences(self) -> list[str]:
        view = self._display.view
        sheet = self._sheet()
        heading = sheet.title if sheet and not view.over else view.result
        return [self._display.say(text) for text in (heading, *(sheet.notes if sheet else ()))]

    def _forms(self, width: int, foot: Sequence[Picture]) -> list[Picture]:
        """The sheet with blank rows between its parts, then without, then with a smaller banner."""
        view, say, room = self._display.view, self._display.say, frame.panel_room(width)
        sheet = self._sheet()
        parts = [*(frame.score_sheet(sheet, say, room) if sheet else []), *foot]
        if not view.over:
            title = say(sheet.title) if sheet else "Score"
            return [frame.box(title, parts, width, roomy=roomy) for roomy in (True, False)]
        title, ending = "Final score" if sheet else "Result", ending_of(view, say, self._seats)
        forms = []
        for roomy, large in ((True, True), (False, True), (False, False)):
            banner, in_pixels = draw_ending(ending, room, large=large)
            # Pixels are nothing to a screen reader or a search, so the title has their words.
            cheering = f"{ending.cheer} {title}" if sheet else ending.cheer
            fine, plain = (
                frame.box(each, [banner, *parts], width, roomy=roomy)
                for each in (cheering if in_pixels else title, title)
            )
            forms.append(Picture())
            forms[-1].paste_either(fine, plain, 0, 0)
        return forms
