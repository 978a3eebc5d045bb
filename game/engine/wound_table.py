"""The joint odds of everyone's wounds through a series of exchanges, as a table of weighted rows.

Each row is one way that the blows so far may have gone. The table is exact while it stays small. Beyond `MOST_ROWS` it
becomes an evenly spread sample, which is right to about a point.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.caches import battle_cache
from game.engine.exchange import Aim, Blow, Exchange, results_of

MOST_ROWS = 2048
_FEWEST_ROWS = 32  # for an unlikely way in which an exchange may be laid out

Mask = NDArray[np.bool_]
Column = NDArray[np.int16]
# A figure's id heads the column of its wounds. A pair heads a column of 0 or 1: ("shielded", id) or ("ready", id).
_Key = int | tuple[str, int]


class Exposed(NamedTuple):
    """A blow that can fall on a figure in at least one row."""

    attacker: int
    target: int
    most_wounds: int


class _Results(NamedTuple):
    """What one aim can come to. A number from 0 to 1 picks the first result whose limit is above it."""

    limits: NDArray[np.float64]
    strayed: Mask
    wounds: Column


class WoundTable:
    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        self.weights: NDArray[np.float64] = np.ones(1)
        self._columns: dict[_Key, Column] = {}

    @property
    def total(self) -> float:
        return float(self.weights.sum())

    def wounds(self, figure: int, start: int) -> Column:
        """Return the figure's wounds in each row. They are `start` if nothing has yet involved it."""
        if figure not in self._columns:
            self._columns[figure] = np.full(len(self.weights), start, np.int16)
        return self._columns[figure]

    def forget(self, figure: int) -> None:
        self._columns.pop(figure, None)

    def part(self, rows: Any = slice(None), share: float = 1.0) -> "WoundTable":
        """Return a copy of some rows, with their weights multiplied by `share`."""
        table = WoundTable(self._random)
        table.weights = self.weights[rows] * share
        table._columns = {key: column[rows].copy() for key, column in self._columns.items()}
        return table

    def fold(self, ways: Sequence[tuple[float, Exchange]]) -> list[Exposed]:
        """Play an exchange on every row, as `exchange.play` would. It is laid out in one of these weighted ways."""
        for _, exchange in ways:
            for figure, start in exchange.wounds.items():
                self.wounds(figure, start)
                if figure in exchange.shielded:
                    self._columns.setdefault(("shielded", figure), np.ones(len(self.weights), np.int16))
        if len(ways) == 1:
            return list(self._fold(ways[0][1]))
        limits = np.cumsum([chance for chance, _ in ways])
        chosen = np.minimum(np.searchsorted(limits, self._draw(limits)), len(ways) - 1)
        parts = [(self.part(chosen == n), exchange) for n, (_, exchange) in enumerate(ways) if (chosen == n).any()]
        total = self.total
        exposed = [
            blow
            for part, exchange in parts
            for blow in part._fold(exchange, max(_FEWEST_ROWS, int(MOST_ROWS * part.total / total)))
        ]
        self.weights = np.concatenate([part.weights for part, _ in parts])
        self._columns = {key: np.concatenate([part._columns[key] for part, _ in parts]) for key in self._columns}
        return exposed

    def _fold(self, exchange: Exchange, most_rows: int = MOST_ROWS) -> Iterator[Exposed]:
        for wave in exchange.waves:
            # Whoever stands as the wave begins strikes in it. The rows may be split meanwhile, so this is a column too.
            attackers = {blow.attacker for blow in wave.blows}
            for attacker in attackers:
                self._columns["ready", attacker] = ((self._columns[attacker] == 0) == wave.bursts).astype(np.int16)
            for blow in wave.blows:
                yield from self._strike(blow, most_rows)
            for attacker in attackers:
                del self._columns["ready", attacker]

    def _strike(self, blow: Blow, most_rows: int) -> Iterator[Exposed]:
        aims = [(aim, _results(aim)) for aim, _ in self._aimed(blow.aims, blow.attacker)]
        if not aims:
            return
        picks = self._draw(np.unique(np.concatenate([results.limits for _, results in aims])), most_rows)
        for aim, rows in list(self._aimed([aim for aim, _ in aims], blow.attacker)):
            results = _results(aim)
            result = np.minimum(np.searchsorted(results.limits, picks), len(results.limits) - 1)
            wounds, strayed = results.wounds[result] * rows, results.strayed[result]
            self._wound(aim.target, wounds * ~strayed)
            yield Exposed(blow.attacker, aim.target, int(results.wounds[~results.strayed].max(initial=0)))
            if aim.stray and results.strayed.any():
                self._wound(aim.stray.target, wounds * strayed)
                yield Exposed(blow.attacker, aim.stray.target, int(results.wounds[results.strayed].max()))

    def _aimed(self, aims: Iterable[Aim], attacker: int) -> Iterator[tuple[Aim, Mask]]:
        """Yield each aim with the rows in which the blow goes to it: those where it is the first with wounds left."""
        waiting = self._columns["ready", attacker] > 0
        for aim in aims:
            if not waiting.any():
                return
            rows = waiting & (self._columns[aim.target] > 0)
            if rows.any():
                yield aim, rows
                waiting = waiting & ~rows

    def _wound(self, figure: int, wounds: Column) -> None:
        if (shield := self._columns.get(("shielded", figure))) is not None:
            ignored = (shield > 0) & (wounds > 0)
            shield[ignored], wounds = 0, wounds * ~ignored
        column = self._columns[figure]
        column -= np.minimum(column, wounds)

    def _draw(self, limits: NDArray[np.float64], most_rows: int = MOST_ROWS) -> NDArray[np.float64]:
        """Return a number from 0 to 1 for each row. While there is room, first split each row at every limit."""
        rows, widths = len(self.weights), np.diff(limits, prepend=0)
        if rows * len(limits) <= most_rows:
            self._columns = {key: np.tile(column, len(limits)) for key, column in self._columns.items()}
            self.weights = np.outer(widths, self.weights).ravel()
            return np.repeat(limits - widths / 2, rows)
        if self.weights.min() != self.weights.max():
            self._resample(rows := most_rows)
        return (self._random.permutation(rows) + self._random.random()) / rows

    def _resample(self, rows: int) -> None:
        """Replace the rows with this many of equal weight."""
        total = self.total
        kept = np.searchsorted(np.cumsum(self.weights), (np.arange(rows) + 0.5) * total / rows)
        self._columns = {key: column[kept] for key, column in self._columns.items()}
        self.weights = np.full(rows, total / rows)


@battle_cache(1024)
def _results(aim: Aim) -> _Results:
    strayed, wounds, chances = zip(*results_of(aim), strict=True)
    return _Results(np.cumsum(chances), np.array(strayed), np.array(wounds, np.int16))
