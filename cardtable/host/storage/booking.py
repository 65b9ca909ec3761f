"""What is kept on disk about a shared table, beside the journal of its game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from cardtable.catalog import Entry
from cardtable.play.controller import Controller
from cardtable.play.evening import Evening
from cardtable.play.setup import BOOKING, Level, Name, Player, Setup, new_setup, seat_players
from cardtable.rules import Seat
from cardtable.rules.phrases import clean
from cardtable.settings import Pace
from cardtable.ui.text.option_values import applying, options_in_words, preset_name

VERSION = 2
PERSON_ID = r"^[a-z0-9-]*$"
SAVE_NAME = r"^[\w-]*$"
TAG = BOOKING
"""In a journal's header, enough of its booking to set the table out again."""
LASTING = ("maker", "standing", "removed", "evening", "queue", "chat")
"""What belongs to the table, whichever game is on it."""
_Printable = Annotated[str, AfterValidator(lambda text: clean(text, 1000))]


class Chair(BaseModel):
    """A bot's, a person's, or with neither, open to whoever comes."""

    level: Level | None = None
    person: str = Field(default="", pattern=PERSON_ID)
    name: Name = ""
    left: bool = False
    """Whether they got up, rather than being cut off."""
    to_be_told: bool = False
    """Whether they have yet to hear that the table was rebuilt."""
    handed_over: bool = False
    """Whether they have asked a bot to play for them."""

    @property
    def open(self) -> bool:
        """Whether anyone may sit here."""
        return not self.level and not self.person and not self.name

    @property
    def unclaimed(self) -> bool:
        """Whether a damaged file has left only the name of who sat here."""
        return not self.level and not self.person and bool(self.name)


class FormerPlayer(BaseModel):
    """Someone who was taken from a seat in this game, and may yet be credited with it."""

    seat: Seat
    person: str = Field(pattern=PERSON_ID)
    name: Name


class Removal(BaseModel):
    """Someone who may not come back, and the address from which they last came, if it is known."""

    person: str = Field(pattern=PERSON_ID)
    name: Name
    address: str = ""


