"""The director: buys mobs from a threat budget, and sends them on face down among bluffs."""

from game.engine.battle import Battle
from game.model.components import Contact, Mob
from game.model.events import MarkerPlaced, Remark
from game.systems.master.contacts import is_seen
from game.systems.master.mobs import beyond, difficulty_of, pick_spot, roll_kind
from game.systems.zones import zones

_BUSY = 2  # hunting mobs: enough for the squad to be getting on with


def direct(battle: Battle, usual_gap: float) -> None:
    """Takes this round's income, and spends the savings when the squad has a lull or they have grown large."""
    numbers, patience = battle.numbers.director, difficulty_of(battle).patience
    battle.advance(budget=battle.flow.budget + numbers.usual_price / usual_gap)
    hunting = sum(battle.get(mob, Mob).state == "hunting" for mob in battle.mobs())
    if battle.flow.budget < numbers.usual_price * (patience + (hunting >= _BUSY)):
        return
    where = zones(battle)
    ways_in = beyond(battle, [*where.edges, *(cell for rooms in where.buildings for cell in rooms)], numbers.distance)
    ways_in = [cell for cell in ways_in if cell not in battle.occupant]
    ways_in = [cell for cell in ways_in if not is_seen(battle, cell)] or ways_in
    cheapest = min(numbers.prices, key=numbers.prices.__getitem__)
    wave: list[str | None] = []
    while ways_in and battle.flow.budget >= numbers.prices[cheapest] and battle.flow.mobs_due != 0:
        kind = roll_kind(battle)
        wave.append(kind if numbers.prices[kind] <= battle.flow.budget else cheapest)
        _pay(battle, numbers.prices[wave[-1] or cheapest])
        if battle.flow.mobs_due:
            battle.advance(mobs_due=battle.flow.mobs_due - 1)
        if battle.flow.budget >= numbers.bluff_price and battle.dice.passes("bluff", numbers.bluffs_on):
            _pay(battle, numbers.bluff_price)
            wave.append(None)
    # Set down in the order of their cells, so that the order gives no bluff away.
    spots = [(pick_spot(battle, ways_in, difficulty_of(battle).cunning), kind) for kind in wave]
    for cell, hidden in sorted(spots, key=lambda pair: pair[0]):
        battle.emit(MarkerPlaced(battle.world.create(Contact(cell, hidden)), "contact", cell))
    if wave:
        battle.emit(Remark(f"The Zombie Master lays {len(wave)} marker{'s' * (len(wave) > 1)} face down."))


def _pay(battle: Battle, price: float) -> None:
    battle.advance(budget=battle.flow.budget - price)
