"""Builds the buildings that cannot be entered: shut houses, and flat roofs with ladders."""

from game.tiled.city.area import OPPOSITE, SIDES, Area, beside
from game.tiled.city.plan import CityPlan

HOUSES = ("house_slate", "house_tile")
ROOF_FITTINGS = ("skylight", "vent", "vent", "skylight", "pipes_", "crate", "generator", "skylight", "vent")
GARDENS = {
    "grass": ("bush", "tree", "bush", "bench_", "bush", "tyres"),
    "cobbles": ("crate", "dumpster_", "barrels", "car_", "crate", "tree"),
}


def terrace(plan: CityPlan, lot: Area) -> None:
    rng = plan.rng
    ground = rng.choice(("grass", "grass", "cobbles"))
    plan.lay(ground, lot)
    width, height = plan.size(HOUSES[0])
    columns, rows = lot.width // width, (lot.height + 1) // (height + 1)
    for row in range(rows):
        top, bottom = (lot.y + (lot.height + 1) * edge // rows for edge in (row, row + 1))
        for column in range(columns):
            left, right = (lot.x + lot.width * edge // columns for edge in (column, column + 1))
            corner = rng.choice((left, right - width)), rng.choice((top, bottom - 1 - height))
            plot = Area(*corner, width, height)
            if rows * columns > 1 and plan.chance(0.2) and plan.free.issuperset(plot.cells()):
                flat_roof(plan, plot)
            else:
                plan.place(rng.choice(HOUSES), corner)
    spare = lot.width * lot.height - rows * columns * width * height
    plan.strew(lot, *(GARDENS[ground] * 2)[: spare // 6])


def flat_roof(plan: CityPlan, roof: Area) -> None:
    rng = plan.rng
    sides = roof.inner_sides()
    plan.lay("roof", roof)
    plan.walkable.difference_update(roof.cells())
    if roof.breadth >= 6 and (roof.breadth > 7 or plan.chance(0.5)):
        width, height = rng.randint(3, roof.width - 3), rng.randint(3, roof.height - 3)
        upper = Area(rng.choice((roof.x, roof.right + 1 - width)), roof.y, width, height)
        plan.lay("high_roof", upper)
        _lean_ladder(plan, upper, "s")
        plan.strew(upper.grown(-1), "vent", "skylight")
        plan.keep_clear(upper.cells())
    rng.shuffle(sides)
    for side in sides[: 2 if roof.length < 10 else 3]:
        _lean_ladder(plan, roof, side)
    plan.strew(roof.grown(-1), *ROOF_FITTINGS[: roof.width * roof.height // 10])
    plan.keep_clear(roof.cells())


def _lean_ladder(plan: CityPlan, roof: Area, side: str) -> None:
    for top in plan.shuffled(roof.side(side)[1:-1]):
        foot = beside(top, side)
        if top in plan.free and plan.place(f"ladder_{OPPOSITE[side]}", foot):
            plan.keep_clear(beside(foot, near) for near in SIDES)
            return
