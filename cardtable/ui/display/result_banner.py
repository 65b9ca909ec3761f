"""How a game ended for the people at one keyboard, in words and as a banner."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardtable.play.narration import Narrator
from cardtable.rules import Game, Seat, words
from cardtable.ui.draw.lettering import ROWS, big_letters
from cardtable.ui.draw.picture import ACCENT, STRONG, Ink, Picture, column, label, wrap
from cardtable.ui.widgets import frame

_RIBBON = Ink("black", "cursor", True)


class Ending(NamedTuple):
    """Only a win for someone here has a `cheer`. The `result` never just repeats it."""

    cheer: str
    result: str


def is_won_here(view: Game[Any], seats: Sequence[Seat]) -> bool:
    """Whether any of these people has won."""
    return any(seat in view.winners and not view.is_draw_for(seat) for seat in seats)


def ending_of(view: Game[Any], say: Narrator, seats: Sequence[Seat]) -> Ending:
    """The game's own result is kept wherever it says more than who won."""
    result, winners = say(view.result), view.winners
    bare = result in (say(words(text, winners)) for text in ("@0 win[s].", "@0 share the win."))
    if is_won_here(view, seats):
        here = tuple(seat for seat in winners if seat in seats)
        return Ending(say(words("@0 win[s]!", here)), "" if bare and here == winners else result)
    if seats and bare and len(winners) == 1:
        return Ending("", say(words("@0 win[s] this time.", winners)))
    if result == "Nobody wins." and view.is_draw_for(seats[0] if seats else 0):
        return Ending("", "It is a draw.")
    return Ending("", result)


def draw_ending(ending: Ending, room: int, rows: int) -> Picture:
    """The cheer over the result, in big letters if they fit in this many cells and rows."""
    result = frame.paragraph(ending.result, room, STRONG) if ending.result else Picture()
    if not ending.cheer:
        return result
    letters = big_letters(ending.cheer, "accent", "bar")
    if letters is None or letters.width > room or ROWS + result.height > rows:
        return column([_ribbon(ending.cheer, room), result])
    boxed, banner = _boxed(ending.cheer), Picture()
    width = max(letters.width, boxed.width)
    banner.paste_either(_within(letters, width), _within(boxed, width), 0, 0)
    return column([banner, result])


def _ribbon(cheer: str, room: int) -> Picture:
    return column([label(f" ♦ {line} ♦ ", _RIBBON) for line in wrap(cheer, room - 6)])


def _boxed(cheer: str) -> Picture:
    middle = f"   *  {cheer}  *   "
    rule = "═" * len(middle)
    return column([label(line, ACCENT) for line in (f"╔{rule}╗", f"║{middle}║", f"╚{rule}╝")])


def _within(part: Picture, width: int) -> Picture:
    return column([Picture(width), part])
