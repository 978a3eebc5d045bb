"""Models sandbags, wire fences, gates, boarded barricades and road blocks."""

from functools import partial

from game.bake.renderer import Model, Plane, cloth, grime, rusty
from game.bake.terrain.paints import DARK_TIMBER, HAZARD, IRON, STEEL, TIMBER, striped, weathered, wood, worn
from game.bake.terrain.piece import JOINS, QUARTER_TURN, PieceModel, PieceRecipe, Stance, block, both_ways
from game.bake.terrain.walls import LEAN, in_wall

BAG_CORNERS: list[Plane] = [(east, south * 0.6, 0, 1.42) for east in (-1, 1) for south in (-1, 1)]


def _yaws(join: str) -> list[float]:
    return [] if join == "post" else ["eswn".index(side) * QUARTER_TURN for side in join]


def sandbags(join: str, model: PieceModel) -> None:
    def bag(arm: Model, x: float, y: float, course: int, yaw: float = 0.0) -> None:
        at, turn = (x, y, 0.09 + course * 0.16), (yaw + model.about(0.13), model.about(0.08))
        colour = model.tint("ad986a", "a08e66", spread=0.12)
        arm.box(at, (0.25, 0.15, 0.085), colour, turn, texture=grime, bevel=0.13, gloss=0, cuts=BAG_CORNERS)

    yaws = _yaws(join) or [0.0]
    for yaw in yaws:
        arm = Model()
        for course, rows in enumerate(((-0.24, 0, 0.24), (-0.14, 0.14), (0,))):
            for y in rows:
                bag(arm, 0.25, y, course)
        if len(yaws) == 1:
            for x, course in ((-0.22, 0), (-0.1, 1)):
                bag(arm, x, 0, course, QUARTER_TURN)
        model.put(arm, (0, 0.08, 0), (yaw,))
    if join not in ("ew", "ns"):
        for course in range(3):
            bag(model, 0, 0.08, course + 1 if course else 0, model.any_way())


def fence(join: str, model: PieceModel) -> None:
    """Model a wire fence on a concrete footing. The footing shows why it gives cover."""
    for yaw in _yaws(join):
        arm = Model()
        arm.box((0.25, 0, 0.15), (0.25, 0.14, 0.15), model.tint("8c887c", spread=0.05), texture=weathered, bevel=0.02)
        arm.rod((0, 0, 1.2), (0.5, 0, 1.2), 0.025, STEEL, capped=False, texture=rusty)
        for strand in range(4):
            for lean in (-0.25, 0.25):
                x = strand * 0.125 + (0.125 if lean < 0 else 0)
                arm.rod((x, 0, 0.3), (min(0.5, max(0, x + lean)), 0, 1.2), 0.009, "b0b4b4", capped=False)
        for coil in (0.08, 0.25, 0.42):
            arm.rod((coil - 0.07, -0.1, 1.3), (coil + 0.07, 0.1, 1.3), 0.01, "b0b4b4", capped=False)
        model.put(arm, turn=(yaw,))
    model.box((0, 0, 0.18), (0.17, 0.17, 0.18), "969286", texture=weathered)
    model.rod((0, 0, 0), (0, 0, 1.32), 0.05, "5c6468", texture=rusty, gloss=0.4)
    model.move((0, LEAN, 0))


def gate_track(model: PieceModel) -> None:
    model.box((0, 0, 0.005), (0.5, 0.2, 0.012), "45474a", texture=rusty, bevel=0.004)
    for y in (-0.1, 0.1):
        model.box((0, y, 0.02), (0.5, 0.018, 0.015), STEEL, texture=rusty, bevel=0.004)


def gate(model: PieceModel) -> None:
    for x in (-0.45, 0.45):
        model.box((x, 0, 0.6), (0.04, 0.07, 0.6), IRON, texture=worn)
    for bar in range(-2, 3):
        model.rod((bar * 0.15, 0, 0.1), (bar * 0.15, 0, 1.1), 0.025, "b8bcbc", capped=False, texture=worn)
    model.box((0, 0, 0.14), (0.5, 0.06, 0.05), IRON)
    model.box((0, 0, 1.12), (0.5, 0.12, 0.07), "e0b030", texture=striped("1c1c1c", 0.5), bevel=0.01)


