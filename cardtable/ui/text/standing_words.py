"""The standings as rows for a screen or a listing, and as sentences for plain mode."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardtable.catalog import Catalog
from cardtable.play.storage.league import OVERALL, Entrant, League, Meetings
from cardtable.play.storage.ratings import BOT_RATINGS, SETTLED, START

STANDING_HEADS = ("#", "Player", "Rating", "Played", "Won", "Drawn", "Form")
MEETING_HEADS = ("Against", "Ahead", "Level", "Behind")
FORM = 10
PROVISIONAL = f"? marks a rating that rests on fewer than {SETTLED} games."
SCALE = (
    f"People start at {START}. Bots: "
    f"{', '.join(f'{level} {rating}' for level, rating in BOT_RATINGS.items())}."
)
NO_GAMES = "No finished games yet."


def game_name(game: str, catalog: Catalog) -> str:
    """A game that is no longer installed goes by its id."""
    entry = catalog.entries.get(game)
    return "All games" if game == OVERALL else entry.name if entry else game


def _position(entrant: Entrant, table: Sequence[Entrant]) -> str:
    """Equal ratings share a position, and without a rating there is none."""
    own = entrant.rating
    if own is None:
        return ""
    return str(1 + sum(each.rating is not None and each.rating > own for each in table))


def standing_row(entrant: Entrant, table: Sequence[Entrant]) -> Sequence[str]:
    """One line under `STANDING_HEADS`."""
    mark = "?" if entrant.provisional else ""
    rating = "none" if entrant.rating is None else f"{entrant.rating:>4}{mark}"
    counts = map(str, (entrant.played, entrant.won, entrant.drawn))
    return (_position(entrant, table), entrant.name, rating, *counts, entrant.form[-FORM:])


def opponent_name(met: Meetings) -> str:
    """A person's name, or the bots of one level."""
    return f"{met.opponent} bots" if met.bot else met.opponent


def meeting_row(met: Meetings) -> Sequence[str]:
    """One line under `MEETING_HEADS`."""
    return (opponent_name(met), *map(str, (met.ahead, met.level, met.behind)))


def standing_sentences(league: League, game: str, catalog: Catalog, you: str = "") -> Iterator[str]:
    """A line for each person. `you` is the reader's identity, on a host."""
    table = league.table(game)
    yield f"Standings: {game_name(game, catalog)}." if table else NO_GAMES
    for entrant in table:
        name = f"{entrant.name} (you)" if entrant.person == you else entrant.name
        rating = "not rated"
        if entrant.rating is not None:
            name = f"{_position(entrant, table)}. {name}"
            few = f" after only {entrant.rated} game{'s' * (entrant.rated > 1)}"
            rating = f"rated {entrant.rating}{few if entrant.provisional else ''}"
        drawn = f", drew {entrant.drawn}" if entrant.drawn else ""
        yield f"{name}, {rating}. Played {entrant.played}, won {entrant.won}{drawn}."


def meeting_sentences(entrant: Entrant) -> Iterator[str]:
    """A line for each of a person's opponents."""
    for met in entrant.head_to_head:
        counts = f"ahead {met.ahead}, level {met.level}, behind {met.behind}"
        yield f"{entrant.name} against {opponent_name(met)}: {counts}."
    if not entrant.head_to_head:
        yield f"{entrant.name} has had no opponent yet."
