"""With the director on, a mob that ends its turn in cover lurks there, and lunges at whoever comes near."""

from collections.abc import Iterable

from game.board.board import Cell
from game.board.paths import Path
from game.engine.battle import Battle
from game.model.components import Mob
from game.systems.adjacency import blocking, foes_beside
from game.systems.horde.forecast import is_held_back, is_stunned, within_lunge
from game.systems.horde.routes import every_step
from game.systems.noticing import Alert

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


def lurkers_at(battle: Battle, path: Path, alerts: Iterable[Alert] = (), attacked: int | None = None) -> list[int]:
    """Return the mobs that would lunge at the active survivor after a walk with these alerts, which opens its doors.

    A mob that is `attacked` at the end of the walk has lost the surprise, so it does not.
    """
    mobs = battle.mobs() if battle.terms.director else ()
    lurkers = [mob for mob in mobs if battle.trait_value(mob, "lurks") and mob != attacked]
    if not lurkers:
        return []
    alerted = {alert.mob for alert in alerts}
    with battle.supposing(battle.ground.after(path)):
        return [mob for mob in lurkers if path[-1] in lurk_zone(battle, mob, mob in alerted)]
