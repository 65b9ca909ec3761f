"""Choosing and starting a game in lines of text."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.play.controller import Controller
from cardtable.play.live import PACES, LiveTable
from cardtable.play.setup import new_setup, usual_players
from cardtable.play.sharing import is_share_code, read_share_code
from cardtable.play.threads import in_thread
from cardtable.ui.plain.lines import LEAVING, Lines
from cardtable.ui.plain.looking_back import Compute
from cardtable.ui.plain.plain_rules import tidy_house_rules
from cardtable.ui.plain.plain_saves import YOUR_GAMES, PlainSaves
from cardtable.ui.plain.plain_standings import tell_standings
from cardtable.ui.plain.plain_table import PlainTable
from cardtable.ui.profile import Profile
from cardtable.ui.text.game_search import reading, search

SLOW = 4.0
"""How much longer clocks and bots' reactions take, so that there is time to listen and type."""
WHICH_GAME = "Which game? Type its number or name, a search such as kids, a share code, or quit."


async def choose_game(
    profile: Profile, lines: Lines, compute: Compute = in_thread
) -> Controller | None:
    """A new game with its usual seats and rules, a saved one, or None to leave."""
    saved = profile.saves.unfinished()[:1]
    every = sorted(profile.catalog, key=lambda entry: entry.name)
    numbers = {entry.id: number for number, entry in enumerate(every, 1)}
    games = [entry for entry in every if entry in profile.games()]

    def read_out(entries: Sequence[Entry]) -> None:
        lines.say(*(f"{numbers[e.id]}. {e.name}, {e.seat_range} players" for e in entries))

    lines.say(*(f"0. Continue {profile.catalog.entries[setup.game].name}" for _, setup in saved))
    read_out(games)
    if profile.saves.dated():
        lines.say("Type saves for all your games, or continue and a game's name.")
        lines.say("Type standings or records for how everyone has done.")
    if any(profile.home.house_rules.glob("*.toml")):
        lines.say("Type house rules for those that you have named.")
    while True:
        try:
            line = await lines.ask(WHICH_GAME)
            if line.lower() in LEAVING:
                return None
            if line.lower() in YOUR_GAMES:
                if chosen := await PlainSaves(profile, lines, compute).run():
                    return chosen
                continue
            if line.lower() == "house rules":
                await tidy_house_rules(profile, lines)
                continue
            if tell_standings(line, profile, lines):
                continue
            verb, _, name = line.partition(" ")
            if (line == "0" and saved) or verb.lower() in ("continue", "resume"):
                return _continued(profile, name)
            if is_share_code(line):
                shared = read_share_code(line, profile.catalog, profile.name, plain=True)
                return profile.saves.start(*shared)
            found = [entry for entry in games if line == str(numbers[entry.id])]
            if not found and (offered := _searched(profile, games, line)):
                lines.say(reading(games, line) or "These games match.")
                read_out(offered)
                continue
            entry = found[0] if found else profile.catalog.find(line)
            players = usual_players(entry, None, profile.name)
            return profile.saves.start(entry, new_setup(entry, players, keyboard=True, plain=True))
        except Problem as problem:
            lines.say(str(problem))
        except EOFError:
            return None


def _continued(profile: Profile, name: str) -> Controller:
    """The latest unfinished game of this name, or with none, of any."""
    saves, entry = profile.saves, profile.catalog.find(name) if name else None
    for path, _ in saves.unfinished_of(entry.id) if entry else saves.unfinished():
        return saves.resume(path)
    raise Problem(f"You have no unfinished game{f' of {entry.name}' if entry else ''}.")


def _searched(profile: Profile, games: Sequence[Entry], line: str) -> list[Entry]:
    """The games to offer for a line, or none if it is or starts one game's name."""
    try:
        profile.catalog.find(line)
    except Problem as problem:
        if line.lower() in ("help", "list", "games", "?"):
            return list(games)
        found = [] if line.isdecimal() else search(games, line)
        return [] if len(found) == 1 and f"mean {found[0].id}?" in str(problem) else found
    return []


async def play_here(
    profile: Profile,
    controller: Controller,
    lines: Lines,
    make_live: Callable[[Controller], LiveTable] = LiveTable,
) -> None:
    """Play a game whose people are all on these lines, and keep its record."""
    live = make_live(controller)
    live.agenda.pace = 0.0
    live.agenda.slow = max(0.02, SLOW * PACES[profile.settings.pace])
    lines.say(*profile.warnings, *profile.introduce(controller))
    profile.warnings.clear()
    live.start()
    table = PlainTable(live, controller.setup.people, lines, profile)
    try:
        over = await table.run()
    finally:
        live.close()
        if controller.over:
            profile.records.note(controller)
    if warning := table.notices.parting():
        lines.say(warning)
    elif not over and controller.journal:
        lines.say("The game is saved.")
