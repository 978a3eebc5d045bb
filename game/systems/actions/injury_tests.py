"""A badly hurt survivor must pass a test before running or attacking."""

from fractions import Fraction

from game.engine.battle import Battle
from game.engine.exchange import Exchange
from game.language import tr
from game.systems.actions.plan import Plan
from game.systems.actions.stances import AssistedTest


def with_injury_test(battle: Battle, survivor: int, plan: Plan) -> Plan:
    effort = plan.exposure
    if not (
        effort and battle.trait_value(survivor, "strains") and (effort.fires or effort.attacks or effort.runs_from)
    ):
        return plan
    attempt, attack = AssistedTest(battle, survivor, "exert"), plan.attack

    def perform() -> None:
        passed = attempt.roll()
        battle.show_roll(survivor, tr("Exertion"), tr("manages it") if passed else tr("it is too much"), passed)
        if passed:
            plan.perform()
        else:
            battle.trigger(survivor, "strained")

    def exchanges() -> list[tuple[Fraction, Exchange]]:
        made = [(chance * attempt.chance, exchange) for chance, exchange in attack.exchanges()] if attack else []
        return [*made, (1 - attempt.chance, Exchange((), {}))]

    risky = plan._replace(perform=perform, chance=attempt.chance, says=tr("to pass the save first"))
    return risky._replace(attack=attack._replace(exchanges=exchanges, usual=None)) if attack else risky
