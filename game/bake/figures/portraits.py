"""Draws a figure's head and shoulders in true proportions, in fine detail and under a hard light."""

from dataclasses import replace

import numpy as np
import pygame

from game.bake.figures.bases import BaseRim
from game.bake.figures.roster import FigureRecipe
from game.bake.renderer import Array, NoiseKind, blur, noise, rgb, smoothstep, surface, unit, vec
from game.bake.renderer.perspective import Lens, brushed, reflected, shrunk, tone_map, worn
from game.bake.renderer.point_cloud import NOTHING, Cloud, exposure, openness, sample_surface, splat

SIZE = (352, 416)
OVERSAMPLE = 2
DISTANCE = 150
RIM_LIGHTS = {
    BaseRim.SQUAD: "8cd0ff",
    BaseRim.ZOMBIE: "ff7850",
    BaseRim.INFECTED: "ffa850",
    BaseRim.TURNED: "d8e890",
    BaseRim.BOSS: "c898ff",
    BaseRim.CIVILIAN: "e8dcc4",
}


def portrait(figure: FigureRecipe) -> pygame.Surface:
    pose = figure.pose
    # The figure stands at ease and nearly upright, so that no hand or weapon hides the face.
    lean = (0, min((*pose.lean, 0, 0)[1], 0.45))
    roll = (*pose.gaze, 0, 0, 0)[2] * 0.5
    body = figure.dress(replace(pose, hands=((6, -28, 70), (6, 28, 70)), lean=lean, gaze=(0.12, 0.07, roll)))
    middle = body.eye_level + vec(2, 0, -0.07 * figure.bust)
    lens = Lens(
        tuple(middle + unit((1, 0.52, -0.03)) * DISTANCE),
        tuple(middle),
        (SIZE[0] * OVERSAMPLE, SIZE[1] * OVERSAMPLE),
        DISTANCE / figure.bust,
    )
    pixel = figure.bust / lens.size[1]
    cloud = sample_surface(body.sculpt, pixel * 1.4, (middle, figure.bust * 0.8))
    shown = splat(*lens.project(cloud.points), lens.size[::-1], slack=0.25)
    solid = shown != NOTHING

    light = np.zeros((*solid.shape, 3), np.float32)
    glow = np.zeros_like(light)
    seen = worn(cloud.only(shown[solid]))
    glow[solid] = seen.albedo**2 * seen.glow[:, None]
    light[solid] = _lit(seen, cloud.points[::2], lens, rgb(RIM_LIGHTS[figure.side]))
    x, y = np.meshgrid(np.linspace(0, 1, lens.size[0]), np.linspace(0, 1, lens.size[1]))
    light *= ((1 - 0.7 * smoothstep(0.55, 1.05, y)) * (1 + 0.09 * noise(NoiseKind.GRIME, x + y * 0.5, y * 0.4, 700)))[
        ..., None
    ]
    colour = tone_map(light + glow * 1.8 + blur(glow, 14) * 1.6, saturation=0.84)
    colour += (brushed(colour, 2) - colour) * 0.4
    small = shrunk(np.dstack([colour, np.ones_like(x)]) * solid[..., None], OVERSAMPLE)
    return surface(small[..., :3] / np.maximum(small[..., 3:], 0.01), small[..., 3])


def _lit(seen: Cloud, blockers: Array, lens: Lens, rim: Array) -> Array:
    """Light the portrait.

    A warm main light from high on the left leaves the eyes in shadow, and a rim light has the side's colour.
    """
    right, down, ahead = lens.axes
    sky = openness(seen.points, seen.normals, blockers[::3], 0.45)[:, None]
    light = seen.albedo**2 * sky**2 * vec(0.1, 0.14, 0.2)
    lamps = (
        (-right * 0.95 - down * 0.62 - ahead * 0.5, vec(2.7, 2.25, 1.7)),
        (right - down * 0.35 + ahead * 0.7, rim**2 * 6.5),
        (-right * 0.8 - down * 0.3 + ahead, vec(2, 1.1, 0.5)),
        (right * 0.1 + down * 0.25 - ahead, vec(0.2, 0.21, 0.24)),
    )
    rng, lifted = np.random.default_rng(0), seen.points + seen.normals * 0.2
    for towards, colour in lamps:
        reach = np.mean([exposure(lifted, blockers, towards + rng.normal(0, 0.06, 3), 0.2) for _ in range(5)], 0)
        light += reflected(seen, -ahead, unit(towards)) * reach[:, None] * colour * (0.35 + 0.65 * sky)
    return np.asarray(light)
