"""Lists what the cursor steps through when there are no targets to choose from."""

from game.board.board import Cell, distance
from game.engine.battle import Battle
from game.systems.adjacency import gap
from game.systems.markers import markers_of
from game.ui.battle.playback.places import places_of


def cursor_stops(battle: Battle, area: frozenset[Cell]) -> list[list[Cell]]:
    """Return the cells of each mob, nearest first, and then a cell for each objective, cache, civilian and sleeper.

    While something is aimed at an `area`, only the cells inside it are stops.
    """
    here = battle.cell(battle.flow.active or battle.humans()[0])
    mobs = sorted(filter(None, map(battle.cells, battle.mobs())), key=lambda cells: gap(cells, here))
    places = (place for place in places_of(battle) if place.objective or place.kind == "cache")
    others = {min(place.cells, key=lambda cell: (distance(cell, here), cell)) for place in places}
    others.update(map(battle.cell, battle.civilians("standing")))
    others.update(cell for kind, cell in markers_of(battle).values() if kind == "sleepers")
    others.difference_update(*mobs)
    stops = mobs + [[cell] for cell in sorted(others, key=lambda cell: (distance(cell, here), cell))]
    return [inside for cells in stops if (inside := [cell for cell in cells if cell in area or not area])]
