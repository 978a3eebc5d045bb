"""Formats chances, distances and directions for the screen."""

from fractions import Fraction

from game.board.board import Cell
from game.engine.phrases import tenths
from game.language import trc


def percent(chance: Fraction | float) -> str:
    """Format a chance, without rounding a possible event down to 0% or an uncertain one up to 100%."""
    whole = round(float(chance) * 100)
    return "<1%" if whole == 0 and chance > 0 else ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def inches(length: float) -> str:
    return f'{tenths(length)}"'


_BEARINGS = (
    (trc("compass", "NW"), trc("compass", "N"), trc("compass", "NE")),
    (trc("compass", "W"), "", trc("compass", "E")),
    (trc("compass", "SW"), trc("compass", "S"), trc("compass", "SE")),
)


def bearing(here: Cell, near: Cell) -> str:
    """Return the compass point of a neighbouring cell."""
    return _BEARINGS[near[1] - here[1] + 1][near[0] - here[0] + 1]
