"""Converts a board to arrays, which are indexed [x, y]."""

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.caches import battle_cache


@battle_cache(8)
def grids_of(board: Board) -> tuple[NDArray[np.str_], NDArray[np.int64]]:
    """Return the board's terrain letters and floors as arrays. They are shared, so do not write to them."""
    letters = np.array([list(row) for row in board.terrain]).T
    return letters, np.array([list(map(int, row)) for row in board.floors], dtype=np.int64).T