def forced_gate(model: PieceModel) -> None:
    fallen = PieceModel()
    gate(fallen)
    model.put(fallen, (0, -0.15, 0.05), (0.25, 0, 1.53), 0.8)


def planks(model: PieceModel) -> None:
    """Model boards that are nailed to both sides of a trestle. It is wide, so that it also shows end on."""
    for side in (-1, 1):
        for x in (-0.34, 0.34):
            model.rod((x, side * 0.3, 0), (x, -side * 0.08, 1.1), 0.045, DARK_TIMBER, texture=wood)
        for course in range(4):
            at = model.about(0.03), side * (0.31 - 0.075 * course), 0.14 + 0.22 * course
            colour, turn = model.tint("c89a5a", TIMBER, spread=0.1), (model.about(0.06), model.about(0.09))
            model.box(at, (0.52, 0.035, 0.09), colour, turn, texture=wood, bevel=0.01)
    model.box((0, 0, 0.96), (0.5, 0.07, 0.04), "d8d2c0", texture=striped("b83020", 0.5), bevel=0.01)


def barrier(model: PieceModel) -> None:
    for x in (-0.49, 0.49):
        section = Model()
        section.box((0, 0, 0.08), (0.46, 0.3, 0.08), "969286", texture=weathered)
        section.box((0, 0, 0.36), (0.46, 0.25, 0.24), "aaa69a", texture=weathered, taper=(0, 0.24))
        section.box((0, 0, 0.58), (0.34, 0.135, 0.03), HAZARD, texture=striped("222222"))
        model.put(section, (x, model.about(0.06), 0), (model.about(0.1),))


def tent(model: PieceModel) -> None:
    canvas = "66704c"
    model.box((0, 0, 0.35), (1.3, 1.15, 0.35), canvas, texture=cloth)
    for bay in (-1, 0, 1):
        for side in (-1, 1):
            at, faded = (bay * 0.9, side * 0.62, 1.02), model.tint(canvas, spread=0.06)
            model.box(at, (0.45, 0.72, 0.03), faded, (0, 0, -side * 0.48), texture=weathered, bevel=0.1)
    for x in (-1.35, -0.45, 0.45, 1.35):
        for side in (-1, 1):
            model.rod((x, 0, 1.38), (x, side * 1.26, 0.72), 0.025, "444c32")
            model.rod((x, side * 1.26, 0.72), (x * 1.06, side * 1.45, 0), 0.012, "b0a888", capped=False)
    model.rod((-1.4, 0, 1.38), (1.4, 0, 1.38), 0.04, "444c32")
    for half, colour, z in (
        ((0.34, 0.34), "d0ccb8", 0),
        ((0.25, 0.08), "3c8050", 0.01),
        ((0.08, 0.25), "3c8050", 0.01),
    ):
        model.box((0, 0.62, 1.06 + z), (*half, 0.012), colour, (0, 0, -0.48), texture=grime)


PIECES = [
    *(PieceRecipe(f"sandbags_{join}", block("="), partial(sandbags, join), variants=2, joins=True) for join in JOINS),
    *(PieceRecipe(f"fence_{join}", block("w"), partial(fence, join), Stance.TALL, joins=True) for join in JOINS),
    *in_wall(PieceRecipe("gate", block("g"), gate_track, fixture="gate_shut")),
    *both_ways(PieceRecipe("barrier", block("=", 2), barrier)),
    PieceRecipe("tent", block("#", 3, 3), tent, Stance.TALL),
]
EXTRAS = [
    *in_wall(PieceRecipe("gate_shut", block("."), gate, Stance.TALL)),
    *in_wall(PieceRecipe("gate_open", block("."), forced_gate, Stance.TALL)),
    *both_ways(PieceRecipe("planks", block("."), planks, Stance.TALL, variants=2)),
]
