"""Paints the cards' backdrops. Each is one wide picture, of which a card shows a part."""

from functools import cache

import numpy as np
from scipy.ndimage import map_coordinates

from game.bake.campaign.cards import Backdrop, backdrops
from game.bake.renderer import Array, Model, SurfacePoints, blur, mix, rgb, smoothstep, unit, vec
from game.bake.renderer.paint import marble
from game.bake.renderer.perspective import Lens
from game.bake.screens.scene_model import SKY, ScreenScene
from game.bake.screens.street import brickwork, concrete, pave, street

STAGE = 400  # the distance from the lens to the middle of the stage, in centimetres
EYE = (0, 0, 115)
WIDE = Lens(EYE, (STAGE, 0, 115), (630, 455), zoom=1.1)


def _outdoors(scene: ScreenScene, backdrop: Backdrop) -> Array:
    rays = unit(scene.rays)
    clouds = marble(rays / (abs(rays[..., 2:]) + 0.3), 0.45, 2.3)
    halo = np.exp(-((rays[..., 1] / 0.36) ** 2) - ((rays[..., 2] - 0.05) / 0.2) ** 2)
    colour = rgb(backdrop.colour) ** 2
    air = rgb(backdrop.sky) ** 2 * 0.8 + colour * halo[..., None] * 0.5
    facing = np.maximum(scene.normals @ unit((-0.3, -0.7, 0.6)), 0)[..., None]
    light = scene.albedo**2 * (0.04 + facing * (0.16 + colour * 0.5)) + air * scene.gloss[..., None] ** 2 * 0.5
    fog = (1 - np.exp(-np.maximum(scene.depth - STAGE, 0) / 3800))[..., None]
    sky = air * 1.5 * np.exp(0.35 * clouds)[..., None]
    return np.asarray(np.where(scene.depth[..., None] < SKY, light + (air * 0.8 - light) * fog, sky))


def _sooty_bricks(patch: SurfacePoints) -> Array:
    return concrete(patch._replace(colour=brickwork(patch._replace(world=patch.world * 1.3)) * 1.1))


def _indoors(scene: ScreenScene, backdrop: Backdrop) -> Array:
    room = Model()
    pave(scene, 1.57)
    room.box((STAGE + 130, 0, 200), (10, 500, 200), backdrop.wall, texture=_sooty_bricks)
    for across in (-215, 215):
        room.box((STAGE + 112, across, 200), (12, 14, 200), "77736a", texture=concrete)
    for plank in range(-5, 5):
        colour = rgb("8a6642") * (0.8 + plank * 7 % 5 * 0.07)
        top = 28 if backdrop.bench else 0.5
        room.box((STAGE + plank * 26 + 13, 0, top - 4), (12.2, 500, 4), colour, texture=concrete)
        if backdrop.bench:
            room.box(
                (STAGE + 100, plank * 44 + 22, 200), (4, 22, 200), colour * rgb(backdrop.wall) * 1.9, texture=concrete
            )
    scene.build(room)
    offset = vec(STAGE + 10, 0, 190) - scene.points()
    falling = np.maximum((unit(offset) * scene.normals).sum(-1), 0) * 130**2 / (offset**2).sum(-1)
    light = scene.albedo**2 * (vec(0.03, 0.045, 0.06) + falling[..., None] * rgb(backdrop.colour) ** 2 * 0.9)
    return np.asarray(light + rgb(backdrop.sky) ** 2 * 0.4)


@cache
def _painted(name: str) -> Array:
    scene, backdrop = ScreenScene(WIDE), backdrops()[name]
    if backdrop.street:
        street(scene, *backdrop.street)
    light = (_outdoors if backdrop.street else _indoors)(scene, backdrop).astype(np.float32)
    return mix(light, blur(light, 1), smoothstep(500, 1500, scene.depth))


def backdrop_behind(name: str, rays: Array, flipped: bool) -> Array:
    """Return the backdrop's linear light along rays from `EYE`."""
    x, y, _ = WIDE.project(vec(*EYE) + rays * vec(1, -1 if flipped else 1, 1))
    return np.dstack(
        [map_coordinates(part, [y, x], order=1, mode="nearest") for part in _painted(name).transpose(2, 0, 1)]
    )
