"""The skills and items that need this ruleset's own dice: called shots, rage, psychic powers and the sentry."""

from fractions import Fraction

from msgspec.structs import replace

from game.board.board import Cell
from game.dice.dice import Dice, pool
from game.dice.explore import chance_of, explore
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.engine.exchange import Aim, Blow, Exchange, Wave
from game.engine.ruleset import Facts
from game.engine.strike import Certain
from game.errors import unknown
from game.language import tr, trc
from game.model.components import Turn
from game.model.events import Enlisted, Remark
from game.model.orders import Charge, Refused, Shoot, Use
from game.rulesets.storm.attack_modifiers import stat
from game.rulesets.storm.characters import StormCharacters
from game.systems.actions.aiming import aim_weapon, mobs_within, own_note, weapon_offers, weapon_status
from game.systems.actions.attacking import aim_at, count_volley, plan_volley, weapon_for
from game.systems.actions.fighting import charge_of, plan_charge
from game.systems.actions.interactions import at_hand
from game.systems.actions.plan import Attack, Plan, mob_named
from game.systems.adjacency import foes_beside, forbidding, gap
from game.systems.alerting import update_noticing
from game.systems.damage import build_exchange, resolve_exchange
from game.systems.entity_factory import enlist, unused_name
from game.systems.melee import Fighter
from game.systems.noticing import Exposure
from game.systems.story.objectives import is_defence
from game.systems.targeting import targets_for
from game.systems.volleys import Volley, fire, gunfire_heard, guns_of, lay_volley, ready_weapon, reveal_shooter

HEAD = "head"
_CHANNELLED = {
    (True, False): trc("a psychic power", "fires"),
    (True, True): tr("fires, and tears at their mind"),
    (False, False): tr("fizzles"),
    (False, True): tr("fizzles, and tears at their mind"),
}


def _characters_of(battle: Battle) -> StormCharacters:
    assert isinstance(battle.ruleset.characters, StormCharacters)
    return battle.ruleset.characters


def leadership(battle: Battle, survivor: int) -> tuple[int, int]:
    """Return the best Nerve that the survivor may use, and whose it is."""
    here = battle.cell(survivor)
    leaders = [
        who
        for who in battle.standing_allies()
        if battle.trait_value(who, "inspires") and battle.ground.sees(here, battle.cell(who))
    ]
    best = max([survivor, *leaders], key=lambda who: stat(battle, who, "ld"))
    return stat(battle, best, "ld"), best


def _plan_called_shot(battle: Battle, survivor: int, order: Use) -> Plan:
    limbs, how = _characters_of(battle).data.limbs, order.how or HEAD
    if how not in limbs:
        raise Refused(unknown("limb", how, limbs))
    weapon = weapon_for(battle, survivor)
    if weapon.shape != "shot":
        weapon = weapon_for(battle, survivor, "sidearm")
    if order.target is None:
        raise Refused(tr("Choose a mob."))
    volley, mob = aim_at(battle, survivor, weapon, Shoot(order.target, order.to, pick=order.to is not None))
    volley = volley._replace(how=how, notes=volley.notes + own_note(battle, order.what))
    if not limbs[how].leaves:
        return plan_volley(battle, volley, mob)
    shot = lay_volley(battle, volley).waves[0].blows[0].aims[0].strike
    chance = chance_of(lambda dice: shot.roll(dice).stage == "maimed")
    says = tr("to cripple the {limb}", limb=battle.ruleset.wording.labels.get(how, how))
    return plan_volley(battle, volley, mob)._replace(chance=chance, says=says)


def _limb_offers(battle: Battle, survivor: int, what: str) -> list[Use]:
    offers = mobs_within(battle, survivor, what, max((gun.range for gun in guns_of(battle, survivor)), default=0))
    mobs = [(offer, mob_named(battle, offer.target or "")) for offer in offers]
    # A boss that is not alone is hit last, unless it is picked off.
    offers += [
        replace(offer, to=battle.cell(boss))
        for offer, mob in mobs
        for boss in battle.bosses(mob)
        if len(battle.members(mob)) > 1
    ]
    return [replace(offer, how=limb) for offer in offers for limb in _characters_of(battle).data.limbs]


def draw_first(battle: Battle, survivor: int, facts: Facts) -> bool:
    gun = next((gun for gun in guns_of(battle, survivor) if gun.shape == "shot"), None)
    chargers = [figure for figure in facts["chargers"] if battle.status(figure) == "standing"]
    drawn = battle.tally(survivor, facts["trait"]) == battle.flow.round
    able = battle.status(survivor) == "standing" and not forbidding(battle, survivor, "shoot")
    if gun and chargers and able and not drawn:
        battle.set_tally(survivor, facts["trait"], battle.flow.round)
        volley = Volley(survivor, battle.cell(survivor), replace(gun, shots=1), chargers, how=HEAD)
        fire(battle, volley._replace(notes=own_note(battle, facts["trait"])))
    return False


