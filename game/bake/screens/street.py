"""Models the ruined street that every picture is set in."""

import math
import random
from dataclasses import replace

import numpy as np

from game.bake.renderer import Array, Model, SurfacePoints, Vector, mix, rgb, rotation, smoothstep, speckle, unit, vec
from game.bake.renderer.paint import marble
from game.bake.screens.scene_model import ScreenScene

BAY, STOREY = 230, 310
WALLS = ("8a5240", "74706a", "6e4a3c", "8c8270")


def concrete(patch: SurfacePoints) -> Array:
    return np.asarray(
        patch.colour * (0.8 + 0.13 * marble(patch.world, 40) + 0.09 * marble(patch.world, 5, 1.2))[:, None]
    )


def brickwork(patch: SurfacePoints) -> Array:
    x, y, z = patch.world.T
    course = z / 13
    run = (x + y) / 34 + np.floor(course) / 2
    bricks = patch.colour * (0.7 + 0.5 * speckle(np.floor(run), np.floor(course)))[:, None]
    wall = mix(bricks, "3a3632", ((course % 1 < 0.18) | (run % 1 < 0.07)) * 0.8)
    plastered = mix(wall, "8c867a", smoothstep(0.7, 0.8, marble(patch.world, 260)))
    return mix(plastered, "161412", smoothstep(-0.5, 1.8, marble(patch.world * vec(1, 1, 0.3), 160)) * 0.85)


def pave(scene: ScreenScene, bearing: float) -> None:
    """Lay cracked, wet asphalt with a broken line along `bearing`. Its gloss says how wet it is."""
    road = scene.rays[..., 2] < -0.005
    scene.depth[road] = -scene.lens.eye[2] / scene.rays[road][:, 2]
    points = scene.points()[road]
    along, across, _ = (points @ rotation(bearing)).T
    grit, stains, hollows = marble(points, 4, 1), marble(points, 70, 1.8), marble(points + 300, 90, 2.0)
    cracks = smoothstep(0.09, 0.02, abs(marble(points, 110, 2.5)))
    puddles = smoothstep(0.3, 0.6, hollows + 0.08 * grit)
    line = (abs(across - 40) < 8) & (along % 330 < 190) & (stains + grit * 0.6 > -0.7)
    asphalt = mix(rgb("505256") * (1 + 0.16 * grit + 0.14 * stains)[:, None], "c8c0a4", line * 0.8)
    asphalt = mix(asphalt, "4c0808", smoothstep(1.1, 1.3, marble(points + 90, 90)))
    scene.albedo[road] = asphalt * ((1 - 0.8 * cracks) * (1 - 0.6 * puddles))[:, None]
    tilt = np.column_stack([grit, marble(points + 7, 4, 1), np.zeros_like(grit)])
    scene.normals[road] = unit(vec(0, 0, 1) + tilt * (0.16 * (1 - puddles) + 0.004)[:, None])
    scene.gloss[road] = np.maximum(puddles, np.clip(0.22 + 0.08 * grit, 0, 1) * (1 - cracks))


def ruin(rng: random.Random, bays: int, storeys: int) -> Model:
    """Model a gutted house. Its front runs along +x and faces -y, and a gable stands at x = 0."""
    front, colour = Model(), rng.choice(WALLS)
    front.put(_wall(rng, bays, storeys, colour)).put(_wall(rng, 3, storeys, colour), turn=(math.pi / 2,))
    for floor in range(1, storeys - 1):
        front.box((bays * BAY / 2, 330, floor * STOREY), (bays * BAY / 2, 320, 10), "2c2824")
    front.box((bays * BAY / 2, -90, 6), (bays * BAY / 2 + 60, 110, 8), "77736a", texture=concrete)
    return front


