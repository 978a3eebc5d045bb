"""Face-down markers: they close on the squad, and turn over when a survivor sees them."""

import math

from game.board.board import Cell, distance
from game.board.ground import Ground
from game.board.paths import Path
from game.board.steps import Gait
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Contact
from game.model.events import MarkerPlaced, Remark
from game.model.round_state import EndRound
from game.systems.master.spawning import reveal


class MoveFaceDownMarkers(System):
    steps = (EndRound,)

    def process(self, battle: Battle, step: EndRound) -> None:
        if battle.standing_allies():
            for marker in battle.world.having(Contact):
                _creep(battle, marker)


def _spots(battle: Battle, ground: Ground, eye: Cell, cell: Cell) -> bool:
    """Return whether a survivor at `eye` turns over a marker at `cell`.

    A marker within sensing range turns over even out of sight, so that none can come right up to the squad.
    """
    return distance(eye, cell) <= battle.numbers.senses.sense or ground.sees(eye, cell)


def is_seen(battle: Battle, cell: Cell) -> bool:
    return any(_spots(battle, battle.ground, battle.cell(survivor), cell) for survivor in battle.standing_allies())


def seen_along(battle: Battle, path: Path) -> list[int]:
    """Return the markers that the active survivor's walk would turn over."""
    markers, ground, seen = battle.world.having(Contact), battle.ground, set[int]()
    for cell in path if markers else ():
        eyes = [cell]
        if ground.is_shut(cell):
            ground = ground.with_open(cell)
            eyes += [battle.cell(other) for other in battle.standing_allies() if other != battle.flow.active]
        seen.update(m for m in markers for eye in eyes if _spots(battle, ground, eye, battle.get(m, Contact).cell))
    return sorted(seen)


def turn_over_seen(battle: Battle, way: Path = ()) -> bool:
    """Turn over the markers in sight, and return whether there were any.

    `way` is the rest of a walk in progress, which the new figures keep clear of.
    """
    seen = [marker for marker in battle.world.having(Contact) if is_seen(battle, battle.get(marker, Contact).cell)]
    for marker in seen:
        _turn_over(battle, marker, way)
    return bool(seen)


def _turn_over(battle: Battle, marker: int, way: Path = ()) -> None:
    contact = battle.get(marker, Contact)
    battle.world.drop(marker, Contact)
    battle.emit(MarkerPlaced(marker, "contact", None))
    if contact.kind is None:
        battle.emit(Remark(tr("A marker turns over: it was a bluff.")))
    else:
        reveal(battle, contact.kind, contact.cell, way)


def _creep(battle: Battle, marker: int) -> None:
    """Move a marker toward the squad, stopping where it is first seen. A marker with no way there turns over."""
    start, paths = battle.get(marker, Contact).cell, battle.ground.paths(Gait(doors=False))
    field = paths.field(tuple(map(battle.cell, battle.standing_allies())), battle.obstacles)
    if math.isinf(field[start]):
        _turn_over(battle, marker)
        return
    path = paths.approach(start, field, battle.numbers.movement.move, battle.obstacles, battle.occupant)
    cell = next((cell for cell in path if is_seen(battle, cell)), path[-1])
    battle.change(marker, Contact, cell=cell)
    battle.emit(MarkerPlaced(marker, "contact", cell))
