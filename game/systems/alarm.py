"""The alarm: with the director on, time and noise fill a meter, and each of its levels pays the Zombie Master."""

from game.content.schema import AlarmCause
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.model.components import Weapon
from game.model.events import AlarmRose
from game.model.round_state import EndRound
from game.systems.master.income import pay_for_a_level


class RaiseAlarmForTheRound(System):
    steps = (EndRound,)

    def process(self, battle: Battle, step: EndRound) -> None:
        raise_alarm(battle, "round")
        raise_alarm(battle, "hunting", len(battle.hunting_mobs()))


def points_for(battle: Battle, cause: AlarmCause | None) -> int:
    return battle.numbers.alarm.points[cause] if cause and battle.terms.director else 0


def cause_of_firing(battle: Battle, weapon: Weapon) -> AlarmCause | None:
    """Return what a survivor's volley with this weapon counts as, or None if it is silent."""
    if weapon.shape == "blast":
        return "blast"
    if battle.content.value(weapon.traits, "thrown"):
        return None
    return "heavy" if battle.content.value(weapon.traits, "heavy") and weapon.shots > 1 else "volley"


def earshot_of(battle: Battle, weapon: Weapon) -> float:
    """Return how far a survivor's volley is heard, even through walls."""
    return battle.numbers.alarm.gunfire if points_for(battle, cause_of_firing(battle, weapon)) else 0.0


def level_of(battle: Battle) -> int:
    return battle.flow.alarm // battle.numbers.alarm.level


def raise_alarm(battle: Battle, cause: AlarmCause | None, times: int = 1) -> None:
    if not cause or not (points := points_for(battle, cause) * times):
        return
    before = level_of(battle)
    battle.update_flow(alarm=battle.flow.alarm + points)
    levels = tuple(range(before + 1, level_of(battle) + 1))
    battle.update_flow(budget=battle.flow.budget + len(levels) * pay_for_a_level(battle))
    battle.emit(AlarmRose(cause, points, battle.flow.alarm, levels))
