"""Turns a mission's `goal` word into objectives. Nothing else depends on which word it is."""

from game.content.schema import Mission, Reinforcements


def reinforcements_of(mission: Mission) -> Reinforcements | None:
    """Return how later mobs come. A mission with its own objectives gets none unless it asks for them."""
    return mission.later or (None if mission.objectives or not mission.goal else Reinforcements())