def _plan_rage(battle: Battle, survivor: int, order: Use) -> Plan:
    def enrage(fighters: list[Fighter]) -> list[Fighter]:
        dice, notes = int(battle.trait_value(survivor, "rage_dice")), own_note(battle, order.what)
        return [
            fighters[0]._replace(extra_dice=dice, notes=notes),
            *(foe._replace(deadly=True) for foe in fighters[1:]),
        ]

    return plan_charge(battle, survivor, Charge(order.target or "", order.to), enrage)


def _plan_psychic(battle: Battle, survivor: int, order: Use) -> Plan:
    volley, mob = aim_weapon(battle, survivor, order)
    nerve, _ = leadership(battle, survivor)
    backlash = Wave("melee", survivor, (Blow(survivor, (Aim(survivor, Certain()),)),))

    def channel(dice: Dice) -> tuple[bool, bool]:
        """Roll whether the power fires, and whether it costs a wound."""
        faces = pool(dice, "nerve", 2)
        return sum(faces) <= nerve, faces in ([1, 1], [6, 6])

    def laid(fires: bool, hurts: bool) -> Exchange:
        waves = list(lay_volley(battle, volley).waves) if fires else []
        return build_exchange(battle, [*waves, backlash] if hurts else waves)

    def perform() -> None:
        count_volley(battle, volley)
        fires, hurts = battle.resolve(channel)
        battle.show_roll(
            survivor, battle.content.traits[order.what].name, _CHANNELLED[fires, hurts], fires and not hurts
        )
        if fires:
            fire(battle, volley)
        else:
            reveal_shooter(battle, volley)
            gunfire_heard(battle, volley)
        if hurts and battle.status(survivor) == "standing":
            resolve_exchange(battle, build_exchange(battle, [backlash]))

    chances = explore(channel)
    outcomes = sorted(chances, key=lambda result: (not result[0], result[1]))
    attack = Attack(mob, lambda: [(chances[result], laid(*result)) for result in outcomes], volley)
    passes = sum((chance for (fires, _), chance in chances.items() if fires), Fraction(0))
    return plan_volley(battle, volley, mob)._replace(
        perform=perform, attack=attack, chance=passes, says=tr("to pass the nerve test")
    )


def _sentry_cells(battle: Battle, survivor: int) -> list[Cell]:
    if battle.objectives and not is_defence(battle):
        return []
    return [cell for cell in battle.ground.adjacent(battle.cell(survivor)) if cell not in battle.occupant]


def _set_up(battle: Battle, survivor: int, cell: Cell) -> Plan:
    def perform() -> None:
        character = _characters_of(battle).sentry()
        sentry = enlist(
            battle, unused_name(battle, _characters_of(battle).data.sentry.name), character, cell, by="rules"
        )
        battle.emit(Enlisted(sentry, cell))
        battle.emit(Remark(tr("{who} sets up the sentry turret."), survivor))
        update_noticing(battle, sentry)

    return Plan(perform, exposure=Exposure(survivor, (cell,), stand_in=True), says=tr("to set it up"))


def fire_at_nearest(battle: Battle, sentry: int, facts: Facts) -> bool:
    """Fire at the nearest mob in sight, but never into a comrade's melee."""
    here, weapon = battle.cell(sentry), ready_weapon(battle, sentry)
    if weapon is None:
        return True
    for mob in sorted(battle.mobs(), key=lambda mob: gap(battle.cells(mob), here)):
        clear = [figure for figure in battle.members(mob) if set(foes_beside(battle, figure)) <= {sentry}]
        if targets := targets_for(battle, here, weapon, battle.get(sentry, Turn).sight, clear):
            fire(battle, Volley(sentry, here, weapon, targets))
            break
    return True


HOOKS = {hook.__name__: hook for hook in (draw_first, fire_at_nearest)}
ABILITIES: dict[str, Ability[Battle, Plan]] = {
    "call_shot": Ability(_plan_called_shot, _limb_offers, tr("Nothing is in sight and range.")),
    "rage": Ability(
        _plan_rage,
        lambda battle, survivor, what: mobs_within(battle, survivor, what, charge_of(battle, survivor) + 2),
        tr("No mob is within a charge."),
    ),
    "channel": Ability(_plan_psychic, weapon_offers, tr("Nothing is in sight and range."), status=weapon_status),
    "set_up_sentry": at_hand(_sentry_cells, _set_up, tr("It takes a free adjacent cell, in a mission to hold out.")),
}
