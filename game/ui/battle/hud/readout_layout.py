"""Fits all the lines of a readout into the room that there is."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ui.battle.hud.layout import RIGHT_WIDTH
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.core.theme import GOLD
from game.ui.widgets.canvas import Phrase, leading, wrap

HEAD, HEADLINE, SPREAD, STATS = 72, 54, 66, 46  # heights
PADDING = 10
_USUAL, _SMALL = 16, 14  # sizes of text


class LaidOutLine(NamedTuple):
    line: Line
    rows: list[list[Phrase]]
    height: float


class ReadoutLayout(NamedTuple):
    size: int  # of the text
    has_chart: bool
    top: float  # of the first column's lines, under the head
    columns: list[list[LaidOutLine]]

    @property
    def height(self) -> float:
        first, *others = (sum(laid.height for laid in column) for column in self.columns)
        return max([self.top + first, *(PADDING + other for other in others)]) + PADDING


def lay_out(readout: Readout, room: float, scale: float, spare: float = 0) -> ReadoutLayout:
    """Return the fullest layout that fits in one column, or else the briefest in as many columns as it needs.

    The briefest may take `spare` more room, because a second column hides much of the board.
    """
    for size, has_chart, lines in _shortenings(readout):
        top = HEAD + HEADLINE * bool(readout.headline) + SPREAD * has_chart + 4
        layout = ReadoutLayout(size, has_chart, top, [[_lay(line, size, scale) for line in lines]])
        if layout.height <= room:
            extras = [_lay(line, size, scale) for line in readout.extras]
            while extras and (extras[-1].line.heading or layout.height + sum(laid.height for laid in extras) > room):
                extras.pop()
            return layout._replace(columns=[layout.columns[0] + extras])
    return layout._replace(columns=_in_columns(layout.columns[0], layout.top, room + spare))


def _shortenings(readout: Readout) -> Iterator[tuple[int, bool, list[Line]]]:
    """Yield ever shorter forms: smaller text, then no chart, then more and more rules by their names alone."""
    lines = readout.lines
    yield _USUAL, bool(readout.spread), lines
    if readout.spread:
        yield _SMALL, True, lines
        yield _USUAL, False, lines
    yield _SMALL, False, lines
    rules = [n for n, line in enumerate(lines) if line.name and not line.stays_whole]
    for first in reversed(range(len(rules))):
        named = rules[first:]
        names = Line(", ".join(lines[n].name.removesuffix(":") for n in named), colour=GOLD)
        yield _SMALL, False, [names if n == named[0] else line for n, line in enumerate(lines) if n not in named[1:]]


def _lay(line: Line, size: int, scale: float) -> LaidOutLine:
    if line.stats:
        return LaidOutLine(line, [], STATS)
    if line.value or line.heading:
        return LaidOutLine(line, [], leading(size) + 6 * line.heading)
    phrases = [(f"{line.name.removesuffix(':')}: ", GOLD)] * bool(line.name) + [(line.text, line.colour)]
    rows = wrap(phrases, RIGHT_WIDTH - 30, size, scale)
    return LaidOutLine(line, rows, leading(size) * len(rows))


def _in_columns(lines: list[LaidOutLine], top: float, room: float) -> list[list[LaidOutLine]]:
    """Break the lines into columns. A paragraph may be split, but a heading stays with the row after it."""
    rows: list[LaidOutLine] = []
    for laid in lines:
        rows += [LaidOutLine(laid.line, [row], laid.height / len(laid.rows)) for row in laid.rows] or [laid]
    columns: list[list[LaidOutLine]] = [[]]
    for n, laid in enumerate(rows):
        if top + sum(row.height for row in rows[n : n + 1 + laid.line.heading]) + PADDING > room:
            columns.append([])
            top = PADDING
        columns[-1].append(laid)
        top += laid.height
    return columns
