"""Shoot and Overwatch."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal

from game.board.board import Cell, distance
from game.board.rays import between
from game.dice.explore import explore
from game.engine.battle import Battle
from game.engine.exchange import Exchange
from game.engine.phrases import in_sentence, tenths
from game.engine.strike import Modifier
from game.language import tr
from game.model.components import Sheet, Turn, Weapon
from game.model.orders import Overwatch, Refused, Shoot
from game.systems.actions.plan import Attack, Plan, mob_named, need_actions, need_freedom
from game.systems.alarm import cause_of_firing, earshot_of, points_for
from game.systems.noticing import Exposure
from game.systems.targeting import NOT_IN_SIGHT, in_sights, targets_for, visibility
from game.systems.turns import finish
from game.systems.volleys import (
    Volley,
    aim_bonuses,
    aimed,
    fire,
    in_hand,
    landing_of,
    lay_volley,
    ready_weapon,
    steadied,
)

WATCHING = "watching"
ONLY_A_PISTOL = tr("Adjacent to a foe, only a pistol fires.")


def _is_heavy(battle: Battle, survivor: int, weapon: Weapon) -> bool:
    return bool(battle.content.value(weapon.traits, "heavy")) and not battle.trait_value(survivor, "braced")


def may_fire(battle: Battle, survivor: int, weapon: Weapon, moving: bool = False) -> None:
    turn = battle.get(survivor, Turn)
    need_freedom(battle, survivor, "shoot")
    if _is_heavy(battle, survivor, weapon) and (turn.moved or moving):
        raise Refused(
            tr("The {gun} is Heavy: it cannot fire in a turn with any movement.", gun=in_sentence(weapon.name))
        )
    if weapon.shape == "template" and turn.laid_template:
        raise Refused(tr("The {gun} fires once a turn.", gun=in_sentence(weapon.name)))


def weapon_for(
    battle: Battle, survivor: int, choice: Literal["main", "sidearm"] | None = None, cell: Cell | None = None
) -> Weapon:
    """Return the weapon that would fire now, or after a move to `cell`."""
    need_actions(battle, survivor)
    sheet, ready = battle.get(survivor, Sheet), ready_weapon(battle, survivor, cell)
    if (sheet.sidearm if choice == "sidearm" else sheet.main or ready) is None:
        raise Refused(tr("This survivor has no such gun."))
    weapon = in_hand(battle, survivor, sheet.sidearm) if sheet.sidearm and choice == "sidearm" else ready
    if weapon is None or (choice == "main" and sheet.main and weapon.name != sheet.main.name):
        raise Refused(ONLY_A_PISTOL)
    may_fire(battle, survivor, weapon, cell is not None)
    return weapon


def volley_at(
    battle: Battle, survivor: int, weapon: Weapon, targets: list[int], cell: Cell | None = None, mobile: bool = False
) -> Volley:
    turn, origin = battle.get(survivor, Turn), cell or battle.cell(survivor)
    visible = targets_for(battle, origin, weapon, turn.sight, targets)
    if not visible:
        raise Refused(_why_no_target(battle, origin, weapon, turn.sight, targets))
    penalty = int(battle.trait_value(survivor, "second_aim", -1)) if turn.volleys else 0
    second = (Modifier(tr("Second volley"), penalty),) if penalty else ()
    volley = Volley(survivor, origin, weapon, visible, second + aim_bonuses(battle, survivor))
    volley = steadied(battle, volley, still=not (turn.moved or cell or mobile))
    if (turn.moved or cell) and battle.content.value(weapon.traits, "heavy"):
        volley = volley._replace(notes=volley.notes + battle.notes(survivor, "braced"))
    return volley


def _why_no_target(battle: Battle, origin: Cell, weapon: Weapon, sight: int | None, targets: list[int]) -> str:
    seen = in_sights(battle, origin, float("inf"), targets)
    if not seen:
        return NOT_IN_SIGHT
    inches = distance(origin, battle.cell(seen[0]))
    span = tenths(inches)
    if inches > weapon.range:
        gun, reach = in_sentence(weapon.name), f"{weapon.range:g}"
        return tr('Out of range: {span}" away, and the {gun} reaches {reach}".', span=span, gun=gun, reach=reach)
    reach = f"{visibility(battle, sight, seen[0]):g}"
    if battle.flow.night:
        return tr('Too dark: {span}" away, and the sight roll shows it within {reach}".', span=span, reach=reach)
    return tr('Lost in shadow: {span}" away, and the sight roll shows it within {reach}".', span=span, reach=reach)


def outcomes(battle: Battle, volley: Volley) -> list[tuple[Fraction, Exchange]]:
    """Return each way the volley may land, with its chance.

    Landings that catch the same figures count as one, and the one on target comes first.
    """
    if volley.weapon.shape != "blast":
        return [(Fraction(1), lay_volley(battle, volley))]
    landings = explore(lambda dice: landing_of(battle, volley, dice))
    alike: dict[object, tuple[Fraction, Exchange]] = {}
    for astray in sorted(landings, key=lambda offset: (distance(offset, (0, 0)), offset)):
        exchange = lay_volley(battle, volley, astray)
        chance, first = alike.get(blows := exchange.waves[0].blows, (Fraction(0), exchange))
        alike[blows] = chance + landings[astray], first
    return list(alike.values())


def aim_at(battle: Battle, survivor: int, weapon: Weapon, order: Shoot) -> tuple[Volley, int | None]:
    """Return the volley that an order asks for, and the mob that it names."""
    mob = mob_named(battle, order.target) if order.target is not None else None
    targets = battle.members(mob) if mob else [tank for tank in battle.tanks if battle.cell(tank) == order.to]
    if not targets:
        raise Refused(tr("Choose a mob, or the cell of a fuel tank."))
    volley = volley_at(battle, survivor, weapon, targets, mobile=order.mobile)
    if weapon.shape != "shot" and order.to:
        if order.to not in map(battle.cell, volley.targets):
            raise Refused(tr("Aim at a figure in sight and range."))
        volley = volley._replace(at=order.to)
    volley = aimed(battle, volley)
    return volley._replace(picked=_boss_to_pick(battle, volley, order.to)) if order.pick else volley, mob


def count_volley(battle: Battle, volley: Volley) -> None:
    turn, weapon = battle.get(volley.shooter, Turn), volley.weapon
    planted = turn.planted or volley.plants or _is_heavy(battle, volley.shooter, weapon)
    laid = turn.laid_template or weapon.shape == "template"
    battle.change(volley.shooter, Turn, volleys=turn.volleys + 1, planted=planted, laid_template=laid)


def plan_volley(battle: Battle, volley: Volley, mob: int | None) -> Plan:
    def perform() -> None:
        count_volley(battle, volley)
        fire(battle, volley)

    attack = Attack(mob, lambda: outcomes(battle, volley), volley, lambda: lay_volley(battle, volley))
    return gunfire_plan(battle, volley, perform)._replace(attack=attack)


def gunfire_plan(battle: Battle, volley: Volley, perform: Callable[[], None]) -> Plan:
    """Return a plan that is seen and heard as this volley is."""
    exposure, weapon = Exposure(volley.shooter, (volley.origin,), fires=True), volley.weapon
    alarm = points_for(battle, cause_of_firing(battle, weapon))
    return Plan(perform, exposure=exposure, alarm=alarm, heard=earshot_of(battle, weapon))


def plan_shoot(battle: Battle, survivor: int, order: Shoot) -> Plan:
    return plan_volley(battle, *aim_at(battle, survivor, weapon_for(battle, survivor, order.weapon), order))


def _boss_to_pick(battle: Battle, volley: Volley, cell: Cell | None) -> int:
    bosses = [who for who in volley.targets if battle.trait_value(who, "boss") and cell in (None, battle.cell(who))]
    if volley.weapon.shape != "shot":
        raise Refused(tr("Picking off takes a gun that fires shots."))
    if not bosses:
        raise Refused(tr("Picking off takes a boss in sight and range."))
    boss, inches = bosses[0], battle.trait_value(volley.shooter, "picks_from", battle.numbers.bosses.pick_within)
    if distance(volley.origin, battle.cell(boss)) > inches:
        raise Refused(tr('This survivor can pick off a boss only within {inches}".', inches=f"{inches:g}"))
    mates = battle.cells(battle.mob_of(boss) or 0)
    if any(step in mates for step in between(volley.origin, battle.cell(boss))):
        raise Refused(tr("One of its mob stands in the way of the boss."))
    return boss


def plan_overwatch(battle: Battle, survivor: int, order: Overwatch) -> Plan:
    weapon_for(battle, survivor)

    def perform() -> None:
        battle.gain(survivor, WATCHING)
        finish(battle, survivor)

    return Plan(perform)
