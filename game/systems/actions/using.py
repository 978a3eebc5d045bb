"""Use: doors, gates, pick-ups and the fallen."""

from collections.abc import Callable

from game.board.board import Cell, Terrain
from game.engine.battle import Battle
from game.errors import unknown
from game.model.components import Barrier, Health, Pickup, Sheet, Traits
from game.model.events import MarkerPlaced, Remark
from game.model.orders import Refused, Use
from game.systems.actions.plan import Plan, need_actions
from game.systems.actions.stances import Test
from game.systems.barriers import barrier_at, work_barrier
from game.systems.contact import beside
from game.systems.noticing import Exposure
from game.systems.senses import look, make_noise

MED_KIT = "med_kit"


def _barriers_beside(battle: Battle, survivor: int, terrain: Terrain) -> list[Cell]:
    board, here = battle.board, battle.cell(survivor)
    near = battle.ground.around(here)
    return [cell for cell in near if board.letter(cell) == terrain and board.floor(cell) == board.floor(here)]


def _open_doors(battle: Battle, survivor: int) -> list[Cell]:
    doors = [cell for cell in _barriers_beside(battle, survivor, Terrain.DOOR) if cell in battle.ground.opened]
    whole = [cell for cell in doors if not battle.get(barrier_at(battle, cell), Barrier).broken]
    return [cell for cell in whole if cell not in battle.occupant]


def _shut_gates(battle: Battle, survivor: int) -> list[Cell]:
    return list(filter(battle.ground.is_shut, _barriers_beside(battle, survivor, Terrain.GATE)))


def _bleeding(battle: Battle, survivor: int) -> list[Cell]:
    near = [who for who in beside(battle, battle.cell(survivor)) if who in battle.squad()]
    return [battle.cell(who) for who in near if battle.get(who, Health).dies is not None]


def revives_left(battle: Battle, survivor: int) -> int:
    return int(battle.value(survivor, "revives")) - battle.tally(survivor, "revives")


def _hurt(battle: Battle, survivor: int) -> list[Cell]:
    near = [who for who in (*beside(battle, battle.cell(survivor)), survivor) if who in battle.squad()]
    hurt = [who for who in near if battle.get(who, Health).wounds < battle.get(who, Sheet).wounds]
    hurt.sort(key=lambda who: battle.get(who, Health).wounds)
    return [battle.cell(who) for who in hurt] if revives_left(battle, survivor) > 0 else []


def _pickups(battle: Battle, survivor: int) -> list[Cell]:
    here = battle.cell(survivor)
    within = [here, *battle.ground.adjacent(here)]
    return [cell for entity in battle.world.having(Pickup) if (cell := battle.get(entity, Pickup).cell) in within]


def _take(battle: Battle, survivor: int, cell: Cell) -> Plan:
    marker = next(entity for entity in battle.world.having(Pickup) if battle.get(entity, Pickup).cell == cell)
    kind = battle.get(marker, Pickup).kind
    actions = battle.numbers.combat.actions if kind == "salvage" else 1
    need_actions(battle, survivor, actions)

    def perform() -> None:
        battle.world.drop(marker, Pickup)
        battle.emit(MarkerPlaced(marker, kind, None))
        battle.emit(Remark(f"{{who}} takes the {'salvage' if kind == 'salvage' else 'med-kit'}.", survivor))
        if kind == "medkit" and MED_KIT in battle.get(survivor, Traits).ids:
            battle.tally(survivor, "revives", -1)
        elif kind == "medkit":
            battle.gain(survivor, MED_KIT)

    return Plan(perform, actions)


def _shut(battle: Battle, survivor: int, cell: Cell) -> Plan:
    def perform() -> None:
        work_barrier(battle, survivor, cell, "shuts")
        look(battle)

    return Plan(perform)


def _force(battle: Battle, survivor: int, cell: Cell) -> Plan:
    test = Test(battle, survivor, "force")

    def perform() -> None:
        quiet = test.roll()
        battle.show_roll(survivor, "Force the gate", "opens quietly" if quiet else "opens with a crash", quiet)
        work_barrier(battle, survivor, cell, "forces")
        if not quiet:
            make_noise(battle, cell, battle.numbers.senses.noise)

    return Plan(perform, chance=test.chance, noise=cell)


def _stabilise(battle: Battle, survivor: int, cell: Cell) -> Plan:
    test, patient = Test(battle, survivor, "stabilise"), battle.occupant[cell]

    def perform() -> None:
        passed = test.roll()
        verdict = f"{battle.name(patient)} {'is stable' if passed else 'still bleeds'}"
        battle.show_roll(survivor, "Stabilise", verdict, passed)
        if passed:
            battle.set_health(patient, Health(0, "fallen"))

    return Plan(perform, chance=test.chance)


def _revive(battle: Battle, survivor: int, cell: Cell) -> Plan:
    patient = battle.occupant[cell]

    def perform() -> None:
        battle.tally(survivor, "revives", 1)
        battle.emit(Remark("{who} uses the medical kit.", survivor))
        battle.set_health(patient, Health(battle.get(patient, Health).wounds + 1))
        look(battle, patient)

    return Plan(perform, exposure=Exposure(patient, (cell,)))


# What each use can be applied to, how, and why not when there is nothing.
_USES: dict[str, tuple[Callable[[Battle, int], list[Cell]], Callable[[Battle, int, Cell], Plan], str]] = {
    "revive": (_hurt, _revive, "That takes a medical kit with a use left, and a hurt survivor within reach."),
    "stabilise": (_bleeding, _stabilise, "Nobody adjacent is bleeding."),
    "take": (_pickups, _take, "There is nothing to take within reach."),
    "force": (_shut_gates, _force, "No shut gate is adjacent."),
    "shut": (_open_doors, _shut, "No open, unbroken door with a clear doorway is adjacent."),
}


def uses_at_hand(battle: Battle, survivor: int) -> list[Use]:
    return [Use(what, cell) for what, (cells, _, _) in _USES.items() for cell in cells(battle, survivor)]


def plan_use(battle: Battle, survivor: int, order: Use) -> Plan:
    if order.what not in _USES:
        raise Refused(unknown("thing to use", order.what, _USES))
    need_actions(battle, survivor)
    find, plan, nothing = _USES[order.what]
    cells = [cell for cell in find(battle, survivor) if order.to in (None, cell)]
    if order.target is not None:
        cells = [
            cell for cell in cells if cell in battle.occupant and battle.name(battle.occupant[cell]) == order.target
        ]
    if not cells:
        raise Refused(nothing)
    return plan(battle, survivor, cells[0])
