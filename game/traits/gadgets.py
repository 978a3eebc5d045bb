"""Things thrown, fired and left on the ground: bait, bombs, fuel tanks, traps and decoys."""

from collections.abc import Callable

from game.board.board import Cell
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Decoy, Trap, Turn
from game.model.events import Marker, MarkerPlaced, Remark
from game.model.orders import Refused, Use
from game.systems.actions.aiming import (
    aim_weapon,
    blast_area,
    cells_within,
    mark_of,
    mobs_within,
    own_note,
    weapon_of,
    weapon_offers,
    weapon_status,
)
from game.systems.actions.attacking import may_fire, plan_volley
from game.systems.actions.interactions import at_hand, offering
from game.systems.actions.plan import Plan, mob_named
from game.systems.alerting import make_noise
from game.systems.decoys import sound
from game.systems.volleys import Volley

_LONGEST_SCATTER = 6
_NO_ROOM = tr("That takes a free cell within reach.")


def _strength(battle: Battle, survivor: int) -> int:
    return battle.ruleset.stats(battle, survivor).get("s", 0)


def _bait_range(battle: Battle, survivor: int, what: str) -> float:
    thrown = battle.get(survivor, Turn).rolled.get(what, 0)
    return thrown + battle.trait_value(survivor, "bait_strength") * _strength(battle, survivor)


def _plan_bait(battle: Battle, survivor: int, order: Use) -> Plan:
    cell = mark_of(battle, survivor, order, _bait_range(battle, survivor, order.what))
    radius = battle.trait_value(survivor, "bait")

    def perform() -> None:
        battle.emit(
            Remark(tr("{who} throws something ({skill}).", skill=battle.content.traits[order.what].name), survivor)
        )
        make_noise(battle, cell, radius)

    return Plan(perform, noise=cell, carries=radius, says=tr("to make a noise"))


def _tank_range(battle: Battle, survivor: int, what: str) -> float:
    return battle.get(survivor, Turn).rolled.get(what, 0) * _strength(battle, survivor)


def _tank_beside(battle: Battle, survivor: int) -> int | None:
    near = battle.ground.adjacent(battle.cell(survivor))
    return next((tank for tank in battle.tanks if battle.cell(tank) in near), None)


def _plan_hurl(battle: Battle, survivor: int, order: Use) -> Plan:
    tank, weapon = _tank_beside(battle, survivor), battle.ruleset.fuel_tank
    if tank is None:
        raise Refused(tr("No fuel tank is adjacent."))
    may_fire(battle, survivor, weapon)
    at = mark_of(battle, survivor, order, _tank_range(battle, survivor, order.what))
    volley = Volley(survivor, battle.cell(survivor), weapon, (), at=at, hurled=tank, notes=own_note(battle, order.what))
    plan = plan_volley(battle, volley, mob_named(battle, order.target) if order.target else None)
    return plan._replace(noise=at, carries=battle.numbers.senses.noise + _LONGEST_SCATTER)


def _free_ground(battle: Battle, survivor: int) -> list[Cell]:
    here = battle.cell(survivor)
    laid = {battle.get(n, Trap).cell for n in battle.world.having(Trap)}
    laid |= {battle.get(n, Decoy).cell for n in battle.world.having(Decoy)}
    free = [cell for cell in battle.ground.adjacent(here) if cell not in battle.occupant]
    return [cell for cell in (*free, here) if cell not in laid]


def _lay(battle: Battle, survivor: int, what: str, kind: Marker, thing: Trap | Decoy) -> None:
    name = battle.content.traits[what].name
    text = (
        tr("{who} sets a trap ({item}).", item=name)
        if kind == "trap"
        else tr("{who} sets a decoy ({item}).", item=name)
    )
    battle.emit(Remark(text, survivor))
    battle.emit(MarkerPlaced(battle.world.create(thing), kind, thing.cell))


def _plan_trap(battle: Battle, survivor: int, order: Use) -> Plan:
    def plan(battle: Battle, survivor: int, cell: Cell) -> Plan:
        trap = Trap(cell, weapon_of(battle, survivor, order.what), survivor)
        return Plan(lambda: _lay(battle, survivor, order.what, "trap", trap), says=tr("to set a trap"), trap=trap)

    return at_hand(_free_ground, plan, _NO_ROOM).plan(battle, survivor, order)


def _plan_decoy(battle: Battle, survivor: int, order: Use) -> Plan:
    def plan(battle: Battle, survivor: int, cell: Cell) -> Plan:
        last_round = battle.flow.round + int(battle.trait_value(survivor, "decoy_rounds")) - 1
        decoy = Decoy(cell, battle.trait_value(survivor, "decoy"), last_round)

        def perform() -> None:
            _lay(battle, survivor, order.what, "decoy", decoy)
            sound(battle, decoy)

        actions = battle.numbers.combat.actions
        return Plan(perform, actions, noise=cell, carries=decoy.radius, says=tr("to set the decoy"), decoy=decoy)

    return at_hand(_free_ground, plan, _NO_ROOM).plan(battle, survivor, order)


def _thrown(
    plan: Callable[[Battle, int, Use], Plan], reach: Callable[[Battle, int, str], float]
) -> Ability[Battle, Plan]:
    def status(battle: Battle, survivor: int, what: str) -> str:
        return tr("This turn's dice throw it up to {inches}\".", inches=f"{reach(battle, survivor, what):g}")

    return Ability(
        plan,
        lambda battle, who, what: mobs_within(battle, who, what, reach(battle, who, what)),
        area=lambda battle, who, what: cells_within(battle, who, reach(battle, who, what)),
        status=status,
    )


ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "throw_bait": _thrown(_plan_bait, _bait_range),
    "hurl_tank": _thrown(_plan_hurl, _tank_range),
    "fire_weapon": Ability(
        lambda battle, survivor, order: plan_volley(battle, *aim_weapon(battle, survivor, order)),
        weapon_offers,
        tr("Nothing is in sight and range."),
        blast_area,
        weapon_status,
    ),
    "set_trap": Ability(_plan_trap, offering(_free_ground), _NO_ROOM, status=weapon_status),
    "set_decoy": Ability(_plan_decoy, offering(_free_ground), _NO_ROOM),
}
