"""Shows a file's mistakes: the first few in a part of a screen, or all of them in a dialog."""

from collections.abc import Sequence

from game.language import tr, trn
from game.ui.core.app import App
from game.ui.core.theme import BONE, DIM, SALMON
from game.ui.dialogs.menu import Menu
from game.ui.widgets.canvas import Box, Canvas, leading
from game.ui.widgets.form import Button
from game.ui.widgets.grid_form import Pager
from game.ui.widgets.text_fitting import broken_rows

_SIZE, _GAP = 18, 10
_MOST_ROWS = 8  # A longer mistake is cut short.
_LIST = 32, 144, 1036, 476


def _rows(mistake: str, width: float, scale: float) -> list[str]:
    rows = broken_rows(mistake, width, _SIZE, scale)
    return rows if len(rows) <= _MOST_ROWS else [*rows[: _MOST_ROWS - 1], "…"]


def _pages(mistakes: Sequence[str], box: Box, scale: float) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    used = 0.0
    for mistake in mistakes:
        height = len(_rows(mistake, box[2] - 16, scale)) * leading(_SIZE) + _GAP
        if used + height > box[3] and pages[-1]:
            pages.append([])
            used = 0
        pages[-1].append(mistake)
        used += height
    return pages


def _draw(canvas: Canvas, mistakes: Sequence[str], box: Box) -> float:
    x, y, width, _ = box
    for mistake in mistakes:
        end = canvas.lines([[(row, SALMON)] for row in _rows(mistake, width - 16, canvas.scale)], x + 16, y, _SIZE)
        canvas.fill((x, y + 3, 3, end - y - 6), SALMON)
        y = end + _GAP
    return y


def draw_first_mistakes(canvas: Canvas, mistakes: Sequence[str], box: Box) -> None:
    """Draw as many as fit, and count the rest."""
    x, y, width, height = box
    first = _pages(mistakes[:20], (x, y, width, height - leading(_SIZE)), canvas.scale)[0]
    y = _draw(canvas, first, box)
    if more := len(mistakes) - len(first):
        canvas.text(trn("And {n} more.", "And {n} more.", more), x + 16, y + 10, "body", _SIZE, DIM, most=width - 16)


class MistakeList(Menu):
    size = (1100, 720)

    def __init__(self, app: App, summary: str, mistakes: Sequence[str]) -> None:
        super().__init__(app)
        self.title = trn("{n} mistake", "{n} mistakes", len(mistakes))
        self._summary, self.mistakes = summary, mistakes
        self._pager = Pager(self.refresh)

    def lay_out(self) -> None:
        (self._shown,) = self._pager.cut(_pages(self.mistakes, _LIST, self.app.scale), 1)
        self.form.widgets = [
            *self._pager.buttons((788, 636, 280, 54)),
            Button((32, 636, 220, 54), tr("Back"), self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self._summary, 32, 110, "body", 20, BONE, most=_LIST[2])
        _draw(canvas, self._shown, _LIST)
