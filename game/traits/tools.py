"""The squad's tools. Each costs one action, and none takes a roll."""

from collections.abc import Callable
from dataclasses import replace

from game.board.board import Cell, Terrain, distance
from game.board.paths import Path
from game.board.steps import Gait
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.language import tr
from game.model.components import Barrier, Carried, Fire, Mob
from game.model.events import BarrierChanged, MarkerPlaced, Moved, ToolUsed
from game.model.orders import Refused, Use
from game.systems.actions.aiming import cells_within, mark_of, mobs_within
from game.systems.actions.attacking import count_volley, gunfire_plan, volley_at, weapon_for
from game.systems.actions.plan import Plan, mob_named
from game.systems.adjacency import beside, foes_beside, in_the_way
from game.systems.alerting import make_noise, search, update_noticing
from game.systems.barriers import barrier_at
from game.systems.carrying import burden_of, step_to
from game.systems.damage import wound
from game.systems.fire_lines import burn_those_who_crossed
from game.systems.master.face_down_markers import turn_over_seen
from game.systems.noticing import Exposure
from game.systems.targeting import NOT_IN_SIGHT
from game.systems.volleys import gunfire_heard, guns_of, reveal_shooter

_NO_FOE = tr("No foe is adjacent.")
_NO_ALLY = tr("Nobody is adjacent to drag.")
_NO_TARGET = tr("Nothing is in sight and range.")


def _number(battle: Battle, what: str, name: str) -> float:
    return battle.content.traits[what].set[name]


def _hinder(battle: Battle, mob: int, what: str) -> None:
    for condition in battle.content.traits[what].gives:
        battle.gain(mob, condition)


# Lure


def _plan_lure(battle: Battle, survivor: int, order: Use) -> Plan:
    cell = mark_of(battle, survivor, order, _number(battle, order.what, "tool_range"))
    inches = _number(battle, order.what, "tool_size")

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, (cell,)))
        make_noise(battle, cell, inches)

    return Plan(perform, noise=cell, carries=inches, says=tr("to make a noise"), marks=(cell,))


# Shove


def _shove_offers(battle: Battle, survivor: int, what: str) -> list[Use]:
    mobs = sorted({battle.mob_of(foe) or 0 for foe in foes_beside(battle, survivor)})
    return [Use(what, target=battle.handle(mob)) for mob in mobs]


def _pushed(battle: Battle, origin: Cell, start: Cell, inches: float, taken: set[Cell]) -> Path:
    """Return a shoved figure's path. It passes through its own mob, and stops at a wall or after a fall."""
    floor, path, living = battle.board.floor, [start], in_the_way(battle, True)
    while distance(start, path[-1]) < inches and floor(path[-1]) == floor(start):
        here = path[-1]
        drops = (cell for cell in battle.ground.around(here) if floor(cell) < floor(here) and distance(cell, here) == 1)
        steps = [*battle.ground.adjacent(here), *filter(battle.ground.can_stand, drops)]
        steps = [cell for cell in steps if cell not in living and distance(origin, cell) > distance(origin, here)]
        if not steps:
            break
        # The best step is the one that keeps closest to the line of the push.
        path.append(min(steps, key=lambda cell: (round(_off_line(origin, start, cell), 6), cell)))
    while len(path) > 1 and path[-1] in taken:
        path.pop()
    return tuple(path)


def _off_line(origin: Cell, through: Cell, cell: Cell) -> float:
    (dx, dy), (x, y) = (through[0] - origin[0], through[1] - origin[1]), (cell[0] - origin[0], cell[1] - origin[1])
    return abs(dx * y - dy * x) / distance(origin, cell)


def _plan_shove(battle: Battle, survivor: int, order: Use) -> Plan:
    foes, here = foes_beside(battle, survivor), battle.cell(survivor)
    if not foes:
        raise Refused(_NO_FOE)
    mob = mob_named(battle, order.target) if order.target else battle.mob_of(foes[0]) or 0
    if not (figures := [foe for foe in foes if battle.mob_of(foe) == mob]):
        raise Refused(tr("That mob is not adjacent."))
    taken, paths = set(battle.occupant), {}
    for figure in figures:
        path = _pushed(battle, here, battle.cell(figure), _number(battle, order.what, "tool_range"), taken)
        if len(path) > 1:
            paths[figure] = path
            taken.add(path[-1])
    if not paths:
        raise Refused(tr("There is no room behind them."))
    floor = battle.board.floor
    falling = [figure for figure, path in paths.items() if floor(path[-1]) < floor(path[0])]

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, tuple(path[0] for path in paths.values()), mob))
        battle.trigger(survivor, "attacked")
        for figure, path in paths.items():
            battle.place(figure, path[-1])
        battle.emit(Moved(mob, paths, "shoved"))
        _hinder(battle, mob, order.what)
        for figure in falling:
            wound(battle, figure, 1, final=True)
        burn_those_who_crossed(battle, paths)
        update_noticing(battle)

    burns = any(cell in battle.fires for path in paths.values() for cell in path[1:])
    back = tr("to shove them into the fire") if burns else tr("to shove them back")
    says = tr("to shove them over the edge") if falling else back
    return Plan(perform, exposure=Exposure(survivor, (here,), attacks=True), says=says, shifts=paths)


