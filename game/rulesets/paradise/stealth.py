"""Hiding from the ferals, and sneaking by them."""

from game.engine.ability import Ability
from game.engine.battle import Battle
from game.engine.ruleset import Facts
from game.language import tr
from game.model.components import Mob
from game.model.events import Remark
from game.model.orders import Refused, Use
from game.rulesets.paradise.attempts import ObstacleAttempt, attempt, group_of
from game.rulesets.paradise.queries import target_of
from game.rulesets.paradise.schema import data_of
from game.systems.actions.plan import Plan
from game.systems.actions.stances import HIDDEN
from game.systems.adjacency import gap
from game.systems.alerting import update_noticing
from game.systems.noticing import dozing, is_sensed, noticeability_of, watcher_of

SNEAKING = "sneaking"
_LAST_ROUND = "sneaks until"
_SNEAK_WORTH = 0.15  # This is what a bot gains for each survivor who sneaks by.


def _wariest(battle: Battle, survivor: int) -> int | None:
    """Return the mob with the highest target number, among those near enough to matter."""
    here, inches = battle.cell(survivor), data_of(battle.content).body.wary
    spans = {mob: gap(battle.cells(mob), here) for mob in battle.mobs() if not dozing(battle, mob)}
    near = [mob for mob, span in spans.items() if span <= inches]
    return max(near, key=lambda mob: (target_of(battle, mob), -spans[mob]), default=None)


def hiding(battle: Battle, survivor: int) -> ObstacleAttempt | None:
    """Prepare an attempt to hide, or return None if no mob is near and so no roll is needed."""
    mob = _wariest(battle, survivor)
    place = f"hiding at {battle.flow.board} {battle.cell(survivor)}"
    return None if mob is None else attempt(battle, survivor, "sneak", target_of(battle, mob), place)


def share_hiding(battle: Battle, survivor: int, facts: Facts) -> bool:
    if not facts["passed"]:
        if tried := hiding(battle, survivor):
            tried.use_up(battle)
        return False
    watchers = [watcher_of(battle, mob) for mob in battle.mobs()]
    for ally in group_of(battle, survivor)[1:]:
        cell = battle.cell(ally)
        if battle.ground.conceals(cell) and not is_sensed(watchers, noticeability_of(battle, ally), cell):
            battle.emit(Remark(tr("{who} hides on the same roll."), ally))
            battle.gain(ally, HIDDEN)
    return False


def _plan_sneak(battle: Battle, survivor: int, order: Use) -> Plan:
    body, mob = data_of(battle.content).body, _wariest(battle, survivor)
    if SNEAKING in battle.traits(survivor):
        raise Refused(tr("Already sneaking."))
    if seeing := next((other for other in battle.mobs() if survivor in battle.get(other, Mob).noticed), None):
        raise Refused(tr("{mob} has noticed you.", mob=battle.name(seeing)))
    if mob is None:
        raise Refused(tr('No mob is within {inches}" to sneak by.', inches=f"{body.wary:g}"))
    trying = attempt(battle, survivor, "sneak", target_of(battle, mob), mob)

    def perform() -> None:
        if trying.roll(battle, tr("Sneak by"), tr("passes for feral"), tr("walks too well")):
            for who in trying.group:
                battle.gain(who, SNEAKING)
                battle.set_tally(who, _LAST_ROUND, battle.flow.round + body.sneak_rounds - 1)

    plan = trying.plan(battle, perform, tr("to sneak by"))
    return plan._replace(worth=_SNEAK_WORTH * len(trying.group) * float(trying.check.chance))


def _sneak_offers(battle: Battle, survivor: int, what: str) -> list[Use]:
    """Offer a use that names the mob, so that the odds are shown before the roll."""
    mob = _wariest(battle, survivor)
    return [Use(what, target=battle.handle(mob) if mob else None)]


def _sneak_status(battle: Battle, survivor: int, what: str) -> str:
    if SNEAKING in battle.traits(survivor):
        return tr("It lasts to the end of round {round}.", round=battle.tally(survivor, _LAST_ROUND))
    inches = data_of(battle.content).body.group
    return tr('While no mob hunts, one roll serves everyone within {inches}".', inches=f"{inches:g}")


def stop_sneaking(battle: Battle, survivor: int, facts: Facts) -> bool:
    if battle.tally(survivor, _LAST_ROUND) <= battle.flow.round:
        battle.lose(survivor, SNEAKING)
        battle.emit(Remark(tr("{who} stops sneaking."), survivor))
        update_noticing(battle, survivor)
    return False


SNEAK = Ability(_plan_sneak, _sneak_offers, status=_sneak_status)
