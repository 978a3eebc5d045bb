"""Where survivors may leave the board, and how many of them must."""

from game.board.board import Cell
from game.engine.battle import Battle
from game.model.components import Health
from game.systems.carrying import burden_of, let_go
from game.systems.initiative import can_act
from game.systems.story.objectives import area_of, is_pick_up, status_of


def goal_of(battle: Battle) -> frozenset[Cell]:
    """Return the cells from which a survivor may leave now."""
    ways = [one for one in battle.objectives if one.kind == "leave" and not is_pick_up(one)]
    areas = [area_of(battle, way) for way in ways if status_of(battle, way) in ("open", "done")]
    return areas[0] if len(areas) == 1 else frozenset().union(*areas)


def way_out(battle: Battle) -> frozenset[Cell]:
    """Return the cells from which survivors must sooner or later leave one by one, if there are any."""
    ways = (one for one in battle.objectives if one.kind == "leave" and not is_pick_up(one))
    return frozenset().union(*(area_of(battle, way) for way in ways))


def may_leave(battle: Battle, survivor: int) -> bool:
    return battle.cell(survivor) in goal_of(battle)


def abandoned_by(battle: Battle, survivor: int) -> list[int]:
    """Return the fallen who are lost if this survivor gets out now, because nobody who can act would remain."""
    if any(can_act(battle, who) for who in battle.humans() if who != survivor):
        return []
    return [who for who in battle.humans("fallen") if who != burden_of(battle, survivor)]


def leave(battle: Battle, who: int) -> None:
    if burden := burden_of(battle, who):
        let_go(battle, burden)
        leave(battle, burden)
    battle.set_health(who, Health(battle.get(who, Health).wounds, "out"))
    battle.trigger(who, "left")


def party_of(battle: Battle) -> int:
    """Return how many survivors began this board."""
    return len(battle.humans()) - battle.flow.lost_before


def needed_out(battle: Battle) -> int:
    return (party_of(battle) + 1) // 2
