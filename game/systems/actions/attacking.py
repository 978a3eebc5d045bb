"""Shoot, Overwatch, Charge and Fight."""

from fractions import Fraction
from typing import Literal

from game.board.board import Cell, distance
from game.board.paths import ROUGH, Path
from game.board.rays import between
from game.dice.explore import explore
from game.engine.battle import Battle
from game.engine.exchange import Exchange
from game.engine.strike import Modifier
from game.model.components import Mob, Sheet, Turn, Weapon
from game.model.orders import Charge, Fight, Overwatch, Refused, Shoot
from game.systems.actions.moving import may_move, reach_of, walk
from game.systems.actions.plan import Attack, Plan, mob_named, need_actions
from game.systems.contact import foes_beside, gait_of, tanks
from game.systems.melee import calling_radius, clash, fight, melee_outcomes, survivor_melee
from game.systems.noticing import Exposure
from game.systems.senses import look
from game.systems.turns import finish
from game.systems.volleys import (
    Volley,
    aim_bonuses,
    aimed,
    drift,
    fire,
    in_sights,
    lay_volley,
    ready_weapon,
    targets_for,
    visibility,
)

WATCHING = "watching"


def _is_heavy(battle: Battle, survivor: int, weapon: Weapon) -> bool:
    return bool(battle.value(survivor, "heavy", battle.content.value(weapon.traits, "heavy")))


def weapon_for(
    battle: Battle, survivor: int, choice: Literal["main", "sidearm"] | None = None, cell: Cell | None = None
) -> Weapon:
    """The weapon that would fire now, or after a move to `cell`."""
    turn, sheet = need_actions(battle, survivor), battle.get(survivor, Sheet)
    ready = ready_weapon(battle, survivor, cell)
    weapon = sheet.sidearm if choice == "sidearm" else ready
    if weapon is None or (choice == "main" and ready != sheet.main):
        raise Refused("Adjacent to a foe, only a pistol fires.")
    if _is_heavy(battle, survivor, weapon) and (turn.moved or cell):
        raise Refused(f"The {weapon.name.lower()} is Heavy: it cannot fire in an activation with any movement.")
    if weapon.shape == "template" and turn.laid_template:
        raise Refused(f"The {weapon.name.lower()} fires once an activation.")
    return weapon


def volley_at(battle: Battle, survivor: int, weapon: Weapon, targets: list[int], cell: Cell | None = None) -> Volley:
    turn, origin = battle.get(survivor, Turn), cell or battle.cell(survivor)
    visible = targets_for(battle, origin, weapon, turn.sight, targets)
    if not visible:
        seen = in_sights(battle, origin, float("inf"), targets)
        if not seen:
            raise Refused("Not in sight.")
        span = distance(origin, battle.cell(seen[0]))
        if span > weapon.range:
            raise Refused(f'Out of range: {span:.1f}" away, and the {weapon.name.lower()} reaches {weapon.range:g}".')
        why = "Too dark" if battle.flow.night else "Lost in shadow"
        raise Refused(
            f'{why}: {span:.1f}" away, and the sight roll shows it within {visibility(battle, turn.sight, seen[0]):g}".'
        )
    second = (Modifier("Second volley", -1),) if turn.volleys else ()
    return Volley(survivor, origin, weapon, visible, second + aim_bonuses(battle, survivor))


def outcomes(battle: Battle, volley: Volley) -> list[tuple[Fraction, Exchange]]:
    if volley.weapon.shape != "blast":
        return [(Fraction(1), lay_volley(battle, volley))]
    landings = explore(lambda dice: drift(battle, volley.shooter, dice))
    return [(chance, lay_volley(battle, volley, astray)) for astray, chance in sorted(landings.items())]


def plan_shoot(battle: Battle, survivor: int, order: Shoot) -> Plan:
    weapon, turn = weapon_for(battle, survivor, order.weapon), battle.get(survivor, Turn)
    mob = mob_named(battle, order.target) if order.target is not None else None
    targets = battle.members(mob) if mob else [tank for tank in tanks(battle) if battle.cell(tank) == order.to]
    if not targets:
        raise Refused("Name a mob, or the cell of a fuel tank.")
    volley = volley_at(battle, survivor, weapon, targets)
    if weapon.shape != "shot" and order.to:
        if order.to not in map(battle.cell, volley.targets):
            raise Refused("Aim at a figure in sight and range.")
        volley = volley._replace(at=order.to)
    volley = aimed(battle, volley)
    if order.pick:
        volley = volley._replace(picked=_boss_to_pick(battle, volley, order.to))

    def perform() -> None:
        planted = turn.planted or _is_heavy(battle, survivor, weapon)
        laid = turn.laid_template or weapon.shape == "template"
        battle.change(survivor, Turn, volleys=turn.volleys + 1, planted=planted, laid_template=laid)
        fire(battle, volley)

    attack = Attack(mob, lambda: outcomes(battle, volley), volley)
    return Plan(perform, exposure=Exposure(survivor, (volley.origin,), fires=True), attack=attack)


