"""Who would notice a survivor who falls short of a roof."""

from collections.abc import Iterable
from itertools import pairwise

from game.engine.battle import Battle
from game.model.components import Health, Mob
from game.systems.footwork import drop_between, is_leap
from game.systems.noticing import Alert, Exposure, notices, quarry_of, watcher_of

FALL_WOUNDS = 1


def foresee_falls(battle: Battle, exposure: Exposure, anyway: Iterable[Alert]) -> list[Alert]:
    """The mobs that a failed leap would set hunting, beyond those that notice the walk `anyway`."""
    survivor, path, runs_from = exposure.survivor, exposure.path, exposure.runs_from
    woken, alerts = {alert.mob for alert in anyway}, []
    for step, (edge, landing) in enumerate(pairwise(path), 1):
        if not (is_leap(edge, landing) and (drop := drop_between(battle, edge, landing))):
            continue
        quarry = quarry_of(battle, survivor, runs=runs_from is not None and runs_from <= step)._replace(hidden=False)
        if battle.get(survivor, Health).wounds <= FALL_WOUNDS:  # the fallen are only sensed
            quarry = quarry._replace(ranges=())
        ground = battle.ground.after(path[:step])
        for mob in battle.mobs():
            calm = mob not in woken and battle.get(mob, Mob).state != "hunting"
            if calm and (cause := notices(ground, watcher_of(battle, mob), quarry, drop)):
                alerts.append(Alert(mob, cause, drop, survivor))
                woken.add(mob)
    return alerts
