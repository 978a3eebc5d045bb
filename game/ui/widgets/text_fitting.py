"""Keeps text inside a box, however long its translation is."""

from bisect import bisect
from collections.abc import Iterator, Sequence

from game.ui.core.fonts import Face
from game.ui.core.theme import BONE
from game.ui.widgets.canvas import Box, Canvas, Phrase, leading, measure, wrap

_SHRINKS = 4  # Text shrinks by at most this many sizes.


def clipped(canvas: Canvas, text: str, box: Box, size: float, colour: str = BONE) -> float:
    """Draw wrapped text that ends in an ellipsis if it does not fit, and return the y at which it ends."""
    x, y, width, height = box
    rows = ["".join(words for words, _ in row) for row in wrap([(text, colour)], width, size, canvas.scale)]
    last = max(0, min(len(rows), int(height // leading(size))) - 1)
    for n, row in enumerate([*rows[:last], " ".join(rows[last:])]):
        canvas.text(row, x, y + leading(size) * (n + 0.5), "body", size, colour, most=width + 2)
    return y + leading(size) * (last + 1)


def fitted(canvas: Canvas, text: str, box: Box, size: float, colour: str = BONE) -> float:
    """Draw text like `clipped`, but try smaller type before cutting it."""
    smallest = size - _SHRINKS
    while size > smallest and len(wrap([(text, colour)], box[2], size, canvas.scale)) * leading(size) > box[3]:
        size -= 1
    return clipped(canvas, text, box, size, colour)


def wrap_whole(phrases: Sequence[Phrase], width: float, size: float, scale: float) -> list[list[Phrase]]:
    """Break text into rows as `wrap` does, but also break a word that is wider than a row, so that none is lost."""

    def pieces(word: str) -> Iterator[str]:
        while measure(word, "body", size, scale) > width and len(word) > 1:
            fits = bisect(range(2, len(word)), width, key=lambda n: measure(word[:n], "body", size, scale)) + 1
            cut = max(word.rfind("/", 1, fits), word.rfind("\\", 1, fits)) + 1 or fits
            yield word[:cut]
            word = word[cut:]
        yield word

    broken = [(" ".join(p for word in text.split(" ") for p in pieces(word)), colour) for text, colour in phrases]
    return wrap(broken, width, size, scale)


def size_to_fit(canvas: Canvas, text: str, face: Face, sizes: Sequence[int], room: float) -> int:
    """Return the first of the sizes at which one line fits, or else the last."""
    return next((size for size in sizes if measure(text, face, size, canvas.scale) <= room), sizes[-1])


def broken_rows(text: str, width: float, size: float, scale: float) -> list[str]:
    """Wrap text, and break any word that is wider than a row, such as a long path."""
    return ["".join(words for words, _ in row) for row in wrap_whole([(text, BONE)], width, size, scale)]


def with_paths(canvas: Canvas, text: str, box: Box, size: float, colour: str = BONE) -> float:
    """Draw wrapped text that may hold a long path, and return the y at which it ends."""
    x, y, width, height = box
    rows = broken_rows(text, width, size, canvas.scale)[: int(height // leading(size))]
    return canvas.lines([[(row, colour)] for row in rows], x, y, size)
