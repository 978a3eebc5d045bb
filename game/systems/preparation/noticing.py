"""Foresees which mobs will notice the squad when the battle begins. Nothing here changes the battle."""

from game.board.board import Cell
from game.engine.battle import Battle
from game.systems.noticing import Alert, Exposure, foresee_alerts


def alerts_at(battle: Battle, survivor: int, cell: Cell) -> list[Alert]:
    """Return the mobs that will start to hunt if the survivor begins on this cell. Nobody can begin in a shut door."""
    return foresee_alerts(battle, Exposure(survivor, (cell,))) if battle.ground.can_stand(cell) else []


def alerts_on_beginning(battle: Battle) -> list[Alert]:
    return [alert for who in battle.humans("standing") for alert in alerts_at(battle, who, battle.cell(who))]
