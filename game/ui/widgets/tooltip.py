"""Draws a tooltip."""

from game.ui.core.theme import BONE, CYAN, GOLD, SALMON
from game.ui.widgets.canvas import Canvas, Tip, leading, measure, wrap

_TIP_WIDTH = 340


def tip_panel(tip: Tip, scale: float, codex_hint: str) -> Canvas:
    hint = codex_hint if tip.topics else ""
    texts = [
        (text, colour)
        for text, colour in (*((line, BONE) for line in tip.text.split("\n")), (tip.warning, SALMON), (hint, CYAN))
        if text
    ]
    width = min(
        _TIP_WIDTH * (2 if len(texts) > 5 else 1),
        max(measure(text, "body", 19, scale) for text in (tip.title, *(text for text, _ in texts))) + 30,
    )
    rows = [row for phrase in texts for row in wrap([phrase], width - 28, 17, scale)]
    canvas = Canvas.panel(width, 46 + leading(17) * len(rows), scale)
    canvas.text(tip.title.upper(), 14, 21, "label", 20, GOLD, most=width - 28)
    canvas.lines(rows, 14, 36, 17)
    return canvas
