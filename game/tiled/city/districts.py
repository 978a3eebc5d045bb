"""Decides what stands on each lot, so that neighbours share a character."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.tiled.city import houses, ruins, yards
from game.tiled.city.area import BASE, BOARD, Area
from game.tiled.city.base import build_base
from game.tiled.city.grid import Grid
from game.tiled.city.plan import CityPlan

RUIN_SHARE = 0.42  # the share of the lots' ground that is ruins


class District(NamedTuple):
    materials: tuple[str, ...]
    alleys: str
    ruins: dict[str, int]  # the odds of each use
    others: dict[str, int]


DISTRICTS = (
    District(
        ("stone", "stone", "brick"),
        "cobbles",
        {"church": 12, "inn": 4, "house": 4, "shops": 3},
        {"terrace": 9, "graveyard": 4, "square": 3, "roof": 2, "park": 1, "bomb_site": 1},
    ),
    District(
        ("brick",),
        "dirt",
        {"house": 10, "shops": 2, "clinic": 2, "church": 2, "garage": 1},
        {"terrace": 16, "park": 4, "camp": 2, "roof": 1, "graveyard": 1},
    ),
    District(
        ("concrete", "brick", "brick"),
        "concrete",
        {"warehouse": 6, "garage": 4, "offices": 2, "inn": 2, "house": 2},
        {"fuel_yard": 20, "freight_yard": 6, "roof": 4, "terrace": 4, "car_park": 1, "bomb_site": 1},
    ),
    District(
        ("brick", "brick", "concrete", "stone"),
        "pavement",
        {"shops": 5, "offices": 4, "clinic": 5, "police": 4, "house": 2},
        {"roof": 5, "terrace": 8, "fuel_yard": 3, "square": 2, "car_park": 3, "park": 2, "bomb_site": 2, "camp": 2},
    ),
)


class LotUse(NamedTuple):
    build: Callable[[CityPlan, Area, str], None]  # given the district's material
    breadth: int = 6  # the least breadth that it needs
    length: int = 6
    most: int = 2  # the most that one city may have


def _trimmed(plan: CityPlan, lot: Area, longest: int) -> tuple[Area, Area | None]:
    """Return the part of a lot to build on, and the strip that is left over from a long lot."""
    spare = lot.length - longest
    if spare < 2:
        return lot, None
    built, left = plan.rng.choice(((0, longest), (spare, 0)))
    return lot.part(built, 0, longest, lot.breadth), lot.part(left, 0, spare, lot.breadth)


def _off_the_north_edge(lot: Area) -> Area:
    """Return the lot without the board's top row, where the upper part of a wall's picture would be cut off."""
    return lot.slice("ns", 1, lot.height) if lot.y == BOARD.y and lot.height > 8 else lot


def _ruin(kind: ruins.Ruin, plan: CityPlan, lot: Area, material: str) -> None:
    shell, forecourt = _trimmed(plan, _off_the_north_edge(lot), plan.rng.randint(10, 16))
    ruins.ruin(plan, shell, material, kind)
    if forecourt:
        plan.lay("grass" if kind is ruins.HOUSE else plan.rng.choice(("concrete", "cobbles")), forecourt)
        plan.strew(forecourt, *kind.outside)


def _church(plan: CityPlan, lot: Area, material: str) -> None:
    lot = _off_the_north_edge(lot)
    breadth = lot.breadth if lot.breadth < 12 else 10
    ruins.church(plan, lot.part(0, 0, lot.length, breadth))
    if breadth < lot.breadth:
        yards.graveyard(plan, lot.part(0, breadth, lot.length, lot.breadth - breadth))


def _roof(plan: CityPlan, lot: Area, material: str) -> None:
    roof, rest = _trimmed(plan, lot, plan.rng.randint(7, 9))
    houses.flat_roof(plan, roof)
    if rest and rest.width >= 6 and rest.height >= 5:
        houses.terrace(plan, rest)
    elif rest:
        plan.lay("cobbles", rest)
        plan.strew(rest, "dumpster_", "car_", "crate", "barrels")


def _unwalled(build: Callable[[CityPlan, Area], None], breadth: int = 6, length: int = 6, most: int = 2) -> LotUse:
    return LotUse(lambda plan, lot, material: build(plan, lot), breadth, length, most)


USES = {
    "house": LotUse(partial(_ruin, ruins.HOUSE), most=8),
    "shops": LotUse(partial(_ruin, ruins.SHOPS), most=3),
    "inn": LotUse(partial(_ruin, ruins.INN)),
    "clinic": LotUse(partial(_ruin, ruins.CLINIC), 7, 10, most=1),
    "offices": LotUse(partial(_ruin, ruins.OFFICES)),
    "police": LotUse(partial(_ruin, ruins.POLICE), 7, 10, most=1),
    "warehouse": LotUse(partial(_ruin, ruins.WAREHOUSE), 7, 10),
    "garage": LotUse(partial(_ruin, ruins.GARAGE)),
    "church": LotUse(_church, 8, 12, most=1),
    "bomb_site": LotUse(ruins.bomb_site),
    "roof": LotUse(_roof, most=3),
    "terrace": _unwalled(houses.terrace, most=8),
    "park": _unwalled(yards.park),
    "square": _unwalled(yards.square, most=1),
    "graveyard": _unwalled(yards.graveyard, most=1),
    "car_park": _unwalled(yards.car_park, most=1),
    "camp": _unwalled(yards.camp, 7, 8, most=1),
    "fuel_yard": _unwalled(yards.fuel_yard, 8, 10),
    "freight_yard": _unwalled(yards.freight_yard, 8, 9),
}
LANDINGS = ("park", "square", "car_park")  # These uses are open enough for the squad to start in.


def build_lots(plan: CityPlan, grid: Grid, deploy: Area) -> None:
    rng = plan.rng
    hearts = list(zip(rng.sample(grid.lots, 3), rng.sample(DISTRICTS, 3), strict=True))[: rng.choice((2, 3, 3))]

    def district_of(area: Area) -> District:
        x, y = area.centre
        return min(hearts, key=lambda heart: abs(heart[0].centre[0] - x) + abs(heart[0].centre[1] - y))[1]

    for alley in grid.alleys:
        plan.lay(district_of(alley).alleys if alley.breadth > 1 else "pavement", alley)
    build_base(plan, grid.forecourts, rng.choice(district_of(BASE).materials))
    chosen: Counter[str] = Counter()
    ruined = built = 0
    # The lots where the squad starts are chosen first, before any use has reached its limit.
    for lot in sorted(rng.sample(grid.lots, len(grid.lots)), key=lambda lot: not lot.meets(deploy)):
        district = district_of(lot)
        material = rng.choice(district.materials)
        cells = lot.width * lot.height
        if lot.meets(deploy):
            odds = dict.fromkeys(LANDINGS, 1)
        elif ruined < RUIN_SHARE * (built + cells / 2):
            odds, ruined = district.ruins, ruined + cells
        else:
            odds = district.others if chosen["roof"] or cells > 130 else {"roof": 1}
        built += cells
        fitting = {
            name: weight / (1 + chosen[name])
            for name, weight in odds.items()
            if lot.breadth >= USES[name].breadth and lot.length >= USES[name].length and chosen[name] < USES[name].most
        }
        name = rng.choices(list(fitting), list(fitting.values()))[0] if fitting else "terrace"
        chosen[name] += 1
        USES[name].build(plan, lot, material)
