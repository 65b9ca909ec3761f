"""What the person who runs a shared table may do to its seats, its people and its next game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.host.room.attendee import Attendee
from cardtable.host.room.next_chairs import fitting_count, seat_counts, spare_seat
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.storage.booking import Chair, FormerPlayer, book
from cardtable.play.narration import listed
from cardtable.play.setup import BOT_NAMES, Level, Player
from cardtable.rules import Seat


class Arranging:
    """Each method raises a Problem if the visitor may not do that, or not now."""

    def __init__(self, table: SharedTable, visit: Attendee) -> None:
        self._table = table
        self._booking = table.booking
        self._visit = visit

    @property
    def is_maker(self) -> bool:
        """Whether they made the table. If a damaged file lost its maker, whoever runs it did."""
        return self._visit.person.id == (self._booking.maker or self._table.roster.leader)

    def check_leader(self) -> None:
        """Only the maker runs the table, or while the maker is away, the first player."""
        if not self._table.is_run_by(self._visit):
            raise Problem(f"{self._table.leader_name} runs this table, so that is theirs to do.")

    def _check_maker(self) -> None:
        if not self.is_maker:
            raise Problem("Only the table's maker can do that.")

    def check_between_games(self) -> None:
        """The next game is chosen by whoever runs the table, once this one is over."""
        self.check_leader()
        if self._booking.in_play:
            raise Problem("That must wait until this game is over.")

    def _check_undealt(self) -> None:
        self.check_between_games()
        if self._booking.save:
            raise Problem("Choose the next game first, and then its seats.")

    def _chair(self, seat: Seat) -> Chair:
        if seat not in range(len(self._booking.chairs)):
            raise Problem(f"The seats are numbered from 1 to {len(self._booking.chairs)}.")
        return self._booking.chairs[seat]

    def _tell(self, deed: str) -> None:
        self._table.announce(f"{self._table.own_name(self._visit)} {deed}.")
        self._table.settle()

    # The next game

    def seats_for(self, entry: Entry, preset: str, changes: Mapping[str, Any]) -> int:
        """The usual number of seats, or more if that many people are here."""
        people, usual = len(self._table.roster.names_to_seat), entry.usual_seats(preset)
        counts = seat_counts(entry, entry.configure(preset, changes)) or [usual]
        return fitting_count(counts, max(people, usual))

    def choose_game(
        self, entry: Entry, preset: str, changes: Mapping[str, Any], count: int
    ) -> None:
        """Set the table for another game, with this many seats."""
        self.check_between_games()
        self._visit.count_announcement()
        self._table.clear(book(entry, [None] * count, preset, changes))
        self._tell(f"chooses {self._table.entry.name}")

    def reopen(self) -> None:
        """Set the table for the same game again, but do not deal."""
        self.check_between_games()
        self._table.clear()
        self._tell("is arranging the seats")

    def deal_again(self) -> None:
        """A rematch, without a vote."""
        self.check_between_games()
        self._table.rematch()

    def put_game_aside(self) -> None:
        """Send a game that is not going on to its players' own saves."""
        self._check_maker()
        if not self._table.is_suspended:
            raise Problem("Only an adjourned game, or one that everyone has left, is put aside.")
        self._table.clear()
        self._tell("puts the unfinished game in its players' saves")

    # Roster

    def add_seat(self) -> None:
        """One more open seat, or as many as the game needs to take at once."""
        self._check_undealt()
        chairs = self._booking.chairs
        more = [count for count in self._counts() if count > len(chairs)]
        if not more:
            raise self._cannot_seat()
        chairs += [Chair() for _ in range(more[0] - len(chairs))]
        self._table.roster.fill_open_seats()
        self._table.settle()

    def remove_seat(self, seat: Seat | None = None) -> None:
        """Take away this seat, or a spare one, and others too if the game needs that."""
        self._check_undealt()
        chairs = list(self._booking.chairs)
        fewer = [count for count in self._counts() if count < len(chairs)]
        if seat is not None:
            self._chair(seat)
        if not fewer:
            raise self._cannot_seat()
        while len(chairs) > fewer[-1]:
            gone, seat = chairs.pop(spare_seat(chairs) if seat is None else seat), None
            if gone.name:
                raise Problem(f"That seat is {gone.name}'s.")
        self._booking.chairs = chairs
        self._table.settle()

    def _counts(self) -> list[int]:
        entry, booking = self._table.entry, self._booking
        return seat_counts(entry, entry.configure(booking.preset or None, booking.changes))

    def _cannot_seat(self) -> Problem:
        counts = self._counts()
        unbroken = len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1
        sizes = f"{counts[0]} to {counts[-1]}" if unbroken else listed([*map(str, counts)], "or")
        return Problem(f"{self._table.entry.name} seats {sizes} by these rules.")

    def swap(self, one: Seat, other: Seat) -> None:
        """Exchange two seats."""
        self._check_undealt()
        chairs = self._booking.chairs
        chairs[one], chairs[other] = self._chair(other), self._chair(one)
        self._table.settle()

    def set_level(self, seat: Seat, level: Level | None) -> None:
        """Say how well a bot plays a seat, or before the deal, with None, open it to a person."""
        self.check_leader()
        table, chair = self._table, self._chair(seat)
        if chair.name:
            raise Problem(f"That seat is {chair.name}'s.")
        if level and not table.entry.manifest.bots:
            raise Problem(f"{table.entry.name} is for people only.")
        if table.live is None:
            chair.level = level
            table.roster.fill_open_seats()
            table.settle()
        elif level is None or self._booking.over:
            self._check_undealt()
        elif level != chair.level:
            self._visit.count_announcement()
            name = table.live.controller.players[seat].name
            chair.level = level
            table.live.reseat(seat, Player(name=name, level=level))
            self._tell(f"sets {name} to {level}")

    # People

    def people(self) -> dict[str, str]:
        """Everyone with a seat or a window here, as ids and names. The players come first."""
        seated = {chair.person: chair.name for chair in self._booking.chairs if chair.person}
        return seated | {each.person.id: self._table.own_name(each) for each in self._table.visits}

    def check_removable(self, person: str) -> None:
        """Neither the maker nor oneself can be removed."""
        self.check_leader()
        if person == self._visit.person.id:
            raise Problem("You cannot remove yourself.")
        if person == self._booking.maker:
            raise Problem("Nobody can remove the table's maker.")
        if person not in self.people():
            raise Problem("They have already gone.")

    def removal_question(self, person: str) -> str:
        """What to ask before `remove_person`."""
        playing = self._booking.in_play and self._booking.seat_of(person) is not None
        then = " A bot takes their seat." if playing else ""
        name = self.people()[person]
        return f"Remove {name}? They cannot come back unless the table's maker allows it.{then}"

    def remove_person(self, person: str) -> None:
        """Send someone away for good. In a game, a bot takes their seat."""
        self.check_removable(person)
        table, name = self._table, self.people()[person]
        table.roster.bar(person, name)
        table.dismiss(person, f"You were removed from table {self._booking.code}.")
        if (seat := table.seat_of(person)) is not None:
            self._vacate(seat)
        self._tell(f"removes {name} from the table")

    def _vacate(self, seat: Seat) -> None:
        table, booking, chair = self._table, self._booking, self._booking.chairs[seat]
        chair.left = True
        if table.live is None:
            booking.chairs[seat] = Chair()
            table.roster.fill_open_seats()
            return
        controller = table.live.controller
        if booking.in_play and controller.people == (seat,):
            table.clear()  # with nobody left to play it, the game goes to its players' saves
            return
        booking.former.append(FormerPlayer(seat=seat, person=chair.person, name=chair.name))
        booking.chairs[seat] = Chair(level=controller.stand_in_level, left=True)
        if booking.in_play:
            taken = {player.name.casefold() for player in controller.players}
            name = next((each for each in BOT_NAMES if each.casefold() not in taken), "Bot")
            table.live.reseat(seat, Player(name=name, level=controller.stand_in_level))

    def allow(self, person: str) -> None:
        """Let someone who was removed come back."""
        self._check_maker()
        name = next((each.name for each in self._booking.removed if each.person == person), "")
        if name:
            self._table.roster.unbar(person)
            self._tell(f"lets {name} come back")

    # Settings

    def set_hints(self, allowed: bool) -> None:
        """Allow or forbid help during play."""
        self._check_maker()
        if allowed != self._booking.hints:
            self._visit.count_announcement()
            self._booking.hints = allowed
            self._tell(f"turns hints and the trainer {'on' if allowed else 'off'}")

    def set_standing(self, standing: bool) -> None:
        """Have the table kept while it is empty, or not."""
        self._check_maker()
        if standing != self._booking.standing:
            self._visit.count_announcement()
            self._table.set_standing(standing, self._visit.person.id)
            self._tell("keeps this table standing" if standing else "will not keep this table")
