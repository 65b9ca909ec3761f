"""The table screen without a terminal: one view, its controls, and the picture of both."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardtable.catalog import Entry
from cardtable.play.narration import Narrator
from cardtable.rules import Game, Move, Seat, Words, words
from cardtable.ui.display.button_row import draw_button_row, draw_help
from cardtable.ui.display.margins import SIDE_LOG, Margins, draw_news, draw_side_log
from cardtable.ui.draw.cards import Shape
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import (
    DIM,
    STRONG,
    WARN,
    Ink,
    Picture,
    Rect,
    Spot,
    column,
)
from cardtable.ui.input.controls import Controls
from cardtable.ui.input.game_keys import PlayerKeys, pile_keys
from cardtable.ui.input.selection import Selection
from cardtable.ui.table.grid import LADDER, fit_table
from cardtable.ui.table.layout import load_layout
from cardtable.ui.table.scene import Pointing, Scene
from cardtable.ui.widgets import frame

SIDE_LOG_FROM = 120


class TableDisplay:
    """`show` it each new view. `players` are the seats that this keyboard may move now."""

    def __init__(self, entry: Entry, top_rung: int = 0) -> None:
        self.top_rung = top_rung
        self.entry = entry
        self.layout = load_layout(entry.folder)
        self.sort: str = self.layout.sort
        self.player_keys: list[PlayerKeys] = []
        self.scene: Scene
        self.controls: Controls
        self._showing = False
        self.cut_off = False
        """Whether the last picture had more table than room."""
        self._fitted = (0, 0, 0)
        self._has_help = False
        self._drawn: tuple[object, Picture] | None = None
        self.shape = Shape(0)
        """The size of the cards in the middle of the table."""

    def show(self, view: Game[Any], say: Narrator, seat: Seat, players: Sequence[Seat]) -> None:
        """Take a new view, seen from `seat`'s side of the table."""
        if not self._showing:
            pack = set(view.pack())
            corner = max([2, *(cell_len(card.label) for card in pack if not card.suit)])
            self.shape, self._has_help = Shape(0, corner), any(card.help for card in pack)
        elif view.shuffles != self.scene.view.shuffles:
            self._fitted = (0, 0, 0)
        if [own_keys.seat for own_keys in self.player_keys] != list(players):
            people = range(len(players)) if players[1:] else [None]
            self.player_keys = [
                PlayerKeys(self.layout.keys, s, n) for s, n in zip(players, people, strict=False)
            ]
        lit, self._drawn = set(view.lit()), None
        self.scene = Scene(view, self.layout, seat, say, lit=lit, shape=self.shape, sort=self.sort)
        earlier, self._showing = self.controls if self._showing else None, True
        self.controls = self._controls_for(view, seat)
        self.controls.pile_keys = pile_keys(self.scene)
        if earlier is not None:
            self.controls.resume(earlier)

    def _controls_for(self, view: Game[Any], seat: Seat) -> Controls:
        """A lone player's cursor makes any move; among several, only one that has no key."""
        alone = len(self.player_keys) == 1
        for own_keys in self.player_keys:
            moves = [m for m in view.legal(own_keys.seat) if alone or not own_keys.covers(m)]
            if moves or alone:
                return Controls(self.scene, Selection(view, own_keys.seat, moves), own_keys)
        return Controls(self.scene, Selection(view, seat, ()), None)

    @property
    def view(self) -> Game[Any]:
        """The view being shown."""
        return self.scene.view

    @property
    def say(self) -> Narrator:
        """Puts phrases into words for whoever is looking."""
        return self.scene.say

    @property
    def offer(self) -> tuple[Seat, tuple[Move, ...]]:
        """The seat that the cursor moves for, and its moves."""
        return self.controls.selection.seat, self.controls.selection.moves

    @property
    def can_move(self) -> bool:
        """Whether the cursor has any move to make."""
        return bool(self.controls.selection.moves)

    @property
    def picked(self) -> tuple[Spot, ...]:
        """The cards and piles chosen so far."""
        return self.controls.selection.stage.picked

    @property
    def pending(self) -> Move | None:
        """The move that waits for an amount, text or confirmation."""
        return self.controls.selection.pending

    @property
    def typing(self) -> bool:
        """Whether a text box has the keys."""
        return self.controls.typed is not None

    def propose(self, move: Move) -> None:
        """Select a whole move, so that Enter plays it."""
        self.controls.propose(move)

    def press(self, key: str) -> tuple[Seat, Move] | None:
        """Take a key; return a finished move and whose it is."""
        controls = self.controls
        if controls.typed is None and controls.slider is None:
            for own_keys in self.player_keys:
                if key in own_keys.bindings:
                    pointed = controls.cursor.name if controls.cursor else ""
                    move = own_keys.move(self.scene, key, pointed)
                    return None if move is None else (own_keys.seat, move)
        elif controls.typed is not None and key.isdecimal() and self.is_bound(key):
            return None  # a slap that lost the race is not part of the answer
        move = controls.press(key)
        return None if move is None else (controls.selection.seat, move)

    def is_bound(self, key: str) -> bool:
        """Whether this is one of the layout's own keys for someone at this keyboard."""
        return any(key in own_keys.bindings for own_keys in self.player_keys)

    def resort(self) -> None:
        """Sort hands the other way."""
        self.sort = "suit" if self.sort == "rank" else "rank"

    def click(self, spot: Spot) -> tuple[Seat, Move] | None:
        """Take a click."""
        move = self.controls.choose(spot)
        return None if move is None else (self.controls.selection.seat, move)

    def draw(self, width: int, height: int, margins: Margins | None = None) -> Picture:
        """The whole screen."""
        margins = margins or Margins()
        scene, controls = self.scene, self.controls
        right = "  ".join(part for part in (margins.clock, self._whose_turn()) if part)
        status = scene.say(scene.view.status())
        if cell_len(self.entry.name + margins.alert + status + margins.aside + right) + 8 <= width:
            status = " · ".join(part for part in (status, margins.aside) if part)
        screen = frame.frame(
            width, height, self.entry.name, status, right, margins.keys, margins.alert
        )
        room = width - SIDE_LOG * (width >= SIDE_LOG_FROM)
        buttons = draw_button_row(controls, self.player_keys, room, margins)
        buttons = column([buttons, draw_help(controls, room)]) if self._has_help else buttons
        # A prompt that runs to a second line borrows the news line, so the table keeps its size.
        text, ink = self._prompt(margins)
        prompt = frame.paragraph(text, room - 2, ink)
        floor = height - 1 - buttons.height
        table = self._table(room, floor - 3, margins)
        spare = max(0, floor - 3 - table.height)
        news_rows = 1 + (min(2, spare // 2) if room == width else 0)
        screen.paste(table, max(0, room - table.width) // 2, 1 + (spare - news_rows + 1) // 2)
        news = draw_news(margins, room - 2, news_rows + 1 - prompt.height)
        said = column([news, prompt])
        screen.fill(Rect(0, floor - prompt.height, room, prompt.height + buttons.height), "bar")
        screen.paste(said, (room - said.width) // 2, floor - said.height)
        screen.paste(buttons, max(0, room - buttons.width) // 2, floor)
        if room < width:
            screen.paste(draw_side_log(margins, height - 2), room, 1)
        self.cut_off |= buttons.width > room or prompt.height > 2
        controls.rects = screen.spots
        return screen

    def _table(self, room: int, height: int, margins: Margins) -> Picture:
        """Cards shrink when they must, but grow again only with a new deal or window size."""
        controls = self.controls
        selection = controls.selection
        keys = controls.keys
        for own_keys in self.player_keys:
            for key, binding in own_keys.bindings.items():
                if (zone := own_keys.source(self.scene, binding)) is not None:
                    keys[zone.name] = key
        pointing = Pointing(
            controls.cursor, selection.stage.picked, set(controls.marked), set(margins.fresh), keys
        )
        wanted = (pointing, self.sort, room, height)
        if self._drawn is None or self._drawn[0] != wanted:  # a clock or chat needs no new table
            scene = replace(self.scene, pointing=pointing, sort=self.sort, room=room)
            same = self._fitted[0] == room and abs(self._fitted[1] - height) <= 2
            table, rung = fit_table(scene, height, self._fitted[2] if same else self.top_rung)
            self._fitted = (room, self._fitted[1] if same else height, rung)
            self.shape = self.shape._replace(size=LADDER[rung].middle)
            self._drawn = (wanted, table)
        table = self._drawn[1]
        self.cut_off = table.width > room or table.height > height
        return table

    def _whose_turn(self) -> str:
        view, say = self.scene.view, self.scene.say
        asked = view.up_next() or view.asked()
        if view.over:
            return "Game over"
        if len(asked) == 1:
            return say(words("@0's turn", asked[0]))
        return "" if not asked else "Play on" if view.realtime() else "All choose at once"

    def _prompt(self, margins: Margins) -> tuple[str, Ink]:
        controls, view, say = self.controls, self.scene.view, self.scene.say
        selection = controls.selection
        if controls.complaint:
            return say(controls.complaint), WARN
        if margins.prompt:
            return margins.prompt, margins.tone
        text: Words = ""
        if selection.stage.confirming:
            text = "Enter confirms this; Esc puts it back."
        elif controls.slider and selection.stages[1:]:
            text = "Choose with the arrows, or type a number. Esc goes back."
        elif selection.stage.moves and len(selection.stages) > 1 and controls.typed is None:
            aimed = any(spot.name.startswith("seat.") for spot in selection.spots)
            what = "a player" if aimed else "where it goes" if selection.spots else "one"
            ask = view.next_step(selection.stage.moves[0]) or f"Choose {what}."
            text = words("{0} Esc goes back.", ask)
        elif selection.moves:
            text = view.prompt(selection.seat)
        elif view.realtime() and (able := [c.seat for c in self.player_keys if view.legal(c.seat)]):
            text = view.prompt(able[0])
        elif asked := view.asked():
            others = words("Waiting for @0…", asked[0]) if len(asked) == 1 else None
            return say(others or "Waiting for the others…"), DIM
        return say(text), STRONG
