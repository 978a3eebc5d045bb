"""The cards and wind-ups that are on show, and whom they would catch. Nothing here carries one out."""

from game.board.board import Cell, distance
from game.board.ground import Ground
from game.content.delayed_effects import DelayedEffect
from game.engine.battle import Battle
from game.model.components import Health, Name, Pending, Traits
from game.model.events import PendingShown


def effect_of(battle: Battle, effect: str, boss: int | None) -> DelayedEffect:
    return (battle.content.delayed.wind_ups if boss else battle.content.delayed.cards)[effect]


def show_pending(battle: Battle, pending: Pending) -> None:
    """Its entity has a name and health, so that it can be the attacker in an exchange."""
    name = effect_of(battle, pending.effect, pending.boss).name
    battle.emit(PendingShown(battle.world.create(pending, Name(name), Health(1), Traits()), pending))


def all_pending(battle: Battle) -> dict[int, Pending]:
    return {entity: battle.get(entity, Pending) for entity in battle.world.having(Pending)}


def covers(battle: Battle, pending: Pending, cell: Cell, ground: Ground | None = None) -> bool:
    """Return whether the cell is marked. Walls shield the ground behind them."""
    if pending.cell is None or distance(pending.cell, cell) > effect_of(battle, pending.effect, pending.boss).radius:
        return False
    return cell == pending.cell or (ground or battle.ground).sees(pending.cell, cell)


def marked_cells(battle: Battle, pending: Pending) -> list[Cell]:
    if pending.cell is None:
        return []
    (x, y), most = pending.cell, int(effect_of(battle, pending.effect, pending.boss).radius)
    square = ((x + dx, y + dy) for dx in range(-most, most + 1) for dy in range(-most, most + 1))
    return [cell for cell in square if battle.ground.can_stand(cell) and covers(battle, pending, cell)]


def caught_by(battle: Battle, pending: Pending) -> list[int]:
    return [who for who in battle.standing_allies() if covers(battle, pending, battle.cell(who))]


def stops_it(battle: Battle, pending: Pending, cell: Cell) -> bool:
    """Return whether a survivor who stands on this cell when it is due stops it."""
    inches = effect_of(battle, pending.effect, pending.boss).stopped_within
    return bool(inches and pending.cell and distance(pending.cell, cell) <= inches)


def is_lost(battle: Battle, pending: Pending) -> bool:
    """Return whether it can no longer happen, because its mob is gone or its boss is down or staggered."""
    if pending.boss:
        mob = battle.mob_of(pending.boss) or 0
        return battle.status(pending.boss) != "standing" or bool(battle.trait_value(mob, "stunned"))
    return pending.mob is not None and not battle.members(pending.mob)


def is_stopped(battle: Battle, pending: Pending, but_for: int | None = None) -> bool:
    """Return whether a survivor stands where they stop it. The survivor `but_for` does not count."""
    return any(stops_it(battle, pending, battle.cell(who)) for who in battle.humans("standing") if who != but_for)


def still_to_come(battle: Battle) -> dict[int, Pending]:
    return {entity: pending for entity, pending in all_pending(battle).items() if not is_lost(battle, pending)}


def comes_first(battle: Battle, pending: Pending) -> bool:
    """Return whether it is due before the active survivor's next turn, which is to say in this round."""
    flow = battle.flow
    return pending.boss is None or pending.round < flow.round or battle.mob_of(pending.boss) in flow.order[flow.place :]


def promised(battle: Battle, mob: int, value: str) -> float:
    """Return what the cards on a mob will add to one of its values in the next round."""
    gifts = (effect_of(battle, one.effect, one.boss).gives for one in all_pending(battle).values() if one.mob == mob)
    return battle.content.value(tuple(filter(None, gifts)), value)
