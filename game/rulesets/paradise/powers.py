"""The abilities of the four classifications. `queries.py` charges Action Tokens for them."""

import math
from dataclasses import replace

from game.board.board import Cell, distance
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.engine.ruleset import Facts
from game.engine.strike import OddsNote
from game.language import tr, trc, trn
from game.model.components import Health, Mob, Sheet
from game.model.orders import Charge, Fight, Refused, Use
from game.rulesets.paradise.queries import is_tactical, price_of
from game.rulesets.paradise.schema import Power, data_of
from game.systems.actions.aiming import aim_weapon, cells_within, mark_of, mobs_within, weapon_offers
from game.systems.actions.attacking import plan_volley
from game.systems.actions.fighting import charge_of, plan_charge, plan_fight
from game.systems.actions.interactions import at_hand
from game.systems.actions.plan import Plan
from game.systems.adjacency import beside, foes_beside, gap
from game.systems.alerting import make_noise
from game.systems.damage import heal
from game.systems.melee import Fighter
from game.systems.noticing import Exposure, dozing

_DIAGONAL = 1.5


def _power(battle: Battle, what: str) -> Power:
    return data_of(battle.content).powers[what]


def _missing(battle: Battle, survivor: int) -> int:
    return battle.get(survivor, Sheet).wounds - battle.get(survivor, Health).wounds


def make_a_scene(battle: Battle, survivor: int, facts: Facts) -> bool:
    battle.gain(survivor, "violent")
    return False


def _plan_maul(battle: Battle, survivor: int, order: Use) -> Plan:
    power = _power(battle, order.what)
    if order.target is None:
        raise Refused(tr("Choose a mob."))

    def adjust(fighters: list[Fighter]) -> list[Fighter]:
        foes = list(fighters[0].foes)
        if power.boss_first:
            foes.sort(key=lambda foe: not battle.trait_value(foe, "boss"))
        blows = min(power.blows, len(foes)) if power.one_each else power.blows
        return [fighters[0]._replace(foes=foes, how=order.what, extra=blows - 1), *fighters[1:]]

    if foes_beside(battle, survivor):
        plan = plan_fight(battle, survivor, Fight(order.target), adjust)
    else:
        plan = plan_charge(battle, survivor, Charge(order.target, order.to), adjust)
    if not power.heals:
        return plan

    def feed() -> None:
        dealt = battle.tally(survivor, "dealt")
        plan.perform()
        if battle.tally(survivor, "dealt") > dealt and _missing(battle, survivor):
            heal(battle, survivor, power.heals)

    return plan._replace(perform=feed, worth=0.7 * min(power.heals, _missing(battle, survivor)))


def _maul_offers(battle: Battle, survivor: int, what: str) -> list[Use]:
    return mobs_within(battle, survivor, what, charge_of(battle, survivor) + _DIAGONAL)


def _torn(battle: Battle, mender: int) -> list[Cell]:
    near = [who for who in (*beside(battle, battle.cell(mender)), mender) if who in battle.humans()]
    hurt = sorted((who for who in near if _missing(battle, who)), key=lambda who: battle.get(who, Health).wounds)
    return list(map(battle.cell, hurt))


def _plan_stitch(battle: Battle, mender: int, order: Use) -> Plan:
    def plan(battle: Battle, mender: int, cell: Cell) -> Plan:
        patient = battle.occupant[cell]
        flesh, left = min(_power(battle, order.what).heals, _missing(battle, patient)), battle.get(patient, Health)
        worth = 5.0 if left.status == "fallen" else flesh * (1.0 if left.wounds <= 2 else 0.3)
        says = tr("to restore {flesh} Flesh", flesh=flesh)
        return Plan(lambda: heal(battle, patient, flesh), exposure=Exposure(patient, (cell,)), says=says, worth=worth)

    return at_hand(_torn, plan, _NOBODY_HURT).plan(battle, mender, order)


def _ungrafted(battle: Battle, mender: int, what: str) -> list[Cell]:
    here, inches, graft = battle.cell(mender), _power(battle, what).within, battle.content.traits[what].gives[0]
    bare = [who for who in battle.humans("standing") if graft not in battle.traits(who)]
    cells = map(battle.cell, sorted(bare, key=lambda who: battle.get(who, Health).wounds))
    return [cell for cell in cells if distance(here, cell) <= inches and battle.ground.sees(here, cell)]