def _wall(rng: random.Random, bays: int, storeys: int, colour: str) -> Model:
    wall, height = Model(), storeys * STOREY * rng.uniform(0.8, 1)
    for bay in range(bays):
        left = bay * BAY
        height = min(storeys * STOREY, max(STOREY * 1.2, height + rng.uniform(-330, 220)))
        for step in (-40, 0, 40):
            top = height + rng.uniform(-70, 70)
            wall.box((left + step, 0, top / 2), (20.5, 20, top / 2), colour, texture=brickwork)
        for floor in range(int(height / STOREY + 0.7)):
            middle = vec(left + BAY / 2, 0, floor * STOREY)
            wall.box(middle + vec(0, 0, 20), (56, 18, 70), colour, texture=brickwork)
            wall.box(middle + vec(0, 0, 92), (64, 30, 6), "948e82", texture=concrete)
            wall.box(middle + vec(0, 0, -6), (BAY / 2, 28, 8), "7c776c", texture=concrete)
            if (floor + 1) * STOREY < height and rng.random() < 0.7:
                wall.box(middle + vec(0, 0, 180), (3, 3, 85), "2c2622")
                wall.box(middle + vec(0, 0, 200), (58, 3, rng.choice((3, 3, 11))), "4c3c2c", (0, rng.gauss(0, 0.2)))
        if rng.random() < 0.5:
            wall.box((left, 60, height), (6, 150, 8), "221c18", (rng.gauss(0, 0.4), 0, rng.uniform(0.2, 1.1)))
    return wall


def rubble(rng: random.Random, at: Vector, radius: float, height: float, count: int) -> Model:
    heap = Model()
    for _ in range(count):
        reach, bearing = abs(rng.gauss(0, 0.55)), rng.uniform(0, math.tau)
        rise = max(0, 1 - reach) * height
        size = rng.uniform(1.2, 4.5) + rise * rng.uniform(0, 0.25)
        centre = vec(*at) + vec(
            math.cos(bearing) * reach * radius, math.sin(bearing) * reach * radius, rise * rng.random()
        )
        half = (size * 9, 3, 2) if rng.random() < 0.025 else (size * 1.7, size, size * 0.6)
        turn = (rng.uniform(0, 3), rng.gauss(0, 0.35), rng.gauss(0, 0.35))
        chips = [(rng.uniform(-1, 1), rng.uniform(-1, 1), rng.uniform(0, 1), 1.0) for _ in range(3)]
        heap.box(centre, half, rng.choice(WALLS), turn, texture=concrete, cuts=chips)
    return heap


def _pole(rng: random.Random) -> Model:
    pole = Model()
    pole.box((0, 0, 330), (7, 7, 330), "2a2622")
    for height in (560, 620):
        pole.box((0, 0, height), (4, 70, 4), "2a2622", (0, 0, rng.gauss(0, 0.1)))
    return pole


def street(
    scene: ScreenScene, seed: int, bearing: float, half_width: float, start: float = 700, storeys: int = 4
) -> None:
    """Add two rows of ruins that run away from the lens along `bearing`, under a broken skyline."""
    rng, town = random.Random(seed), Model()
    for side in (-1, 1):
        along = start + rng.uniform(0, 300)
        while along < 6000:
            bays = rng.randint(3, 5)
            house = ruin(rng, bays, storeys + rng.randint(-1, 1))
            town.put(_mirrored(house) if side < 0 else house, (along, side * half_width, 0))
            town.put(rubble(rng, (along + 200, side * (half_width - 120), 0), 220, 90, 70))
            town.put(
                _pole(rng),
                (along + 420, side * (half_width - 170), 0),
                (0, rng.gauss(0, 0.1), -side * rng.random() * 0.3),
            )
            along += bays * BAY + rng.uniform(60, 320)
    for across in range(-5000, 5000, 620):
        height, far = rng.uniform(900, 3000), rng.uniform(8500, 11000)
        for step in range(-200, 201, 100):
            town.box((far, across + step, 0), (200, 52, height * rng.uniform(0.82, 1)), "3c3c40")
    town.put(rubble(rng, (750, 0, 0), 800, 0, 420))
    pave(scene, bearing)
    scene.build(Model().put(town, turn=(bearing,)))


def _mirrored(model: Model) -> Model:
    flip = vec(1, -1, 1)
    return Model([replace(box, centre=box.centre * flip, axes=box.axes * flip[:, None]) for box in model.solids])
