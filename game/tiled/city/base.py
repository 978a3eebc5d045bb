"""The fortified base at the centre of every city."""

from game.tiled.city.area import ACROSS, BASE, SIDES, Area, beside, run_along
from game.tiled.city.plan import Part, Plan

RAMPART = BASE.grown(1)
MIDDLE = BASE.grown(-2)
STORES = ("ammo_crate", "brazier", "generator", "ammo_crate", "crate", "barrels")


def build_base(plan: Plan, lot: Area, material: str) -> None:
    rng = plan.rng
    ground = rng.choice(("cobbles", "cobbles", "grass", "concrete"))
    plan.lay(ground, lot)
    rng.choice((_redoubt, _aid_post, _compound, _blockhouse))(plan, material)
    plan.keep_clear(MIDDLE.cells())
    plan.line_walls(BASE, *STORES)
    for name in ("casings",) * 6 + ("blood",):
        plan.stain(name, BASE.spot(rng, plan.size(name)))
    plan.keep_clear(BASE.cells())
    plan.sites.append(BASE.site("base"))
    outside = ("bush", "tree", "bush") if ground == "grass" else ("barrier_", "cone", "tyres")
    plan.line_walls(lot, *(outside * 5)[: (lot.width * lot.height - RAMPART.width * RAMPART.height) // 10])


def _entrances(plan: Plan, *parts: Part | None) -> None:
    """One on each side, off centre so that no shot passes straight through."""
    shift = plan.rng.choice((-1, 1))
    for side, part in zip(plan.rng.sample(tuple(SIDES), len(SIDES)), parts, strict=True):
        start = 4 + (shift if side in "ne" else -shift)
        plan.open_up(RAMPART.side(side)[start : start + 2], ACROSS[run_along(side)], part)


def _redoubt(plan: Plan, material: str) -> None:
    plan.lay(plan.rng.choice(("dirt", "flagstones")), BASE)
    plan.build("sandbags", RAMPART.rim())
    _entrances(plan, None, None, None, None)
    plan.strew(BASE, "tent")
    plan.line_walls(BASE, "bed_", "table_")


def _aid_post(plan: Plan, material: str) -> None:
    """Sandbags between the stumps of four walls."""
    plan.lay("concrete", RAMPART)
    plan.build("sandbags", RAMPART.rim())
    for corner in RAMPART.corners():
        plan.build(material, filter(RAMPART.holds, (corner, *(beside(corner, side) for side in SIDES))))
    _entrances(plan, None, None, None, None)
    plan.mark("aid_cross", MIDDLE.corner)
    plan.line_walls(BASE, "bed_", "bed_", "bed_")


def _compound(plan: Plan, material: str) -> None:
    plan.lay(plan.rng.choice(("concrete", "plates")), RAMPART)
    _loopholed_wall(plan, "concrete")
    _entrances(plan, Part.GATE, None, Part.BREACH, None)
    plan.line_walls(BASE, "tent", "barrier_")


def _blockhouse(plan: Plan, material: str) -> None:
    plan.lay(plan.rng.choice(("boards", "flagstones")), RAMPART)
    _loopholed_wall(plan, material)
    _entrances(plan, Part.DOOR, Part.BREACH, Part.DOOR, None)
    for corner in MIDDLE.corners():
        plan.place("column", corner)
    plan.line_walls(BASE, "bed_", "table_", "bed_", "shelves_")


def _loopholed_wall(plan: Plan, material: str) -> None:
    plan.build(material, RAMPART.rim())
    for side in SIDES:
        line = RAMPART.side(side)
        plan.build(material, (line[1], line[-2]), plan.rng.choice((Part.WINDOW, Part.BOARDED)))
