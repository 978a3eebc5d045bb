"""Models walls that join their neighbours, and the windows, doorways and breaches in them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.bake.renderer import Texture, grime, rgb
from game.bake.terrain.paints import BRICK, CONCRETE, DARK_TIMBER, STONE, masonry, weathered, wood, worn
from game.bake.terrain.piece import JOINS, QUARTER_TURN, Build, PieceModel, PieceRecipe, Stance, block
from game.bake.terrain.rubble import BRICKS, STONES, strew

HEIGHT = 1.4
THICK = 0.25  # half the thickness
# A wall's top shows half an inch north of its foot. Standing it south of centre keeps it over its own cell.
LEAN = 0.18


@dataclass(frozen=True)
class Material:
    name: str
    colour: str
    coping: str
    texture: Texture
    debris: tuple[str, ...]
    block: float  # the length of a loose block


MATERIALS = (
    Material("brick", BRICK, "bab09a", masonry(1 / 3, 0.2), BRICKS, 0.2),
    Material("stone", STONE, "b4b2a8", masonry(0.5, 0.35), STONES, 0.25),
    Material("concrete", CONCRETE, "b8b4a0", masonry(1, 0.7, 0.15), STONES, 1 / 3),
)


def _stretch(model: PieceModel, material: Material, start: float, end: float, stones: int = 1) -> None:
    """Add an unbroken stretch of wall along x, with its coping stones."""
    half = (end - start) / 2
    model.box((start + half, 0, 0.65), (half, THICK, 0.65), material.colour, texture=material.texture, bevel=0.004)
    for stone in range(stones):
        at = (start + half * (2 * stone + 1) / stones, model.about(0.008), HEIGHT - 0.06 + model.about(0.012))
        colour = model.tint(material.coping, spread=0.07)
        model.box(at, (half / stones - 0.004, THICK + 0.015, 0.06), colour, texture=weathered, bevel=0.025)


def _ragged(model: PieceModel, material: Material, start: float, end: float, top: Callable[[float], float]) -> None:
    """Add a wall that has lost its coping, as columns of bare blocks about `top(x)` high."""
    count = max(1, round((end - start) / material.block))
    half = (end - start) / count / 2
    for column in range(count):
        x = start + half * (2 * column + 1)
        for leaf in (-1, 0, 1):
            z = max(0.08, top(x) + model.about(0.11)) / 2
            mortar = model.between(0.05, 0.55)
            colour = model.tint(material.colour) * (1 - mortar) + rgb(material.coping) * 0.85 * mortar
            model.box((x, leaf * THICK * 2 / 3, z), (half, THICK / 3, z), colour, texture=material.texture, bevel=0.02)


def straight(material: Material, model: PieceModel) -> None:
    if model.variant == 3:
        _ragged(model, material, -0.5, 0.5, lambda x: 1.1 + abs(x) * 0.35)
    elif model.variant == 4:
        _stretch(model, material, -0.5, 0)
        _ragged(model, material, 0, 0.5, lambda _: 1.2)
    else:
        _stretch(model, material, -0.5, 0.5, 1 if material.name == "concrete" else 2)
    if model.variant == 1:
        poster = model.tint("c8c0a0", "c8a890") * 1.5
        model.box((model.about(0.2), THICK, 0.7), (0.16, 0.012, 0.3), poster, (0, model.about(0.1)), texture=grime)
    if model.variant == 2:
        model.box((0, 0, 0.5), (0.15, THICK + 0.13, 0.5), material.coping, texture=material.texture, taper=(0, 0.1))


def junction(material: Material, sides: str, model: PieceModel) -> None:
    """Model a pillar, with a stub of wall towards each neighbour."""
    for side in sides:
        stub = PieceModel(rng=model.rng)
        _stretch(stub, material, 0.2, 0.5)
        model.put(stub, turn=(("eswn".index(side)) * QUARTER_TURN,))
    model.box((0, 0, 0.72), (0.32, 0.32, 0.72), material.colour, texture=material.texture)
    model.box((0, 0, 1.48), (0.35, 0.35, 0.05), model.tint(material.coping, spread=0.05), texture=weathered)
    model.box((0, 0, 1.56), (0.29, 0.29, 0.035), material.coping, texture=weathered, taper=(0.15, 0.15))
    model.move((0, LEAN, 0))


def infill(material: Material, model: PieceModel) -> None:
    """Fill the hole between four wall cells. The piece belongs to the north-west one."""
    model.box((0.5, 0.5 + LEAN, 0.68), (0.3, 0.3, 0.68), material.coping, texture=weathered)


def window(material: Material, model: PieceModel) -> None:
    frame = "c4bca8" if material.name == "brick" else "34302c"
    model.box((0, 0, 0.25), (0.5, THICK, 0.25), material.colour, texture=material.texture, bevel=0.004)
    model.box((0, 0, 0.53), (0.44, THICK + 0.06, 0.03), "8c887c", texture=grime)
    for side in (-1, 1):
        _stretch(model, material, side * 0.46 - 0.04, side * 0.46 + 0.04)
        pane = model.between(0.1, 0.33)
        at = (side * 0.2, 0, 0.56 + pane)
        model.box(at, (0.18, 0.05, pane), "7fc0d8", gloss=0.8, cuts=[(model.about(1), 0, 1, 0.8)])
    for x in (-0.39, 0, 0.39):
        model.box((x, 0, 0.88), (0.025, 0.045, 0.34), frame, texture=grime)
    model.box((0, 0, 1.22), (0.41, 0.025, 0.025), frame, texture=grime)


def casement(material: Material, model: PieceModel) -> None:
    """Model a window.

    An upright pane in a north-south wall would show only as a line, so there the glass is tilted upwards.
    """
    model.box((0, 0, 0.25), (0.5, THICK, 0.25), material.colour, texture=material.texture, bevel=0.004)
    model.box((0, 0, 0.53), (0.44, THICK + 0.06, 0.03), "34302c", texture=grime)
    for side in (-1, 1):
        _stretch(model, material, side * 0.47 - 0.03, side * 0.47 + 0.03)
    sash = PieceModel()
    for x in (-0.38, 0, 0.38):
        sash.box((x, 0, 0.01), (0.028, 0.26, 0.03), "5c5044", texture=grime)
    for side in (-1, 1):
        sash.box((0, side * 0.24, 0.01), (0.4, 0.028, 0.03), "5c5044", texture=grime)
        broken = [(model.about(1), side, 0, 0.75)]
        sash.box((side * 0.19, 0, 0), (0.17, 0.22, 0.012), "2c6c90", gloss=0.05, cuts=broken)
    model.put(sash, (0, 0, 1.2), (0, 0, -0.3))


def boarded(glaze: Build, model: PieceModel) -> None:
    glaze(model)
    for y, z in ((0.2, 0.72), (0.12, 1.08)):
        turn = (model.about(0.15), model.about(0.25), 0.5)
        model.box((0, y, z), (0.48, 0.03, 0.11), model.tint("b8925a"), turn, texture=wood)
    model.box((0, 0, 1.34), (0.44, 0.07, 0.02), model.tint("b8925a"), (model.about(0.4),), texture=wood)


def door(material: Material, model: PieceModel) -> None:
    """Model the doorway alone. The door itself opens and shuts, so the game draws it separately as a fixture."""
    model.box((0, 0, 0.015), (0.5, THICK + 0.08, 0.025), material.coping, texture=weathered)
    for side in (-1, 1):
        model.box((side * 0.47, 0, 0.66), (0.035, 0.15, 0.66), DARK_TIMBER, texture=wood)


def breach(material: Material, model: PieceModel) -> None:
    low, slope = model.between(0.2, 0.35), model.about(0.5)
    _ragged(model, material, -0.5, 0.5, lambda x: low + slope * x)
    strew(material.debris, 0.66, 55, 0.36, model)


def leaf(swing: float, model: PieceModel) -> None:
    """Model the door itself. It is thick and pale on top, since little else of it shows in a north-south wall."""
    panel = PieceModel()
    panel.box((0.43, 0, 0.58), (0.43, 0.085, 0.56), "4aa094", texture=worn)
    for x in (0.24, 0.62):
        panel.box((x, 0, 0.62), (0.13, 0.095, 0.36), "357a70", texture=worn)
    panel.box((0.43, 0, 1.14), (0.43, 0.095, 0.02), "4c9488", texture=grime)
    panel.rod((0.76, -0.15, 0.6), (0.76, 0.15, 0.6), 0.04, "e0b548", gloss=0.6)
    model.put(panel, (-0.43, 0, 0), (swing,))


def in_wall(piece: PieceRecipe) -> list[PieceRecipe]:
    """Return a piece that is built along x, once for each direction in which a wall may run."""

    def stand(yaw: float, model: PieceModel) -> None:
        piece.build(model)
        model.move((0, LEAN, 0), yaw)

    return [
        PieceRecipe(
            f"{piece.name}_{run}",
            piece.footprint,
            partial(stand, yaw),
            piece.stance,
            piece.variants,
            joins=True,
            fixture=piece.fixture and f"{piece.fixture}_{run}",
        )
        for run, yaw in (("ew", 0.0), ("ns", QUARTER_TURN))
    ]


def _tall(name: str, letter: str, build: Build, variants: int = 1, fixture: str = "") -> PieceRecipe:
    return PieceRecipe(name, block(letter), build, Stance.TALL, variants, joins=True, fixture=fixture)


def _set_of(material: Material) -> list[PieceRecipe]:
    name, glazes = material.name, (partial(window, material), partial(casement, material))
    return [
        *in_wall(_tall(name, "#", partial(straight, material), 8)),
        *(
            _tall(f"{name}_{join}", "#", partial(junction, material, join if join != "post" else ""))
            for join in JOINS
            if join not in ("ew", "ns")
        ),
        *(in_wall(_tall(f"{name}_window", "w", glaze, 3))[run] for run, glaze in enumerate(glazes)),
        *(in_wall(_tall(f"{name}_boarded", "w", partial(boarded, glaze), 2))[run] for run, glaze in enumerate(glazes)),
        *in_wall(_tall(f"{name}_door", "+", partial(door, material), fixture="door_shut")),
        *in_wall(PieceRecipe(f"{name}_breach", block(":"), partial(breach, material), variants=4)),
    ]


PIECES = [piece for material in MATERIALS for piece in _set_of(material)]
EXTRAS = [
    *(_tall(f"{material.name}_infill", ".", partial(infill, material)) for material in MATERIALS),
    *in_wall(_tall("door_shut", ".", partial(leaf, 0))),
    *in_wall(_tall("door_open", ".", partial(leaf, -1.35))),
]
