"""Previews what would happen if a survivor's leap fell short of the roof."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.board.board import Cell
from game.board.paths import Path
from game.engine.battle import Battle
from game.model.components import Health, Mob
from game.systems.master.face_down_markers import seen_along
from game.systems.movement_range import drop_between, is_leap
from game.systems.noticing import Alert, Exposure, noticeability_of, notices, watcher_of

FALL_WOUNDS = 1


class Falls(NamedTuple):
    """What a failed leap would cause, in addition to what the walk causes anyway."""

    alerts: tuple[Alert, ...] = ()
    turned_over: tuple[int, ...] = ()  # face-down markers


def drops_on(battle: Battle, path: Path) -> Iterator[tuple[int, Cell]]:
    for step, (edge, landing) in enumerate(pairwise(path), 1):
        if is_leap(edge, landing) and (drop := drop_between(battle, edge, landing)):
            yield step, drop


def foresee_falls(battle: Battle, exposure: Exposure, anyway: Iterable[Alert], turned_anyway: Iterable[int]) -> Falls:
    survivor, path, runs_from = exposure.survivor, exposure.path, exposure.runs_from
    woken, alerts, markers = {alert.mob for alert in anyway}, [], set[int]()
    for step, drop in drops_on(battle, path):
        quarry = noticeability_of(battle, survivor, runs=runs_from is not None and runs_from <= step)._replace(
            hidden=False
        )
        if battle.get(survivor, Health).wounds > FALL_WOUNDS:
            markers.update(seen_along(battle, (*path[:step], drop)))
        else:  # the fallen see nothing, and are only sensed
            quarry = quarry._replace(ranges=())
        ground = battle.ground.after(path[:step])
        for mob in battle.mobs():
            calm = mob not in woken and battle.get(mob, Mob).state != "hunting"
            if calm and (cause := notices(ground, watcher_of(battle, mob), quarry, drop)):
                alerts.append(Alert(mob, cause, drop, survivor))
                woken.add(mob)
    return Falls(tuple(alerts), tuple(sorted(markers.difference(turned_anyway))))
