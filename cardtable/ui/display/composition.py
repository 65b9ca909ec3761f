"""Puts the table, its prompt, its buttons and the side panel together as one screen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardtable.ui.display.button_row import draw_button_row, draw_help
from cardtable.ui.display.margins import SIDE_LOG, Margins, draw_news, draw_side_log
from cardtable.ui.display.prompts import prompt_line, whose_turn
from cardtable.ui.draw.picture import Picture, Rect, column
from cardtable.ui.input.controls import Controls
from cardtable.ui.input.game_keys import PlayerKeys
from cardtable.ui.table.fitting import LADDER, fit_table
from cardtable.ui.table.scene import Drawn, Scene
from cardtable.ui.widgets import frame

SIDE_LOG_FROM = 120


class Composition:
    """Draws one game's screens, and keeps the sizes and the table from one to the next."""

    def __init__(self, title: str, top_rung: int = 0) -> None:
        self.title = title
        self.top_rung = top_rung
        self.has_help = False
        """Whether a row is kept for what the card under the cursor does."""
        self.cut_off = False
        """Whether the last picture had more table than room."""
        self.sizes = LADDER[top_rung]
        self.drawn = Drawn()
        self.felt = Rect(0, 0, 0, 0)
        """The part of the last picture in which the table lies."""
        self._fitted = (0, 0, 0)
        self._table: tuple[Controls, object, Picture] | None = None

    def draw(
        self,
        scene: Scene,
        controls: Controls,
        player_keys: Sequence[PlayerKeys],
        margins: Margins,
        width: int,
        height: int,
    ) -> Picture:
        """The whole screen."""
        right = "  ".join(part for part in (margins.clock, whose_turn(scene)) if part)
        status = scene.say(scene.view.status())
        screen = frame.frame(width, height, self.title, status, right, margins.keys, margins.alert)
        room = width - SIDE_LOG * (width >= SIDE_LOG_FROM)
        buttons = draw_button_row(controls, player_keys, room, margins)
        buttons = column([buttons, draw_help(controls, room)]) if self.has_help else buttons
        # A prompt that runs to a second line borrows the news line, so the table keeps its size.
        text, ink = prompt_line(controls, player_keys, margins)
        prompt = frame.paragraph(text, room - 2, ink)
        floor = height - 1 - buttons.height
        self.felt = Rect(0, 1, room, floor - 2)
        table = self._draw_table(scene, controls, room, floor - 3)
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
        return screen

    def _draw_table(self, scene: Scene, controls: Controls, room: int, height: int) -> Picture:
        """Each view has its own controls. A clock or a line of chat needs no new table."""
        wanted = (scene.pointing, scene.sort, room, height)
        if self._table is None or self._table[0] is not controls or self._table[1] != wanted:
            scene = replace(scene, room=room, drawn=Drawn())
            same = self._fitted[0] == room and abs(self._fitted[1] - height) <= 2
            table, rung = fit_table(scene, height, self._fitted[2] if same else self.top_rung)
            self._fitted = (room, self._fitted[1] if same else height, rung)
            self._table, self.sizes, self.drawn = (
                (controls, wanted, table),
                LADDER[rung],
                scene.drawn,
            )
        table = self._table[2]
        self.cut_off = table.width > room or table.height > height
        return table
