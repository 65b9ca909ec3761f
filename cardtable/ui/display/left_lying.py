"""Cards that stay on show after they have been taken, in an area that `lingers`."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.play.steps import Step
from cardtable.rules import Zone
from cardtable.rules.events import Moved, as_seen
from cardtable.rules.zones import Eyes
from cardtable.ui.table.scene import Scene


def left_lying(scene: Scene, recent: Sequence[Step], eyes: Eyes) -> dict[str, Zone]:
    """While all of such an area's zones are empty, each as these eyes saw it last cleared."""
    found: dict[str, Zone] = {}
    for name, area in scene.layout.areas.items():
        if area.lingers:
            family = _family(scene, area.zone or name)
            zones = {n: z for n, z in scene.view.zones.items() if z.place.family == family}
            if not any(zones.values()):
                found |= _last_cleared(scene, zones, recent, eyes)
    return found


def _family(scene: Scene, name: str) -> str:
    """An area names a family of zones, or a method that picks some of one."""
    if name in scene.view.zone_plans:
        return name
    found = scene.ask(name)
    zones = [found] if isinstance(found, Zone) else found or ()
    return zones[0].place.family if zones else ""


def _last_cleared(
    scene: Scene, zones: dict[str, Zone], recent: Sequence[Step], eyes: Eyes
) -> dict[str, Zone]:
    """One step may clear them many times over, as when a game is skipped to its end."""
    found: dict[str, Zone] = {}
    for step in reversed(recent):
        for event in reversed(step.events):
            if type(event) is Moved and event.target in zones and found:
                return found
            if type(event) is Moved and event.source in zones:
                seen = as_seen(event, eyes, scene.view.zones)
                assert type(seen) is Moved
                place = zones[event.source].place
                found.setdefault(event.source, Zone.empty(event.source, place))[:0] = seen.cards
        if found:
            break
    return found
