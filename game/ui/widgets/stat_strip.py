"""Draws a figure's stats in a small space, without shortening their names."""

from collections.abc import Sequence

from game.ui.core.theme import BONE, DIM, INK
from game.ui.widgets.canvas import Box, Canvas, measure

_GAP, _PAD = 2, 5
_SMALLEST = 11


def stat_strip(canvas: Canvas, stats: Sequence[tuple[str, str]], box: Box) -> list[Box]:
    """Draw the stats, and return the box of each.

    They take one row with each value over its label or, if that does not fit, two rows with each value beside its
    label.
    """
    x, y, width, height = box
    stats = [(label.upper(), text) for label, text in stats]
    small, large = (15, 24) if height >= 48 else (13, 18)
    needs = [max(_width(canvas, label, small), _width(canvas, text, large)) + _PAD for label, text in stats]
    if sum(needs) <= width + _GAP:
        boxes = _share(canvas, needs, box)
        for (label, text), (left, _, wide, _) in zip(stats, boxes, strict=True):
            canvas.text(text, left + wide / 2, y + height * 0.31, "label", large, BONE, "center")
            canvas.text(label, left + wide / 2, y + height * 0.77, "label", small, DIM, "center")
        return boxes
    half, tall = -(-len(stats) // 2), (height - _GAP) / 2
    rows = stats[:half], stats[half:]
    fitting = (n for n in range(small, _SMALLEST, -1) if all(sum(_needs(canvas, row, n)) <= width for row in rows))
    size = next(fitting, _SMALLEST)
    return [
        place
        for n, row in enumerate(rows)
        for place in _side_by_side(canvas, row, size, (x, y + n * (tall + _GAP), width, tall))
    ]


def _width(canvas: Canvas, text: str, size: int) -> float:
    return measure(text, "label", size, canvas.scale)


def _needs(canvas: Canvas, row: Sequence[tuple[str, str]], size: int) -> list[float]:
    return [_width(canvas, label, size) + _width(canvas, text, size + 4) + 2 * _PAD for label, text in row]


def _share(canvas: Canvas, needs: Sequence[float], box: Box) -> list[Box]:
    """Divide a box so that each part has the width that it needs and an equal share of the rest."""
    x, y, width, height = box
    boxes = []
    for need in needs:
        wide = need + (width + _GAP - sum(needs)) / len(needs)
        boxes.append((x, y, wide - _GAP, height))
        canvas.fill(boxes[-1], INK)
        x += wide
    return boxes


def _side_by_side(canvas: Canvas, row: Sequence[tuple[str, str]], size: int, box: Box) -> list[Box]:
    boxes = _share(canvas, _needs(canvas, row, size), box)
    for (label, text), (left, top, wide, tall) in zip(row, boxes, strict=True):
        value_width = _width(canvas, text, size + 4)
        room = min(_width(canvas, label, size) + 1, wide - value_width - _GAP)
        # The label and its value are centred together, so that a value is not read with the next label.
        start = left + (wide - room - value_width - _GAP) / 2
        canvas.text(label, start, top + tall / 2, "label", size, DIM, most=room)
        canvas.text(text, start + room + _GAP, top + tall / 2 - 1, "label", size + 4, BONE)
    return boxes
