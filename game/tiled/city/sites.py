"""Places the objects that missions read: fuel tanks, lamps and spawn areas."""

from game.board.board import Cell, Site
from game.tiled.city.area import BASE, BOARD, Area, CrossingSites, apart
from game.tiled.city.plan import CityPlan

TANKS = 6, 10
LIGHTS = 19, 22
BLAST = 5
SPAWN = 4, 3


def set_tank(plan: CityPlan, cell: Cell) -> bool:
    """Place a fuel tank if the cell is open, and its blast would not reach the start, the base or another tank."""
    deploy = next(Area(*site.at, *site.size) for site in plan.sites if site.type == "deploy")
    if cell not in plan.free or deploy.grown(2 * BLAST).holds(cell) or BASE.grown(BLAST).holds(cell):
        return False
    around = Area(*cell, 1, 1).grown(1).cells()
    if not plan.walkable.issuperset(around) or not all(apart(cell, tank, BLAST + 3) for tank in plan.marked("tank")):
        return False
    plan.sites.append(Site("tank", cell))
    plan.keep_clear(around)
    return True


def set_tanks(plan: CityPlan, streets: list[Area]) -> None:
    wanted = plan.rng.randint(*TANKS) - len(plan.marked("tank"))
    for cell in plan.shuffled([cell for street in streets for cell in street.cells()]):
        if not wanted:
            return
        wanted -= set_tank(plan, cell)


def set_lamps(plan: CityPlan, streets: list[Area]) -> None:
    wanted, lights = plan.rng.randint(*LIGHTS), plan.marked("light")
    kerbs = [
        street.at(along, side) for street in streets for along in range(street.length) for side in (-1, street.breadth)
    ]
    kerbs = plan.shuffled([cell for cell in kerbs if plan.ground.get(cell) == "pavement"])
    for spacing in (11, 8, 5):
        for cell in kerbs:
            if len(lights) >= wanted:
                return
            if all(apart(cell, light, spacing) for light in lights) and plan.place("lamp", cell):
                lights.append(cell)
                plan.sites.append(Site("light", cell, name="lamp"))


def set_spawns(plan: CityPlan, heading: CrossingSites) -> None:
    """Place a spawn area in each ninth of the far side, and three on each long edge."""
    far, (width, height) = heading.far, SPAWN
    third, depth = far.width // 3, (far.height - 2 * height) // 3
    rows = [(0, height), *((height + row * depth, depth) for row in range(3)), (BOARD.height - height, height)]
    for top, rows_high in rows:
        for left in far.span("ew")[::third]:
            sector = Area(left, top, third, rows_high)
            areas = [Area(*sector.spot(plan.rng, SPAWN), width, height) for _ in range(8)]
            clear = {area: sum(map(plan.is_bare, area.cells())) for area in areas if not area.meets(BASE.grown(2))}
            best = max(clear, key=clear.__getitem__, default=None)
            if best and clear[best] >= width * height // 2:
                plan.sites.append(best.site("spawn"))
