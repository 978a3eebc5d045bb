"""Models the fittings of a clinic, and an ambulance that stands ready to load."""

from game.bake.renderer import Model, cloth, gory, grime
from game.bake.terrain.furniture import clutter
from game.bake.terrain.paints import GLASS, IRON, STEEL, glazing, wood, worn
from game.bake.terrain.piece import QUARTER_TURN, PieceModel, PieceRecipe, Stance, block, both_ways, facing_each_way
from game.bake.terrain.vehicles import cab, wheels

ENAMEL, AID_GREEN, LINEN = "b0b0a4", "3c7850", "c8c4b4"
MEDICINES = ("d8d4c4", "b87828", "4878a0", "d8d4c4", "8c3830")


def _cross(model: Model, at: tuple[float, float, float], size: float) -> None:
    for half in ((size, size * 0.32), (size * 0.32, size)):
        model.box(at, (*half, 0.008), AID_GREEN, texture=grime, bevel=0.004)


def _rear_door(side: int) -> Model:
    """Return a door that is hinged at the origin and reaches west."""
    door = Model()
    door.box((-0.33, 0, 0.87), (0.33, 0.045, 0.55), ENAMEL, texture=worn, gloss=0.3)
    door.box((-0.33, 0, 0.7), (0.335, 0.05, 0.1), AID_GREEN, texture=worn)
    door.box((-0.33, 0, 1.12), (0.22, 0.052, 0.17), GLASS, texture=glazing)
    door.box((-0.58, side * 0.06, 0.88), (0.02, 0.02, 0.08), IRON)
    return door


def open_ambulance(model: PieceModel) -> None:
    """Model an ambulance whose rear doors and ramp take up the last row of its footprint."""
    cab(model, 1.45, ENAMEL)
    wheels(model, (-0.65, 1.65), 0.74, 0.3)
    model.box((-0.05, 0, 0.85), (1.07, 0.82, 0.62), ENAMEL, bevel=0.1, texture=worn, gloss=0.3)
    model.box((-0.05, 0, 0.75), (1.075, 0.83, 0.1), AID_GREEN, texture=worn)
    model.box((-1.12, 0, 0.86), (0.012, 0.7, 0.5), "161c1c")
    model.box((-1.3, 0, 0.3), (0.22, 0.78, 0.06), "5c6468", texture=worn)
    _cross(model, (-0.15, 0, 1.47), 0.45)
    for side in (-1, 1):
        model.box((0.86, side * 0.5, 1.5), (0.08, 0.17, 0.05), "2860d0", gloss=0.6)
        model.box((-0.98, side * 0.6, 1.5), (0.06, 0.1, 0.04), "d89028", gloss=0.6)
        model.put(_rear_door(side), (-1.13, side * 0.75, 0), (-side * 0.33,))
    ramp = Model()
    ramp.box((0, 0, 0), (0.46, 0.46, 0.02), STEEL, texture=grime, gloss=0.4)
    for tread in range(-3, 4):
        ramp.box((tread * 0.125, 0, 0.025), (0.016, 0.4, 0.008), IRON)
    for side in (-1, 1):
        ramp.box((0, side * 0.46, 0.02), (0.46, 0.03, 0.03), "c8a030", texture=worn)
    model.put(ramp, (-1.94, 0, 0.18), (0, -0.34))
    model.box((-1.1, 0, 0.46), (0.34, 0.26, 0.05), "c06c28", bevel=0.06, texture=cloth)
    model.move(yaw=QUARTER_TURN + model.about(0.03))


def hospital_bed(model: PieceModel) -> None:
    blanket = model.pick("6c9c94", "7c94b0", LINEN)
    sheets = gory if model.variant == 2 else cloth
    model.box((0.03, 0, 0.3), (0.8, 0.34, 0.04), "6a7076")
    model.box((0.25, 0, 0.4), (0.55, 0.31, 0.06), LINEN, bevel=0.07, texture=grime)
    model.box(
        (-0.5, 0, 0.51), (0.27, 0.31, 0.06), LINEN, (0, 0.42), bevel=0.07, texture=gory if model.variant else grime
    )
    model.box((-0.56, 0, 0.62), (0.12, 0.21, 0.045), "dcd8ca", (model.about(0.2), 0.42), bevel=0.1)
    model.box((0.34, 0, 0.43), (0.42, 0.325, 0.06), blanket, (model.about(0.06),), bevel=0.07, texture=sheets)
    model.box((-0.06, 0, 0.48), (0.08, 0.325, 0.03), "c4c8bc", (model.about(0.15),), bevel=0.06, texture=cloth)
    for side in (-1, 1):
        model.rod((-0.35, side * 0.38, 0.62), (0.45, side * 0.38, 0.62), 0.026, "b4bcc0", gloss=0.7)
        for x in (-0.35, -0.08, 0.18, 0.45):
            model.rod((x, side * 0.38, 0.3), (x, side * 0.38, 0.62), 0.018, STEEL, gloss=0.6)
        for x in (-0.68, 0.72):
            model.rod((x, side * 0.33, 0.1), (x, side * 0.33, 0.3), 0.025, STEEL)
            model.cylinder((x, side * 0.35, 0.07), (0.07, 0.07, 0.03), "202022", (0, 0, QUARTER_TURN))
    for x, top in ((-0.8, 0.76), (0.85, 0.6)):
        model.box((x, 0, (top + 0.3) / 2), (0.03, 0.33, (top - 0.3) / 2), "6c8c94", bevel=0.05, texture=worn)
    model.box((0.78, 0.08, 0.6), (0.07, 0.1, 0.01), "d8d4c0", (0.1, -0.4))
    model.rod((-0.8, 0.38, 0), (-0.8, 0.38, 1.15), 0.02, "b4bcc0", gloss=0.7)
    model.rod((-0.8, 0.38, 1.15), (-0.6, 0.4, 1.15), 0.016, "b4bcc0")
    model.ellipsoid((-0.62, 0.42, 1.0), (0.07, 0.05, 0.13), model.pick("a8ccd0", "8c1818"), gloss=0.8)
    model.move(yaw=model.about(0.06))


