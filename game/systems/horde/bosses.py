"""The activations that only a boss has: creeping, jumping and casting."""

from game.board.board import Cell, distance
from game.board.templates import under_blast
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Intent
from game.model.events import Moved, PowerUsed
from game.systems.adjacency import blocking, gap
from game.systems.damage import test_nerve
from game.systems.horde.forecast import Forecast, move_of
from game.systems.horde.interruptions import Interruptions
from game.systems.horde.movement import advance
from game.systems.horde.routes import route_to
from game.systems.targeting import in_sights
from game.systems.volleys import drift

PREPARED = "prepared"


def prepare(battle: Battle, mob: int, plan: Forecast) -> None:
    assert plan.goal is not None
    intent = battle.get(mob, Intent)
    inches = intent.creep or intent.move  # a boss that came after its mob had rolled has no creep of its own
    advance(battle, mob, route_to(battle, mob, plan.goal), dict.fromkeys(battle.members(mob), inches), "hunt")
    for figure in battle.members(mob):
        battle.gain(figure, PREPARED)
        battle.emit(PowerUsed(figure, "crouch", battle.cell(figure), 1.5))


def landings(battle: Battle, figure: int) -> list[Cell]:
    (x, y), inches, ground = battle.cell(figure), int(battle.trait_value(figure, "jump")), battle.ground
    contact = {cell for survivor in battle.standing_allies() for cell in ground.adjacent(battle.cell(survivor))}
    span = range(-inches, inches + 1)
    near = ((x + dx, y + dy) for dx in span for dy in span if dx * dx + dy * dy <= inches**2)
    return [cell for cell in near if ground.can_stand(cell) and cell not in battle.occupant and cell not in contact]


def jump(battle: Battle, mob: int, plan: Forecast) -> None:
    """Jump over any obstacle to the cell that leaves the shortest walk, and then make a move."""
    assert plan.goal is not None
    route, interruptions = route_to(battle, mob, plan.goal), Interruptions(battle, mob)
    for figure in battle.members(mob):
        start = battle.cell(figure)
        landing = plan.via or min([start, *landings(battle, figure)], key=route.field.__getitem__)
        if landing != start:
            battle.place(figure, landing)
            battle.emit(Moved(mob, {figure: (start, landing)}, "jump"))
    if interruptions.resolve():
        moves = {figure: move_of(battle, figure, battle.get(mob, Intent)) for figure in battle.members(mob)}
        advance(battle, mob, route_to(battle, mob, plan.goal), moves, "hunt")


def victims_from(battle: Battle, mob: int, cell: Cell) -> list[int]:
    return in_sights(battle, cell, battle.trait_value(mob, "casts"), battle.standing_allies())


def casting_cells(battle: Battle, mob: int) -> list[Cell]:
    """Return the cells within a caster's move, with the furthest from the squad first."""
    figure = battle.members(mob)[0]
    start, inches = battle.cell(figure), move_of(battle, figure, battle.get(mob, Intent))
    inches *= battle.trait_value(mob, "hurry", 1)
    squad = [battle.cell(survivor) for survivor in battle.standing_allies()]
    reach = route_to(battle, mob, start).walk.reach([start], inches, blocking(battle, mob))
    free = [cell for cell in reach.cost if cell == start or cell not in battle.occupant]
    return sorted(free, key=lambda cell: (-gap(squad, cell), reach.cost[cell], cell))


def _casting_place(battle: Battle, mob: int, plan: Forecast) -> Cell | None:
    figure = battle.members(mob)[0]
    return plan.via or next((cell for cell in casting_cells(battle, mob) if aim_from(battle, figure, cell, plan)), None)


def with_true_victim(battle: Battle, mob: int, plan: Forecast) -> Forecast:
    """Return the plan for the screen. A caster aims at whom it can see, who need not be its prey, or else closes in."""
    if plan.deed != "cast":
        return plan
    place = _casting_place(battle, mob, plan)
    if aim := place and aim_from(battle, battle.members(mob)[0], place, plan):
        return plan._replace(prey=battle.occupant[aim], goal=aim)
    return plan._replace(deed="react")


def stalk_and_cast(battle: Battle, mob: int, plan: Forecast) -> bool:
    """Move as far from the squad as still allows a cast, and cast. Return False if no move allows one."""
    figure, position = battle.members(mob)[0], _casting_place(battle, mob, plan)
    if position is None:
        return False
    advance(
        battle, mob, route_to(battle, mob, position), {figure: move_of(battle, figure, battle.get(mob, Intent))}, "hunt"
    )
    if battle.status(figure) == "standing" and (aim := aim_from(battle, figure, battle.cell(figure), plan)):
        _cast(battle, figure, aim)
    return True


def aim_from(battle: Battle, figure: int, position: Cell, plan: Forecast) -> Cell | None:
    """Return the cell to cast at: that of the Master's chosen victim, or else the one that catches the most."""
    victims = [who for who in victims_from(battle, battle.mob_of(figure) or 0, position) if plan.mark in (None, who)]
    return max(map(battle.cell, victims), key=lambda cell: len(under_darkness(battle, figure, cell)), default=None)


def under_darkness(battle: Battle, figure: int, centre: Cell) -> list[int]:
    width = battle.trait_value(figure, "cast_width")
    return [who for who in battle.standing_allies() if under_blast(centre, battle.cell(who), width)]


def _cast(battle: Battle, figure: int, aim: Cell) -> None:
    dx, dy = drift(battle, figure, battle.dice)
    at = aim[0] + dx, aim[1] + dy
    battle.emit(PowerUsed(figure, "darkness", at, battle.trait_value(figure, "cast_width") / 2))
    verdict = tr('{inches}" astray', inches=f"{distance(aim, at):.0f}") if at != aim else tr("on target")
    battle.show_roll(figure, tr("Scatter"), verdict, quiet=True)
    for survivor in under_darkness(battle, figure, at):
        test_nerve(battle, survivor, int(battle.trait_value(figure, "cast_nerve")))
