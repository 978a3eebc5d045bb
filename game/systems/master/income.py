"""The threat points that the Zombie Master has to spend with the director on."""

from statistics import fmean

from game.content.schema import Mission, MobGroup, ThreatScale
from game.engine.battle import Battle
from game.systems.story.objectives import is_pick_up, open_objectives


def is_holding_out(battle: Battle) -> bool:
    """Return whether the squad must now stay and fight, so that the Master has a steady income."""
    return any(one.kind in ("hold", "survive") or is_pick_up(one) for one in open_objectives(battle))


def _scale(battle: Battle) -> float:
    """Return what threat is multiplied by for the difficulty, the rules, this board's squad and any handicap."""
    by_size, squad = battle.numbers.director.by_squad, len(battle.humans()) - battle.flow.lost_before
    difficulty = battle.numbers.difficulties[battle.terms.difficulty]
    by_rules = _missions_scale(battle).under.get(battle.terms.rules, 1.0)
    return difficulty.threat * by_rules * by_size[min(max(1, squad), len(by_size)) - 1] * battle.terms.handicap


def _missions_scale(battle: Battle) -> ThreatScale:
    return battle.mission.threat if battle.mission else ThreatScale()


def starting_points(battle: Battle, mission: Mission) -> float:
    """Return the budget for the starting horde. It goes by the mobs that the mission would roll for a usual squad."""

    def usual_count(group: MobGroup) -> float:
        return fmean(min(group.most, n + group.per_survivor * battle.numbers.master.squad) for n in group.count)

    mobs = sum(map(usual_count, mission.muster))
    return float(round(mobs * battle.numbers.director.usual_price * mission.threat.horde * _scale(battle)))


def pay_for_a_level(battle: Battle) -> float:
    """Return the threat points that the alarm's next level will pay."""
    numbers = battle.numbers.alarm
    return (
        (numbers.pays_in_a_hold if is_holding_out(battle) else numbers.pays)
        * _missions_scale(battle).alarm
        * _scale(battle)
    )


def earn(battle: Battle, usual_gap: float | None) -> None:
    """Pay the round's income. `usual_gap` is the rounds between the mission's own later mobs, if it has any.

    Their whole price is paid in a hold, and where the mission counts its mobs, which must all come.
    """
    numbers, whole = battle.numbers.director, is_holding_out(battle) or battle.flow.mobs_due is not None
    income = max(numbers.income, numbers.usual_price / usual_gap if usual_gap and whole else 0)
    own = _missions_scale(battle)
    income *= own.income * (own.hold if is_holding_out(battle) else 1) * _scale(battle)
    if battle.terms.master == "human":  # A person with nothing to afford would only be watching.
        income = max(income, numbers.least_for_a_person * battle.terms.handicap)
    battle.update_flow(budget=battle.flow.budget + income)
