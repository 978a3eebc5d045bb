"""Which stands a group of figures could reach with a blow or a shot in one turn."""

from collections.abc import Collection, Generator

from game.board.board import Cell, distance
from game.board.paths import SLACK
from game.model.components import Intent, Sheet
from game.systems.adjacency import gap
from game.systems.horde.attack_range.grids import cells_in, inches_from
from game.systems.horde.attack_range.sweep import Figures, Stand, Sweep
from game.systems.horde.forecast import acts_of, holds_off, is_held_back
from game.systems.noticing import is_unseen


def in_melee(sweep: Sweep, mob: int, group: Figures, intent: Intent, stands: Collection[Stand]) -> set[Stand]:
    battle, ground, floor = sweep.battle, sweep.ground, sweep.battle.board.floor
    held_back = is_held_back(battle, mob) and not sweep.mobs[mob].has_acted
    held_back |= holds_off(battle, acts_of(battle, intent))
    inches = 0 if held_back or sweep.is_held(mob, group.like) else sweep.lunge(mob, group.like, intent)
    if sweep.from_squad[group.cells].min() > inches + 2:
        return set()
    reached = set(cells_in(sweep.walk(mob, group.cells, inches) & (sweep.from_squad < 2)))

    def can_be_pulled_down(cell: Cell) -> bool:
        return any(group.cells[below] and floor(below) == floor(cell) - 1 for below in ground.around(cell))

    return {
        stand
        for stand in stands
        if not reached.isdisjoint(ground.adjacent(stand.cell)) or (floor(stand.cell) and can_be_pulled_down(stand.cell))
    }


def under_fire(
    sweep: Sweep, mob: int, group: Figures, intent: Intent, stands: Collection[Stand]
) -> Generator[None, None, set[Stand]]:
    battle, acts = sweep.battle, acts_of(sweep.battle, intent)
    figures = {group.like, *battle.members(mob)}
    if not (inches := sweep.gun_range(figures)):
        return set()
    spreads = any(gun.shape != "shot" for figure in figures if (gun := battle.get(figure, Sheet).main))
    cells = sweep.walk(mob, group.cells, sweep.pace(mob, group.like, intent, acts[: acts.index("fire")]))
    if intent.sight and not spreads and (sweep.is_next_round or battle.flow.night):
        inches = min(inches, intent.sight)
    eyes, spans, struck = cells_in(cells), inches_from(cells), set[Stand]()
    for n, stand in enumerate(stand for stand in stands if spans[stand.cell] <= inches + SLACK):
        if spreads or (
            _may_be_prey(sweep, mob, stand.cell)
            and any(distance(eye, stand.cell) <= inches and sweep.ground.sees(eye, stand.cell) for eye in eyes)
        ):
            struck.add(stand)
        if not n % 8:
            yield
    return struck


def _may_be_prey(sweep: Sweep, mob: int, cell: Cell) -> bool:
    """The computer's mobs fire only at the nearest survivor."""
    battle = sweep.battle
    if battle.terms.master == "human" or sweep.mobs[mob].has_acted or sweep.is_next_round:
        return True
    cells = battle.cells(mob)
    rivals = [who for who in battle.actors("standing") if sweep.is_untouched(who) and not is_unseen(battle, who)]
    return all(gap(cells, cell) <= gap(cells, battle.cell(who)) for who in rivals)
