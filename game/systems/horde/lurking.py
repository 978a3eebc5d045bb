"""With the director on, a mob that ends its turn in cover lurks there, and lunges at whoever comes near."""

from collections.abc import Iterable

from game.board.board import Cell
from game.engine.battle import Battle
from game.model.components import Mob
from game.systems.adjacency import blocking, foes_beside
from game.systems.horde.forecast import is_held_back, is_stunned, within_lunge
from game.systems.horde.routes import every_step
from game.systems.noticing import Alert, Exposure, noticeability_of, notices, watcher_of

LURKING = "lurking"


def start_lurking(battle: Battle, mob: int, prey: int) -> None:
    """Call this when a mob has made for cover."""
    sheltered = any(battle.ground.cover(cell, battle.cell(prey)) for cell in battle.cells(mob))
    if battle.terms.director and sheltered:
        battle.gain(mob, LURKING)


def lurk_zone(battle: Battle, mob: int, alerted: bool = False) -> frozenset[Cell]:
    """Return the cells in which a survivor who ends a move is lunged at. There are none unless the mob lurks.

    One that has lost the trail lunges only if the move has `alerted` it again, and one that is stunned never does.
    """
    inches = battle.trait_value(mob, "lurks")
    if not inches or not (alerted or battle.get(mob, Mob).state == "hunting") or is_held_back(battle, mob):
        return frozenset()
    if is_stunned(battle, mob, alerted) or any(foes_beside(battle, figure) for figure in battle.members(mob)):
        return frozenset()
    # The survivor who is moving does not block the way, wherever they have got to.
    blocked = blocking(battle, mob) - {battle.cell(battle.flow.active)} if battle.flow.active else blocking(battle, mob)
    return within_lunge(battle.ground, every_step(battle, mob), tuple(battle.cells(mob)), inches, frozenset(blocked))


def lurkers_at(battle: Battle, cell: Cell, attacked: int | None = None) -> list[int]:
    """Return the mobs that lunge at the active survivor, whose move has just ended in this cell."""
    return [mob for mob in _lurkers(battle, attacked) if cell in lurk_zone(battle, mob)]


def foresee_lunges(
    battle: Battle, walk: Exposure, alerts: Iterable[Alert] = (), attacked: int | None = None
) -> list[int]:
    """Return the mobs that would lunge after a walk with these alerts, which opens its doors."""
    if not (lurkers := _lurkers(battle, attacked)):
        return []
    alerted = {alert.mob for alert in alerts}
    with battle.supposing(battle.ground.after(walk.path)):
        in_reach = [mob for mob in lurkers if walk.path[-1] in lurk_zone(battle, mob, mob in alerted)]
        return [mob for mob in in_reach if _keeps_the_trail(battle, mob, walk)]


def lunge_zone_for(battle: Battle, mob: int, survivor: int | None, alerted: bool = False) -> frozenset[Cell]:
    """Return the mob's zone without the cells where it would lose the survivor's trail."""
    zone = lurk_zone(battle, mob, alerted)
    if survivor is None:
        return zone
    return frozenset(cell for cell in zone if _keeps_the_trail(battle, mob, Exposure(survivor, (cell,))))


def _lurkers(battle: Battle, attacked: int | None) -> list[int]:
    """A mob that is `attacked` at the end of the move has lost the surprise, so it is left out."""
    mobs = battle.mobs() if battle.terms.director else ()
    return [mob for mob in mobs if battle.trait_value(mob, "lurks") and mob != attacked]


def _keeps_the_trail(battle: Battle, mob: int, walk: Exposure) -> bool:
    """Return whether the mob will notice anyone at the end of the walk. If it does not, it stops hunting."""
    ground, watcher = battle.ground, watcher_of(battle, mob)
    walker = noticeability_of(battle, walk.survivor, runs=walk.runs_from is not None, fires=walk.fires)
    if walk.attacks or not all(map(ground.conceals, walk.path)):
        walker = walker._replace(hidden=False)
    others = [who for who in battle.present_allies() if who != walk.survivor]
    quarries = [(walker, walk.path[-1]), *((noticeability_of(battle, who), battle.cell(who)) for who in others)]
    return watcher.keen or any(notices(ground, watcher, quarry, cell) for quarry, cell in quarries)
