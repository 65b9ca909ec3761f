"""The rows under the prompt: buttons, keys and a card's help."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.rules import BACK
from cardtable.ui.display.margins import Margins
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    STRONG,
    Picture,
    Spot,
    centred,
    clip,
    column,
    flow,
    label,
    row,
)
from cardtable.ui.input.controls import HINTED, Controls
from cardtable.ui.input.game_keys import PlayerKeys
from cardtable.ui.widgets import frame


def draw_button_row(
    controls: Controls,
    player_keys: Sequence[PlayerKeys],
    room: int,
    margins: Margins,
    *,
    tall: bool = False,
) -> Picture:
    """The buttons and any box to type in, or each person's keys."""
    parts = [
        frame.button(key, text, spot, focused=controls.cursor == spot, tall=tall)
        for n, (key, text) in enumerate(controls.buttons)
        if (spot := Spot("button", n))
    ]
    if controls.slider:
        parts.insert(0, _level(controls.slider.draw(), tall))
    elif controls.field:
        parts.insert(0, _level(controls.field.draw(min(50, room - parts[0].width - 2)), tall))
    if margins.footnotes:
        buttons = flow([frame.paragraph(note, room) for note in margins.footnotes], room, 3)
    elif margins.buttons:
        buttons = frame.key_buttons(
            margins.buttons if margins.dialog is None else (), room, tall=tall
        )
    elif not parts and not controls.hinted and len(player_keys) > 1:
        legends = [_legend(controls, own_keys) for own_keys in player_keys]
        buttons = _level(flow(legends, room, 2), tall)
    else:
        among = _among_keys(controls, player_keys, parts, tall)
        buttons = frame.spaced([*_hinted(controls, tall), *among], room)
    buttons.height = max(3 if tall else 1, buttons.height)
    return buttons


def _level(line: Picture, tall: bool) -> Picture:
    """A line of text, level with the words on the buttons beside it."""
    return column([Picture(0, 1), line]) if tall else line


def _hinted(controls: Controls, tall: bool) -> list[Picture]:
    if controls.hinted is None:
        return []
    text = controls.scene.say(controls.scene.view.label(controls.hinted))
    return [frame.button("Enter", text, HINTED, focused=controls.cursor == HINTED, tall=tall)]


def _among_keys(
    controls: Controls, player_keys: Sequence[PlayerKeys], parts: list[Picture], tall: bool
) -> list[Picture]:
    """A lone player's keys keep their places, whether or not each has a button just now.

    In a race, where a key may be wanted at any moment, each is always a button.
    """
    busy = controls.selection.stages[1:] or controls.slider or controls.field
    if len(player_keys) != 1 or busy:
        return parts
    legend, places = player_keys[0].legend(), {}
    for key, text in legend.items():
        places[key] = frame.button(key, text, frame.key_spot(key), tall=tall)
        if not controls.scene.view.realtime():
            places[key] = _level(centred(_key_hint(key, text), places[key].width), tall)
    pairs = list(zip(controls.buttons, parts, strict=True))
    places |= {button.key: part for button, part in pairs if button.key in legend}
    return [*places.values(), *(part for button, part in pairs if button.key not in legend)]


def _legend(controls: Controls, own_keys: PlayerKeys) -> Picture:
    name = label(clip(controls.scene.say.names[own_keys.seat], 8), STRONG)
    return row([name, *(_key_hint(key, text) for key, text in own_keys.legend().items())])


def draw_help(controls: Controls, room: int) -> Picture:
    """What the card under the cursor does."""
    at = controls.cursor
    zone = controls.scene.view.zones.get(at.name) if at else None
    card = zone[at.at] if at and zone and at.at < len(zone) else BACK
    return label(clip(f"{card.name}: {card.help}", room) if card.help else " ", DIM)


def _key_hint(key: str, text: str) -> Picture:
    return row([label(key, ACCENT), label(text, DIM)]).as_spot(frame.key_spot(key))
