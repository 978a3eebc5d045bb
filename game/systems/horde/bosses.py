"""The activations that only a boss has: creeping, jumping and casting."""

from game.board.board import Cell, distance
from game.board.templates import under_blast
from game.dice.dice import pool
from game.engine.battle import Battle
from game.model.components import Intent
from game.model.events import Moved, PowerUsed
from game.systems.contact import gap, in_the_way
from game.systems.harm import test_nerve
from game.systems.horde.forecast import Forecast, move_of
from game.systems.horde.routes import route_to
from game.systems.horde.shambling import advance
from game.systems.horde.tripwires import Tripwires
from game.systems.volleys import drift, in_sights

PREPARED = "prepared"


def prepare(battle: Battle, mob: int, plan: Forecast) -> None:
    assert plan.goal is not None
    inches = max(pool(battle.dice, "slow", 2))
    battle.dice.gather()
    advance(battle, mob, route_to(battle, mob, plan.goal), dict.fromkeys(battle.members(mob), inches), "hunt")
    for figure in battle.members(mob):
        battle.gain(figure, PREPARED)
        battle.emit(PowerUsed(figure, "crouch", battle.cell(figure), 1.5))


def jump(battle: Battle, mob: int, plan: Forecast) -> None:
    """Over anything, to wherever leaves the shortest walk, and then a move."""
    assert plan.goal is not None
    ground, route, tripwires = battle.ground, route_to(battle, mob, plan.goal), Tripwires(battle, mob)
    contact = {cell for survivor in battle.survivors() for cell in ground.adjacent(battle.cell(survivor))}
    for figure in battle.members(mob):
        start, inches = battle.cell(figure), int(battle.value(figure, "jump"))
        span = range(-inches, inches + 1)
        near = ((start[0] + dx, start[1] + dy) for dx in span for dy in span if dx * dx + dy * dy <= inches**2)
        free = [cell for cell in near if ground.can_stand(cell) and cell not in battle.occupant and cell not in contact]
        landing = min([start, *free], key=route.field.__getitem__)
        if landing != start:
            battle.place(figure, landing)
            battle.emit(Moved(mob, {figure: (start, landing)}, "jump"))
    if tripwires.spring():
        moves = {figure: move_of(battle, figure, battle.get(mob, Intent)) for figure in battle.members(mob)}
        advance(battle, mob, route_to(battle, mob, plan.goal), moves, "hunt")


def _victims(battle: Battle, mob: int, cell: Cell) -> list[int]:
    return in_sights(battle, cell, battle.value(mob, "casts"), battle.survivors())


def stalk_and_cast(battle: Battle, mob: int) -> bool:
    """Moves as far from the squad as still lets it cast, and casts. False if no move would let it."""
    figure = battle.members(mob)[0]
    start, inches = battle.cell(figure), move_of(battle, figure, battle.get(mob, Intent))
    squad = [battle.cell(survivor) for survivor in battle.survivors()]
    reach = route_to(battle, mob, start).walk.reach([start], inches, in_the_way(battle, True))
    free = [cell for cell in reach.cost if cell == start or cell not in battle.occupant]
    free.sort(key=lambda cell: (-gap(squad, cell), reach.cost[cell], cell))
    perch = next((cell for cell in free if _victims(battle, mob, cell)), None)
    if perch is None:
        return False
    advance(battle, mob, route_to(battle, mob, perch), {figure: inches}, "hunt")
    if battle.status(figure) == "standing" and (victims := _victims(battle, mob, battle.cell(figure))):
        _cast(battle, figure, victims)
    return True


def _cast(battle: Battle, figure: int, victims: list[int]) -> None:
    width = battle.value(figure, "cast_width")

    def caught(centre: Cell) -> list[int]:
        return [who for who in battle.survivors() if under_blast(centre, battle.cell(who), width)]

    aim = max(map(battle.cell, victims), key=lambda cell: len(caught(cell)))
    dx, dy = drift(battle, figure, battle.dice)
    at = aim[0] + dx, aim[1] + dy
    battle.emit(PowerUsed(figure, "darkness", at, width / 2))
    battle.show_roll(figure, "Scatter", f'{distance(aim, at):.0f}" astray' if at != aim else "on target", quiet=True)
    for survivor in caught(at):
        test_nerve(battle, survivor, int(battle.value(figure, "cast_nerve")))
