"""An emulated terminal that, like most real ones, shows a frame only once all of it has come."""

import pyte

BEGIN, END = b"\x1b[?2026h", b"\x1b[?2026l"
QUESTION, ANSWER = b"\x1b[?2026$p", b"\x1b[?2026;2$y"
"""A program may ask whether the terminal knows those marks."""
OWN_SCREEN = b"\x1b[?1049l"
"""Back to the screen that the program found, which pyte does not keep."""


class WholeFrames:
    """Feed it bytes in any pieces. `shown` gathers every screen that it ever showed."""

    def __init__(self, width=80, height=24):
        self.screen = pyte.Screen(width, height)
        self.shown = set()
        self._stream = pyte.ByteStream(self.screen)
        self._rows = {}
        self._held = b""

    def feed(self, data):
        data = data.replace(OWN_SCREEN, OWN_SCREEN + b"\x1b[2J\x1b[H")
        *frames, rest = (self._held + data).split(END)
        shown, begun, waiting = rest.partition(BEGIN)
        self._held = begun + waiting
        for part in (*frames, shown):
            self._stream.feed(part)
            self.shown.add(self.text)

    @property
    def text(self):
        screen = self.screen
        for y in screen.dirty:
            self._rows[y] = "".join(screen.buffer[y][x].data for x in range(screen.columns))
        screen.dirty.clear()
        return "\n".join(self._rows[y] for y in range(screen.lines))