# Suppress and Stagger


def _plan_pinning_shot(battle: Battle, survivor: int, order: Use) -> Plan:
    """Plan a shot that hinders a mob and hurts nobody."""
    if order.target is None:
        raise Refused(tr("Name a mob."))
    mob, weapon = mob_named(battle, order.target), weapon_for(battle, survivor, "main")
    if set(battle.content.traits[order.what].gives) <= set(battle.traits(mob)):
        raise Refused(tr("That has been done to this mob already."))
    volley = volley_at(battle, survivor, weapon, battle.members(mob), mobile=True)

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, (battle.cell(volley.targets[0]),), mob))
        count_volley(battle, volley)
        reveal_shooter(battle, volley)
        _hinder(battle, mob, order.what)
        if battle.get(mob, Mob).state != "hunting":
            search(battle, mob, volley.origin)
        gunfire_heard(battle, volley)

    hindrance = battle.content.traits[battle.content.traits[order.what].gives[0]]
    return gunfire_plan(battle, volley, perform)._replace(
        says=tr("to leave it {condition}", condition=in_sentence(hindrance.name))
    )


def _gun_offers(battle: Battle, survivor: int, what: str) -> list[Use]:
    return mobs_within(battle, survivor, what, max((gun.range for gun in guns_of(battle, survivor)), default=0))


# Drag


def _draggable(battle: Battle, survivor: int) -> list[int]:
    people = battle.humans() + battle.civilians()
    near = beside(battle, battle.cell(survivor))
    return [who for who in near if who in people and not burden_of(battle, who) and not battle.world.find(who, Carried)]


def _drag_paths(battle: Battle, survivor: int, what: str, ally: int) -> dict[Cell, Path]:
    paths = battle.ground.paths(Gait(rough=1, doors=False))
    reach = paths.reach([battle.cell(ally)], _number(battle, what, "tool_range"), in_the_way(battle, False))
    return {cell: reach.path(cell) for cell in reach.cost if cell not in battle.occupant}


def _plan_drag(battle: Battle, survivor: int, order: Use) -> Plan:
    allies = [who for who in _draggable(battle, survivor) if order.target in (None, battle.handle(who))]
    if not allies:
        raise Refused(_NO_ALLY)
    ways = ((who, _drag_paths(battle, survivor, order.what, who).get(order.to or (-1, -1))) for who in allies)
    ally, path = next(((who, path) for who, path in ways if path), (allies[0], ()))
    if not path:
        inches = f"{_number(battle, order.what, 'tool_range'):g}"
        raise Refused(tr('Choose a free cell within {inches}" of them.', inches=inches))
    left = sorted({battle.mob_of(foe) or 0 for foe in foes_beside(battle, ally)})

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, (path[0], path[-1]), ally))
        for step, cell in enumerate(path[1:], 1):
            step_to(battle, ally, cell, "pulled")
            update_noticing(battle, None if turn_over_seen(battle, path[step:]) else ally)
        for mob in left:  # a Slow mob lets go of them, as it does of one who breaks away
            if battle.trait_value(mob, "shambles"):
                battle.change(mob, Mob, spurned=(*battle.get(mob, Mob).spurned, ally))

    exposure = Exposure(ally, path, lying=battle.status(ally) != "standing")
    return Plan(
        perform, exposure=exposure, says=tr("to drag {name} there", name=battle.name(ally)), shifts={ally: path}
    )


def _drag_loads(battle: Battle, survivor: int, what: str) -> dict[int, list[Cell]]:
    return {ally: sorted(_drag_paths(battle, survivor, what, ally)) for ally in _draggable(battle, survivor)}


def _drag_area(battle: Battle, survivor: int, what: str) -> list[Cell]:
    return sorted({cell for ally in _draggable(battle, survivor) for cell in _drag_paths(battle, survivor, what, ally)})


# Barricade and Fire line


