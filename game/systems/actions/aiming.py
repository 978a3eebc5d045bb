"""Aims an ability, or the weapon that a trait names, at a mob or a cell."""

from game.board.board import Cell, distance
from game.engine.battle import Battle
from game.engine.strike import OddsNote
from game.language import tr
from game.model.components import Turn, Weapon
from game.model.orders import Refused, Shoot, Use
from game.systems.actions.attacking import ONLY_A_PISTOL, aim_at, may_fire
from game.systems.actions.plan import mob_named
from game.systems.adjacency import foes_beside, gap
from game.systems.targeting import NOT_IN_SIGHT, visibility
from game.systems.volleys import Volley, in_hand


def cells_within(battle: Battle, survivor: int, inches: float) -> list[Cell]:
    return battle.ground.footing_within(battle.cell(survivor), inches)


def mark_of(battle: Battle, survivor: int, order: Use, inches: float) -> Cell:
    """Return the cell that the order names, or the cell of the nearest figure in the mob that it names."""
    here = battle.cell(survivor)
    if order.to is None and order.target is None:
        raise Refused(tr("Name a cell or a mob."))
    cell = order.to or min(battle.cells(mob_named(battle, order.target or "")), key=lambda spot: distance(here, spot))
    if not battle.ground.can_stand(cell):
        raise Refused(tr("Nothing can land there."))
    if (span := distance(here, cell)) > inches:
        raise Refused(tr('Too far: {span}" away, and it reaches {reach}".', span=f"{span:.1f}", reach=f"{inches:g}"))
    return cell


def own_note(battle: Battle, what: str) -> tuple[OddsNote, ...]:
    trait = battle.content.traits[what]
    return (OddsNote(trait.name, trait.brief, 1, named=True),)


def mobs_within(battle: Battle, survivor: int, what: str, inches: float) -> list[Use]:
    spans = sorted((gap(battle.cells(mob), battle.cell(survivor)), mob) for mob in battle.mobs())
    return [Use(what, target=battle.handle(mob)) for span, mob in spans if span <= inches]


def weapon_of(battle: Battle, survivor: int, what: str) -> Weapon:
    return in_hand(battle, survivor, battle.ruleset.characters.weapon(battle.content.traits[what].weapon or ""))


def weapon_offers(battle: Battle, survivor: int, what: str) -> list[Use]:
    return mobs_within(battle, survivor, what, weapon_of(battle, survivor, what).range)


def blast_area(battle: Battle, survivor: int, what: str) -> list[Cell]:
    weapon, here = weapon_of(battle, survivor, what), battle.cell(survivor)
    inches = min(weapon.range, visibility(battle, battle.get(survivor, Turn).sight, survivor))
    near = cells_within(battle, survivor, inches) if weapon.shape == "blast" else []
    return [cell for cell in near if battle.ground.sees(here, cell)]


def aim_weapon(battle: Battle, survivor: int, order: Use) -> tuple[Volley, int | None]:
    """Aim the weapon of a skill or item, and return the volley and its mob. A blast may go to any cell in sight."""
    weapon = weapon_of(battle, survivor, order.what)
    if foes_beside(battle, survivor) and not battle.content.value(weapon.traits, "one_handed"):
        raise Refused(ONLY_A_PISTOL)
    may_fire(battle, survivor, weapon)
    mob = mob_named(battle, order.target) if order.target else None
    if weapon.shape == "blast" and order.to:
        if mark_of(battle, survivor, order, weapon.range) not in blast_area(battle, survivor, order.what):
            raise Refused(NOT_IN_SIGHT)
        volley = Volley(survivor, battle.cell(survivor), weapon, (), at=order.to)
    else:
        volley, mob = aim_at(battle, survivor, weapon, Shoot(order.target, order.to))
    return volley._replace(notes=volley.notes + own_note(battle, order.what)), mob


def weapon_status(battle: Battle, survivor: int, what: str) -> str:
    return f"{battle.ruleset.wording.describe_weapon(weapon_of(battle, survivor, what))}."
