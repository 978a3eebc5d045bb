"""Builds roofless buildings that can be entered: their walls, rooms, openings and damage."""

from itertools import cycle
from typing import NamedTuple

from game.board.board import Cell
from game.tiled.city import rooms
from game.tiled.city.area import ACROSS, SIDES, Area, beside, run_along
from game.tiled.city.plan import CityPlan, Part
from game.tiled.city.rooms import Room

LEAST_ROOM = 3


class Ruin(NamedTuple):
    name: str
    rooms: tuple[Room, ...]  # the largest first
    longest_room: int = 7
    material: str = ""  # replaces the district's material
    outside: tuple[str, ...] = ("dumpster_", "crate", "barrels", "bench_")


HOUSE = Ruin("House", (rooms.PARLOUR, rooms.BEDROOM, rooms.KITCHEN, rooms.BEDROOM), 6, outside=("car_", "bush", "tree"))
SHOPS = Ruin("Shops", (rooms.SHOP, rooms.OFFICE, rooms.STORE, rooms.SHOP))
INN = Ruin("Inn", (rooms.TAPROOM, rooms.KITCHEN, rooms.BEDROOM), 8, outside=("barrels", "table_", "chair", "bench_"))
CLINIC = Ruin("Clinic", (rooms.WARD, rooms.OFFICE, rooms.WARD), outside=("ambulance_", "dumpster_", "barrels"))
OFFICES = Ruin("Offices", (rooms.OFFICE, rooms.HALL, rooms.KITCHEN, rooms.OFFICE))
POLICE = Ruin(
    "Police station", (rooms.OFFICE, rooms.ARMOURY, rooms.WARD), 7, "concrete", ("police_car_", "barrier_", "cone")
)
WAREHOUSE = Ruin("Warehouse", (rooms.STORE, rooms.WORKSHOP), 11, "concrete", ("container_", "crate", "crate", "tyres"))
GARAGE = Ruin("Garage", (rooms.WORKSHOP, rooms.STORE, rooms.OFFICE), 8, outside=("burnt_car_", "tyres", "tyres"))


def ruin(plan: CityPlan, shell: Area, material: str, kind: Ruin) -> None:
    material = kind.material or material
    partitions: list[tuple[list[Cell], str]] = []
    areas = _divide(plan, shell.grown(-1), kind.longest_room, partitions)
    areas.sort(key=lambda area: -area.width * area.height)
    plan.build(material, shell.rim())
    for line, _ in partitions:
        plan.build(material, line)
    for line, through in partitions:
        _pierce(plan, line, through, plan.rng.choice((Part.DOOR, Part.DOOR, Part.DOOR, Part.BREACH, None)))
    _finish_shell(plan, shell, material, kind.name)
    for area, room in zip(areas, cycle(kind.rooms)):
        plan.lay(room.floor, area.grown(1))
        rooms.furnish(plan, area, room)


