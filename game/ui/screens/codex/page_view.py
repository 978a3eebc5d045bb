"""Draws one codex page at its whole height, with a hotspot for each link."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from game.codex.codex import Codex
from game.codex.page_parts import SHELF_NAMES, SHELVES, Boxes, Cards, Cell, CodexPage, Heading, Link, Prose, TablePart
from game.content.content import Content
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, PURPLE, RED, RULE
from game.ui.render.appearance import figure_for
from game.ui.widgets import cards, plates
from game.ui.widgets.canvas import Box, Canvas, leading, measure, wrap
from game.ui.widgets.mission_art import art
from game.ui.widgets.number_formats import percent
from game.ui.widgets.text_fitting import clipped

WIDTH = 900
_ROW, _CARD, _GAP, _PAD = 38, 78, 12, 12
_STRIPE = "#0e1114"


def colour_of(page: CodexPage) -> str:
    return PURPLE if page.is_boss else {"Undead": RED, "Classes": CYAN}.get(page.shelf, GOLD)


def emblem(canvas: Canvas, content: Content, page: CodexPage, box: Box) -> None:
    x, y, width, height = box
    if page.figure:
        cards.picture(canvas, figure_for(content, page.figure), box, colour_of(page))
    elif page.picture:
        rect = canvas.rect(box)
        canvas.surface.blit(art(page.picture, rect.size), rect)
        canvas.frame(box, RULE)
    else:
        canvas.plate(box, plates.WELL, min(10, height / 8))
        canvas.icon(page.icon or SHELVES[page.shelf], x + width / 2, y + height / 2, height * 0.58, GOLD)


def draw_page(codex: Codex, page: CodexPage, scale: float, follow: Callable[[str], None]) -> Canvas:
    """Return the page drawn on a canvas. It is first laid out on a canvas one unit tall, to learn its height."""
    height = _Typesetter(Canvas(WIDTH, 1, scale), codex, follow).write(page)
    canvas = Canvas(WIDTH, height, scale)
    _Typesetter(canvas, codex, follow).write(page)
    return canvas


class _Typesetter:
    def __init__(self, canvas: Canvas, codex: Codex, follow: Callable[[str], None]) -> None:
        self._canvas, self._topics, self._follow = canvas, codex.topics, follow
        self._content = codex.content

    def write(self, page: CodexPage) -> float:
        y = self._head(page)
        for block in page.blocks:
            match block:
                case Heading(text):
                    cards.heading(self._canvas, text, 0, y + 18, WIDTH)
                    y += 38
                case Prose():
                    y = self._prose(block, y) + _GAP
                case Boxes(stats):
                    y = cards.stat_boxes(self._canvas, stats, 0, y, min(WIDTH, 150 * len(stats)), len(stats)) + _GAP
                case TablePart():
                    y = self._table(block, y) + _GAP
                case Cards(topics):
                    y = self._cards(topics, y) + _GAP / 2
        return y

    def _link(self, box: Box, topic: str) -> None:
        self._canvas.spot(box, partial(self._follow, topic))

    def _head(self, page: CodexPage) -> float:
        canvas = self._canvas
        width, height = (150, 180) if page.figure else (320, 180) if page.picture else (104, 104)
        emblem(canvas, self._content, page, (0, 0, width, height))
        left, label = width + 24, "  ·  ".join(filter(None, dict.fromkeys((SHELF_NAMES[page.shelf], page.label))))
        canvas.text(label.upper(), left, 11, "label", 19, colour_of(page), most=WIDTH - left)
        canvas.text(page.title.upper(), left, 46, "stencil", 36, most=WIDTH - left)
        return max(height, canvas.paragraph(page.summary, left, 76, WIDTH - left - 10, 21)) + 20

    def _prose(self, prose: Prose, y: float) -> float:
        size, colour = (16, DIM) if prose.aside else (19, BONE)
        canvas, x, row = self._canvas, 0.0, leading(size) + 2
        for words, linked in prose.runs:
            topic = linked if linked in self._topics else ""  # A mod may have removed the linked topic.
            for word in [words] if topic else re.findall(r"\s*\S+|\s+", words):
                follows = not topic and not word.startswith(" ")  # Punctuation after a link stays on its line.
                if x + measure(word, "body", size, canvas.scale) > WIDTH - 24 and not follows:
                    x, y, word = 0, y + row, word.lstrip()
                used = canvas.text(word, x, y + row / 2, "body", size, CYAN if topic else colour) if word else 0
                if topic:
                    canvas.fill((x, y + row - 3, used, 1), CYAN)
                    self._link((x - 3, y, used + 6, row), topic)
                x += used
        return y + row

    def _width_of(self, cell: Cell) -> float:
        if isinstance(cell, Link):
            return measure(self._topics[cell.topic].title, "body", 18, self._canvas.scale) + 42
        return 130 if isinstance(cell, Fraction) else measure(cell, "body", 18, self._canvas.scale)

    def _columns(self, table: TablePart) -> list[float]:
        """Return the columns' widths. Spare room is shared out, and if there is too little, the widest column wraps."""
        widths = [
            max(map(self._width_of, column)) + 2 * _PAD + 2 for column in zip(table.head, *table.rows, strict=True)
        ]
        spare = WIDTH - sum(widths)
        if spare >= 0:
            return [width + spare / len(widths) for width in widths]
        widths[widths.index(max(widths))] += spare
        return widths

    def _table(self, table: TablePart, y: float) -> float:
        canvas, widths = self._canvas, self._columns(table)
        lefts = [sum(widths[:n]) + _PAD for n in range(len(widths))]
        for text, x, width in zip(table.head, lefts, widths, strict=True):
            canvas.text(text.upper(), x, y + 14, "label", 17, DIM, most=width - _PAD)
        y += 30
        canvas.fill((0, y - 1, WIDTH, 1), RULE)
        for n, row in enumerate(table.rows):
            texts = {
                c: wrap([(cell, BONE if c else GOLD)], widths[c] - 2 * _PAD, 18, canvas.scale)
                for c, cell in enumerate(row)
                if isinstance(cell, str)
            }
            height = _ROW + leading(18) * (max(map(len, texts.values()), default=1) - 1)
            if n % 2 == 0:
                canvas.fill((0, y, WIDTH, height), _STRIPE)
            for c, (cell, x) in enumerate(zip(row, lefts, strict=True)):
                if isinstance(cell, Fraction):
                    canvas.text(percent(cell), x + 42, y + _ROW / 2, "label", 21, BONE, "midright")
                    cards.bar(canvas, (x + 52, y + _ROW / 2 - 3, widths[c] - 52 - 2 * _PAD, 7), float(cell), GOLD)
                elif isinstance(cell, Link):
                    emblem(canvas, self._content, self._topics[cell.topic], (x, y + 3, 32, 32))
                    title, room = self._topics[cell.topic].title, widths[c] - 42 - _PAD
                    used = canvas.text(title, x + 42, y + _ROW / 2, "body", 18, CYAN, most=room)
                    self._link((x - 3, y, used + 52, _ROW), cell.topic)
                else:
                    canvas.lines(texts[c], x, y + 7, 18)
            y += height
        return y

    def _cards(self, topics: Sequence[str], y: float) -> float:
        canvas, width = self._canvas, (WIDTH - 8) / 2
        pages = list({page.topic: page for page in map(self._topics.get, topics) if page}.values())
        for n, page in enumerate(pages):
            x, top = (width + 8) * (n % 2), y + (_CARD + 8) * (n // 2)
            canvas.plate((x, top, width, _CARD), plates.BUTTON)
            emblem(canvas, self._content, page, (x + 8, top + 8, _CARD - 16, _CARD - 16))
            canvas.text(page.title.upper(), x + _CARD + 4, top + 18, "label", 20, CYAN, most=width - _CARD - 14)
            clipped(canvas, page.summary, (x + _CARD + 4, top + 31, width - _CARD - 14, 42), 16)
            self._link((x, top, width, _CARD), page.topic)
        return y + (_CARD + 8) * -(-len(pages) // 2)
