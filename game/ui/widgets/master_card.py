"""Draws one of the Zombie Master's cards, or a boss's wind-up as a card."""

from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.ui.core.theme import BONE, DIM, GREEN, INK, PURPLE
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.text_fitting import fitted, size_to_fit

CARD = plates.Metal(PURPLE, "#2c1840", INK)
HEADER = 40  # A box of this height shows only the icon and the name.
_TALL = 130  # A box of this height has room for the answer too.


def draw_card(canvas: Canvas, card: DelayedEffect, box: Box, metal: plates.Metal = CARD, corner: str = "") -> None:
    """Draw as much of a card as the box has room for. `corner` goes beside its name, and may be a key or a round."""
    x, y, width, height = box
    is_live = metal != plates.DISABLED
    accent, ink = (PURPLE, BONE) if is_live else (DIM, DIM)
    middle, name = y + min(height, HEADER) / 2, card.name.upper()
    canvas.plate(box, metal, 9)
    canvas.icon(card.icon, x + 23, middle, min(26, height - 8), accent)
    room = width - 54
    if corner:
        room -= 8 + canvas.text(corner.upper(), x + width - 12, middle, "label", 17, DIM, "midright", room / 2)
    canvas.text(name, x + 44, middle, "label", size_to_fit(canvas, name, "label", (22, 19, 16), room), ink, most=room)
    if (below := height - HEADER - 8) < 20:
        return
    canvas.fill((x + 10, y + HEADER - 2, width - 20, 1), accent)
    has_answer = height >= _TALL
    top = fitted(canvas, card.text, (x + 12, y + HEADER + 3, width - 24, below * (0.55 if has_answer else 1)), 18, ink)
    if has_answer:
        answer = x + 12, top + 2, width - 24, y + height - top - 6
        fitted(canvas, answer_to(card), answer, 18, GREEN if is_live else DIM)


def answer_to(card: DelayedEffect) -> str:
    return tr("Answer: {advice}", advice=card.advice)


def card_tip(card: DelayedEffect) -> Tip:
    return Tip(card.name, f"{card.text}\n{answer_to(card)}", topics=("cards",))
