"""Defines the interface's colours, lettering and scale."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache

import pygame

from game.ui.core.fonts import Face, line_width, render_line

BONE = "#ece6d4"
DIM = "#a3a9a9"
FAINT = "#6d7375"
INK = "#0b0d10"
EDGE = "#4a4f52"
RULE = "#3a4044"
CYAN = "#4cc8f4"
GOLD = "#f0b840"
RED = "#f25a48"
SALMON = "#ff9a88"
ORANGE = "#f08c28"
GREEN = "#8fd05a"
PURPLE = "#b872e8"

_CROWDED_ONE = re.compile("1(?=[1 ])")
DESIGN = 1920, 1080
TIGHTEST = 1600, 900  # Every layout fits in this many units.
_LEGIBLE = 0.8


@lru_cache(maxsize=4)
def scale_for(size: tuple[int, int], percent: int) -> float:
    """Return the pixels in one layout unit. Small windows get relatively more, so that captions stay legible."""
    fit = min(size[0] / DESIGN[0], size[1] / DESIGN[1])
    return min(max(fit, _LEGIBLE) * percent / 100, size[0] / TIGHTEST[0], size[1] / TIGHTEST[1])


def typeset(text: str, face: Face) -> str:
    """Prepare text for drawing.

    Control characters become spaces. Space is added between small words and after the digit 1, where the text would run
    together.
    """
    text = unicodedata.normalize("NFC", text)
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    text = _CROWDED_ONE.sub("1\N{HAIR SPACE}", text)
    return text.replace("  ", " ").replace(" ", "  ") if face == "label" else text


@lru_cache(maxsize=200)
def lettering(text: str, face: Face, pixels: int, colour: str, most: int | None = None) -> pygame.Surface:
    """Render one line of text, cut short with an ellipsis if it is wider than `most` pixels."""
    text = typeset(text, face)[:300]
    whole = render_line(text, face, pixels, colour)  # Measuring it first would cost as much again, and most lines fit.
    if most is None or whole.width <= most or line_width(text, face, pixels) <= most:
        return whole
    kept = bisect_right(range(1, len(text)), most, key=lambda length: line_width(text[:length] + "…", face, pixels))
    return render_line(text[:kept].rstrip() + "…", face, pixels, colour)
