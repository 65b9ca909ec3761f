"""Choosing an amount."""

from __future__ import annotations

from cardtable.rules import Amount
from cardtable.ui.draw.picture import ACCENT, DIM, Picture, Spot
from cardtable.ui.widgets.text_field import FIELD

TRACK = 14


class Slider:
    """An amount, set by arrows, digits or a click on its track."""

    def __init__(self, amount: Amount) -> None:
        self.amount = amount
        self.value = amount.low
        self.typed = ""

    def press(self, key: str) -> bool:
        """Take a key; False if it is not the slider's."""
        low, high, step, marks = self.amount
        if (key.isascii() and key.isdecimal()) or key == "backspace":
            typed = self.typed[:-1] if key == "backspace" else self.typed + key
            self.typed = typed[: len(str(high))]
            self.value = int(self.typed or low)
        elif key in ("left", "right"):
            stride = step * max(1, 10 ** (len(str(self.value)) - 2) // step)
            self.set(self.value + (stride if key == "right" else -stride))
        elif key in ("up", "tab", "pageup", "down", "shift+tab", "pagedown"):
            stops = sorted({low, high, *(value for _, value in marks)})
            above = [stop for stop in stops if stop > self.value] or [low if key == "tab" else high]
            below = [stop for stop in stops if stop < self.value] or [low]
            self.set(above[0] if key in ("up", "tab", "pageup") else below[-1])
        else:
            return False
        return True

    def set(self, value: int) -> None:
        """Go to the nearest allowed amount."""
        low, high, step, _ = self.amount
        self.value, self.typed = low + (max(low, min(high, value)) - low) // step * step, ""

    def click(self, at: int) -> None:
        """Take a click on the track, or on the arrow at either end for one step."""
        low, high, step, _ = self.amount
        if 0 < at <= TRACK:
            self.set(low + (high - low) * (at - 1) // (TRACK - 1))
        else:
            self.set(self.value + (step if at else -step))

    def complaint(self) -> str:
        """Why the typed amount will not do, or ""."""
        low, high, step, _ = self.amount
        steps = f", in steps of {step}" if step > 1 else ""
        return "" if self.amount.allows(self.value) else f"Choose from {low} to {high}{steps}."

    def draw(self) -> Picture:
        """The track and the amount."""
        low, high = self.amount[:2]
        knob = max(0, min(TRACK - 1, (self.value - low) * (TRACK - 1) // max(1, high - low)))
        picture = Picture()
        for at, char in enumerate("◀" + "━" * knob + "●" + "─" * (TRACK - 1 - knob) + "▶"):
            cell = Picture()
            cell.put(0, 0, char, DIM if char == "─" else ACCENT)
            picture.paste(cell.as_spot(Spot("slider", at)), at, 0)
        picture.put(TRACK + 3, 0, f" {self.value} ".rjust(len(str(high)) + 2), FIELD)
        return picture
