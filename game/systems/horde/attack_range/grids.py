"""Sets of cells as arrays of the board's shape."""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt

from game.board.board import Cell

Grid = NDArray[np.bool_]


def cells_in(grid: Grid) -> list[Cell]:
    xs, ys = np.nonzero(grid)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def inches_from(grid: Grid) -> NDArray[np.float64]:
    inches: NDArray[np.float64] = distance_transform_edt(~grid)
    return inches
