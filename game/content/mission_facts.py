"""Says what sort of mission this is, for the places where one is chosen."""

from collections.abc import Mapping

from game.content.schema import Mission
from game.content.story import flags_in, name_key


def is_operation(mission: Mission) -> bool:
    """Return whether it is written with objectives. The others are the tabletop missions, which have a `goal`."""
    return bool(mission.objectives)


def operations_first(missions: Mapping[str, Mission]) -> dict[str, Mission]:
    return dict(sorted(missions.items(), key=lambda pair: not is_operation(pair[1])))


def default_level(mission: Mission) -> int:
    """Return the squad's level when the player has not chosen one."""
    return mission.level if is_operation(mission) else 1


def most_rounds(mission: Mission) -> int | None:
    """Return the round by which a clock ends the mission, if one does."""
    if max(mission.boards) > 1:
        return None
    needed = [one for one in mission.objectives if not one.optional and one.kind != "protect"]
    earlier = {name for one in needed for name in flags_in(one.after)}
    deadlines = [one.by_round or 0 for one in needed if name_key(one.id) not in earlier]
    clocks = [max(mission.rounds or [0]), max(deadlines) if deadlines and all(deadlines) else 0]
    return min(filter(None, clocks), default=None)
