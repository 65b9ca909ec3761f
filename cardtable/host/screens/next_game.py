"""Choosing the next game at a shared table, and then its version and house rules."""

from __future__ import annotations

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.host.room.arranging import Arranging
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomPage
from cardtable.host.screens.hosted_setup import MOST_NAMED_RULES
from cardtable.play.narration import listed
from cardtable.play.setup import STAND_IN
from cardtable.ui.screens.another_game import AnotherGameScreen
from cardtable.ui.screens.menu import Item, MenuScreen
from cardtable.ui.screens.setup import SetupScreen
from cardtable.ui.text.game_search import search
from cardtable.ui.widgets.form import Row


class NextGameMenu(RoomPage, AnotherGameScreen):
    """The games with a seat for everyone who wants one. It lies over the table."""

    def __init__(self, visit: Visit, table: SharedTable) -> None:
        Arranging(table, visit).check_between_games()
        super().__init__(table.roster.names_to_seat)
        self.visit = visit
        self.table = table

    def catch_up(self) -> None:
        self.warning = self.visit.without_paths(self.warning)
        self.evening = self.table.booking.evening.current()

    def gather(self) -> list[Item]:
        games = [item for item in MenuScreen.gather(self) if item.entry]
        count = len(self.names)
        roomy = [item for item in games if item.entry and item.entry.manifest.max_seats >= count]
        return roomy or games

    def _open(self, entry: Entry) -> None:
        self.app.push_screen(NextGameSetup(entry, self.visit, self.table))

    def _why_none(self) -> str:
        if found := search(self.profile.games(), self.field.text):
            return f"{found[0].name} cannot seat {len(self.names)}. Esc shows the rest."
        return super()._why_none()


class NextGameSetup(RoomPage, SetupScreen):
    """Only the number of `seats` matters here, since the table says who has each."""

    most_named_rules = MOST_NAMED_RULES

    def __init__(self, entry: Entry, visit: Visit, table: SharedTable) -> None:
        super().__init__(entry, visit.profile)
        self.visit = visit
        self.table = table
        self.arranging = Arranging(table, visit)
        booking, choices = table.booking, self.choices
        choices.at_one_keyboard = False
        if entry.id == booking.game and booking.preset not in choices.hidden:
            choices.preset = choices.chosen = entry.preset(booking.preset or None)
            choices.values = dict(entry.configure(choices.preset, booking.changes))
        count = self.arranging.seats_for(entry, choices.preset, choices.values)
        choices.seats, choices.small = [visit.name, *[STAND_IN] * (count - 1)], ()

    def catch_up(self) -> None:
        self.warning = self.visit.without_paths(self.warning)

    @property
    def names(self) -> list[str]:
        chairs = self.table.roster.preview(self.entry, len(self.choices.seats))
        return [chair.name or f"seat {at}" for at, chair in enumerate(chairs, 1)]

    def rows(self) -> list[Row]:
        deal, *rest = super().rows()
        about = "Everyone here comes along. You can arrange the seats before you deal."
        return [
            deal._replace(label="Set out this game", help=about),
            *rest[len(self.unfinished.rows()) :],
        ]

    def seat_rows(self) -> list[Row]:
        roster = self.table.roster
        chairs, rows = roster.preview(self.entry, len(self.choices.seats)), []
        for at, chair in enumerate(chairs, 1):
            who = chair.name or (f"computer, {chair.level}" if chair.level else "open")
            rows.append(Row(f"  Seat {at}", who, "Seats can be changed before the deal."))
        seated = {chair.name for chair in chairs}
        if rest := [name for name in roster.names_to_seat if name not in seated]:
            rows.append(Row("  No seat for", listed(rest), "They will watch this game."))
        return rows

    def start(self) -> None:
        try:
            options = self.choices.checked_options()
            self.arranging.choose_game(
                self.entry, self.choices.preset, options, len(self.choices.seats)
            )
        except Problem as problem:
            self.warning = str(problem)
        else:
            self.app.pop_screen()
            self.app.pop_screen()
