"""What has been said, as rows that scroll, with a rule above the lines that were unread."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.host.room.remarks import Remark
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, TEXT, Picture, Spot, label, wrap
from cardtable.ui.widgets.list_view import ListView

SCROLL_BAR = "chat scroll"
"""Its spots have a name of their own, since a page may hold another list."""


def since(chat: Sequence[Remark], last: Remark | None) -> list[Remark]:
    """What was said after a remark, or all that is kept if that one no longer is."""
    said = list(chat)
    return next((said[at + 1 :] for at, each in enumerate(said) if each is last), said)


def remark_rows(remark: Remark, width: int) -> list[Picture]:
    """A remark, wrapped. Its later rows are indented, so that none can pass for a new remark."""
    text = str(remark)
    first = wrap(text, width)[0]
    rest = wrap(text[len(first) :].strip(), width - 2)
    rows = []
    for line in (first, *(f"  {each}" for each in rest if each)):
        rows.append(Picture())
        rows[-1].put(0, 0, line, TEXT if remark.name else DIM)
    if remark.name and cell_len(remark.name) < width:
        rows[0].put(0, 0, f"{remark.name}:", STRONG)
    return rows


class ChatHistory:
    """It keeps up with the chat unless it has been scrolled back."""

    def __init__(self, chat: Sequence[Remark]) -> None:
        self._chat = chat
        self._view = ListView(cursor=False)
        self._count = 0
        self._drawn: tuple[object, list[Picture]] = (None, [])
        self.first_unread: Remark | None = None

    @property
    def at_end(self) -> bool:
        """Whether the latest line is in view."""
        return self._view.at_end

    def show_latest(self) -> None:
        """Scroll to the end."""
        self.press("end")

    def press(self, key: str) -> bool:
        """Take a key or a turn of the wheel; False if it does not scroll."""
        return self._view.press(key, self._count)

    def point(self, spot: Spot | None) -> bool:
        """Take a click; False unless it fell on the scroll bar."""
        if spot is None or spot.name != SCROLL_BAR:
            return False
        self._view.point(Spot("scroll", spot.at))
        return True

    def draw(self, width: int, height: int) -> Picture:
        """Exactly this many rows, the latest at the foot."""
        following, rows = self.at_end, self._rows(width - 2)
        rows = [*[Picture()] * (height - len(rows)), *rows]
        self._count = len(rows)
        self._view.top = len(rows) if following else self._view.top
        picture = self._view.draw(len(rows), width, height, rows.__getitem__)
        picture.spots = {Spot(SCROLL_BAR, spot.at): rect for spot, rect in picture.spots.items()}
        picture.height = height
        return picture

    def _rows(self, width: int) -> list[Picture]:
        """Kept until something is said, since a wide table draws them after every key."""
        wanted = (list(self._chat), id(self.first_unread), width)
        if self._drawn[0] != wanted:
            rows = []
            for remark in self._chat:
                if remark is self.first_unread:
                    rows.append(label("── new ".ljust(width, "─"), ACCENT))
                rows += remark_rows(remark, width)
            self._drawn = (wanted, rows)
        return self._drawn[1]
