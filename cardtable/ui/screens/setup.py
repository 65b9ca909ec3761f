"""The set-up screen: the version, who plays and how well, and the house rules folded away."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations
from typing import Any

from cardtable.catalog import Children, Entry
from cardtable.errors import Problem
from cardtable.play.company import is_own_name, same_people, unnamed
from cardtable.play.next_game import can_seat, in_turn, seats_for
from cardtable.play.setup import (
    LEVELS,
    NAME_LIMIT,
    YOU,
    Setup,
    is_file_option,
    new_setup,
    seat_players,
    usual_players,
)
from cardtable.play.storage.house_rules import HouseRules
from cardtable.rules import Seat
from cardtable.rules.phrases import clean
from cardtable.ui.draw.picture import Picture, Spot, clip
from cardtable.ui.profile import Profile
from cardtable.ui.screens import setup_seats
from cardtable.ui.screens.opening import table_for
from cardtable.ui.screens.setup_saves import JOBS, UnfinishedRows, delete_rules_row
from cardtable.ui.text.option_values import (
    applying,
    choices_of,
    label_of,
    limits_of,
    options_in_words,
    preset_name,
    preset_sentence,
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.form import Form, Row, rotate, with_choices
from cardtable.ui.widgets.option_row import option_row, span_of
from cardtable.ui.widgets.page import Page

PERSON = "person"
STRENGTHS = ("easy", "medium", "hard", "random")
_SEAT_HELP = {
    PERSON: "Type this person's name, or choose how well a computer plays here instead.",
    "random": "A computer that makes any legal move. For a person, just type their name.",
}


class SetupScreen(Page):
    """`seats` holds a level or a name for each seat, as `--seats` would."""

    scrolls = True

    def __init__(self, entry: Entry, profile: Profile) -> None:
        super().__init__()
        self.entry = entry
        self.form = Form()
        self.local, self.rule_book = profile.local, profile.rule_book
        self.hidden = entry.manifest.adult_presets if profile.settings.family_only else ()
        """The presets that are not offered."""
        self.named = self._named_rules()
        self.preset = self.chosen = entry.preset()
        """`chosen` is the preset, or the named house rules built on it."""
        self.seats = [p.level or p.name for p in usual_players(entry, None, profile.name)]
        self.small: tuple[Seat, ...] = ()
        """The seats last said to be small children's."""
        self._children_chosen = False
        """Whether that was said on this form, and so outweighs what is remembered."""
        self.values = dict(entry.configure())
        warn = partial(setattr, self, "warning")
        self.unfinished = UnfinishedRows(self, entry, profile.saves, warn)
        self.unfolded = False
        self.new_name = ""
        self._names_before: dict[Seat, str] = {}
        """Who sat where a computer now does, so that a slip of an arrow loses no name."""
        self.household, self.own_name = profile.household, profile.name
        self.known = self.household.company()
        self._remembered = self.known.meeting([profile.name]).names if self.known.people else []
        self._last_seats: Sequence[str] = ()
        self._replaces = 0
        """How many pages beneath this one are done with once the cards are dealt."""
        if last := profile.rule_book.last_used(entry):
            self._take_up(last)
        if self.known.groups and can_seat(entry, len(self.known.groups[0].names)):
            self._seat_group(self._with_own_name(self.known.groups[0].names))
        self.warning = " ".join(profile.warnings)
        profile.warnings.clear()

    def _take_up(self, last: HouseRules) -> None:
        """Begin from the last set-up, less anything that is for adults."""
        game = self.entry.manifest
        self.preset = self.chosen = self.preset if last.preset in self.hidden else last.preset
        changes = {k: v for k, v in last.options.items() if v not in self._hidden_values(k)}
        self.values = dict(self.entry.configure(self.preset)) | changes
        if game.min_seats <= len(last.seats) <= game.max_seats:
            self.seats = [
                unnamed(at) if self._is_forgotten(who) else who
                for at, who in enumerate(self._with_own_name(last.seats))
            ]
            self.small, self._last_seats = last.children, tuple(self.seats)

    def _with_own_name(self, seats: Sequence[str]) -> list[str]:
        own = YOU if self.own_name in seats else self.own_name
        return [own if who == YOU else who for who in seats]

    def _is_forgotten(self, who: str) -> bool:
        return is_own_name(who) and who != self.own_name and not self.known.find(who)

    def carry_on_with(self, names: Sequence[str]) -> None:
        """Seat the people of a finished game. Dealing closes their table and its list of games."""
        self._seat_group(names)
        self._replaces = 2

    def _seat_group(self, names: Sequence[str]) -> None:
        """Seat these people with the bots that they need, in a version that has room for them."""
        entry = self.entry
        if entry.manifest.presets[self.preset].get("seats", len(names)) < len(names):
            self.preset = self.chosen = entry.preset()
            self.values = dict(entry.configure())
        level = self.known.level_for(names)
        self.seats = seats_for(entry, self.preset, names, self._last_seats, level)
        self._names_before, self._children_chosen = {}, False
        if (evening := self.household.evening()).games:
            with suppress(Problem):  # dealing will say what is wrong
                players, changes = seat_players(self.seats), self.values
                setup = new_setup(
                    entry, players, preset=self.preset, changes=changes, local=self.local
                )
                if in_turn(entry, setup, evening).seats != players:
                    self.seats = [*self.seats[1:], self.seats[0]]
        self._follow_marks()

    def _follow_marks(self) -> None:
        """Whoever is remembered as a small child is one at this table."""
        if not self._children_chosen:
            self._set_children(self.known.children_among(self.entry, self.seats))

    def _hidden_values(self, key: str) -> list[Any]:
        """The values of an option that only the hidden presets use."""
        if not self.hidden:
            return []
        used = {p: dict(self.entry.configure(p))[key] for p in self.entry.manifest.presets}
        offered = [value for preset, value in used.items() if preset not in self.hidden]
        return [value for value in used.values() if value not in offered]

    def _named_rules(self) -> dict[str, HouseRules]:
        return {
            name: rules
            for name, rules in self.rule_book.named(self.entry).items()
            if rules.preset not in self.hidden
            and not any(value in self._hidden_values(k) for k, value in rules.options.items())
        }

    # What has been chosen

    @property
    def at_one_keyboard(self) -> bool:
        """Whether all the people are here."""
        return True

    @property
    def may_save(self) -> bool:
        """Whether there is room for more named house rules."""
        return True

    @property
    def people(self) -> tuple[Seat, ...]:
        """The seats that are not computers'."""
        return tuple(at for at, who in enumerate(self.seats) if who.lower() not in LEVELS)

    @property
    def seat_words(self) -> list[str]:
        """The seats as they will be dealt. Nobody is called "You" in company."""
        many = len(self.people) > 1
        return [unnamed(at) if who == YOU and many else who for at, who in enumerate(self.seats)]

    @property
    def names(self) -> list[str]:
        """What the players will be called, as far as is known."""
        try:
            return [player.name for player in seat_players(self.seat_words)]
        except Problem:
            return self.seat_words

    @property
    def for_children(self) -> Children:
        """What this table can do for small children. A shared one only changes options."""
        offered = self.entry.manifest.children
        return offered if self.at_one_keyboard else Children(options=offered.options)

    @property
    def child_seats(self) -> tuple[Seat, ...]:
        """The small children's seats. Only for a head start does it matter who they are."""
        if self.for_children.head_start:
            return tuple(at for at in self.people if at in self.small)
        return self.people if self.small and self.for_children else ()

    def usual(self) -> dict[str, Any]:
        """The options of the chosen preset or house rules, for whoever is playing."""
        return self._usual_for(children=bool(self.child_seats))

    def _usual_for(self, *, children: bool) -> dict[str, Any]:
        own = self.named.get(self.chosen)
        changes = self.entry.manifest.children.options if children else {}
        return dict(self.entry.configure(self.preset, changes | (own.options if own else {})))

    def offered(self) -> list[str]:
        """The keys of the options that there is a reason to choose."""
        fields, forced = self.entry.options.model_fields, self._forced()
        return [
            key
            for key in applying(self.entry, self.values | forced, len(self.seats))
            if key not in forced
            and (self.local or not is_file_option(self.entry, key))
            and len(set(choices_of(fields[key])) - set(self._hidden_values(key))) != 1
        ]

    def _forced(self) -> dict[str, Any]:
        shared = self.at_one_keyboard and len(self.people) > 1
        return self.entry.manifest.shared_keyboard if shared else {}

    def options(self) -> dict[str, Any]:
        """The options to play by. A choice that is hidden is undone, so that it cannot clash."""
        entry, usual, values = self.entry, self.usual(), self.values | self._forced()
        shown = applying(entry, values, len(self.seats))
        for key in applying(entry, usual, entry.usual_seats(self.preset)):
            usual[key] = entry.options.model_fields[key].default
        return usual | {key: values[key] for key in shown}

    def checked_options(self) -> dict[str, Any]:
        """The options to play by, or a Problem about a number that was typed wrongly."""
        options, usual = self.options(), self.usual()
        for key, info in self.entry.options.model_fields.items():
            low, high, step = limits_of(info)
            typed = info.annotation is int and options[key] not in (info.default, usual[key])
            if typed and options[key] not in range(low + -low % step, high + 1, step):
                raise Problem(f'"{label_of(key, info)}" takes a number {span_of(info)}.')
        return options

    # The rows

    def rows(self) -> list[Row]:
        """The form as it stands."""
        game = self.entry.manifest
        rows = [Row("Deal", help=game.blurb, act=self.start), *self.unfinished.rows()]
        rows += _group([*self._version_rows(), *self._children_rows()])
        count = Row("Players", str(len(self.seats)), f"{self.entry.seat_range} can play.")
        counts = [count._replace(step=self._count)] if game.min_seats < game.max_seats else []
        rows += _group([*self._company_rows(), *counts, *self.seat_rows()])
        return rows + _group(self._house_rule_rows())

    def _groups(self) -> list[list[str]]:
        """The groups that have lately played and can play this, and playing alone."""
        groups = [self._with_own_name(group.names) for group in self.known.groups]
        groups += [] if [self.own_name] in groups else [[self.own_name]]
        return [names for names in groups if can_seat(self.entry, len(names))]

    def _company_rows(self) -> list[Row]:
        if not self.at_one_keyboard or not any(names[1:] for names in self._groups()):
            return []
        here = [self.seat_words[at] for at in self.people]
        who = f"{here[0]} alone" if len(here) == 1 else ", ".join(here) or "only computers"
        about = "The arrows seat the people of an earlier game, or you alone."
        return [Row("Company", who, about, self._next_group)]

    def _versions(self) -> list[str]:
        return [*(p for p in self.entry.manifest.presets if p not in self.hidden), *self.named]

    def _version_rows(self) -> list[Row]:
        if len(self._versions()) == 1:
            return []
        name, about = preset_name(self.entry, self.preset), preset_sentence(self.entry, self.preset)
        if own := self.named.get(self.chosen):
            changes = options_in_words(self.entry, own.options, self.names)
            name, about = self.chosen, _brief([f"Your own rules, from {name}", *changes])
        delete = [delete_rules_row(self, name, self._delete_rules)] if own else []
        return [Row("Version", name, about, self._version), *delete]

    def _children_rows(self) -> list[Row]:
        offered, names = self.for_children, self.names
        if not offered or not self.people:
            return []
        changes = options_in_words(self.entry, offered.options)
        gifts, about = [], ["Choose this if small children are playing"]
        if offered.head_start:
            children = ["you" if names[at] == YOU else names[at] for at in self.child_seats]
            gifts.append(f"a head start for {' and '.join(children)}")
            about.append("They get a head start in every race, and the computers slow down")
        if offered.open_hands:
            gifts.append("open hands")
            about.append("People who share this screen see each other's cards, with no curtain")
        gifts += ["an easier game"] if changes else []
        value = f"yes: {', '.join(gifts)}" if self.child_seats else "no"
        return [Row("Small children", value, _brief([*about, *changes]), self._next_children)]

    def seat_rows(self) -> list[Row]:
        """A row for each seat."""
        rows = []
        for at, who in enumerate(self.seat_words):
            row = Row(f"  Seat {at + 1}", who, "Type this person's name.", limit=NAME_LIMIT)
            row = row._replace(write=partial(self._rename, at), seat=at)
            if self.entry.manifest.bots:
                kind = PERSON if at in self.people else who.lower()
                about = "Choose how well this computer plays. For a person, just type their name."
                row = row._replace(label="  Computer", value=kind, help=_SEAT_HELP.get(kind, about))
                row = row._replace(text=who if kind == PERSON else "")
                row = with_choices(row, (PERSON, *STRENGTHS), partial(self._seat, at))
            if self._unseated(at):
                about = f"{row.help} The left arrow goes through the people who have played here."
                row = row._replace(help=about, step=partial(self._step_seat, at))
            rows.append(row)
        return rows

    def _unseated(self, at: Seat) -> list[str]:
        """The remembered people who are in no other seat."""
        return setup_seats.others_for(self._remembered, self.seats[:at] + self.seats[at + 1 :])

    def _seat_under_cursor(self, rows: Sequence[Row]) -> Seat | None:
        return self.form.current(rows).seat if self.at_one_keyboard else None

    def _house_rule_rows(self) -> list[Row]:
        keys, usual, names = self.offered(), self.usual(), self.names
        if not keys:
            return []
        changed = [key for key in keys if self.values[key] != usual[key]]
        state = f"{len(changed)} changed" if changed else "none changed"
        about = options_in_words(self.entry, {key: self.values[key] for key in changed}, names)
        about = about or ["The finer points of play, for families who have their own ways"]
        state += "  [hide]" if self.unfolded else "  [show]"
        rows = [Row("House rules", state, _brief(about), self._fold_by_arrow, act=self._fold)]
        for key in keys if self.unfolded else ():
            info = self.entry.options.model_fields[key]
            row = option_row(key, info, self.values, names, self._hidden_values(key))
            rows.append(row._replace(label=f"  {row.label}", changed=key in changed))
        if self.unfolded and self.may_save:
            about = ["Type a name and press Enter to keep these house rules among the versions"]
            save = Row("  Save these rules as", self.new_name, _brief(about), limit=NAME_LIMIT)
            rows.append(save._replace(write=partial(setattr, self, "new_name"), act=self._save))
        return rows

    # What the rows do

    def _version(self, way: int) -> None:
        was = self.entry.manifest.presets[self.preset]
        self.chosen = rotate(self._versions(), self.chosen, way)
        self.preset = self.named[self.chosen].preset if self.chosen in self.named else self.chosen
        self.values = self.usual()
        if "seats" in was | self.entry.manifest.presets[self.preset]:
            self._resize(self.entry.usual_seats(self.preset))

    def _next_children(self, way: int) -> None:
        people = self.people
        sizes = range(len(people) + 1) if self.for_children.head_start else (0, len(people))
        # Whoever sets the table up is seldom the child, so the last seat is offered first.
        groups = [group[::-1] for size in sizes for group in combinations(people[::-1], size)]
        self._set_children(rotate(groups, self.child_seats, way))
        self._children_chosen = True

    def _set_children(self, seats: tuple[Seat, ...]) -> None:
        had, self.small = bool(self.small), seats
        if had != bool(seats):
            usual = self._usual_for(children=bool(seats))
            self.values |= {key: usual[key] for key in self.entry.manifest.children.options}

    def _count(self, way: int) -> None:
        game = self.entry.manifest
        self._resize(max(game.min_seats, min(game.max_seats, len(self.seats) + way)))

    def _next_group(self, way: int) -> None:
        groups, here = self._groups(), [self.seats[at] for at in self.people]
        current = next((names for names in groups if same_people(names, here)), None)
        self._seat_group(rotate(groups, current, way))

    def _resize(self, count: int) -> None:
        self._names_before |= {at: self.seats[at] for at in self.people}
        del self.seats[count:]
        while len(self.seats) < count:
            at, level = len(self.seats), self.seats[-1] if self.seats[-1] in LEVELS else "medium"
            self.seats.append(level if self.entry.manifest.bots else self._person_for(at))
        self._follow_marks()

    def _person_for(self, at: Seat) -> str:
        """Who last sat here, unless they have moved to another seat."""
        before = self._names_before.get(at, unnamed(at))
        moved = before in self.seats[:at] + self.seats[at + 1 :]
        return unnamed(at) if moved else before

    def _seat(self, at: Seat, kind: str) -> None:
        if at in self.people:
            self._names_before[at] = self.seats[at]
        self.seats[at] = self._person_for(at) if kind == PERSON else kind
        self._follow_marks()

    def _step_seat(self, at: Seat, way: int) -> None:
        """The people lie to the left of the computers, and whoever had this seat is the nearest."""
        if at in self.people:
            self._names_before.setdefault(at, self.seats[at])
        own = [self._person_for(at)] if at in self._names_before else []
        people = dict.fromkeys([*own, *self._unseated(at), unnamed(at)])
        ring = [*reversed(people), *(STRENGTHS if self.entry.manifest.bots else ())]
        self.seats[at] = rotate(ring, self.seats[at], way)
        self._follow_marks()

    def _seat_person(self, at: Seat, name: str) -> None:
        """Someone who has another seat changes places."""
        for other, who in enumerate(self.seats):
            if who.casefold() == name.casefold():
                self.seats[other] = self.seats[at]
        self._rename(at, name)

    def _rename(self, at: Seat, name: str) -> None:
        self.seats[at] = clean(name, NAME_LIMIT) or unnamed(at)
        self._names_before.pop(at, None)
        self._follow_marks()

    def _fold(self) -> None:
        self.unfolded = not self.unfolded

    def _fold_by_arrow(self, way: int) -> None:
        self.unfolded = way > 0

    def _save(self) -> None:
        try:
            path = self.rule_book.save(self.entry, self.new_name, self.preset, self._as_chosen())
        except Problem as problem:
            self.warning = str(problem)
            return
        self.named = self._named_rules()
        self.chosen, self.new_name, self.unfolded = clean(self.new_name), "", False
        self.values = self.usual() | {
            key: value for key, value in self.values.items() if is_file_option(self.entry, key)
        }
        self.form.go_to_top()
        self.warning = f"Saved. To share these rules, send {path}" if self.local else "Saved."

    def _delete_rules(self) -> None:
        try:
            self.rule_book.delete(self.entry, self.chosen)
        except Problem as problem:
            self.warning = str(problem)
            return
        self.warning, self.chosen = f"{self.chosen} is deleted.", self.preset
        self.named = self._named_rules()
        self.values = self.usual()
        self.form.go_to_top()

    def _as_chosen(self) -> dict[str, Any]:
        """The options to keep. Those that a shared keyboard forces were not chosen."""
        return self.checked_options() | {key: self.values[key] for key in self._forced()}

    def make_setup(self) -> Setup:
        """The game that the form describes."""
        return new_setup(
            self.entry,
            seat_players(self.seat_words),
            preset=self.preset,
            changes=self.checked_options(),
            keyboard=True,
            local=self.local,
            children=self.child_seats,
        )

    def remember(self, setup: Setup) -> None:
        """Keep this set-up for next time."""
        chosen = setup.model_copy(update={"options": self._as_chosen()})
        self.rule_book.remember(self.entry, chosen, self.seats)

    def start(self) -> None:
        """Deal, or say what is wrong."""
        try:
            setup = self.make_setup()
            table = table_for(self, self.profile.saves.start(self.entry, setup))
        except Problem as problem:
            self.warning = str(problem)
        else:
            self.household.note_deal(self.entry, setup)
            self.remember(setup)
            for _ in range(self._replaces):
                self.app.pop_screen()
            self.app.switch_screen(table)

    # The page

    def on_screen_resume(self) -> None:
        self.unfinished.look_again()

    @property
    def typing(self) -> bool:
        return self.form.typing(self.rows())

    def press(self, key: str) -> None:
        rows, self.warning = self.rows(), ""
        if key == "enter":
            (self.form.current(rows).act or self.start)()
        elif key == "escape" or (key == "q" and not self.typing):
            self.close()
        elif key == "?" and not (self.typing and self.form.editing):
            from cardtable.ui.screens.reader import rules_page

            self.app.push_screen(rules_page(self.entry, self.options(), self.names))
        else:
            self.form.press(rows, key)

    def paste(self, text: str) -> None:
        self.warning = ""
        self.form.paste(self.rows(), text)

    def point(self, spot: Spot | None) -> None:
        self.warning = ""
        rows = self.rows()
        if spot and spot.name == setup_seats.SPOT:
            if (at := self._seat_under_cursor(rows)) is not None:
                self.form.end_typing()
                self._seat_person(at, self._remembered[spot.at])
        else:
            self.form.point(rows, spot)

    def draw(self, width: int, height: int) -> Picture:
        rows = self.rows()
        jobs = {self._fold: "hide" if self.unfolded else "show", self._save: "save"}
        here = self.form.current(rows)
        enter = jobs[here.act] if here.act in jobs else JOBS.get(here.label, rows[0].label.lower())
        keys = [("Enter", enter), ("↑↓", "choose"), ("←→", "change"), ("?", "rules")]
        screen = frame.frame(width, height, self.entry.name, "Set up", "", [*keys, ("Esc", "back")])
        top = 2 + max(0, height - 30) // 4
        names = setup_seats.draw_names(self._remembered, "")
        form = self.form.draw(rows, height - top - 1 - names.height, self.warning)
        screen.paste(form, (width - form.width) // 2, top)
        if (at := self._seat_under_cursor(rows)) is not None:
            names = setup_seats.draw_names(self._remembered, self.seats[at])
            y = min(top + form.height + 1, height - 1 - names.height)
            screen.paste(names, (width - names.width) // 2, y)
        return screen


def _group(rows: Sequence[Row]) -> list[Row]:
    return [row._replace(apart=row.apart or at == 0) for at, row in enumerate(rows)]


def _brief(sentences: Sequence[str]) -> str:
    """As many as suit the two lines under the form."""
    return clip(". ".join(sentences) + ".", 140)
