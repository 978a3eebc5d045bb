"""Builds the lots that have no building, such as parks, squares and yards."""

from game.tiled.city.area import ACROSS, Area, run_along
from game.tiled.city.plan import CityPlan, Part
from game.tiled.city.sites import set_tank


def _share(lot: Area, cells_each: int, *names: str) -> tuple[str, ...]:
    """Return as many of the names, in turn, as the lot has room for."""
    return (names * 6)[: lot.width * lot.height // cells_each]


def park(plan: CityPlan, lot: Area) -> None:
    plan.lay("grass", lot)
    x, y = lot.centre
    paths = [Area(lot.x, y - 1, lot.width, 2), Area(x - 1, lot.y, 2, lot.height)]
    ground = plan.rng.choice(("dirt", "cobbles"))
    if lot.breadth >= 9:
        plan.lay(ground, Area(x - 2, y - 2, 5, 5))
        plan.place("fountain", (x - 1, y - 1))
    else:
        paths = [path for path in paths if path.run != lot.run]
    for path in paths:
        plan.lay(ground, path)
        plan.keep_clear(path.cells())
        plan.line_walls(path.grown(1).overlap(lot), f"bench_{path.run}")
    plan.strew(lot, *_share(lot, 9, "tree", "bush", "bush", "tree", "bush"))


def square(plan: CityPlan, lot: Area) -> None:
    """Build a market square with its stalls still standing."""
    plan.lay("cobbles", lot)
    x, y = lot.centre
    if lot.breadth < 8 or not plan.place("fountain", (x - 1, y - 1)):
        plan.place("statue", (x, y))
    plan.keep_clear(Area(x - 2, y - 2, 5, 5).cells())
    for corner in lot.grown(-1).corners():
        if plan.chance(0.7):
            plan.place("tree", corner)
    plan.line_walls(lot, *_share(lot, 11, "bench_", "counter_", "crate", "bench_", "table_", "barrels", "brazier"))


def graveyard(plan: CityPlan, lot: Area) -> None:
    plan.lay("grass", lot)
    if lot.breadth > 6:
        _fence(plan, lot, gated=False)
        lot = lot.grown(-1)
    plan.strew(lot.grown(-1), "statue", *_share(lot, 30, "tree"))
    for row, y in enumerate(lot.span("ns")[::2]):
        for x in lot.span("ew")[row % 2 :: 2]:
            if plan.chance(0.7):
                plan.place("grave", (x, y))
    plan.line_walls(lot, *_share(lot, 20, "bush"))


def car_park(plan: CityPlan, lot: Area) -> None:
    plan.lay("concrete", lot)
    run = ACROSS[lot.run]
    for across in (0, lot.breadth - 3) if lot.breadth >= 8 else (0,):
        for along in range(0, lot.length - 1, 3):
            plan.mark(f"line_{'w' if lot.run == 'ew' else 'n'}", *lot.part(along, across, 1, 3).cells())
            if plan.chance(0.65):
                plan.place(f"{plan.rng.choice(('car', 'car', 'car', 'burnt_car'))}_{run}", lot.at(along, across))
    plan.line_walls(lot, *_share(lot, 20, "truck_", "barrier_", "cone", "dumpster_", "tyres"))


def fuel_yard(plan: CityPlan, lot: Area) -> None:
    yard = _compound(plan, lot, "concrete")
    if set_tank(plan, tank := yard.grown(-2).spot(plan.rng)):
        bay = Area(*tank, 1, 1).grown(1)
        plan.mark("hazard_ew", *bay.side("n"), *bay.side("s"))
    plan.line_walls(yard, *_share(lot, 28, "silo", "storage_tank_", "storage_tank_"))
    plan.strew(yard, *_share(lot, 16, "pump", "pipes_", "barrels", "barrels", "generator", "pump", "tyres"))


def freight_yard(plan: CityPlan, lot: Area) -> None:
    yard = _compound(plan, lot, plan.rng.choice(("concrete", "dirt")))
    plan.strew(yard, *_share(lot, 30, "container_", "container_", "truck_"))
    plan.line_walls(yard, *_share(lot, 12, "crate", "crate", "tyres", "pipes_", "barrels", "scrap", "crate"))


def camp(plan: CityPlan, lot: Area) -> None:
    """Build a field hospital that was overrun."""
    plan.lay(plan.rng.choice(("dirt", "grass")), lot)
    plan.line_walls(lot, *_share(lot, 34, "tent", "tent", "ambulance_"))
    plan.strew(lot, *_share(lot, 11, "brazier", "bed_", "ammo_crate", "generator", "bed_", "crate", "barrier_"))
    plan.stain("body", lot.spot(plan.rng, plan.size("body")))


def _compound(plan: CityPlan, lot: Area, ground: str) -> Area:
    plan.lay(ground, lot)
    _fence(plan, lot, gated=True)
    return lot.grown(-1)


def _fence(plan: CityPlan, lot: Area, *, gated: bool) -> None:
    """Fence a lot. The fence always has a gap, so nobody needs to force a gate."""
    plan.build("fence", lot.rim())
    sides = lot.inner_sides()
    plan.rng.shuffle(sides)
    for side, part in zip(sides, (None, Part.GATE if gated else None, None, Part.GATE), strict=False):
        line = lot.side(side)
        start = plan.rng.randint(2, len(line) - 4)
        plan.open_up(line[start : start + 2], ACROSS[run_along(side)], part)
