"""Choosing and starting a game in lines of text."""

from __future__ import annotations

from collections.abc import Callable

from cardtable.errors import Problem
from cardtable.play.controller import Controller
from cardtable.play.live import PACES, LiveTable
from cardtable.play.setup import new_setup, usual_players
from cardtable.play.sharing import is_share_code, read_share_code
from cardtable.ui.plain.lines import Lines
from cardtable.ui.plain.plain_table import PlainTable
from cardtable.ui.profile import Profile

SLOW = 4.0
"""How much longer clocks and bots' reactions take, so that there is time to listen and type."""


async def choose_game(profile: Profile, lines: Lines) -> Controller | None:
    """A new game with its usual seats and rules, a saved one, or None to leave."""
    saved = profile.saves.unfinished()[:1]
    games = sorted(profile.catalog, key=lambda entry: entry.name)
    lines.say(*(f"0. Continue {profile.catalog.entries[setup.game].name}" for _, setup in saved))
    lines.say(*(f"{n}. {e.name}, {e.seat_range} players" for n, e in enumerate(games, 1)))
    numbered = {str(number): entry for number, entry in enumerate(games, 1)}
    while True:
        try:
            line = await lines.ask("Which game? Type its number or name, a share code, or quit.")
            if line.lower() in ("q", "quit"):
                return None
            if line == "0" and saved:
                return profile.saves.resume(saved[0][0])
            if is_share_code(line):
                shared = read_share_code(line, profile.catalog, profile.name, plain=True)
                return profile.saves.start(*shared)
            entry = numbered.get(line) or profile.catalog.find(line)
            players = usual_players(entry, None, profile.name)
            return profile.saves.start(entry, new_setup(entry, players, keyboard=True, plain=True))
        except Problem as problem:
            lines.say(str(problem))
        except EOFError:
            return None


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
    table = PlainTable(live, controller.setup.people, lines)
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
