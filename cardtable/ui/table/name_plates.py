"""Name plates: whose place this is, whether it is their turn, and how they stand."""

from __future__ import annotations

from cardtable.rules import seat_target
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    STRONG,
    TEXT,
    Ink,
    Picture,
    Spot,
    clip,
    column,
    label,
    row,
    wrap,
)
from cardtable.ui.table.scene import Scene

NAME_WIDTH = 12


def name_tag(scene: Scene) -> Picture:
    """The turn marker and name, or when the seat can be chosen, its key."""
    view, seat, here = scene.view, scene.seat, scene.pointing
    spot = Spot(seat_target(seat))
    asked = view.up_next() or view.asked()
    on_turn = seat in asked if not view.realtime() or len(asked) == 1 else False
    name = clip(scene.say.names[seat], min(NAME_WIDTH, max(6, scene.room - 2)))
    picture = Picture()
    if here.cursor == spot or spot in here.picked:
        picture.put(0, 0, f"▲ {name}", Ink("black", "cursor", True))
    elif spot in here.offered:
        picture.put(0, 0, here.keys.get(spot.name, "•"), ACCENT)
        picture.put(2, 0, name, Ink("accent", underline=True))
    else:
        picture.put(0, 0, f"{'▶' if on_turn else ' '} {name}", ACCENT if on_turn else STRONG)
    return picture


def standing(scene: Scene) -> str:
    """What the game says of this seat."""
    return scene.say(scene.view.standing(scene.seat))


def plate(scene: Scene) -> Picture:
    """The name and standing on one line if they fit, else one under the other."""
    tag, text = name_tag(scene), standing(scene)
    if not text:
        return tag
    if tag.width + cell_len(text) + 3 <= scene.room:
        return row([tag, label("·", DIM), label(text, TEXT)])
    return column([tag, *(label(line) for line in wrap(text, scene.room))])
