"""What would spoil a mission on a board that is otherwise sound."""

import numpy as np

from game.board.board import Board, Cell, Site, Terrain, distance
from game.board.ground import ground_of
from game.board.steps import Gait
from game.tiled.place import Warnings, quoted

MISSION_SIZE = 40, 24
EDGE_DEPTH = 6  # a survivor may leave from this far in
SOLID = Terrain.WALL + Terrain.WINDOW
OPEN_A_WAY = "open a way with a gap, a door or a gate, or a ladder where the floor changes"


class Review:
    def __init__(self, board: Board, origin: Cell = (0, 0)) -> None:
        """Cells are named as Tiled names them, which calls the top left one `origin`."""
        self.warnings = Warnings()
        self.reached = np.zeros((board.width, board.height), bool)  # by the squad
        self.troubles: list[Site] = []
        self._board, self._origin = board, origin
        self._paths = ground_of(board).paths(Gait(doors=True, gates=True))
        self._free = sorted(board.cells_of("".join(letter for letter in Terrain if letter not in SOLID)))
        self._check_size()
        self._check_ladders()
        if starts := self._starts():
            field = self._paths.field(starts)
            for cell in self._free:
                self.reached[cell] = field[cell] < np.inf
            self._check_route(starts[0])
            self._check_sites()
        else:
            self.warnings.add("the board", "no route across, as the squad has nowhere to start; clear some ground")

    def _check_size(self) -> None:
        (width, height), board = MISSION_SIZE, self._board
        if board.width < width or board.height < height:
            self.warnings.add(
                "the board",
                f"{board.width} by {board.height} is too small for the missions, which want {width} by {height} "
                "or more; enlarge it with Map > Resize Map",
            )

    def _check_ladders(self) -> None:
        board = self._board
        for cell in board.cells_of(Terrain.LADDER):
            if not any(board.floor(step) > board.floor(cell) for step in self._paths.steps(cell)):
                self._fault(
                    Site("ladder", cell),
                    "this ladder leads nowhere; paint it on the lower floor, beside an open cell one floor higher",
                )

    def _starts(self) -> tuple[Cell, ...]:
        board = self._board
        if areas := board.sites_of("deploy"):
            marked = np.zeros((board.width, board.height), bool)
            for area in areas:
                marked[_span(area)] = True
            return tuple(cell for cell in self._free if marked[cell])
        middle = 0, board.height // 2
        return (min(self._free, key=lambda cell: distance(cell, middle)),) if self._free else ()

    def _check_route(self, start: Cell) -> None:
        board = self._board
        origin = "the deploy area" if board.sites_of("deploy") else f"the middle of the west edge ({self._cell(start)})"
        goals = board.sites_of("goal")
        for goal in goals:
            if not self.reached[_span(goal)].any():
                self._fault(goal, f"no route across to it from {origin}; {OPEN_A_WAY}")
        # A board may be walled all round, so its east edge is the last column with ground in it.
        east = max(self._free[-1][0], board.width - 1 - EDGE_DEPTH)
        if not goals and not self.reached[east:].any():
            self.warnings.add("the east edge", f"no route across to it from {origin}; {OPEN_A_WAY}")

    def _check_sites(self) -> None:
        board = self._board
        for site in board.sites:
            if site.type in ("spawn", "base") and not self.reached[_span(site)].any():
                self._fault(site, f"this {site.type} is sealed off from the squad; move it, or {OPEN_A_WAY}")
            elif site.type in ("tank", "salvage", "medkit") and board.letter(site.at) in SOLID:
                terrain = Terrain(board.letter(site.at)).name.lower()
                self._fault(site, f"this {site.type} is inside a {terrain}; move it onto open ground")
            elif site.type in ("salvage", "medkit") and not self.reached[site.at]:
                self._fault(site, f"the squad cannot reach this {site.type}; move it, or {OPEN_A_WAY}")

    def _fault(self, site: Site, complaint: str) -> None:
        self.troubles.append(site)
        words = site.type, site.name and quoted(site.name), "at", self._cell(site.at)
        self.warnings.add(" ".join(filter(None, words)), complaint)

    def _cell(self, cell: Cell) -> str:
        return f"cell {cell[0] + self._origin[0]}, {cell[1] + self._origin[1]}"


def _span(site: Site) -> tuple[slice, slice]:
    (x, y), (width, height) = site.at, site.size
    return slice(x, x + width), slice(y, y + height)
