"""Asks a game's bot for one decision."""

from __future__ import annotations

from random import Random
from typing import Any, NamedTuple

from cardtable.catalog import Entry
from cardtable.play.bots.bot import Bot
from cardtable.play.bots.comparison import Comparison, comparison_of, has_alternatives
from cardtable.play.bots.sight import Sight
from cardtable.play.setup import Level
from cardtable.rules import Move, Seat, Words
from cardtable.rules.chance import derive


class Choice(NamedTuple):
    """A bot's decision, and in real time how long it takes to act on it."""

    move: Move | None
    delay: float = 0.0
    reason: Words = ""
    has_alternatives: bool = False
    """Whether a hint has other moves to be compared with."""
    comparison: Comparison | None = None


def bot_for(entry: Entry, sight: Sight[Any], seed: int, effort: float = 1.0) -> Bot[Any]:
    """The game's own bot if it has one, else the plain searcher."""
    kind: type[Bot[Any]] = entry.defined("bot", Bot) or Bot
    return kind(sight, Random(seed), effort)


def bot_seed(game_seed: int, seat: Seat, step: int) -> int:
    """A bot's randomness: it survives a resume and tells nothing of the deal."""
    return derive(game_seed, "bot", seat, step)


def decide(
    entry: Entry,
    sight: Sight[Any],
    level: Level,
    seed: int,
    effort: float = 1.0,
    explain: bool = False,
    compared: bool = False,
) -> Choice:
    """One decision, from the sight alone. One that is explained may be `compared` too."""
    bot = bot_for(entry, sight, seed, effort)
    move = getattr(bot, level)()
    if move is None:
        return Choice(None)
    delay = bot.delay(level, move) if sight.view.realtime() else 0.0
    if not explain:
        return Choice(move, delay)
    reason, several = bot.explain(move), has_alternatives(bot)
    comparison = comparison_of(bot, move) if compared and several else None
    return Choice(move, delay, reason, several, comparison)
