"""The one widget, which shows a picture, and the screen that every other extends."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from cardtable.ui.draw.palette import Palette
from cardtable.ui.draw.picture import Changes, Picture, Spot
from cardtable.ui.widgets import frame

if TYPE_CHECKING:
    from cardtable.ui.app import CardApp
    from cardtable.ui.profile import Profile


class PictureWidget(Widget):
    """Keeps a strip for each row, and repaints only the rows that changed."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._changes = Changes()
        self._strips: list[Strip] = []

    def show(self, picture: Picture, palette: Palette, width: int, height: int) -> None:
        """Take a new picture."""
        if self._changes.start_afresh((palette, width, height)):
            self._strips = [Strip.blank(width)] * height
        for y, cells in self._changes.rows(picture, width, height):
            self._strips[y] = Strip(palette.segments(*cells), width)
            self.refresh(Region(0, y, width, 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        """The strips as they are: the palette has done all that Textual's styling would."""
        return [
            self._strips[y].crop_extend(crop.x, crop.right, None)
            if y < len(self._strips)
            else Strip.blank(crop.width)
            for y in crop.line_range
        ]


class Page(Screen[None], inherit_bindings=False):
    """Write `draw`, `press` and perhaps `point`. The page is redrawn after each of the last two.

    A printable key arrives as its character, and any other by Textual's name for it.
    """

    def __init__(self) -> None:
        super().__init__()
        self.board = PictureWidget()
        self.picture = Picture()
        self._pressed: Spot | None = None

    @property
    def host(self) -> CardApp:
        """The app."""
        return cast("CardApp", self.app)

    @property
    def profile(self) -> Profile:
        """The player's things."""
        return self.host.profile

    def draw(self, width: int, height: int) -> Picture:
        """The whole screen."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        """Take a key."""

    def point(self, spot: Spot | None) -> None:
        """Take a click."""

    def drop(self, start: Spot, end: Spot) -> None:
        """Take the end of a drag, whose start has already come as a click."""

    def close(self) -> None:
        """Go back to the page beneath, or leave the app if there is none."""
        if not self.is_active:
            return
        if len(self.app.screen_stack) > 2:
            self.app.pop_screen()
        else:
            self.app.exit()

    def redraw(self) -> None:
        """Draw the page again, if it is the one showing."""
        if self.board.is_attached and self.app.screen_stack[-1:] == [self]:
            width, height = self.app.size
            self.picture = self.draw(width, height) if self.fits else frame.too_small(width, height)
            self.host.paint(self, width, height)

    @property
    def fits(self) -> bool:
        """Whether the window is large enough to play in."""
        width, height = self.app.size
        return width >= frame.SMALLEST[0] and height >= frame.SMALLEST[1]

    def compose(self) -> ComposeResult:
        yield self.board

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        printable = event.is_printable and event.character and event.key != "space"
        self._take(event.character if printable and event.character else event.key)

    def on_paste(self, event: events.Paste) -> None:
        self.paste(event.text[:8000])
        self.redraw()

    def paste(self, text: str) -> None:
        """Take pasted text. Only a page that is being typed into should."""

    def on_mouse_down(self, event: events.MouseDown) -> None:
        spot = self._pressed = self.picture.spot_at(event.screen_x, event.screen_y)
        if event.button == 3:
            self._take("escape")
        elif spot and spot.name.startswith("key:"):
            self._take(spot.name[4:])
        elif self.fits:
            self.point(spot)
            self.redraw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        start, self._pressed = self._pressed, None
        end = self.picture.spot_at(event.screen_x, event.screen_y)
        if start and end and start.name != end.name:
            self.drop(start, end)
            self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._take("up")

    def on_mouse_scroll_down(self) -> None:
        self._take("down")

    def _take(self, key: str) -> None:
        if self.app.screen is not self:  # typed ahead of a change of page
            if isinstance(self.app.screen, Page):
                self.app.screen.call_later(self.app.screen._take, key)
        elif self.fits or key == "q":
            self.press(key)
            self.redraw()
