"""Draws one of the Zombie Master's cards, or a boss's wind-up as a card."""

from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.ui.core.theme import BONE, DIM, GREEN, INK, PURPLE
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip, leading, wrap
from game.ui.widgets.text_fitting import size_to_fit

CARD = plates.Metal(PURPLE, "#2c1840", INK)
HEADER = 40


def _draw_header(canvas: Canvas, icon: str, title: str, corner: str, box: Box) -> None:
    x, y, width, height = box
    middle, name, room = y + height / 2, title.upper(), width - 54
    canvas.icon(icon, x + 23, middle, min(26, height - 8), PURPLE)
    if corner:
        room -= 8 + canvas.text(corner.upper(), x + width - 12, middle, "label", 17, DIM, "midright", room / 2)
    canvas.text(name, x + 44, middle, "label", size_to_fit(canvas, name, "label", (22, 19, 16), room), BONE, most=room)


def draw_card(canvas: Canvas, card: DelayedEffect, box: Box) -> None:
    """Draw a card as a strip, with only its icon and its name."""
    canvas.plate(box, CARD, 9)
    _draw_header(canvas, card.icon, card.name, "", box)


def whole_card(card: DelayedEffect, title: str, corner: str, width: float, scale: float) -> Canvas:
    """Return a picture of a card that is just tall enough for its text and its answer."""
    phrases = (card.text, BONE), (answer_to(card), GREEN)
    rows = [row for phrase in phrases for row in wrap([phrase], width - 24, 18, scale)]
    canvas = Canvas(width, HEADER + 12 + leading(18) * len(rows), scale)
    canvas.plate((0, 0, width, canvas.height), CARD, 9)
    _draw_header(canvas, card.icon, title, corner, (0, 0, width, HEADER))
    canvas.fill((10, HEADER - 2, width - 20, 1), PURPLE)
    canvas.lines(rows, 12, HEADER + 3, 18)
    return canvas


def answer_to(card: DelayedEffect) -> str:
    return tr("Answer: {advice}", advice=card.advice)


def card_tip(card: DelayedEffect) -> Tip:
    return Tip(card.name, f"{card.text}\n{answer_to(card)}", topics=("cards",))