class Booking(BaseModel):
    """It has no place for a seed or a deck, so nobody can choose those for a shared table."""

    version: int = Field(default=VERSION, le=VERSION)
    game: str
    preset: str = ""
    changes: dict[str, Any] = {}
    chairs: list[Chair]
    public: bool = False
    clock: int = Field(default=0, ge=0)
    pace: Pace = "normal"
    hints: bool = True
    """Whether the players may have help during play."""
    code: str = Field(default="", pattern=r"^[A-Z0-9]*$")
    """Chosen by lot, or the name that its maker gave it."""
    address: str = ""
    save: str = Field(default="", pattern=SAVE_NAME)
    """The journal's name, once the cards are dealt."""
    over: bool = False
    copies_due: bool = False
    """Whether the finished game has yet to reach everyone's own saves."""
    used: float = 0.0
    maker: str = Field(default="", pattern=PERSON_ID)
    standing: bool = False
    """Whether it is kept while it is empty."""
    adjourned: bool = False
    former: list[FormerPlayer] = []
    removed: list[Removal] = []
    queue: list[Chair] = []
    """The people with no seat who want one, in the order in which they came."""
    evening: Evening = Evening()
    chat: list[tuple[_Printable, _Printable]] = []

    @model_validator(mode="after")
    def _upgrade(self) -> Self:
        """Version 1 names no maker, but whoever made a table sat down first."""
        if self.version < VERSION:
            self.version = VERSION
            self.maker = next((chair.person for chair in self.chairs if chair.person), "")
        return self

    def seat_of(self, person: str) -> Seat | None:
        """A person's seat, if they have one."""
        return next((seat for seat, each in enumerate(self.chairs) if each.person == person), None)

    def is_queued(self, person: str) -> bool:
        """Whether a person is waiting for a seat."""
        return any(each.person == person for each in self.queue)

    @property
    def members(self) -> set[str]:
        """Everyone who has a seat or waits for one, and the maker of a standing table."""
        people = {chair.person for chair in (*self.chairs, *self.queue)}
        return (people | {self.maker} if self.standing else people) - {""}

    @property
    def in_play(self) -> bool:
        """Whether there is a game to go on with."""
        return bool(self.save) and not self.over

    @property
    def is_reserved(self) -> bool:
        """Whether its people have said that they will be back."""
        return self.standing or self.adjourned

    @property
    def given_up(self) -> bool:
        """Whether everyone got up of their own accord."""
        return all(chair.left for chair in self.chairs if chair.person)

    @property
    def company(self) -> str:
        """The people who have seats."""
        return ", ".join(chair.name for chair in self.chairs if chair.person)

    @property
    def stage(self) -> str:
        """How far the table has got."""
        if self.save:
            return "game over" if self.over else "adjourned" if self.adjourned else "playing"
        free = sum(chair.open for chair in self.chairs)
        return f"{free} open seat{'s' * (free > 1)}" if free else "about to deal"

    def terms(self, entry: Entry) -> str:
        """The version, the house rules that differ from it, the clock and the hints."""
        options = {key: info.default for key, info in entry.options.model_fields.items()}
        options |= entry.manifest.presets.get(self.preset, {}) | self.changes
        keys = applying(entry, options, len(self.chairs))
        rules = options_in_words(entry, {key: options[key] for key in keys if key in self.changes})
        clock = [f"{self.clock} s a turn"] if self.clock else []
        version = f"Version: {preset_name(entry, self.preset or entry.preset())}"
        return "; ".join([version, *([] if self.hints else ["no hints"]), *rules, *clock])

    def follow(self, controller: Controller) -> None:
        """Agree with the journal, which may be ahead of a booking or behind it."""
        if not controller.over:
            self.over = self.copies_due = False
        newcomers, seats = controller.lineup.newcomers, controller.setup.seats
        self._fit_chairs(seats)
        for seat, (was, dealt) in enumerate(zip(self.chairs, seats, strict=True)):
            player = newcomers.get(seat, dealt)
            same_name = player.level or seat not in newcomers or was.name == player.name
            if was.level == player.level and same_name:
                continue
            if was.person:
                self.former.append(FormerPlayer(seat=seat, person=was.person, name=was.name))
            self.chairs[seat] = (
                Chair(level=player.level) if player.level else self._latecomers_chair(player)
            )

    def _fit_chairs(self, seats: Sequence[Player]) -> None:
        """Have a chair for each seat. A person whose chair was lost can claim it by name."""
        del self.chairs[len(seats) :]
        for player in seats[len(self.chairs) :]:
            self.chairs.append(Chair(level=player.level, name="" if player.level else player.name))
            self.public &= bool(player.level)

    def _latecomers_chair(self, player: Player) -> Chair:
        """If nothing says who they are, they can claim it by name."""
        known: list[Chair | FormerPlayer] = [*self.queue, *self.former]
        person = next((each.person for each in known if each.name == player.name), "")
        self.queue = [each for each in self.queue if each.person != person]
        return Chair(person=person, name=player.name)

    def as_credited(self, controller: Controller) -> Booking:
        """A copy in which each seat of a finished game has the person whose result it is."""
        chairs = list(self.chairs)
        for seat, credited, _ in controller.outcomes() if controller.over else ():
            earlier = [each for each in reversed(self.former) if each.seat == seat]
            holders = [chairs[seat], *(Chair(person=e.person, name=e.name) for e in earlier)]
            people = [each for each in holders if each.name] or holders
            chairs[seat] = next((each for each in people if each.name == credited), people[0])
        return self.model_copy(update={"chairs": chairs})

    def forget_game(self) -> None:
        """Be a table that has not dealt."""
        self.save, self.former = "", []
        self.over = self.copies_due = self.adjourned = False

    def retire(self) -> None:
        """Keep this only until its game has been copied to its players."""
        self.over, self.copies_due, self.public, self.used = True, True, False, 0.0
        self.chairs = [chair.model_copy(update={"left": True}) for chair in self.chairs]
        self.standing, self.queue, self.chat = False, [], []

    def as_tags(self) -> dict[str, str]:
        """What the table's journal is to say of it. People's own copies leave this out."""
        kept = {"code", "changes", "chairs", "public", "clock", "pace", "hints"}
        kept |= {"maker", "standing", "removed", "queue", "evening"}
        return {TAG: self.model_dump_json(include=kept)}

    def setup(self, entry: Entry, players: Sequence[Player], plain: bool = False) -> Setup:
        """A fresh deal of this table's game, or a Problem if these players cannot play it."""
        preset = self.preset or None
        return new_setup(entry, players, preset=preset, changes=self.changes, plain=plain)


def book(
    entry: Entry, levels: Sequence[Level | None], preset: str, changes: Mapping[str, Any]
) -> Booking:
    """A checked request for a table. None is a seat for a person."""
    chairs = [Chair(level=level) for level in levels]
    booking = Booking(game=entry.id, preset=preset, changes=dict(changes), chairs=chairs)
    trial = booking.setup(entry, seat_players([each or f"P{n}" for n, each in enumerate(levels)]))
    usual = entry.configure(trial.preset).model_dump(mode="json")
    booking.preset = trial.preset
    booking.changes = {key: value for key, value in trial.options.items() if value != usual[key]}
    return booking
