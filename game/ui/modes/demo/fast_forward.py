"""Decides whether the demo is in a quiet stretch, which it plays faster."""

from collections.abc import Iterable

from game.engine.battle import Battle
from game.model import events
from game.model.components import Mob
from game.systems.adjacency import gap

NEAR, HUNTER_NEAR = 8, 20  # inches
_WORTH_SEEING = (
    events.Attacked,
    events.TookDown,
    events.ToolUsed,
    events.HealthChanged,
    events.PowerUsed,
    events.PendingEnded,
    events.Appeared,
    events.ObjectiveChanged,
    events.Stirred,
)


def is_quiet(battle: Battle, latest: Iterable[events.Event]) -> bool:
    """Return whether the latest order brought nothing worth seeing, and no mob is about to meet the squad."""
    if battle.flow.outcome or any(isinstance(event, _WORTH_SEEING) for event in latest):
        return False
    squad = [battle.cell(who) for who in battle.standing_allies()]
    return not any(
        gap(squad, cell) <= (HUNTER_NEAR if battle.get(mob, Mob).state == "hunting" else NEAR)
        for mob in battle.mobs()
        for cell in battle.cells(mob)
    )
