"""Draws the codex's buttons, scroll bars and line of key hints."""

from collections.abc import Callable
from functools import partial

from game.language import tr, trc
from game.ui.core.input.keys import Keys
from game.ui.core.theme import BONE, DIM, GOLD, RULE
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.grid_form import metal

_KEYS = (  # the keys, a gamepad's buttons, and what they do
    (trc("on the keyboard", "Type"), "{extra}", tr("search")),
    (tr("Up, Down"), "{up} {down}", tr("entry")),
    (tr("Left, Right"), "{left} {right}", tr("shelf")),
    (tr("Tab, Enter"), "{previous} {next} {accept}", tr("follow a link")),
    (tr("Pg Up, Pg Dn"), "{page_up} {page_down}", tr("scroll")),
    (tr("Alt + Left, Right"), "{delete}", tr("history")),
    (tr("Esc"), "{back}", tr("close")),
)


def button(canvas: Canvas, box: Box, label: str, press: Callable[[], None], chosen: bool = False) -> None:
    canvas.plate(box, metal(False, chosen))
    x, y, width, height = box
    colour = GOLD if chosen else BONE
    canvas.text(label.upper(), x + width / 2, y + height / 2, "label", 23, colour, "center", width - 8)
    canvas.spot(box, press)


def scroll_bar(canvas: Canvas, box: Box, first: float, shown: float, whole: float, go: Callable[[float], None]) -> None:
    """Draw a scroll bar. A click before or after the thumb scrolls by a whole view."""
    if whole > shown:
        x, y, width, height = box
        top, bottom = height * first / whole, height * (first + shown) / whole
        canvas.fill(box, RULE)
        canvas.fill((x, y + top, width, bottom - top), GOLD)
        canvas.spot((x - 5, y, width + 10, top), partial(go, max(0, first - shown)))
        canvas.spot((x - 5, y + bottom, width + 10, height - bottom), partial(go, min(whole - shown, first + shown)))


def paint_keys(canvas: Canvas, keys: Keys) -> None:
    canvas.plate((0, 830, canvas.width, 30), plates.WELL, 6)
    x = 16.0
    for n, (typed, buttons, action) in enumerate(_KEYS):
        end = canvas.width - 130 * (len(_KEYS) - n - 1) - 16
        x += canvas.text(keys.worded(typed.upper(), buttons), x, 845, "label", 17, GOLD, most=(end - x) / 2) + 8
        x += canvas.text(action, x, 845, "body", 17, DIM, most=end - x) + 28
