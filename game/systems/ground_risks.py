"""For each cell that the active survivor can move to, whether they would be noticed, and whether attacked."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from game.board.board import Cell
from game.engine.battle import Battle
from game.model.components import Mob
from game.systems.actions.moving import Range
from game.systems.adjacency import foes_beside, gap
from game.systems.horde.attack_range import Stand, attacked_stands
from game.systems.horde.lurking import foresee_lunges
from game.systems.leaps import drops_on
from game.systems.melee import answering
from game.systems.noticing import Exposure, foresee_alerts, is_sensed, noticeability_of, watcher_of

_CELLS_IN_A_STEP = 6


class GroundRisks(NamedTuple):
    noticed: frozenset[Cell] = frozenset()  # The move there sets a mob hunting.
    attacked: frozenset[Cell] = frozenset()  # A mob could attack there before the survivor's next turn.


def survey_ground(battle: Battle, moves: Range | None) -> Generator[None, None, GroundRisks]:
    """Work out the risks of staying and of each of the moves, yielding after each short step."""
    me = battle.flow.active
    assert me is not None
    here, exposures = battle.cell(me), list(_exposures(battle, me, moves))
    walking, running = noticeability_of(battle, me), noticeability_of(battle, me, runs=True)
    furthest = max(gap([here], exposure.path[-1]) for exposure in exposures)
    # Opening a door may show another survivor to any mob. Otherwise only the mobs in range need to be asked.
    watchers = [watcher_of(battle, mob) for mob in battle.mobs()]
    seen_from = max([running.sense, *(inches for inches, _ in running.ranges)]) + furthest
    near = [watcher for watcher in watchers if gap(watcher.cells, here) <= seen_from]
    any_calm = any(battle.get(watcher.mob, Mob).state != "hunting" for watcher in near)
    any_lurks = any(battle.trait_value(mob, "lurks") for mob in battle.mobs())

    noticed, attacked = set[Cell](), set[Cell]()
    by_doors: dict[frozenset[Cell], dict[Stand, Cell]] = {}
    for n, exposure in enumerate(exposures):
        path, cell = exposure.path, exposure.path[-1]
        doors = battle.ground.shut.intersection(path)
        alerts = foresee_alerts(battle, exposure, watchers if doors else near) if doors or any_calm else []
        if alerts:
            noticed.add(cell)
        if any_lurks and any(foresee_lunges(battle, walk, alerts) for walk in exposure.up_to_each_halt()):
            attacked.add(cell)
        quarry = walking if exposure.runs_from is None else running
        if quarry.hidden and not all(battle.ground.conceals(at) and not is_sensed(near, quarry, at) for at in path):
            quarry = quarry._replace(hidden=False)
        for end in (cell, *(drop for _, drop in drops_on(battle, path))):
            by_doors.setdefault(doors, {})[Stand(end, quarry, [alert.mob for alert in alerts])] = cell
        if not n % _CELLS_IN_A_STEP:
            yield

    if foes := foes_beside(battle, me):
        chased = any(battle.trait_value(battle.mob_of(foe) or 0, "chases") for foe in foes)
        if chased or answering(battle, me, here):
            attacked |= {exposure.path[-1] for exposure in exposures} - {here}
    for doors, stands in by_doors.items():
        if attacked.issuperset(stands.values()):
            continue
        struck = yield from attacked_stands(battle, battle.ground.after(doors), stands)
        attacked.update(stands[stand] for stand in struck if stand in stands)
    return GroundRisks(frozenset(noticed), frozenset(attacked))


def _exposures(battle: Battle, me: int, moves: Range | None) -> Iterator[Exposure]:
    yield Exposure(me, (battle.cell(me),))
    if moves:
        for cell in {*moves.first.cost, *(moves.second.cost if moves.second else ())}.difference(battle.occupant):
            yield moves.exposure(me, cell)
