"""One player's accuracy, game by game, beside the game's own figures."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.play.storage.measures import LATELY, Figure, GradedGame, PlayerProgress
from cardtable.rules.phrases import clean
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, TEXT, Ink, Picture, clip, label
from cardtable.ui.text.progress_words import figure_cells
from cardtable.ui.widgets import frame

AXIS = 4
"""The cells to the left of the bars."""
NAME_WIDTH = 23
_TRAINED = Ink("sky")


def draw_progress(progress: PlayerProgress, width: int, height: int) -> Picture:
    """The chart, and to its right any figures."""
    figures = _figures(progress.figures[: height - 3])
    room = width - figures.width - 2 * bool(progress.figures)
    picture = _chart(progress.history, room, height)
    picture.paste(figures, width - figures.width, 0)
    return picture


def _figures(figures: Sequence[Figure]) -> Picture:
    if not figures:
        return Picture()
    rows = [(clip(name, NAME_WIDTH), *means) for name, *means in map(figure_cells, figures)]
    picture = frame.columns(("", "All", f"Last {LATELY}"), rows)
    hands = max(each.hands for each in figures)
    picture.put(0, picture.height + 1, f"From {hands} hand{'s' * (hands != 1)}", DIM)
    return picture


def _chart(history: Sequence[GradedGame], width: int, height: int) -> Picture:
    """A bar for each of the latest games. While they are few, each has its figure under it."""
    if not history:
        return label("No decision is graded yet.", DIM)
    room, rows = width - AXIS, height - 3
    step = next((each for each in (4, 3, 2) if each * len(history) <= room), 1)
    games = history[-room // step :]
    foot = 50 if min(each.accuracy for each in games) >= 55 else 0
    picture = Picture()
    picture.put(picture.put(0, 0, "Accuracy", STRONG), 0, ", game by game", DIM)
    for y in range(1, rows + 1):
        picture.put(AXIS - 1, y, "┤" if y in (1, rows) else "│", DIM)
    for y, figure in ((1, 100), (rows, foot)):
        picture.put(0, y, f"{figure:>3}", DIM)
    for column, game in enumerate(games):
        x, ink = AXIS + step * column, _TRAINED if game.trained else ACCENT
        halves = max(1, round(2 * rows * (game.accuracy - foot) / (100 - foot)))
        for level in range((halves + 1) // 2):
            glyph = "█" if halves > 2 * level + 1 else "▄"
            picture.put(x, rows - level, glyph * max(1, step - 1), ink)
        if step == 4:
            picture.put(x, rows + 1, f"{game.accuracy:.0f}", TEXT)
        if game.trained:
            picture.put(x + (step == 4), rows, "T", Ink("black", _TRAINED.fore, bold=True))
    first, last = (clean(each.started)[:10] for each in (games[0], games[-1]))
    picture.put(AXIS, rows + 2, first if first == last else f"{first} to {last}", DIM)
    return picture
