"""What each hunting mob is about to do to the squad, as its tag shows it."""

import math

from game.ai.veteran.threat import Threat
from game.engine.battle import Battle
from game.model.components import Health, Sheet
from game.systems.alerting import hearers
from game.systems.horde.forecast import Forecast, forecast
from game.systems.story.civilians import followers_of

FEEDING, PULLING = 1.2, 0.25
MOANING, EACH_HEARER = 0.03, 0.15
FRAILTY = 0.8  # A wound costs this much more to a survivor with no health to spare.
CIVILIAN, LEADER = 3.0, 1.5
DELAY = 1.6  # Putting harm off is worth this multiple of it, since the squad also gains a round of fire or flight.
COVERING = 0.45  # Stopping a mob that is nearly in reach is worth this share of its charge, as it frees the squad.
MAY_YET_ESCAPE = 0.7  # This share counts of a charge at a comrade who will act before it comes.


def frailty_of(battle: Battle, who: int) -> float:
    left, full = battle.get(who, Health).wounds, battle.get(who, Sheet).wounds
    # A civilian dies with their last wound, and a leader's danger is their followers' too.
    weight = CIVILIAN if who in battle.civilians() else LEADER if followers_of(battle, who) else 1
    return weight * (1 + FRAILTY * (1 - max(0, left) / full))


def next_plan(battle: Battle, threat: Threat) -> Forecast:
    return forecast(battle, threat.mob, threat.next_dice, finds_cover=False)


def coming_harm(battle: Battle, threat: Threat) -> float:
    """Return the harm of the mob's next turn, in which 1 is a survivor's whole health."""
    if not threat.hunting or not battle.members(threat.mob):
        return 0.0
    return harm_of(battle, threat, next_plan(battle, threat))


def harm_of(battle: Battle, threat: Threat, plan: Forecast) -> float:
    match plan.deed:
        case "feed":
            return FEEDING
        case "pull":
            return PULLING
        case "fight" | "charge" if plan.prey:
            preys = [battle.cell(who) for who in plan.quarries]
            near = sum(
                min(math.dist(cell, prey) for prey in preys) <= threat.lunge + 1 for cell in battle.cells(threat.mob)
            )
            strikers = min(max(1, near), battle.numbers.combat.most_strikers * len(preys))
            cornered = plan.deed == "fight" or not all(threat.acts_after(who) for who in plan.quarries)
            return strikers * threat.figure_damage * frailty_of(battle, plan.prey) * (1 if cornered else MAY_YET_ESCAPE)
        case "react" if "moan" in plan.acts:
            return MOANING + EACH_HEARER * len(hearers(battle, threat.lead, battle.numbers.alarm.moan))
    return 0.0
