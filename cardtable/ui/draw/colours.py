"""Arithmetic on colours written as "#rrggbb"."""

from __future__ import annotations

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache
from itertools import product
from math import dist

_CUBE = (0, 95, 135, 175, 215, 255)


def _parts(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    parts = [byte / 255 for byte in _parts(colour)]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    """WCAG's contrast ratio."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_dark(colour: str) -> bool:
    """Whether white shows better on it than black does."""
    return contrast(colour, "#ffffff") > contrast(colour, "#000000")


def is_grey(colour: str) -> bool:
    """Whether it has no hue to speak of."""
    return max(_parts(colour)) - min(_parts(colour)) < 12


def greyed(colour: str) -> str:
    """The grey that looks as bright."""
    red, green, blue = _parts(colour)
    return "#" + f"{round(0.3 * red + 0.59 * green + 0.11 * blue):02x}" * 3


def steps_between(colour: str, limit: str) -> list[str]:
    """The colour, and ten even steps from it to another."""
    pairs = list(zip(_parts(colour), _parts(limit), strict=True))
    return ["#" + bytes(a + (b - a) * n // 10 for a, b in pairs).hex() for n in range(11)]


def readable(colour: str, ground: str, ratio: float) -> str:
    """The colour, made darker or lighter until it has this contrast with the ground."""
    steps = steps_between(colour, "#ffffff" if is_dark(ground) else "#000000")
    return next((step for step in steps if contrast(step, ground) >= ratio), steps[-1])


def _on_any_ground(colour: str) -> float:
    """The lesser of its contrasts with a palish dark terminal and with a darkish light one."""
    return min(contrast(colour, "#282a36"), contrast(colour, "#fdf6e3"))


@cache
def mid_tone(colour: str) -> str:
    """The shade of the same hue that shows as well on a light terminal as on a dark one."""
    hue, _, saturation = rgb_to_hls(*(part / 255 for part in _parts(colour)))
    shades = (hls_to_rgb(hue, n / 200, min(saturation, 0.85)) for n in range(40, 160))
    written = ("#" + bytes(round(255 * part) for part in shade).hex() for shade in shades)
    return max(written, key=_on_any_ground)


@cache
def mid_tone_of_256(colour: str) -> int:
    """The nearest to the mid tone of those that show almost as well. The very nearest may not."""
    wanted = _parts(mid_tone(colour))
    cube = ["#" + bytes(each).hex() for each in product(_CUBE, repeat=3)]
    fit = [each for each in cube if _on_any_ground(each) >= 3.5]
    return 16 + cube.index(min(fit, key=lambda each: dist(_parts(each), wanted)))


def nearest_of_256(colour: str) -> int:
    """Rich's own reduction takes the cube's levels as even, which turns dark colours bright."""
    rgb = _parts(colour)
    # The cube has nothing between 0 and 95, so a dark colour keeps only its leading hue.
    parts = [0 if max(rgb) < 140 and part < 0.75 * max(rgb) else part for part in rgb]
    red, green, blue = (min(range(6), key=lambda n: abs(_CUBE[n] - part)) for part in parts)
    grey = max(0, min(23, round((sum(rgb) / 3 - 8) / 10)))
    if max(rgb) - min(rgb) < 32:
        return 232 + grey if 4 < sum(rgb) / 3 < 246 else 231 if grey else 16
    return 16 + 36 * red + 6 * green + blue


@cache
def nearest_hue_of_256(colour: str) -> int:
    """For art, where brown must stay brown even if it comes out lighter."""
    rgb = _parts(colour)
    if max(rgb) - min(rgb) < 32:
        return nearest_of_256(colour)
    hue = rgb_to_hls(*(part / 255 for part in rgb))[0]

    def distance(entry: tuple[int, tuple[int, ...]]) -> float:
        _, other = entry
        turn = abs(rgb_to_hls(*(part / 255 for part in other))[0] - hue)
        apart = sum((a - b) ** 2 for a, b in zip(rgb, other, strict=True))
        return apart + (1000 * min(turn, 1 - turn)) ** 2

    cube = enumerate(product(_CUBE, repeat=3), 16)
    return min((entry for entry in cube if len(set(entry[1])) > 1), key=distance)[0]
