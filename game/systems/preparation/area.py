"""The ground on which the squad may prepare."""

from game.board.board import Cell
from game.board.steps import Gait
from game.content.schema import Preparation
from game.engine.battle import Battle
from game.systems.zones import zones

_PACES = Gait(rough=1)


def terms_of(battle: Battle) -> Preparation | None:
    """Return what the mission lets the squad prepare. Only its first board has the phase."""
    return battle.mission.preparation if battle.mission and battle.flow.board == 1 else None


def area_of(battle: Battle) -> list[Cell]:
    """Return the cells within a walk of the mission's area, from its middle outward. With no phase there are none."""
    if (terms := terms_of(battle)) is None:
        return []
    named = [cell for cell in zones(battle).base if battle.ground.can_stand(cell)]
    if not named:
        return []
    x, y = (sum(along) / len(named) for along in zip(*named, strict=True))
    walk = battle.ground.paths(_PACES).reach(named, terms.within).cost
    return sorted(walk, key=lambda cell: (round(walk[cell], 6), (cell[0] - x) ** 2 + (cell[1] - y) ** 2, cell))
