"""What an order, or the end of the round, adds to the alarm."""

from typing import Literal, NamedTuple

from game.engine.battle import Battle
from game.language import tr
from game.model.orders import End, Order, Overwatch
from game.session.danger.report import Danger
from game.session.preview import Preview
from game.systems.alarm import cause_of_firing, points_for
from game.systems.master.pending import caught_by, comes_first, effect_of, still_to_come
from game.systems.master.pinpointing import giving_away
from game.systems.volleys import ready_weapon

Doubt = Literal["fails", "bursts", "fires", "lunge"]
ALARM_CAUSES = {
    "round": tr("Each round"),
    "hunting": tr("Each mob that hunts as the round ends"),
    "moan": tr("A moan"),
    "volley": tr("A volley"),
    "heavy": tr("A heavy gun's volley"),
    "blast": tr("A blast, or a tank that bursts"),
    "gate": tr("A gate that opens with a crash"),
    "spotted": tr("Being caught in a searchlight"),
    "pinpointed": tr("Each survivor exposed in a siege"),
}


class AlarmAdded(NamedTuple):
    sure: int = 0
    maybe: int = 0  # the most that it may add besides
    doubt: Doubt = "fails"  # what those points depend on
    by_round: int = 0  # what the round's end will add as things stand, if the order ends a turn
    by_moans: int = 0  # the same, for the moans before then


def added_by(battle: Battle, order: Order, preview: Preview | None = None) -> AlarmAdded:
    """Return what the active survivor's order adds. End and Overwatch need no preview."""
    if not battle.terms.director:
        return AlarmAdded()
    if isinstance(order, End):
        return AlarmAdded(by_round=added_by_the_round(battle))
    if isinstance(order, Overwatch):
        return AlarmAdded(0, _by_a_volley(battle, battle.flow.active or 0), "fires", added_by_the_round(battle))
    if preview is None:
        return AlarmAdded()
    if preview.odds and preview.odds.bursts:
        return AlarmAdded(preview.alarm, len(preview.odds.bursts) * points_for(battle, "blast"), "bursts")
    if preview.lunges:
        return added_by_a_lunge(battle)._replace(sure=preview.alarm)
    return AlarmAdded(preview.alarm, preview.alarm_if_failed if preview.chance != 1 else 0)


def added_by_a_lunge(battle: Battle) -> AlarmAdded:
    """Return what may be added by fire at a mob that lunges, from overwatch or with a skill that answers a charge."""
    traits = battle.content.traits
    firing = [who for who in battle.standing_allies() if battle.trait_value(who, "watching")]
    firing += [
        who for who in battle.humans("standing") if any("charged" in traits[one].on for one in battle.traits(who))
    ]
    return AlarmAdded(0, sum(_by_a_volley(battle, who) for who in firing), "lunge")


def with_fuel(battle: Battle, added: AlarmAdded, tanks: int) -> AlarmAdded:
    """Allow for the fuel tanks that an overwatch may set off."""
    points = tanks * points_for(battle, "blast")
    return added._replace(maybe=added.maybe + points, doubt="bursts") if points else added


def with_foresight(battle: Battle, added: AlarmAdded, danger: Danger) -> AlarmAdded:
    """Allow for what is foreseen once the turn has ended: moans, and mobs that start or stop hunting."""
    steps = {mob: step for mob, course in danger.courses.items() for step in course if step.round == battle.flow.round}
    hunters = set(battle.hunting_mobs())
    more_hunters = sum(step.hunts - (mob in hunters) for mob, step in steps.items())
    return added._replace(
        by_round=added.by_round + more_hunters * points_for(battle, "hunting"),
        by_moans=points_for(battle, "moan") * sum(bool(step.moan) for step in steps.values()),
    )


def added_by_the_round(battle: Battle) -> int:
    hunting = len(battle.hunting_mobs())
    pinpointed = giving_away(battle) * points_for(battle, "pinpointed")
    lights = (one for one in still_to_come(battle).values() if effect_of(battle, one.effect, one.boss).exposes)
    spotted = sum(bool(comes_first(battle, one) and caught_by(battle, one)) for one in lights)
    steady = points_for(battle, "round") + hunting * points_for(battle, "hunting")
    return steady + pinpointed + spotted * points_for(battle, "spotted")


def _by_a_volley(battle: Battle, survivor: int) -> int:
    weapon = ready_weapon(battle, survivor)
    return points_for(battle, cause_of_firing(battle, weapon)) if weapon else 0
