"""Which targets a shooter can see and reach."""

import math
from collections.abc import Sequence

from game.board.board import Cell, distance
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Weapon

NOT_IN_SIGHT = tr("Not in sight.")


def visibility(battle: Battle, sight: int | None, target: int) -> float:
    """Return how far away a shooter with this sight roll can see the target."""
    if battle.trait_value(target, "shadowed"):
        return (sight or 0) / (2 if battle.flow.night else 1)
    return sight if sight and battle.flow.night else math.inf


def in_sights(battle: Battle, origin: Cell, inches: float, targets: Sequence[int]) -> list[int]:
    """Return the targets that are in sight and range, nearest first and with bosses last."""
    spans = ((distance(origin, battle.cell(target)), target) for target in targets)
    seen = [pair for pair in spans if pair[0] <= inches and battle.ground.sees(origin, battle.cell(pair[1]))]
    return [target for _, target in sorted(seen, key=lambda pair: (battle.trait_value(pair[1], "boss"), pair))]


def targets_for(battle: Battle, origin: Cell, weapon: Weapon, sight: int | None, targets: Sequence[int]) -> list[int]:
    seen = in_sights(battle, origin, weapon.range, targets)
    return [target for target in seen if distance(origin, battle.cell(target)) <= visibility(battle, sight, target)]
