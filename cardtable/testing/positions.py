"""Positions and moves written as text, so that tests read like the game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from cardtable import files
from cardtable.play.bots import decide
from cardtable.play.bots.memory import Memory
from cardtable.play.bots.sight import Sight
from cardtable.play.narration import Narrator
from cardtable.play.setup import LEVELS, Level, pack_of
from cardtable.play.verdicts import refusal
from cardtable.rules import TABLE, Game, Move, Seat, Zone, card, cards
from cardtable.rules.moves import find
from cardtable.rules.zones import EVERYONE
from cardtable.testing.finding import GameName, entry_for, entry_of

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
say = Narrator(NAMES)


class Refused(AssertionError):
    """The rules did not accept a move. The text is the reason that a player would read."""


def dealt(
    game: GameName,
    seats: int | None = None,
    *,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    deck: str = "",
    seed: int = 0,
    people: Sequence[Seat] | None = None,
) -> Any:
    """A game just after its deal, with `deck` on top of the first shuffle. All seats are people."""
    entry = entry_for(game)
    seats = seats or entry.usual_seats(preset)
    chosen = entry.configure(preset, options)
    entry.check_seats(chosen, seats)
    table = entry.rules(chosen, seats, seed, range(seats) if people is None else people)
    table.events = []
    table.start(cards(deck, pack_of(table)))
    return table


def position(
    game: GameName,
    seats: int | None = None,
    *,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    **state: Any,
) -> Any:
    """A game with just these zones and fields set, and seat 0 to move unless `turn` is given.

    A zone is written bottom card first, with `^` after a card that is turned face up; a family of
    zones is a list of such texts. Cards not named go to the stock, unless it is named too.
    """
    table = dealt(game, seats, preset=preset, options=options)
    rest = [each for zone in table.zones.values() for each in zone]
    for zone in table.zones.values():
        zone[:], zone.marks = [], ()
    table.turn, table.interlude, table.events = 0, None, []
    for name, value in state.items():
        if name in table.field_plans:
            setattr(table, name, value)
        else:
            _fill(table.zones[name] if name in table.zones else getattr(table, name), value, table)
    if "stock" not in state:
        for each in (each for zone in table.zones.values() for each in zone if each in rest):
            rest.remove(each)
        table.stock.extend(rest)
    return table


def _fill(zones: Any, text: Any, table: Game[Any]) -> None:
    if isinstance(zones, Zone):
        for word in text.split():
            turned = EVERYONE if word.endswith("^") else 0
            zones.lay([card(word.rstrip("^"), pack_of(table))], len(zones), turned)
    else:
        for zone, each in zip(zones, text, strict=False):
            _fill(zone, each, table)


def play(game: Game[Any], *moves: str | Move, seat: Seat | None = None) -> None:
    """Make moves such as "play 7H north", each by `seat` or else the first seat that is to act.

    After the verb come any cards, zones (`seat.2` for a player) and value. Whatever is left out is
    taken from the first legal move that agrees with the rest.
    """
    for text in moves:
        mover = seat if seat is not None else next(iter(game.to_act()), 0)
        legal = game.legal(mover)
        readings = [text] if isinstance(text, Move) else _readings(game, text, legal)
        found = next((move for each in readings if (move := find(each, legal))), None)
        if found is None:
            raise Refused(say(refusal(game.view(mover), mover, readings[-1])))
        game.apply(mover, found)


def _readings(game: Game[Any], text: str, legal: Sequence[Move]) -> list[Move]:
    verb, *parts = text.split()
    pack = pack_of(game)
    named = tuple(pack[part] for part in parts if part in pack)
    zones = [part for part in parts if part in game.zones or part.startswith("seat.")]
    rest = " ".join(part for part in parts if part not in pack and part not in zones)
    value: Any = int(rest) if rest.lstrip("-").isdecimal() else rest or None
    source, target = ["", "", *zones][-2:]
    literal = Move(verb, named, source, target, value)
    found = [
        move._replace(
            cards=named or move.cards * (value is not None or move.value is None),
            value=value if value is not None or isinstance(move.value, tuple) else move.value,
        )
        for move in legal
        if move.verb == verb and [z for z in (move.source, move.target) if z in zones] == zones
    ]
    return [*found, literal]


def settle(game: Game[Any], steps: int | None = None) -> None:
    """Let the table make its own moves: this many, or until a seat can act or the game ends."""
    made = 0
    while (timer := game.next_timer()) and (made < steps if steps else not game.to_act()):
        game.apply(TABLE, timer.move)
        made += 1


def choose(game: Game[Any], seat: Seat, level: Level = "hard", *, seed: int = 0) -> Move | None:
    """The move that a bot would make from this seat's view, with no memory of earlier moves.

    Nothing is played. In a race, None means that the bot would wait.
    """
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}; {files.suggest(level, LEVELS)}")
    view = game.view(seat)
    if not view.legal(seat):
        raise Refused(say(refusal(view, seat, Move(""))))
    return decide(entry_of(game), Sight(seat, view, Memory.of_view(view), ()), level, seed).move