def drug_cabinet(model: PieceModel) -> None:
    model.box((0, -0.04, 0.2), (0.42, 0.36, 0.2), "9ca8a4", texture=worn)
    model.box((0, -0.16, 0.75), (0.42, 0.22, 0.36), "b8bcb4", texture=grime, gloss=0.3)
    model.box((0, 0.06, 0.76), (0.36, 0.008, 0.3), "28444c")
    _cross(model, (0, -0.16, 1.11), 0.17)
    for x in (-0.2, 0.2):
        model.box((x, 0.325, 0.2), (0.17, 0.008, 0.14), "c4c8c0", texture=grime)
        model.box((x, 0.34, 0.26), (0.07, 0.012, 0.015), IRON)
    model.box((0, 0.08, 0.78), (0.37, 0.04, 0.012), "c4c8c0")
    for y, z in ((0.09, 0.87), (0.22, 0.47)):
        for slot in range(-2, 3):
            x, colour = slot * 0.145 + model.about(0.02), model.tint(MEDICINES[(slot + int(z * 9)) % len(MEDICINES)])
            model.cylinder((x, y, z), (0.045, 0.045, 0.07), colour * 1.25, gloss=0.6)
            model.cylinder((x, y, z + 0.08), (0.026, 0.026, 0.015), "e0dccc")


def reception_desk(model: PieceModel) -> None:
    model.box((0, 0.24, 0.36), (1.4, 0.14, 0.36), "a8b0a8", bevel=0.08, texture=grime)
    model.box((0, 0.24, 0.4), (1.41, 0.15, 0.08), AID_GREEN, texture=worn)
    model.box((0, 0.26, 0.74), (1.45, 0.17, 0.03), "8c6c44", bevel=0.05, texture=wood)
    model.box((0, -0.14, 0.5), (1.38, 0.29, 0.03), "a8a494", texture=grime)
    for side in (-1, 1):
        model.box((side * 1.35, -0.1, 0.33), (0.06, 0.33, 0.33), "a8b0a8", texture=grime)
        model.box((side * 1.35, -0.12, 0.68), (0.1, 0.32, 0.03), "8c6c44", texture=wood)
    clutter(model, 0.9, 0.54, 8)
    model.box((-0.7, -0.04, 0.78), (0.21, 0.04, 0.16), IRON, (0.12, 0, -0.25), gloss=0.4)
    model.box((-0.68, -0.3, 0.55), (0.2, 0.07, 0.015), "44484c", (0.12,))
    model.box((0.9, -0.22, 0.57), (0.11, 0.1, 0.04), "30343c", (-0.3,), gloss=0.4)
    model.rod((0.8, -0.25, 0.64), (0.98, -0.31, 0.64), 0.035, "1c1c20", gloss=0.5)
    model.ellipsoid((0.55, 0.27, 0.78), (0.07, 0.07, 0.06), "c8a040", gloss=0.8)
    model.box((-1.05, 0.27, 0.78), (0.15, 0.1, 0.015), "d0cab4", (0.2,), texture=gory)
    model.cylinder((0, 0.26, 0.775), (0.15, 0.15, 0.008), "d0ccbc", texture=grime)
    _cross(model, (0, 0.26, 0.785), 0.11)


def lockers(model: PieceModel) -> None:
    colour = model.pick("4c6c80", "64745c")
    for bay in range(4):
        x, paint = -0.69 + bay * 0.46, model.tint(colour, spread=0.08)
        model.box((x, -0.08, 0.65), (0.222, 0.3, 0.65), paint, texture=worn, gloss=0.3)
        model.box((x, 0.22, 0.66), (0.2, 0.006, 0.6), "14181a")
        door = Model()
        door.box((0.185, 0, 0.66), (0.185, 0.014, 0.58), paint * 1.7, texture=worn, gloss=0.3)
        for z in (1.12, 1.02, 0.92):
            door.box((0.185, 0.015, z), (0.11, 0.008, 0.018), "14181a", bevel=0.004)
        door.box((0.31, 0.025, 0.6), (0.018, 0.018, 0.08), "c0c4c4", gloss=0.6)
        model.put(door, (x - 0.185, 0.24, 0), (0.75 if bay == 1 + model.variant else 0,))
    model.box((model.between(0.3, 0.6), -0.1, 1.38), (0.2, 0.15, 0.08), "94784c", (model.about(0.4),), texture=grime)
    model.ellipsoid(
        (model.between(-0.7, -0.3), -0.08, 1.31), (0.15, 0.13, 0.1), model.pick("c8a030", "c0bcb0"), gloss=0.5
    )


PIECES = [
    *facing_each_way(PieceRecipe("open_ambulance", (*block(".", 2), *block("#", 2, 4)), open_ambulance, Stance.TALL)),
    *both_ways(PieceRecipe("hospital_bed", block("=", 2), hospital_bed, variants=3)),
    PieceRecipe("drug_cabinet", block("="), drug_cabinet),
    *facing_each_way(PieceRecipe("reception_desk", block("=", 3), reception_desk)),
    *facing_each_way(PieceRecipe("lockers", block("#", 2), lockers, Stance.TALL, 2)),
]
