"""Doors and gates."""

from typing import Literal

from game.board.board import DOORWAYS, Cell
from game.engine.battle import Battle
from game.model.components import Barrier
from game.model.events import BarrierChanged


def barrier_at(battle: Battle, cell: Cell) -> int:
    return next(entity for entity in battle.world.having(Barrier) if battle.get(entity, Barrier).cell == cell)


def is_open_ground(battle: Battle, cell: Cell) -> bool:
    """Return whether the map has no door or gate here, so that a barrier on this cell is a raised barricade."""
    return battle.layout.letter(cell) not in DOORWAYS


def work_barrier(battle: Battle, who: int, cell: Cell, how: Literal["opens", "shuts", "forces", "breaks"]) -> None:
    battle.change(
        barrier_at(battle, cell), Barrier, open=how != "shuts", broken=how in ("forces", "breaks"), locked=False
    )
    battle.refresh_ground()
    battle.emit(BarrierChanged(who, cell, how))
