"""Turns keys and clicks into a selection, and so into a move."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from cardtable.rules import BACK, RANK_CODES, Amount, Move, Text, Words
from cardtable.ui.draw.picture import Rect, Spot
from cardtable.ui.input import cursor
from cardtable.ui.input.game_keys import PlayerKeys
from cardtable.ui.input.selection import Selection
from cardtable.ui.table.piles import card_digits
from cardtable.ui.table.scene import Scene
from cardtable.ui.widgets.slider import Slider
from cardtable.ui.widgets.text_field import edit

RESERVED = "hlqsu"
_RANK_KEYS = {code.lower()[-1]: rank for rank, code in enumerate(RANK_CODES) if code}
_RANK_KEYS |= {"t": 10, "1": 1, "A": 1, "J": 11, "Q": _RANK_KEYS.pop("q"), "K": 13}


class Control(NamedTuple):
    """A button as it is shown."""

    key: str
    label: str


class Controls:
    """`rects` must be kept up to date with where things were last drawn."""

    def __init__(self, scene: Scene, selection: Selection, own_keys: PlayerKeys | None) -> None:
        self.scene = scene
        self.selection = selection
        self.own_keys = own_keys
        self.pile_keys: Mapping[str, str] = {}
        self.rects: Mapping[Spot, Rect] = {}
        self.cursor: Spot | None = None
        self._rested: Spot | None = None
        self.complaint: Words = ""
        self.slider: Slider | None = None
        self.typed: str | None = None
        self.buttons: list[Control] = []
        self._moved_on()

    def resume(self, earlier: Controls) -> None:
        """Carry the cursor, and in a race the half-made move, over from before the last step."""
        self.rects, view = earlier.rects, self.scene.view
        if (view.realtime() or view.together()) and self.selection.carry_on(earlier.selection):
            self._moved_on()
            if earlier.selection.pending == self.selection.pending:
                self.typed, self.slider = earlier.typed, earlier.slider
        spots = self.selection.spots
        self._rested = earlier.cursor or earlier._rested
        family = self._rested.name.split(".")[0] if self._rested else ""
        kin = {s: rect for s in spots if s.name.split(".")[0] == family and (rect := self._rect(s))}
        # After the others' turns it returns only if there is nowhere else to be, as in a grid.
        if kin and self._rested and (earlier.cursor or len(kin) == len(spots)):
            at = self._rect(self._rested)
            self.cursor = self._rested if self._rested in kin or not at else cursor.nearest(kin, at)
            self.cursor = self.cursor if self.cursor in kin else next(iter(kin))

    @property
    def keys(self) -> dict[str, str]:
        """The key that reaches each labelled pile, and each seat on offer."""
        seats = [spot.name for spot in self.selection.spots if spot.name.startswith("seat.")]
        if self.scene.layout.seat_numbers:
            return {**self.pile_keys, **{n: str(int(n.split(".")[1]) + 1)[-1] for n in seats}}
        free = (key for key in "1234567890" if key not in self.pile_keys.values())
        return {**self.pile_keys, **dict(zip(seats, free, strict=False))}

    @property
    def marked(self) -> list[Spot]:
        """The offers that the table points out."""
        shown = self.scene.layout.marks or self.selection.stage.picked
        return list(self.selection.spots) if shown else []

    def press(self, key: str) -> Move | None:
        """Take a key."""
        self.complaint = ""
        if self.typed is not None and self.selection.pending:
            text = edit(self.typed, key, self.selection.pending.value.limit)
            if text is not None:
                self.typed = text
                return None
        if self.slider and self.slider.press(key):
            return None
        if key in ("enter", "space"):
            return self.choose(self.cursor) if self.cursor else None
        if key == "escape":
            self._put_back(None)
        elif key in (*cursor.ARROWS, "tab", "shift+tab"):
            self._step(key)
        else:
            return self._shortcut(key)
        return None

    def choose(self, spot: Spot) -> Move | None:
        """Take Enter on, or a click at, this spot."""
        self.complaint, selection = "", self.selection
        if spot.name == "slider" and self.slider:
            self.slider.click(spot.at)
            return None
        if spot.name == "button":
            return self._button(spot.at)
        offer, picked = selection.meaning(spot), selection.stage.picked
        if selection.stage.confirming and Spot(spot.name) in picked[1:]:
            return self._button(0)
        if offer is None:
            if held := next((each for each in picked if each in (spot, Spot(spot.name))), None):
                self._put_back(held)
                return None
            return self._miss(spot)
        self.cursor = offer
        return self._after(selection.pick(offer))

    def propose(self, move: Move) -> None:
        """Select a whole move, so that Enter plays it."""
        self.selection.propose(move)
        self._moved_on()

    def _miss(self, spot: Spot) -> Move | None:
        """A pick that is not on offer starts afresh if it is another card; else say why not."""
        selection = self.selection
        zone = selection.view.zones.get(spot.name)
        in_hand = zone is not None and zone.owner == selection.seat and not zone.place.ordered
        if selection.stage.moves and in_hand and selection.stage.picked:
            selection.clear()
            self._moved_on()
            return self.choose(spot)
        self.complaint = selection.explain(spot)
        return None

    def _button(self, index: int) -> Move | None:
        selection = self.selection
        if self.slider and index:
            self.slider.set(self.slider.amount.marks[index - 1][1])
        elif self.slider:
            self.complaint = self.slider.complaint()
            return None if self.complaint else self._after(selection.fill(self.slider.value))
        elif self.typed is not None:
            return self._after(selection.fill(self.typed))
        elif index < len(selection.buttons):
            return self._after(selection.press(selection.buttons[index]))
        return None

    def _after(self, move: Move | None) -> Move | None:
        if move is not None:
            self.selection.clear()
        here = self.cursor
        self._moved_on()
        if here and (move is not None or () in self.selection.spots.values()):
            self.cursor = here if here.name != "button" or move is None else self.cursor
        return move

    def _put_back(self, spot: Spot | None) -> None:
        last = spot or next(iter(self.selection.stage.picked[-1:]), None)
        if self.selection.put_back(spot):
            self._moved_on()
            self.cursor = last if last in self.selection.spots else self.cursor

    def _moved_on(self) -> None:
        """The selection changed: set up its input and buttons, and land the cursor."""
        selection, say = self.selection, self.scene.say
        part = selection.pending.value if selection.pending else None
        self.slider = Slider(part) if type(part) is Amount else None
        self.typed = "" if type(part) is Text else None
        taken = {*RESERVED, *(self.own_keys.bindings if self.own_keys else "")}
        taken |= {*_RANK_KEYS} if self.scene.layout.rank_keys else set()
        taken |= {"p"} if selection.view.realtime() else set()
        self.buttons = []
        if self.slider or self.typed is not None or selection.stage.confirming:
            self.buttons.append(Control("Enter", say(selection.buttons[0].label)))
            named = [(name, "") for name, _ in self.slider.amount.marks] if self.slider else []
            taken |= set("0123456789")
        else:
            named = [(say(button.label), button.moves[0].verb) for button in selection.buttons]
        initials: dict[str, str] = {}
        for text, _ in named:
            if (first := text[:1].lower()).isascii() and first.isalpha() and first not in taken:
                taken.add(initials.setdefault(text, first))
        for text, verb in named:
            key = self.own_keys.key_for(verb) if self.own_keys else ""
            key = key if key and key not in [each.key for each in self.buttons] else ""
            self.buttons.append(
                Control(key or initials.pop(text, "") or _free_key(text, taken), text)
            )
        # In a race the first button keeps changing, so Enter must not land on one that has a key.
        racing = self.own_keys.bindings if self.own_keys and selection.view.realtime() else {}
        free = (Spot("button", n) for n, each in enumerate(self.buttons) if each.key not in racing)
        self.cursor = next(iter(self.marked), next(free, None))

    def _rect(self, spot: Spot) -> Rect | None:
        return self.rects.get(spot) or self.rects.get(Spot(spot.name))

    def _step(self, key: str) -> None:
        selection = self.selection
        spots = [*selection.spots, *(Spot("button", n) for n in range(len(self.buttons)))]
        if key in cursor.ARROWS and selection.stage.moves is None:
            spots += [
                Spot(zone.name, at)
                for zone in selection.view.zones.values()
                if zone.owner == selection.seat and not zone.place.ordered
                for at, card in enumerate(zone)
                if card is not BACK and Spot(zone.name, at) in self.rects
            ]
        stops = {spot: rect for spot in spots if (rect := self._rect(spot))}
        if not stops:
            return
        at = self._rect(self.cursor) if self.cursor else None
        if key in cursor.ARROWS:
            self.cursor = cursor.towards(stops, self.cursor, at, key)
        else:
            self.cursor = cursor.cycle(stops, self.cursor, at, 1 if key == "tab" else -1)

    def _shortcut(self, key: str) -> Move | None:
        selection = self.selection
        for index, button in enumerate(self.buttons):
            if button.key == key:
                return self._button(index)
        for name, label in self.keys.items():
            if label == key:
                spot = selection.meaning(Spot(name)) or self._lowest_offer(name)
                if len(selection.stages) > 1 or selection.stage.moves or self.cursor == spot:
                    return self.choose(spot)
                self.cursor = spot
                return None
        if self.scene.layout.card_numbers:
            for held in (*selection.stage.picked, *selection.spots)[:1]:
                if card := card_digits(self.rects, held.name).get(key):
                    return self.choose(card)
        if self.scene.layout.rank_keys and key in _RANK_KEYS and not selection.stage.picked:
            for spot in selection.spots:
                zone = selection.view.zones.get(spot.name)
                if zone and zone[spot.at].rank == _RANK_KEYS[key]:
                    return self.choose(spot)
        return None

    def _lowest_offer(self, name: str) -> Spot:
        return min((spot for spot in self.selection.spots if spot.name == name), default=Spot(name))


def _free_key(text: str, taken: set[str]) -> str:
    """The first unused letter of a label, initials first. It is added to `taken`."""
    initials = [word[0] for word in text.split()]
    letters = [c.lower() for c in (*initials, *text) if c.isascii() and c.isalpha()]
    key = next((c for c in (*letters, *"abcdefgijkmnoprtvwxyz") if c not in taken), "")
    taken.add(key)
    return key
