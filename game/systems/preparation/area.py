"""The ground on which the squad may prepare."""

from game.board.board import Cell
from game.board.steps import Gait
from game.content.schema import Preparation
from game.engine.battle import Battle
from game.systems.story.areas import cells_of, from_the_middle, within_reach_of

_PACES = Gait(rough=1)


def preparation_of(battle: Battle) -> Preparation | None:
    """Return what the mission lets the squad prepare. Only its first board has the phase."""
    return battle.mission.preparation if battle.mission and battle.flow.board == 1 else None


def preparation_area(battle: Battle) -> list[Cell]:
    """Return the cells within a walk of the mission's area, from its middle outward. With no phase there are none."""
    if (terms := preparation_of(battle)) is None:
        return []
    named = cells_of(battle, terms.area)
    starts = sorted(filter(battle.ground.can_stand, named)) or sorted(within_reach_of(battle, named))
    walk = battle.ground.paths(_PACES).reach(starts, terms.within).cost
    return sorted(from_the_middle(walk), key=lambda cell: round(walk[cell], 6))
