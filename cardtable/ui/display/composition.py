"""Puts the table, its prompt, its buttons and the side panel together as one screen."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy

from cardtable.ui.display.button_row import draw_button_row, draw_help
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.news import beyond_plates, draw_news, less_sentences, unsaid
from cardtable.ui.display.prompts import prompt_line, waiting_for, whose_turn
from cardtable.ui.display.side_panel import draw_side_panel, panel_width
from cardtable.ui.draw.cards import LINE
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import Picture, Rect, clip, column
from cardtable.ui.input.controls import Controls
from cardtable.ui.input.game_keys import PlayerKeys
from cardtable.ui.table.copying import replace
from cardtable.ui.table.fitting import Fitting
from cardtable.ui.table.layout import Layout
from cardtable.ui.table.scene import Drawn, Scene
from cardtable.ui.widgets import frame

TALL_BUTTONS = 50
"""The height of window from which buttons take three rows."""


class Composition:
    """Draws one game's screens, and keeps the sizes and the table from one to the next."""

    def __init__(self, title: str, top_rung: int = 0) -> None:
        self.title = title
        self.fitting = Fitting(top_rung)
        self.has_help = False
        """Whether a row is kept for what the card under the cursor does."""
        self.cut_off = False
        """Whether the last picture had more table than room."""
        self.squeezed = False
        """Whether making way for a dialog shrank the hand or the middle to one-line cards."""
        self.drawn = Drawn()
        self.news: list[str] = []
        self.prompt = ""
        """These two are what the last picture had to say under the table."""
        self.felt = Rect(0, 0, 0, 0)
        """The part of the last picture in which the table lies."""
        self._table: tuple[object, Picture] | None = None
        self._piles: dict[str, tuple[object, Picture]] = {}
        self._layout: tuple[tuple[int, int], Layout] | None = None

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
        room = width - panel_width(width)
        buttons = draw_button_row(controls, player_keys, room, margins, tall=height >= TALL_BUTTONS)
        buttons = column([buttons, draw_help(controls, room)]) if self.has_help else buttons
        # A prompt that runs to a second line borrows the news line, so the table keeps its size.
        text, ink = prompt_line(controls, player_keys, margins)
        prompt = frame.paragraph(text, room - 2, ink)
        floor = height - 1 - buttons.height
        self.felt = Rect(0, 1, room, floor - 2)
        rows = min(margins.table_ends or floor, floor - 2) - 1
        table = self._draw_table(
            replace(scene, room=room), controls, (width, height), rows, bool(margins.table_ends)
        )
        spare = max(0, rows - table.height)
        screen = self._frame(scene, margins, text, width, height)
        if self.drawn.rails:
            dark = Picture()
            dark.fill(self.felt, "bar")
            screen.paste_either(dark, Picture(), 0, 0)
        log = unsaid(margins, {*self.drawn.lines, *(margins.dialog or ()), text})
        news, news_rows, self.news, self.prompt = Picture(), 1, [], text
        if room < width:
            deep = height - 2 - margins.panel_spare
            screen.paste(draw_side_panel(scene, margins, log, width - room, deep), room, 1)
        elif margins.dialog is None:
            self.news = self._news(scene, log, margins, text)
            news_rows += min(2, spare // 2)
            news = draw_news(self.news, room - 2, news_rows + 1 - prompt.height)
        top = 1 + (spare - min(2, spare // 2) * (room == width)) // 2
        screen.paste(table, max(0, room - table.width) // 2, top)
        said = column([news, prompt])
        screen.fill(Rect(0, floor - prompt.height, room, prompt.height + buttons.height), "bar")
        screen.paste(said, (room - said.width) // 2, floor - said.height)
        screen.paste(buttons, max(0, room - buttons.width) // 2, floor)
        self.cut_off |= buttons.width > room or prompt.height > 2
        return screen

    def _news(
        self, scene: Scene, log: Sequence[tuple[str, bool]], margins: Margins, prompt: str
    ) -> list[str]:
        """What just happened, unless the prompt, the table or the plates tell it."""
        news = [line for line, is_news in log if is_news and line not in margins.log_only]
        news = [line for line in news if line.rstrip(".") not in prompt]
        news = beyond_plates(news, scene, self.drawn.actions)
        return less_sentences(news, [prompt, *self.drawn.lines, *self.drawn.actions.values()])

    def _frame(
        self, scene: Scene, margins: Margins, prompt: str, width: int, height: int
    ) -> Picture:
        """The title bar and the key bar, less whatever the prompt, buttons or dialog say."""
        turn = whose_turn(scene)
        turn = "" if prompt.startswith((turn, waiting_for(scene))) else turn
        right = "  ".join(part for part in (margins.trainer, margins.clock, turn) if part)
        parts = scene.say(scene.view.status()).split(" · ")
        status = " · ".join(part for part in parts if part not in (margins.dialog or ()))
        keys = [each for each in margins.keys if each[0] not in dict(margins.buttons)]
        title = clip(margins.message, width - cell_len(right + margins.alert) - 6) or self.title
        status = "" if margins.message else status
        return frame.frame(width, height, title, status, right, keys, margins.alert)

    def _draw_table(
        self, scene: Scene, controls: Controls, window: tuple[int, int], height: int, briefly: bool
    ) -> Picture:
        """Each view has its own controls. A clock or a line of chat needs no new table.

        The sizes of a table that is only `briefly` this low are not kept.
        """
        moving = (scene.in_flight, scene.pegs_at)
        wanted = (controls, scene.pointing, scene.sort, scene.presence, moving, window, height)
        if self._table is None or self._table[0] != wanted:
            fitting = deepcopy(self.fitting) if briefly else self.fitting
            if self._layout is None or self._layout[0] != window:
                self._layout = (window, scene.layout.for_window(*window))
            fitted = replace(scene, layout=self._layout[1], kept_piles=self._piles)
            table, self.drawn = fitting.draw(fitted, window, height)
            usual, now = self.fitting.sizes, fitting.sizes
            self.squeezed = usual.middle > now.middle == LINE or usual.mine > now.mine == LINE
            self._table = (wanted, table)
        table = self._table[1]
        self.cut_off = table.width > scene.room or table.height > height
        return table
