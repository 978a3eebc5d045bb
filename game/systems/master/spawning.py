"""Rolls a new mob's kind and size, and finds room for it."""

from collections.abc import Sequence
from typing import Literal

from game.board.board import Cell
from game.content.schema import Difficulty
from game.dice.dice import by_d6, pool
from game.engine.battle import Battle
from game.systems.adjacency import gap
from game.systems.earnings import count_later_mob
from game.systems.entity_factory import raise_mob, room_around, unused_name
from game.systems.master.boss_roll import boss_character, bring_bosses, make_boss, roll_missing_sight

Arrival = Literal["start", "edge", "building", "risen", "revealed", "summoned"]

WAITING = "waiting"
_TRIES = 24
NEVER_ADJACENT = 2.0
_ROOM_WITHIN = 24  # inches from a turned marker


def difficulty_of(battle: Battle) -> Difficulty:
    return battle.numbers.difficulties[battle.terms.difficulty]


def roll_kind(battle: Battle) -> str:
    total = sum(pool(battle.dice, "kind", 2))
    return next(kind for kind, (low, high) in battle.numbers.master.kinds.items() if low <= total <= high)


def beyond(battle: Battle, cells: Sequence[Cell], inches: float) -> list[Cell]:
    squad = [battle.cell(survivor) for survivor in battle.standing_allies()]
    return [cell for cell in cells if gap(squad, cell) >= inches]


def pick_spot(battle: Battle, spots: Sequence[Cell], cunning: int = 1) -> Cell:
    """Draw `cunning` spots at random, and return the one that is nearest to the squad."""
    squad = [battle.cell(survivor) for survivor in battle.standing_allies()]
    drawn = [spots[battle.dice.roll("spot", len(spots)) - 1] for _ in range(cunning)]
    return min(drawn, key=lambda cell: gap(squad, cell))


def bring_on(
    battle: Battle,
    kind: str,
    spots: Sequence[Cell],
    inches: float,
    how: Literal["start", "edge", "building"],
    size: int | None = None,
) -> int | None:
    """Create a mob around one of the spots, with every figure at least `inches` from the squad."""
    if not spots:
        return None
    size = size or by_d6(battle.dice, "size", battle.content.undead[kind].size)
    cunning = difficulty_of(battle).cunning if how == "edge" else 1

    def far_enough(cell: Cell) -> bool:
        return battle.ground.can_stand(cell) and bool(beyond(battle, [cell], inches))

    cells: list[Cell] = []
    for _ in range(min(_TRIES, 3 * len(spots))):
        cells = max(cells, room_around(battle, pick_spot(battle, spots, cunning), size, far_enough), key=len)
        if len(cells) == size:
            break
    return _raise(battle, kind, cells, how) if len(cells) == size else None


def raise_bought(battle: Battle, kind: str, boss: str | None, cells: list[Cell], how: Arrival) -> int:
    """Create a mob that the Master has chosen, with this boss at its head."""
    mob = _raise(battle, kind, cells, how)
    if boss:
        make_boss(battle, mob, battle.members(mob)[0], boss_character(battle, boss))
    return mob


def room_under_marker(battle: Battle, size: int, spot: Cell, way: Sequence[Cell]) -> list[Cell]:
    """Return the nearest cells for a marker's mob that touch no survivor, now or further along `way`."""
    shunned = [*map(battle.cell, battle.standing_allies()), *way]
    # Sensing a hidden survivor would show them to other mobs, which no preview could have told.
    hidden = [who for who in battle.standing_allies() if battle.trait_value(who, "hidden")]
    lurking = [*map(battle.cell, hidden), *(way if battle.flow.active in hidden else ())]

    def clear(cell: Cell) -> bool:
        return battle.ground.can_stand(cell) and gap(shunned, cell) >= NEVER_ADJACENT

    def unaware(cell: Cell) -> bool:
        return clear(cell) and gap(lurking, cell) > battle.numbers.senses.sense

    for allowed in (unaware, clear):
        if nearest := room_around(battle, spot, _ROOM_WITHIN, allowed):
            return room_around(battle, nearest[0], size, allowed)
    return []


def _raise(battle: Battle, kind: str, cells: list[Cell], how: Arrival) -> int:
    battle.update_flow(mobs_raised=battle.flow.mobs_raised + 1, mobs_sent=battle.flow.mobs_sent + (how != "start"))
    character = battle.ruleset.characters.undead(kind, {}, len(battle.humans()))
    name = unused_name(battle, f"{battle.content.undead[kind].plural} {battle.flow.mobs_raised}")
    battle.dice.gather()
    mob = raise_mob(
        battle, name, kind, [(character, cell) for cell in cells], how, how == "start" or count_later_mob(battle)
    )
    # The starting mobs roll for their bosses together, once all are on the board. The director's are bought.
    if how != "start" and not battle.terms.director:
        bring_bosses(battle, [mob])
    roll_missing_sight(battle, character)
    return mob
