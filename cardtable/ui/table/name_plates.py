"""Name plates: whose place this is, whether it is their turn, and how they stand."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from cardtable.rules import Seat, seat_target
from cardtable.ui.draw.cards import LINE
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    STRONG,
    TEXT,
    Ink,
    Picture,
    Rect,
    Spot,
    clip,
    column,
    label,
    row,
    wrap,
)
from cardtable.ui.table.scene import Scene

NAME_WIDTH = 12
PLATE_WIDTH = 26


def is_on_turn(scene: Scene) -> bool:
    """Whether the table waits for this seat. In a race it may wait for nobody."""
    asked = scene.view.up_next() or scene.view.asked()
    return scene.seat in asked and (not scene.view.realtime() or len(asked) == 1)


def name_tag(scene: Scene) -> Picture:
    """The turn marker and name, or when the seat can be chosen, its key."""
    seat, here, on_turn = scene.seat, scene.pointing, is_on_turn(scene)
    spot = Spot(seat_target(seat))
    name = clip(scene.say.names[seat], min(NAME_WIDTH, max(6, scene.room - 2)))
    picture = Picture()
    if here.cursor == spot or spot in here.picked:
        picture.put(0, 0, f"{_pointer(scene):2}{name}", Ink("black", "cursor", True))
    elif spot in here.offered:
        picture.put(0, 0, here.keys.get(spot.name, "•"), ACCENT)
        picture.put(2, 0, name, Ink("accent", underline=True))
    else:
        picture.put(0, 0, f"{'▶' if on_turn else ' '} {name}", ACCENT if on_turn else STRONG)
    return picture


def _pointer(scene: Scene) -> str:
    """The cursor on a seat, after its key."""
    return scene.pointing.keys.get(seat_target(scene.seat), "") + "▲"


def standing(scene: Scene) -> str:
    """What the game says of this seat, after any word on where its person is."""
    parts = (scene.presence.get(scene.seat), scene.say(scene.view.standing(scene.seat)))
    return " · ".join(filter(None, parts))


def plate(scene: Scene) -> Picture:
    """The name and standing on one line if they fit, else one under the other."""
    tag, text = name_tag(scene), standing(scene)
    if not text:
        return tag
    if tag.width + cell_len(text) + 3 <= scene.room:
        return row([tag, label("·", DIM), label(text, TEXT)])
    return column([tag, *(label(line) for line in wrap(text, scene.room))])


def table_plates(
    scene: Scene, seats: Sequence[Seat], idle: Collection[Seat]
) -> dict[Seat, Picture]:
    """Plates of one size for a round table. Those of `idle` seats are dimmed.

    Standings too long to follow the names take a row of their own, or when the table is at its
    smallest, the last action's.
    """
    width = min(scene.room, PLATE_WIDTH if scene.room > PLATE_WIDTH + 4 else 20)
    scenes = [replace(scene, seat=seat, room=width) for seat in seats]
    needs = [min(6, cell_len(s.say.names[s.seat])) + cell_len(standing(s)) + 3 for s in scenes]
    crowded = max(needs, default=0) > width
    rows = max(len(wrap(standing(each), width)) for each in scenes) if crowded else 0
    height = 2 + max(0, rows - (scene.shape.size == LINE))
    return {each.seat: _table_plate(each, rows, height, idle=each.seat in idle) for each in scenes}


def _table_plate(scene: Scene, score_rows: int, height: int, *, idle: bool) -> Picture:
    """The name, standing and last action. The seat on turn is lit, and has an arrow."""
    width, here, spot = scene.room, scene.pointing, Spot(seat_target(scene.seat))
    sign, ink = " ", Ink("grey", "black") if idle else Ink("button_text", "button")
    if here.cursor == spot or spot in here.picked:
        sign, ink = _pointer(scene), Ink("black", "cursor")
    elif spot in here.offered:
        sign, ink = here.keys.get(spot.name, "•"), Ink("black", "face")
    elif is_on_turn(scene):
        aiming = any(each.name.startswith("seat.") for each in here.offered)
        sign, ink = "▶", ink if aiming else Ink("black", "cursor")
    picture, score = Picture(), standing(scene)
    picture.fill(Rect(0, 0, width, height), ink.back)
    name = scene.say.names[scene.seat]
    name_room = width - (cell_len(score) + 1 if score and not score_rows else 0)
    picture.put(0, 0, sign, ink._replace(bold=True))
    name_ink = ink._replace(bold=not idle, underline=spot in here.offered)
    picture.put(2, 0, clip(name, name_room - 2), name_ink)
    if not score_rows:
        picture.write(width - cell_len(score) - (cell_len(name) + 2 < name_room), 0, score, ink)
    lines = wrap(score, width) if score_rows and score else []
    if (action := last_action(scene)) not in score:
        scene.drawn.actions[scene.seat] = action if cell_len(action) < width else ""
        lines.append(action if cell_len(action) < width else action.partition(", ")[0])
    for y, line in enumerate(lines[: height - 1], 1):
        picture.write(max(0, min(2, width - cell_len(line))), y, clip(line, width), ink)
    return picture


def last_action(scene: Scene) -> str:
    """What this seat last did, in the game's words or else the log's."""
    own = scene.view.just_did(scene.seat)
    if own is not None:
        return scene.say(own)
    if is_on_turn(scene) and scene.seat == scene.say.me:
        return ""  # "play 8♠" would read as an order
    return scene.last_actions.get(scene.seat, "")