def _plan_graft(battle: Battle, mender: int, order: Use) -> Plan:
    def plan(battle: Battle, mender: int, cell: Cell) -> Plan:
        patient, graft = battle.occupant[cell], battle.content.traits[order.what].gives[0]
        worth = 0.7 if foes_beside(battle, patient) else 0.25
        return Plan(lambda: battle.gain(patient, graft), says=tr("to graft them"), worth=worth)

    return at_hand(lambda battle, who: _ungrafted(battle, who, order.what), plan, _NOBODY_BARE).plan(
        battle, mender, order
    )


def _plan_cry(battle: Battle, lurker: int, order: Use) -> Plan:
    power, here = _power(battle, order.what), battle.cell(lurker)
    cell = mark_of(battle, lurker, order, power.within)
    idlers = [mob for mob in battle.mobs() if battle.get(mob, Mob).state == "wandering" and not dozing(battle, mob)]
    cells = [battle.cells(mob) for mob in idlers if gap(battle.cells(mob), cell) <= power.heard]
    drawn_off = sum(math.copysign(0.3, distance(here, cell) - gap(mob, here) - 3) for mob in cells)
    return Plan(
        lambda: make_noise(battle, cell, power.heard),
        noise=cell,
        carries=power.heard,
        says=tr("to make a noise"),
        worth=max(0.0, drawn_off),
    )


def _cry_area(battle: Battle, lurker: int, what: str) -> list[Cell]:
    return cells_within(battle, lurker, _power(battle, what).within)


def _cry_offers(battle: Battle, lurker: int, what: str) -> list[Use]:
    """Offer, for each mob that would go to look, the spot that draws it furthest from the Lurker."""
    power, here = _power(battle, what), battle.cell(lurker)
    calm = [battle.cells(mob) for mob in battle.mobs() if battle.get(mob, Mob).state != "hunting"]
    spots = []
    for cells in (cells for cells in calm if gap(cells, here) < power.within):
        span = distance(here, cells[0])
        share = min(power.within - 1, span + power.heard - 1) / span
        x, y = (round(start + (end - start) * share) for start, end in zip(here, cells[0], strict=True))
        spots += [(x, y)] * battle.ground.can_stand((x, y))
    return [Use(what, spot) for spot in spots]


def _priced(ability: Ability[Battle, Plan]) -> Ability[Battle, Plan]:
    """Add the ability's cost to its tooltip and its preview."""

    def plan(battle: Battle, survivor: int, order: Use) -> Plan:
        price, made = price_of(battle, order.what), ability.plan(battle, survivor, order)
        cost = OddsNote(tr("Action Tokens"), str(price) if price else trc("cost", "free"), -1 if price else 1)
        return made._replace(notes=(cost, *made.notes))

    def status(battle: Battle, survivor: int, what: str) -> str:
        cost = _power(battle, what).cost
        if is_tactical(battle):
            return trn("It costs {n} Action Token.", "It costs {n} Action Tokens.", cost)
        return trn(
            "It is free now, and costs {n} Action Token while a mob hunts.",
            "It is free now, and costs {n} Action Tokens while a mob hunts.",
            cost,
        )

    return replace(ability, plan=plan, status=status)


_NOBODY_HURT = tr("Nobody within reach is hurt.")
_NOBODY_BARE = tr("Everyone in sight and reach has a graft already.")
_UNPRICED: dict[str, Ability[Battle, Plan]] = {
    "maul": Ability(_plan_maul, _maul_offers, tr("No mob is within a charge.")),
    "bowl": Ability(
        lambda battle, brute, order: plan_volley(battle, *aim_weapon(battle, brute, order)),
        weapon_offers,
        tr("Nothing is in sight and range."),
    ),
    "stitch": Ability(_plan_stitch, lambda battle, who, what: [Use(what, c) for c in _torn(battle, who)], _NOBODY_HURT),
    "graft": Ability(
        _plan_graft, lambda battle, who, what: [Use(what, c) for c in _ungrafted(battle, who, what)], _NOBODY_BARE
    ),
    "cry": Ability(_plan_cry, _cry_offers, area=_cry_area),
}
ABILITIES = {name: _priced(ability) for name, ability in _UNPRICED.items()}
