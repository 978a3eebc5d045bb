"""Builds the fortified base at the centre of every city."""

from game.tiled.city.area import ACROSS, BASE, SIDES, Area, beside, run_along
from game.tiled.city.plan import CityPlan, Part

RAMPART = BASE.grown(1)
MIDDLE = BASE.grown(-2)
STORES = ("ammo_crate", "brazier", "generator", "ammo_crate", "crate", "barrels")


def build_base(plan: CityPlan, forecourts: list[Area], material: str) -> None:
    rng = plan.rng
    ground = rng.choice(("cobbles", "cobbles", "grass"))
    for forecourt in forecourts:
        plan.lay(ground, forecourt)
    in_the_road = plan.ground[BASE.centre] == "asphalt"
    kinds = (
        (_redoubt, _redoubt, _compound) if in_the_road else (_redoubt, _aid_post, _landing_pad, _compound, _blockhouse)
    )
    rng.choice(kinds)(plan, material)
    plan.keep_clear(MIDDLE.grown(-1).cells())
    plan.line_walls(BASE, *STORES)
    for name in ("casings",) * 6 + ("blood",):
        plan.stain(name, BASE.spot(rng, plan.size(name)))
    plan.keep_clear(BASE.cells())
    plan.sites.append(BASE.site("base"))
    outside = ("bush", "tree", "bush") if ground == "grass" else ("barrier_", "cone", "tyres")
    for forecourt in forecourts:
        plan.line_walls(forecourt, *(outside * 5)[: sum(cell in plan.free for cell in forecourt.cells()) // 9])


def _entrances(plan: CityPlan, *parts: Part | None) -> None:
    """Make an entrance on each side, off centre so that no shot passes straight through."""
    starts = plan.rng.sample((3, 6), 2)
    for side, part in zip(plan.rng.sample(tuple(SIDES), len(SIDES)), parts, strict=True):
        start = starts[side in "ne"]
        plan.open_up(RAMPART.side(side)[start : start + 2], ACROSS[run_along(side)], part)


def _redoubt(plan: CityPlan, material: str) -> None:
    if plan.ground[BASE.centre] != "asphalt":
        plan.lay(plan.rng.choice(("dirt", "flagstones")), RAMPART)
    plan.build("sandbags", RAMPART.rim())
    _entrances(plan, None, None, None, None)
    plan.line_walls(BASE, "tent", "tent", "bed_", "table_", "crate")


def _landing_pad(plan: CityPlan, material: str) -> None:
    plan.lay("concrete", RAMPART)
    plan.build("sandbags", RAMPART.rim())
    _entrances(plan, None, None, None, None)
    plan.mark("landing_pad", BASE.corner)


def _aid_post(plan: CityPlan, material: str) -> None:
    """Build an aid post: sandbags between the stumps of four walls."""
    plan.lay("tiles", RAMPART)
    plan.build("sandbags", RAMPART.rim())
    for corner in RAMPART.corners():
        plan.build(material, filter(RAMPART.holds, (corner, *(beside(corner, side) for side in SIDES))))
    _entrances(plan, None, None, None, None)
    plan.mark("aid_cross", MIDDLE.grown(-1).corner)
    plan.line_walls(BASE, "bed_", "bed_", "bed_", "bed_", "desk")


def _compound(plan: CityPlan, material: str) -> None:
    plan.lay(plan.rng.choice(("concrete", "plates")), RAMPART)
    _loopholed_wall(plan, "concrete")
    _entrances(plan, Part.GATE, None, Part.BREACH, None)
    plan.line_walls(BASE, "tent", "tent", "barrier_", "table_")


def _blockhouse(plan: CityPlan, material: str) -> None:
    plan.lay(plan.rng.choice(("boards", "flagstones")), RAMPART)
    _loopholed_wall(plan, material)
    _entrances(plan, Part.DOOR, Part.BREACH, Part.DOOR, None)
    for corner in MIDDLE.corners():
        plan.place("column", corner)
    plan.mark("rug", MIDDLE.grown(-1).corner)
    plan.line_walls(BASE, "bed_", "table_", "bed_", "shelves_", "sofa_")


def _loopholed_wall(plan: CityPlan, material: str) -> None:
    plan.build(material, RAMPART.rim())
    for side in SIDES:
        line = RAMPART.side(side)
        plan.build(material, (line[1], line[-2]), plan.rng.choice((Part.WINDOW, Part.BOARDED)))
