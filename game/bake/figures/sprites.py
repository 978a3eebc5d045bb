"""Draws a figure as a painted miniature on the table."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import pygame
from scipy.ndimage import gaussian_filter, maximum_filter

from game.bake.figures import bases
from game.bake.figures.body import SPRAWL
from game.bake.figures.roster import FigureRecipe
from game.bake.renderer import (
    Array,
    Light,
    ObliqueCamera,
    RayImage,
    Wash,
    blur,
    rgb,
    shade,
    smoothstep,
    surface,
    unit,
    vec,
)
from game.bake.renderer.perspective import shrunk
from game.bake.renderer.point_cloud import NOTHING, Cloud, exposure, merge, openness, sample_surface, splat
from game.bake.renderer.sculpting import Sculpt

PPI = 128  # pixels to the inch at the closest zoom
OVERSAMPLE = 2
INCH = 115  # centimetres of figure to an inch of the board
SPACING = 0.5
SLANT = 0.62
# A figure in true proportions looks like a stick from above. So miniatures are stout, and their large heads are tipped
# towards the light.
STOUT = (1.25, 1.42, 0.92)
HEAD_SCALE = 1.33
CHIN_UP = 0.3
LIGHT = Light((-0.6, 0.2), (0.82, 0.73, 0.58), (0.66, 0.69, 0.76), (Wash(0.03, 1.6, 0.35),), drybrush=0.22)
SHADOW = (-0.42, -0.22)  # It is shorter than the terrain's shadow, so that a mob's figures do not darken one another.
INK = vec(0.035, 0.035, 0.05)


def _painted(sculpt: Sculpt) -> Cloud:
    """Return the sculpt as points, darkened in its hollows and scaled to inches."""
    cloud = sample_surface(sculpt, SPACING)
    sky = openness(cloud.points, cloud.normals, cloud.points[::3], 1.6)
    wash = np.where(cloud.glow > 0, 1, 0.52 + 0.68 * sky)
    return cloud._replace(albedo=cloud.albedo * wash[:, None]).only(sky > 0.01).placed(scale=1 / INCH)


@cache
def _base(side: bases.BaseRim) -> Cloud:
    return sample_surface(bases.base(side), SPACING).placed(scale=1 / INCH)


def _upright(figure: FigureRecipe) -> Sculpt:
    yaw, pitch, roll = (*figure.pose.gaze, 0, 0, 0)[:3]
    body = figure.dress(replace(figure.pose, head_scale=HEAD_SCALE, gaze=(yaw, pitch - CHIN_UP, roll)))
    return Sculpt().put(body.sculpt, (0, 0, bases.TOP), scale=vec(*STOUT) * figure.scale)


def bare_base(side: bases.BaseRim) -> pygame.Surface:
    return _draw(_base(side), None)


def cutout(sculpt: Sculpt) -> pygame.Surface:
    """Draw a sculpt with no base, outline or shadow."""
    picture = _draw(_painted(sculpt), None)
    alpha = pygame.surfarray.pixels_alpha(picture)
    alpha[alpha < 240] = 0
    del alpha
    return picture.subsurface(picture.get_bounding_rect())


def silhouettes(figure: FigureRecipe, frames: Sequence[pygame.Rect]) -> list[Array]:
    """Return which pixels of each standing sprite show the figure itself, and not its base or its shadow.

    Each frame is the area of one facing's sprite, measured from the middle of the base.
    """
    cloud, found = sample_surface(_upright(figure), SPACING).placed(scale=1 / INCH), []
    cloud = cloud.only(cloud.points[:, 2] > (bases.TOP + 1) / INCH)
    for step, frame in enumerate(frames):
        x, y, z = cloud.placed(turn=(math.tau * step / len(frames),)).points.T
        across, down = (x * PPI - frame.left) * OVERSAMPLE, ((y - SLANT * z) * PPI - frame.top) * OVERSAMPLE
        solid = splat(across, down, -z, (frame.height * OVERSAMPLE, frame.width * OVERSAMPLE), 0.007) != NOTHING
        found.append(shrunk(solid[..., None].astype(np.float32), OVERSAMPLE)[..., 0] > 0.6)
    return found


def standing(figure: FigureRecipe, facings: int) -> list[pygame.Surface]:
    cloud = _painted(_upright(figure))
    turned = (cloud.placed(turn=(math.tau * step / facings,)) for step in range(facings))
    return [_draw(merge([each, _base(figure.side)]), figure.aura) for each in turned]


def lying(figure: FigureRecipe, facings: int) -> list[pygame.Surface]:
    """Draw the figure lying face down, head first.

    Each facing is a little askew, so that corpses do not line up with the grid.
    """
    body = figure.dress(replace(SPRAWL, head_scale=HEAD_SCALE))
    size = vec(0.9, 1.1, 0.8) * figure.scale
    cloud = _painted(Sculpt().put(body.sculpt, (-100 * size[2], 0, 15), (0, math.pi / 2), size))
    return [_draw(cloud.placed(turn=(math.tau * step / facings + 0.3,)), None) for step in range(facings)]


def _draw(cloud: Cloud, aura: str | None) -> pygame.Surface:
    """Draw one sprite. It is centred on the middle of the base, so its size gives its anchor."""
    ppi = PPI * OVERSAMPLE
    x, y, z = cloud.points.T
    z = np.maximum(z, 0)
    across, down = (math.ceil((abs(span).max() + 0.4) * PPI) * OVERSAMPLE for span in (x, y - SLANT * z))
    shape = (2 * down, 2 * across)
    shown = splat(x * ppi + across, (y - SLANT * z) * ppi + down, -z, shape, slack=0.007)
    solid = shown != NOTHING
    seen = cloud.only(shown[solid])

    canvas = RayImage.blank(ObliqueCamera(-across / ppi, -down / ppi, shape[1], shape[0], ppi, (0, SLANT)))
    canvas.z[solid], canvas.albedo[solid] = seen.points[:, 2], seen.albedo
    canvas.normal[solid], canvas.gloss[solid] = seen.normals, seen.gloss
    lit = np.ones(shape, np.float32)
    lit[solid] = exposure(seen.points + seen.normals * 0.012, cloud.points, (*LIGHT.sun, 1), 0.01)
    colour = shade(canvas, 0.35 + 0.65 * blur(lit, 2), LIGHT)
    edge = np.clip(seen.normals @ unit((0.8, -0.55, 0.1)), 0, 1)[:, None] ** 3 * vec(0.1, 0.14, 0.18)
    colour[solid] = np.where(
        seen.glow[:, None] > 0, seen.albedo * (0.8 + 0.4 * seen.glow[:, None]), colour[solid] + edge
    )

    shadow = splat((x - SHADOW[0] * z) * ppi + across, (y - SHADOW[1] * z) * ppi + down, z, shape, 1) != NOTHING
    layers = _grounded(colour, solid, shadow)
    if aura:
        layers = _haloed(layers, canvas.z > 0.12, rgb(aura))
    small = shrunk(layers, OVERSAMPLE)
    alpha = small[..., 3:]
    return surface(np.where(alpha > 0.02, small[..., :3] / np.maximum(alpha, 0.02), INK), alpha[..., 0])


def _grounded(colour: Array, solid: Array, shadow: Array) -> Array:
    """Return the figure over its ink outline and its shadows, with premultiplied alpha."""
    cover = solid.astype(np.float32)
    outline = blur(maximum_filter(cover, 9), 1) * 0.9
    alpha = np.stack([cover, outline, blur(shadow.astype(np.float32), 7) * 0.4, blur(cover, 11) * 0.7]).max(0)
    return np.dstack([np.where(solid[..., None], colour, INK) * alpha[..., None], alpha])


def _haloed(layers: Array, body: Array, aura: Array) -> Array:
    halo = smoothstep(0, 0.6, gaussian_filter(body.astype(np.float32), 26)) * np.where(body, 0.08, 0.45)
    return np.asarray(layers + (np.append(aura, 1) - layers) * halo[..., None])