def _boss_to_pick(battle: Battle, volley: Volley, cell: Cell | None) -> int:
    bosses = [who for who in volley.targets if battle.value(who, "boss") and cell in (None, battle.cell(who))]
    if not bosses or volley.weapon.shape != "shot":
        raise Refused("Picking off takes a gun that fires shots, and a boss in sight and range.")
    boss, inches = bosses[0], battle.value(volley.shooter, "picks_from", battle.numbers.bosses.pick_within)
    if distance(volley.origin, battle.cell(boss)) > inches:
        raise Refused(f'This survivor can pick off a boss only within {inches:g}".')
    mates = battle.cells(battle.mob_of(boss) or 0)
    if any(step in mates for step in between(volley.origin, battle.cell(boss))):
        raise Refused("One of its mob stands in the way of the boss.")
    return boss


def plan_overwatch(battle: Battle, survivor: int, order: Overwatch) -> Plan:
    weapon_for(battle, survivor)

    def perform() -> None:
        battle.gain(survivor, WATCHING)
        finish(battle, survivor)

    return Plan(perform)


def may_fight(battle: Battle, survivor: int) -> None:
    if need_actions(battle, survivor).fought:
        raise Refused("One Charge or Fight an activation.")
    if not foes_beside(battle, survivor):
        raise Refused("No foe is adjacent.")


def may_charge(battle: Battle, survivor: int) -> None:
    if may_move(battle, survivor).fought:
        raise Refused("One Charge or Fight an activation.")
    if foes_beside(battle, survivor):
        raise Refused("Already in contact: Fight instead.")


def plan_fight(battle: Battle, survivor: int, order: Fight) -> Plan:
    may_fight(battle, survivor)
    mob = mob_named(battle, order.target)
    if mob not in map(battle.mob_of, foes_beside(battle, survivor)):
        raise Refused("That mob is not adjacent.")
    return _plan_melee(battle, survivor, mob, (battle.cell(survivor),))


def plan_charge(battle: Battle, survivor: int, order: Charge) -> Plan:
    may_charge(battle, survivor)
    mob = mob_named(battle, order.target)
    inches = battle.value(survivor, "charge", battle.numbers.movement.charge)
    reach = reach_of(battle, survivor, inches)
    figures = set(battle.cells(mob))
    near = {cell for figure in figures for cell in battle.ground.around(figure)}
    ends = [
        cell
        for cell in near.intersection(reach.cost)
        if cell not in battle.occupant
        and order.to in (None, cell)
        and figures.intersection(battle.ground.after(reach.path(cell)).adjacent(cell))
    ]
    if not ends:
        raise Refused(f'There is no way into contact within {inches:g}".')
    best = min(ends, key=lambda cell: (_hindered(battle, survivor, reach.path(cell)), reach.cost[cell], cell))
    return _plan_melee(battle, survivor, mob, reach.path(best))


def _hindered(battle: Battle, survivor: int, path: Path) -> bool:
    return gait_of(battle, survivor).rough > 1 and any(battle.board.letter(cell) in ROUGH for cell in path[-2:])


def _plan_melee(battle: Battle, survivor: int, mob: int, path: Path) -> Plan:
    charges = len(path) > 1
    hindered = charges and _hindered(battle, survivor, path)
    fighters = survivor_melee(battle, survivor, mob, path[-1], charges, hindered, battle.ground.after(path))

    def perform() -> None:
        battle.change(survivor, Turn, fought=True)
        if charges:
            walk(battle, survivor, path, "charge")
            battle.change(mob, Mob, charged_by=tuple(sorted({*battle.get(mob, Mob).charged_by, survivor})))
            clash(battle, mob)
        battle.moment(survivor, "attacked")
        look(battle, survivor)
        fight(battle, fighters)

    attack = Attack(mob, lambda: melee_outcomes(battle, fighters, mob if charges else None))
    caller = next((boss for boss in battle.bosses(mob) if charges and battle.value(boss, "calls")), None)
    exposure = Exposure(survivor, path, attacks=True)
    if caller is None:
        return Plan(perform, exposure=exposure, attack=attack)
    carries = calling_radius(battle, caller, fighters[0].foes)
    return Plan(perform, exposure=exposure, attack=attack, noise=battle.cell(caller), carries=carries)
