"""Lists the furniture that stands in each kind of room."""

from typing import NamedTuple

from game.tiled.city.area import ACROSS, Area
from game.tiled.city.plan import CityPlan

CELLS_A_PIECE = 7


class Room(NamedTuple):
    floor: str
    by_walls: tuple[str, ...]  # the most characteristic first, since a small room takes only a few
    in_middle: tuple[str, ...] = ()
    rug: bool = False


PARLOUR = Room("boards", ("sofa_", "shelves_", "sofa_", "desk"), ("table_", "chair"), rug=True)
BEDROOM = Room("boards", ("bed_", "desk", "bed_", "shelves_", "crate"), ("chair",), rug=True)
KITCHEN = Room("tiles", ("counter_", "counter_", "shelves_", "crate"), ("table_", "chair", "chair"))
WARD = Room("tiles", ("bed_", "bed_", "bed_", "bed_", "desk", "bed_"), ("chair",))
OFFICE = Room("boards", ("desk", "shelves_", "desk", "sofa_", "shelves_"), ("table_", "chair", "chair"), rug=True)
SHOP = Room("tiles", ("counter_", "shelves_", "crate", "shelves_"), ("counter_", "chair"))
TAPROOM = Room("boards", ("counter_", "barrels", "bench_", "shelves_"), ("table_", "chair", "table_", "chair"))
STORE = Room("concrete", ("shelves_", "crate", "crate", "barrels", "ammo_crate", "crate"), ("crate", "crate"))
WORKSHOP = Room("plates", ("generator", "table_", "tyres", "pipes_", "barrels", "shelves_"), ("pump",))
HALL = Room("flagstones", ("bench_", "shelves_", "desk", "bench_", "brazier"), ("table_", "chair"), rug=True)
ARMOURY = Room("concrete", ("ammo_crate", "shelves_", "ammo_crate", "bed_", "desk"), ("chair",))


def furnish(plan: CityPlan, area: Area, room: Room) -> None:
    cells = area.width * area.height
    plan.line_walls(area, *(room.by_walls * 3)[: max(2, cells // CELLS_A_PIECE)])
    if area.breadth > 3:
        plan.strew(area.grown(-1), *room.in_middle * (1 + cells // 60))
        if room.rug:
            plan.mark("rug", area.grown(-1 if area.width > 4 else 0).spot(plan.rng, plan.size("rug")))
    else:
        plan.strew(area, *room.in_middle[-1:])


def furnish_nave(plan: CityPlan, nave: Area) -> None:
    aisle, chancel = nave.breadth // 2 - 1, nave.length - 4
    plan.mark(f"runner_{nave.run}", *(nave.at(along, aisle) for along in range(chancel + 1)))
    for along in range(1, chancel, 2):
        for across in (aisle - 2, aisle + 2):
            if plan.chance(0.85):
                plan.place(f"pew_{ACROSS[nave.run]}", nave.at(along, across))
    plan.place("altar", nave.at(nave.length - 2, aisle))
    for across in (aisle - 1, aisle + 2):
        plan.place("column", nave.at(chancel + 1, across))
    plan.line_walls(nave.part(chancel, 0, 4, nave.breadth), "brazier", "brazier")
