"""Conformance: moves are judged rightly, bots keep the rules, and saves tell the truth."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from cardtable.play.bots import decide
from cardtable.play.controller import Controller
from cardtable.play.save_format import journal
from cardtable.play.setup import LEVELS
from cardtable.play.steps import Step
from cardtable.rules import TABLE, Amount, Move, Seat, Slot
from cardtable.rules.moves import close, find
from cardtable.testing.failure import expect
from cardtable.testing.positions import say

_ALWAYS = {"seats", "seed", "step", "events", "zones", "options", "people", "state_version"}


def check_state(controller: Controller, shadow: Controller) -> None:
    """Nothing is kept outside zones and fields, and a shadow that follows the events keeps up."""
    game = controller.game
    for step in controller.steps[len(shadow.steps) :]:
        with contextlib.suppress(ValueError, LookupError):  # the comparison names the cause
            shadow.follow(step)
    _same_position(game.position(), shadow)
    extra = sorted(vars(game).keys() - _ALWAYS - game.field_plans.keys() - game.zone_plans.keys())
    expect(not extra, "save", f"{extra} would be lost on resume; declare each with field()")


def check_moves(controller: Controller, seat: Seat, moves: Sequence[Move], rng: Random) -> None:
    """Listed moves can be made. Near misses are refused with a reason and change nothing."""
    game, legal = controller.game, controller.legal(seat)
    before = game.position()
    for listed in moves:
        move = close(listed, rng)
        expect(find(move, legal), "moves", f"`{move}` is listed but not accepted")
        game.copy().apply(seat, move)
        for who, miss in _near_misses(controller, seat, listed, move, rng):
            if not find(miss, controller.legal(who)):
                verdict = controller.submit(who, miss)
                expect(not verdict and say(verdict.reason), "moves", f"`{miss}` got no refusal")
    expect(game.position() == before, "moves", "list_view or refusing moves changed the game")


def _near_misses(
    controller: Controller, seat: Seat, listed: Move, move: Move, rng: Random
) -> Iterator[tuple[Seat, Move]]:
    game = controller.game
    zones = list(game.zones.values())
    own = [card for zone in zones if zone.owner == seat for card in zone]
    yield game.left_of(seat), move
    yield seat, move._replace(verb="nonsense")
    yield seat, move._replace(target=rng.choice(zones).name)
    yield seat, move._replace(target=f"seat.{rng.randrange(game.seats)}")
    yield seat, move._replace(source=rng.choice(zones).name)
    yield seat, Move("", source=rng.choice(zones).name)
    if own:
        yield seat, move._replace(cards=(*move.cards[1:], rng.choice(own)))
        yield seat, Move("", (rng.choice(own),))
    if type(listed.value) is Amount:
        yield seat, move._replace(value=listed.value.high + 1)
        yield seat, move._replace(value=listed.value.low - 1)
    elif type(listed.value) is Slot:
        yield seat, move._replace(value=listed.value.size)


def check_bots(controller: Controller, seat: Seat) -> None:
    """Every level chooses a legal move, and the hint can be put into words."""
    for level in LEVELS:
        choice = decide(controller.entry, controller.sight(seat), level, 1, 0.002, level == "hard")
        if choice.move is None:
            expect(controller.game.realtime(), "bots", f"{level} chose no move")
            continue
        legal = find(choice.move, controller.legal(seat))
        expect(legal, "bots", f"{level} chose `{choice.move}`, which is not legal")
        expect(level != "hard" or say(choice.reason), "bots", "the hint gives no reason")


def check_repeat(controller: Controller) -> None:
    """The same seed and moves give the same game."""
    again = Controller.deal(controller.entry, controller.setup)
    expect(again.steps[0] == controller.steps[0], "seed", "the same seed gave another deal")
    _follow(again, controller.steps[1:], "seed")


def check_save(controller: Controller, path: Path, positions: dict[int, dict[str, Any]]) -> None:
    """A save cut at each of these steps loads to that position, and has the same future."""
    setup, lines = journal.read(path)
    ends = [at for at, line in enumerate(lines, 1) if line.opens_with(b"step")]
    for step, position in positions.items():
        loaded = Controller.load(controller.entry, setup, lines[: ends[step]], path)
        _same_position(position, loaded)
        _follow(loaded, controller.steps[step + 1 : step + 20], "save")


def _follow(controller: Controller, steps: Sequence[Step], check: str) -> None:
    for step in steps:
        if step.seat == TABLE:
            controller.time_up()
        else:
            controller.submit(step.seat, step.move)
        same = controller.steps[-1] == step
        expect(same, check, f"`{step.move}` went differently the second time")


def _same_position(position: dict[str, Any], loaded: Controller) -> None:
    found = loaded.game.position()
    wrong = sorted(name for name in position if position[name] != found[name])
    advice = "change cards only with deal, move, take, gather and shuffle"
    expect(not wrong, "save", f"{wrong} would differ after a resume; {advice}")