def church(plan: CityPlan, shell: Area) -> None:
    nave = shell.grown(-1)
    plan.lay("flagstones", shell)
    plan.build("stone", shell.rim())
    porch = "w" if shell.run == "ew" else "n"
    if porch in shell.inner_sides():
        plan.open_up(nave.part(-1, nave.breadth // 2 - 1, 1, 2).cells(), shell.run, Part.DOOR)
    rooms.furnish_nave(plan, nave)
    _finish_shell(plan, shell, "stone", "Church")


def _divide(plan: CityPlan, area: Area, longest: int, partitions: list[tuple[list[Cell], str]]) -> list[Area]:
    """Divide the area and return its rooms. Each new wall is added to `partitions`, with the way through it."""
    if area.length <= longest:
        return [area]
    along = plan.rng.randint(LEAST_ROOM, area.length - LEAST_ROOM - 1)
    partitions.append((area.part(along, 0, 1, area.breadth).cells(), area.run))
    halves = area.part(0, 0, along, area.breadth), area.part(along + 1, 0, area.length - along - 1, area.breadth)
    return [room for half in halves for room in _divide(plan, half, longest, partitions)]


def _finish_shell(plan: CityPlan, shell: Area, material: str, name: str) -> None:
    rng = plan.rng
    sides = shell.inner_sides()
    rng.shuffle(sides)
    ways = (Part.DOOR, rng.choice((Part.DOOR, Part.BREACH)), Part.BREACH, Part.DOOR)
    for side, part in zip(sides[: 3 if shell.length < 10 else 4], ways, strict=False):
        _pierce(plan, shell.side(side), ACROSS[run_along(side)], part)
    for corner in rng.sample(shell.corners(), rng.choice((1, 1, 1, 2) if shell.breadth > 8 else (0, 1))):
        _collapse(plan, shell, corner, material)
    boarded = rng.choice((0.0, 0.2, 0.6))
    for side in SIDES:
        for cell in shell.side(side)[rng.randint(1, 2) :: rng.choice((2, 3, 3))]:
            if _is_plain(plan, cell, ACROSS[run_along(side)]):
                plan.build(material, [cell], Part.BOARDED if plan.chance(boarded) else Part.WINDOW)
    plan.sites.append(shell.grown(-1).site("building", name))


def _is_plain(plan: CityPlan, cell: Cell, through: str) -> bool:
    """Return whether the cell is in a straight run of unbroken wall."""
    run = (cell, *(beside(cell, side) for side in ACROSS[through]))
    unbroken = all(near in plan.walls and plan.walls[near][1] == Part.WALL for near in run)
    return unbroken and not any(beside(cell, side) in plan.walls for side in through)


def _pierce(plan: CityPlan, line: list[Cell], through: str, part: Part | None) -> None:
    """Make one opening in a wall. It is sometimes two cells wide, so that a mob can follow."""
    places = [
        cell
        for cell in line
        if _is_plain(plan, cell, through) and all(beside(cell, side) in plan.walkable for side in through)
    ]
    if not places:
        return
    cell = plan.rng.choice(places)
    neighbour = beside(cell, "e" if through == "ns" else "s")
    material, _ = plan.walls[cell]
    if part == Part.BREACH:
        plan.place(_debris("rubble", material), beside(cell, plan.rng.choice(through)))
    plan.open_up([cell, neighbour] if neighbour in places and plan.chance(0.5) else [cell], through, part)


def _collapse(plan: CityPlan, shell: Area, corner: Cell, material: str) -> None:
    inward = "e" if corner[0] == shell.x else "w", "s" if corner[1] == shell.y else "n"
    fallen = [
        beside(corner, side, step)
        for side in inward
        for step in range(plan.rng.randint(2, 3 if shell.breadth > 7 else 2))
    ]
    plan.build(material, fallen, Part.BREACH)
    inside = beside(beside(corner, inward[0]), inward[1])
    plan.place(_debris("rubble", material), inside)
    spill = Area(*corner, 1, 1).grown(2).overlap(shell.grown(1))
    plan.strew(spill, _debris("heap", material), _debris("rubble", material), _debris("rubble", material))
    if plan.chance(0.2):
        plan.kindle(inside)


def _debris(size: str, material: str) -> str:
    return f"{size}_{'brick' if material == 'brick' else 'stone'}"


def bomb_site(plan: CityPlan, lot: Area, material: str) -> None:
    """Build two corners of a building that has otherwise collapsed."""
    plan.lay("dirt", lot)
    for corner in plan.rng.choice((lot.corners()[::3], lot.corners()[1:3])):
        for side, most in (
            ("e" if corner[0] == lot.x else "w", lot.width),
            ("s" if corner[1] == lot.y else "n", lot.height),
        ):
            stump = [beside(corner, side, step) for step in range(plan.rng.randint(3, most - 2))]
            plan.build(material, stump[:-1])
            plan.build(material, stump[-1:], Part.BREACH)
            plan.build(material, stump[2:-2:3], Part.WINDOW)
    plan.stain("crater", lot.grown(-1).spot(plan.rng, plan.size("crater")))
    plan.kindle(lot.centre)
    heaps = (_debris("heap", material), _debris("rubble", material), _debris("rubble", material))
    plan.strew(lot, *heaps * (lot.width * lot.height // 28), "scrap", "pipes_", "chair")
