"""A table in words, read off the same layout that draws it."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import replace

from cardtable.play.narration import Narrator
from cardtable.rules import BACK, Sheet, Zone, words
from cardtable.ui.table.grid import is_shown, seats_of
from cardtable.ui.table.layout import Area, grid_cells
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.styles import style
from cardtable.ui.text.move_names import place_name

_TOP_ONLY = ("stack", "grid", "board")


def describe_table(scene: Scene) -> list[str]:
    """The status, each seat's standing, and then every area."""
    view, say = scene.view, scene.say
    standings = [(name, say(view.standing(seat))) for seat, name in enumerate(say.names)]
    lines = [say(view.status()), *(f"{name}: {text}" for name, text in standings if text)]
    return [line for line in (*lines, *_grid(scene, scene.layout.grid)) if line.strip()]


def _grid(scene: Scene, grid: str) -> Iterator[str]:
    for cell in grid_cells(grid):
        area = scene.layout.areas[cell.name]
        area = area.model_copy(update={"zone": area.zone or cell.name})
        for seat in seats_of(scene, area):
            here = replace(scene, seat=seat)
            if is_shown(here, area):
                yield from _area(here, area, named=area.seats in ("others", "all"))


def _area(scene: Scene, area: Area, *, named: bool) -> Iterator[str]:
    own = getattr(sys.modules[style(area.style).__module__], "describe", None)
    if area.grid:
        yield from _grid(scene, area.grid)
    elif own is not None:
        yield from own(scene, area)
    elif area.style == "text":
        who = f"{scene.say.names[scene.seat]}: " * named
        yield from (who + line for line in scene.lines(area.text or area.zone) if line.strip())
    elif area.style != "plate":
        for zone in scene.zones(area):
            notes = scene.lines(area.note, zone) if area.note else []
            name = place_name(scene.view, scene.say, zone.name)
            notes = [note for note in notes if not name.endswith(f" {note}")]
            text = "; ".join(part for part in (_cards(scene, area, zone), *notes) if part)
            yield f"{name[:1].upper()}{name[1:]}: {text}"


def _cards(scene: Scene, area: Area, zone: Zone) -> str:
    say = scene.say
    if area.style in _TOP_ONLY and len(zone) > 1 and zone.top is not BACK:
        return say(words("{0} on top of {1} more", zone.top, len(zone) - 1))
    if area.style == "ends" and len(zone) > 1:
        return say(words("{0} up to {1} on top", zone[0], zone.top))
    groups = [[zone[at] for at in group][-area.last :] for group in scene.groups(zone)]
    parts = [", ".join(str(card) for card in group if card is not BACK) for group in groups]
    hidden = [say(words("{0 card} face down", zone.count(BACK)))] if BACK in zone else []
    return "; ".join(part for part in (*hidden, *parts) if part) or "empty"


def card_help(scene: Scene) -> list[str]:
    """What each special card in view does."""
    shown = dict.fromkeys(card for zone in scene.view.zones.values() for card in zone)
    return list(dict.fromkeys(f"{card.name}: {card.help}" for card in shown if card.help))


def describe_sheet(sheet: Sheet, say: Narrator) -> list[str]:
    """A score sheet, a line to a row, each figure with its heading."""
    heads = [say(head) for head in sheet.heads]
    lines = [say(sheet.title)]
    for row in sheet.rows:
        cells = zip([*heads, *[""] * len(row)], map(say, row), strict=False)
        lines.append("; ".join(f"{head} {cell}".strip() for head, cell in cells if cell.strip()))
    return [line for line in (*lines, *map(say, sheet.notes)) if line]