def _line_across(battle: Battle, survivor: int, order: Use) -> list[Cell]:
    """Return the free cells of a line through the order's cell, square to the way that the survivor faces it.

    Each half of the line ends at the first wall or change of floor.
    """
    here, ground = battle.cell(survivor), battle.ground
    centre = mark_of(battle, survivor, order, _number(battle, order.what, "tool_range"))
    if not ground.sees(here, centre):
        raise Refused(NOT_IN_SIGHT)
    dx, dy = (0, 1) if abs(centre[0] - here[0]) >= abs(centre[1] - here[1]) else (1, 0)
    cells = [centre]
    for sign in (1, -1):
        last = centre
        for _ in range(int(_number(battle, order.what, "tool_size")) // 2):
            if (step := (last[0] + sign * dx, last[1] + sign * dy)) not in ground.adjacent(last):
                break
            cells.append(last := step)
    if centre in battle.occupant or centre in battle.fires:
        raise Refused(tr("That cell is taken."))
    return sorted(cell for cell in cells if cell not in battle.occupant and cell not in battle.fires)


def _doors_to_bar(battle: Battle, survivor: int) -> list[Cell]:
    board, here = battle.board, battle.cell(survivor)
    near = (cell for cell in battle.ground.around(here) if board.floor(cell) == board.floor(here))
    return [cell for cell in near if board.letter(cell) == Terrain.DOOR and cell not in battle.occupant]


def _plan_barricade(battle: Battle, survivor: int, order: Use) -> Plan:
    if order.to and order.to in _doors_to_bar(battle, survivor):
        cells, says = [order.to], tr("to bar the door")
    else:
        line = _line_across(battle, survivor, order)
        cells, says = (
            [cell for cell in line if battle.layout.letter(cell) != Terrain.LADDER],
            tr("to raise a barricade"),
        )
    if not cells:
        raise Refused(tr("Nothing can be built there."))

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, tuple(cells)))
        standing = {battle.get(entity, Barrier).cell for entity in battle.world.having(Barrier)}
        for cell in cells:
            if cell in standing:
                battle.world.put(barrier_at(battle, cell), Barrier(cell, locked=True))
            else:
                battle.world.create(Barrier(cell, locked=True))
            battle.emit(BarrierChanged(survivor, cell, "locks", quiet=True))
        battle.refresh_ground()
        update_noticing(battle)

    return Plan(perform, says=says, marks=tuple(cells))


def _plan_fire_line(battle: Battle, survivor: int, order: Use) -> Plan:
    cells, trait = _line_across(battle, survivor, order), battle.content.traits[order.what]
    weapon, last_round = (
        battle.ruleset.characters.weapon(trait.weapon or ""),
        battle.flow.round + int(trait.set["tool_rounds"]) - 1,
    )

    def perform() -> None:
        battle.emit(ToolUsed(survivor, order.what, tuple(cells)))
        for cell in cells:
            battle.emit(MarkerPlaced(battle.world.create(Fire(cell, weapon, survivor, last_round)), "fire", cell))
        battle.refresh_ground()

    return Plan(perform, says=tr("to set the ground alight"), marks=tuple(cells))


def _in_range(battle: Battle, survivor: int, what: str) -> list[Cell]:
    return cells_within(battle, survivor, _number(battle, what, "tool_range"))


def _free_in_sight(battle: Battle, survivor: int, what: str) -> list[Cell]:
    here = battle.cell(survivor)
    free = (
        cell for cell in _in_range(battle, survivor, what) if cell not in battle.occupant and cell not in battle.fires
    )
    return [cell for cell in free if battle.ground.sees(here, cell)]


def _barricade_area(battle: Battle, survivor: int, what: str) -> list[Cell]:
    return sorted({*_free_in_sight(battle, survivor, what), *_doors_to_bar(battle, survivor)})


def _at_a_cell(
    plan: Callable[[Battle, int, Use], Plan], area: Callable[[Battle, int, str], list[Cell]]
) -> Ability[Battle, Plan]:
    """Make a tool that is aimed at the ground. It offers only its nearest cell, which shows that it can be used."""

    def offers(battle: Battle, survivor: int, what: str) -> list[Use]:
        here = battle.cell(survivor)
        cells = sorted(area(battle, survivor, what), key=lambda cell: (cell == here, distance(here, cell), cell))
        return [Use(what, cell) for cell in cells[:1]]

    return Ability(plan, offers, tr("There is no room for it."), area)


ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "throw_lure": _at_a_cell(_plan_lure, _in_range),
    "shove_back": Ability(_plan_shove, _shove_offers, _NO_FOE),
    "pin_down": Ability(_plan_pinning_shot, _gun_offers, _NO_TARGET),
    "drag_ally": replace(_at_a_cell(_plan_drag, _drag_area), nothing=_NO_ALLY, loads=_drag_loads),
    "raise_barricade": _at_a_cell(_plan_barricade, _barricade_area),
    "light_fire_line": _at_a_cell(_plan_fire_line, _free_in_sight),
}
