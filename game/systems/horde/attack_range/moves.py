"""Where a group of figures may end one turn, and which doors it may break on the way."""

from collections.abc import Iterator

from game.board.ground import ground_of
from game.model.components import Intent, Mob
from game.systems.horde.attack_range.grids import Grid, cells_in, inches_from
from game.systems.horde.attack_range.sweep import Figures, Stand, Sweep
from game.systems.horde.forecast import acts_of, move_of, run_of
from game.systems.horde.movement import drift_line
from game.systems.horde.routes import route_to
from game.systems.reactions import UNROLLED

_DETOUR = 4.0  # A figure may leave the shortest way by this many inches, to get round the others.


def moved_groups(
    sweep: Sweep, mob: int, group: Figures, intent: Intent, hunted: frozenset[Stand], strikes: bool
) -> Iterator[Figures]:
    """Yield where the figures may end their activation: once if the mob stays calm, and once if not."""
    battle, state, figure = sweep.battle, sweep.battle.get(mob, Mob), group.like
    stirred = group.stands
    if state.state != "hunting" and not (sweep.may_be_drawn or sweep.mobs[mob].has_acted or sweep.is_next_round):
        stirred = frozenset(stand for stand in stirred if stand in hunted or mob in stand.stirs)
    others = frozenset(sweep.others.values())
    if calm := group.stands - stirred - others:
        yield Figures(figure, _calm_course(sweep, mob, group, intent), calm | others)
    if stirred <= others:
        return
    if sweep.is_held(mob, figure):
        yield group
        return
    acts = acts_of(battle, intent)
    inches = sweep.pace(mob, figure, intent, acts)
    if acts and (strikes or sweep.attacked):
        inches = max(inches, sweep.lunge(mob, figure, intent))
    if not stirred <= hunted or sweep.may_be_drawn or sweep.mobs[mob].has_acted or sweep.attacked:
        inches = max(inches, sweep.pace(mob, figure, intent, ("advance", "run")))  # It may have lost the trail.
    if state.state != "hunting" and not stirred <= hunted:
        inches = max(inches, sum(intent.wander))
    cells = group.cells
    if battle.trait_value(mob, "prepares"):
        inches = max(inches, intent.creep)
    if battle.trait_value(figure, "prepared"):
        cells = inches_from(cells) <= battle.trait_value(figure, "jump")
    if inches:
        _break_barriers(sweep, mob, group, intent)
    yield Figures(figure, sweep.walk(mob, cells, inches), stirred | others)


def _calm_course(sweep: Sweep, mob: int, group: Figures, intent: Intent) -> Grid:
    """Return the cells along the way of figures that go on wandering or searching."""
    battle, state = sweep.battle, sweep.battle.get(mob, Mob)
    if state.state == "searching" and state.spot:
        _break_barriers(sweep, mob, group, intent)
        cells = sweep.walk(mob, group.cells, sweep.pace(mob, group.like, intent, ("advance", "run")))
        with battle.supposing(sweep.ground):
            left = route_to(battle, mob, state.spot).field
        starts = cells_in(group.cells)
        furthest, gone = max(left[cell] for cell in starts) + _DETOUR, inches_from(group.cells)
        return sweep.grid([cell for cell in cells_in(cells) if gone[cell] + left[cell] <= furthest])
    if intent is UNROLLED:
        return sweep.walk(mob, group.cells, sum(intent.wander))
    if intent.heading is None:
        return group.cells
    figures = [figure for figure in battle.members(mob) if group.cells[battle.cell(figure)]]
    with battle.supposing(sweep.ground):
        lines = [drift_line(battle, figure, intent.heading, list(intent.wander), set()) for figure in figures]
    return sweep.grid([cell for line in lines for cell in line])


def _break_barriers(sweep: Sweep, mob: int, group: Figures, intent: Intent) -> None:
    """Take every door and gate that the figures could break to be open."""
    battle, ground = sweep.battle, sweep.ground
    inches = max(
        move_of(battle, group.like, intent) + sweep.from_cards(mob, "move"), run_of(battle, group.like, intent)
    )
    spans = inches_from(group.cells)
    near = [cell for cell in ground.shut if spans[cell] <= inches + 2]
    if near:
        cells = sweep.walk(mob, group.cells, inches)
        if broken := [cell for cell in near if any(cells[beside] for beside in ground.around(cell))]:
            sweep.ground = ground_of(battle.board, ground.opened.union(broken))
