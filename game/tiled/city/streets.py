"""Adds road markings, wrecks, clutter and a checkpoint to the streets."""

from collections.abc import Iterator
from itertools import cycle

from game.tiled.city.area import ACROSS, BASE, Area, apart
from game.tiled.city.plan import CityPlan, Part

CARS = ("car", "car", "car", "car", "car", "car", "burnt_car", "burnt_car", "burnt_car", "police_car")
LORRIES = ("bus", "truck", "ambulance", "truck", "bus", "container")
KERBSIDE = ("hydrant", "bench_", "dumpster_", "tyres", "barrels", "crate", "cone", "rubble_stone", "rubble_brick")
BACK_DOOR = ("dumpster_", "dumpster_", "crate", "crate", "barrels", "tyres", "brazier", "rubble_brick")
CHECKPOINT_DEPTH = 4  # how far its sandbags and cones reach up the street


def paint(plan: CityPlan, street: Area) -> None:
    run, kerbs = street.run, ACROSS[street.run]
    for stretch in _stretches(plan, street):
        first, last = 0, stretch.length
        if stretch.length >= 9 and street.breadth > 3:
            if stretch.at(-1, 0) in plan.ground and plan.chance(0.6):
                plan.mark(f"crossing_{run}", *stretch.part(1, 0, 1, street.breadth).cells())
                first = 3
            if stretch.at(last, 0) in plan.ground and plan.chance(0.6) and (not first or last > 14):
                plan.mark(f"crossing_{run}", *stretch.part(last - 3, 0, 1, street.breadth).cells())
                last -= 3
        if street.breadth % 2:
            plan.mark(f"dash_{run}", *(stretch.at(along, street.breadth // 2) for along in range(first + 1, last, 2)))
        if street.breadth > 3:
            for kerb in kerbs:
                plan.mark(f"line_{kerb}", *stretch.part(first, 0, last - first, street.breadth).side(kerb))


def _stretches(plan: CityPlan, street: Area) -> list[Area]:
    """Return the parts of a street between its junctions, where they are longer than they are broad."""
    found, start = [], 0
    for along in range(street.length + 1):
        sides = (plan.ground.get(street.at(along, across)) for across in (-1, street.breadth))
        if along == street.length or "asphalt" in sides or BASE.grown(1).holds(street.at(along, 0)):
            if along - start > street.breadth:
                found.append(street.part(start, 0, along - start, street.breadth))
            start = along + 1
    return found


def set_checkpoint(plan: CityPlan, streets: list[Area], deploy: Area) -> None:
    """Build a wall with a gate from pavement to pavement, if any street has room."""
    places = [
        (stretch, along)
        for street in streets
        for stretch in _stretches(plan, street)
        for along in range(CHECKPOINT_DEPTH, stretch.length - CHECKPOINT_DEPTH)
        if stretch.breadth > 3
        and apart(stretch.at(along, 0), deploy.centre, 16)
        and plan.free.issuperset(stretch.part(along, -1, 1, stretch.breadth + 2).cells())
    ]
    if places:
        _checkpoint(plan, *plan.rng.choice(places))


def _checkpoint(plan: CityPlan, street: Area, along: int) -> None:
    breadth, across = street.breadth, ACROSS[street.run]
    material, front = plan.rng.choice(("concrete", "concrete", "fence")), plan.rng.choice((-1, 1))
    line = street.part(along, -1, 1, breadth + 2).cells()
    gate = line[2:-2]
    plan.build(material, line)
    plan.open_up(gate, street.run, Part.GATE)
    if material == "concrete":
        plan.build(material, (line[1], line[-2]), Part.WINDOW)
    plan.mark(f"hazard_{across}", *(street.at(along + front, step) for step in range(1, breadth - 1)))
    for kerb, lane in ((-1, 0), (breadth, breadth - 1)):
        nest = [street.at(along + 2 * front, kerb), *(street.at(along + 3 * front, step) for step in (kerb, lane))]
        if plan.free.issuperset(nest):
            plan.build("sandbags", nest)
    post = street.part(along - CHECKPOINT_DEPTH, -1, 2 * CHECKPOINT_DEPTH + 1, breadth + 2)
    plan.line_walls(post, "brazier", "ammo_crate", "ammo_crate", "generator")
    plan.strew(post.overlap(street), f"police_car_{street.run}", f"barrier_{across}", "cone", "cone", "cone")
    for name in ("casings", "casings", "casings", "casings", "body", "blood"):
        plan.stain(name, post.spot(plan.rng, plan.size(name)))
    plan.keep_clear(post.overlap(street).cells())


def jam(plan: CityPlan, streets: list[Area]) -> None:
    lorries = cycle(plan.rng.sample(LORRIES, len(LORRIES)))
    for street in streets:
        _jam(plan, street, lorries)


def _jam(plan: CityPlan, street: Area, lorries: Iterator[str]) -> None:
    """Fill a street with wrecks. About half are tall, and they change lanes, so that they break the sight lines."""
    rng, run = plan.rng, street.run
    along, lane, tall = rng.randint(0, 4), rng.choice((0, street.breadth - 2)), plan.chance(0.5)
    while along < street.length - 3:
        name = f"{next(lorries) if tall else rng.choice(CARS)}_{run}"
        if not tall and plan.chance(0.15):
            name = f"{rng.choice(CARS)}_{ACROSS[run]}"
        length, breadth = plan.size(name)[:: 1 if run == "ew" else -1]
        across = min(lane if plan.chance(0.75) else 1, street.breadth - breadth)
        if along + length > street.length or not plan.place(name, street.at(along, across)):
            along += 1
            continue
        if name.startswith("burnt"):
            plan.stain("scorch", street.at(along, across))
        if plan.chance(0.2):
            roadblock = street.part(along + length + 1, 0, 2, street.breadth).overlap(street)
            plan.strew(roadblock, f"barrier_{ACROSS[run]}", "cone")
        if tall or plan.chance(0.4):
            lane = street.breadth - 2 - lane
        along += length + rng.randint(3, 9)
        tall = not tall and plan.chance(0.7)


def clutter_pavements(plan: CityPlan, street: Area) -> None:
    for across in (-1, street.breadth):
        for along in range(plan.rng.randint(0, 8), street.length - 1, 9):
            spot = street.part(along, across, 2, 1)
            if plan.chance(0.6) and all(plan.ground.get(cell) == "pavement" for cell in spot.cells()):
                plan.strew(spot, plan.rng.choice(KERBSIDE))


def clutter_alley(plan: CityPlan, alley: Area) -> None:
    if alley.breadth > 1:
        plan.line_walls(alley, *plan.rng.choices(BACK_DOOR, k=alley.length * alley.breadth // 9))
