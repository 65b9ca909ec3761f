"""Name plates: whose place this is, whether it is their turn, and how they stand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardtable.rules import Seat, seat_target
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


def table_plates(scene: Scene, seats: Sequence[Seat], room: int) -> dict[Seat, Picture]:
    """Plates of one size for a round table. Standings that are too long take a row of their own."""
    width = min(room, PLATE_WIDTH)
    scenes = [replace(scene, seat=seat, room=width) for seat in seats]
    standings = [standing(each) for each in scenes]
    tall = any(
        text and min(8, cell_len(scene.say.names[seat])) + cell_len(text) + 4 > width
        for seat, text in zip(seats, standings, strict=True)
    )
    rows = max(len(wrap(text, width - 3)) for text in standings) if tall else 0
    return {s.seat: _table_plate(s, text, rows) for s, text in zip(scenes, standings, strict=True)}


def _table_plate(scene: Scene, score: str, score_rows: int) -> Picture:
    """The name, standing and last action. The seat on turn is lit, and has an arrow."""
    width, here, spot = scene.room, scene.pointing, Spot(seat_target(scene.seat))
    choosing = here.cursor == spot or spot in here.picked or spot in here.offered
    lit = is_on_turn(scene) and not choosing
    strong = Ink("black", "cursor", True) if lit else Ink("button_text", "button", True)
    plain = strong._replace(bold=False)
    picture = Picture()
    picture.fill(Rect(0, 0, width, score_rows + 2), strong.back)
    name_room = width - 1 - (cell_len(score) + 1 if score and not score_rows else 0)
    if choosing:
        picture.paste(name_tag(replace(scene, room=name_room)), 0, 0)
    else:
        name = clip(scene.say.names[scene.seat], name_room - 2)
        picture.put(0, 0, f"{'▶' if lit else ' '} {name}", strong)
    for y, line in enumerate(wrap(score, width - 3) if score_rows else [score]):
        x = 2 if score_rows else width - 1 - cell_len(line)
        picture.write(x, y + bool(score_rows), line, plain)
    action = last_action(scene)
    if action and action not in score:
        picture.write(
            2 - (cell_len(action) > width - 2), score_rows + 1, clip(action, width - 1), plain
        )
    return picture


def last_action(scene: Scene) -> str:
    """What this seat last did, in the game's words or else the log's."""
    own = scene.view.just_did(scene.seat)
    if own is not None:
        return scene.say(own)
    if is_on_turn(scene) and scene.seat == scene.say.me:
        return ""  # "play 8♠" would read as an order
    return scene.last_actions.get(scene.seat, "")
