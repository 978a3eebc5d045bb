"""Allows for what happens to the mobs between two rounds."""

from collections.abc import Collection, Iterator

import numpy as np

from game.model.components import Mob
from game.systems.horde.attack_range.grids import inches_from
from game.systems.horde.attack_range.mob_turn import hunted_stands
from game.systems.horde.attack_range.sweep import Figures, Sweep


def end_round(sweep: Sweep, acting: Collection[int]) -> Iterator[None]:
    """Allow for figures that rise, for mobs that join those that are `acting`, and for camouflage that fails."""
    battle, sweep.is_next_round = sweep.battle, True
    for stand in sweep.stands:
        stand.quarry = stand.quarry._replace(fools=frozenset(), disguised=False)
    for mob, where in sweep.mobs.items():
        where.groups += sweep.grouped(set(battle.get(mob, Mob).figures).difference(battle.members(mob)))
    own = {mob: list(where.groups) for mob, where in sweep.mobs.items()}
    for host in filter(own.get, acting):
        near = inches_from(np.any([group.cells for group in own[host]], axis=0)) <= battle.numbers.movement.move
        for mob, groups in own.items():
            if mob != host and _may_join(sweep, mob, host) and any((group.cells & near).any() for group in groups):
                sweep.mobs[host].groups += groups
                sweep.mobs[host].may_hunt |= yield from hunted_stands(sweep, mob)
        for kind, cells in sweep.risen:
            if kind == battle.get(host, Mob).kind and (cells & near).any():
                sweep.mobs[host].groups.append(Figures(battle.get(host, Mob).figures[-1], cells, sweep.stands))
        yield


def _may_join(sweep: Sweep, mob: int, host: int) -> bool:
    battle = sweep.battle
    one, other = battle.get(mob, Mob), battle.get(host, Mob)
    fewest = 1 if sweep.attacked or sweep.may_be_drawn else len(one.figures)
    return (
        one.kind == other.kind
        and fewest <= battle.trait_value(mob, "joins_at")
        and one.joined + other.joined <= battle.trait_value(mob, "most_mobs")
    )
