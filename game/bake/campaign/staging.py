"""Stands a card's cast before its backdrop, and lights it."""

import math

import numpy as np
import pygame

from game.bake.campaign.backdrop import EYE, STAGE, backdrop_behind
from game.bake.campaign.cards import Card, Placed, backdrops
from game.bake.campaign.effects import add_emblem, add_flames, add_glows, add_lines
from game.bake.campaign.models import model
from game.bake.renderer import Array, blur, rgb, smoothstep, surface, unit, vec
from game.bake.renderer.perspective import Lens, reflected, tone_map, worn
from game.bake.renderer.point_cloud import NOTHING, Cloud, exposure, merge, splat

SIZE, OVERSAMPLED = (360, 260), (540, 390)
KEY = unit((-0.62, -0.5, 0.62))
BACK_LIGHTS = (unit((0.55, 0.8, 0.3)), unit((0.7, -0.7, 0.25)))


def _placed(item: Placed, lens: Lens) -> Cloud:
    depth = STAGE - item.y
    # The spacing is rounded, so that cards can share their models.
    spacing = 1.3 ** round(math.log(1.4 * depth / lens.focal / item.scale, 1.3))
    turn = tuple(np.radians((item.yaw + 90, item.pitch, item.roll)))
    return model(item.what, spacing).placed((depth, item.x, item.z), turn, item.scale)


def _lit(seen: Cloud, blockers: Array, card: Card, colour: Array) -> Array:
    to_eye = unit(vec(*EYE) - seen.points)
    sun = exposure(seen.points + seen.normals * 2, blockers, KEY, 2)[:, None]
    light = reflected(seen, to_eye, KEY) * (0.15 + 0.85 * sun) * vec(2.1, 1.9, 1.65)
    light *= 0.4 + 0.6 * smoothstep(-0.55, 0.1, (seen.points[:, 2:] - card.view[1]) / card.view[2])
    light += seen.albedo**2 * ((0.6 + 0.4 * seen.normals[:, 2:]) * (0.14 + colour * 0.12) + 2.5 * seen.glow[:, None])
    for towards, strength in zip(BACK_LIGHTS, (3.4, 1.8), strict=True):
        light += reflected(seen, to_eye, towards) * (colour + 0.12) * strength
    for x, z, size, glow in card.glows:
        offset = vec(STAGE - 30, x, z) - seen.points
        strength = 4 * size**2 / ((offset**2).sum(-1, keepdims=True) + size**2 * 2)
        light += reflected(seen, to_eye, unit(offset)) * strength * rgb(glow) ** 2
    return np.asarray(light)


def _ground_shadow(rays: Array, blockers: Array, level: float) -> Array:
    """Return how dark the ground is, from 0 to 1. The shadow is soft, so it is worked out at a third of the size."""
    rays = rays[::3, ::3]
    floor = rays[..., 2] < -0.12
    points = vec(*EYE) + rays[floor] * ((level - EYE[2]) / rays[floor][:, 2:])
    shadow = np.zeros(floor.shape, np.float32)
    shadow[floor] = 1 - 0.5 * exposure(points, blockers, KEY, 4) - 0.5 * exposure(points, blockers, (0, 0, 1), 4)
    return blur(shadow.repeat(3, 0).repeat(3, 1), 2)


def paint_card(card: Card, backdrop_name: str, seed: int) -> pygame.Surface:
    backdrop, (across, up, tall) = backdrops()[backdrop_name], card.view
    lens = Lens(EYE, (STAGE, across, up), OVERSAMPLED, zoom=STAGE / tall)
    rays, colour = lens.rays(), rgb(backdrop.colour) ** 2
    cloud = merge(_placed(item, lens) for item in card.cast)
    # A point that faces away would show as a speck through a thin part.
    front = np.flatnonzero(np.einsum("ni,ni->n", cloud.normals, vec(*EYE) - cloud.points) > 0)
    x, y, depths = lens.project(cloud.points[front])
    shown = splat(x, y, depths, OVERSAMPLED[::-1], slack=0.6)
    solid, blockers = shown != NOTHING, cloud.points[:: max(1, int(400 / tall))]
    seen, depth = worn(cloud.only(front[shown[solid]]), size=2), depths[shown]

    light = backdrop_behind(backdrop_name, rays, flipped=seed % 2 == 1)
    light *= 1 - 0.8 * _ground_shadow(rays, blockers[::3], 28 if backdrop.bench else 0)[..., None]
    if not backdrop.street:
        light *= 1 - 0.7 * np.roll(blur(solid.astype(np.float32), 7), (10, 12), (0, 1))[..., None]
    # A point that lies behind its neighbours is in a fold, and is darker.
    hollow = depth - blur(depth * solid, 3) / (blur(solid.astype(np.float32), 3) + 1e-4)
    cast = _lit(seen, blockers, card, colour) * (1 - 0.6 * smoothstep(0, 5, hollow[solid]))[:, None]
    fog = smoothstep(STAGE + 20, STAGE + 520, depth[solid])[:, None] * (0.9 if backdrop.street else 0)
    light[solid] = cast + (colour * 0.06 - cast) * fog

    stage = vec(*EYE) + rays * (STAGE / rays[..., :1])
    add_flames(light, card, stage)
    add_glows(light, card, stage)
    add_lines(light, card, colour)
    light += 0.3 * blur(np.maximum(light - 0.6, 0), 6)
    rows, columns = np.indices(solid.shape, np.float32)
    light *= 1 - 0.7 * smoothstep(0.3, 0.75, np.hypot(columns / len(solid.T) - 0.5, rows / len(solid) - 0.5))[..., None]
    picture = pygame.transform.smoothscale(surface(tone_map(light, saturation=0.95)), SIZE)
    add_emblem(picture, card.emblem, backdrop.colour)
    return picture
