"""Lights a scene with lamps, and adds their shadows and their glow in the fog."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter, map_coordinates

from game.bake.renderer import Array, Colour, rgb, smoothstep, unit, vec
from game.bake.renderer.paint import marble
from game.bake.renderer.perspective import Lens, reflected
from game.bake.renderer.point_cloud import NOTHING, Cloud, splat
from game.bake.screens.scene_model import SKY, Lamp, ScreenScene, trace

SHADOW_MAP = (640, 640)
FOG_GRID = (384, 216)
FOG_DEPTHS = np.geomspace(120, 12_000, 72, dtype=np.float32)


@dataclass(frozen=True)
class Air:
    """The atmosphere of a scene. Its colours are linear."""

    ambient: Colour
    fog: Colour
    zenith: Colour
    horizon: Colour
    visibility: float  # the distance through which a third of the light gets


class Beam:
    """A lamp, and which points its light reaches."""

    def __init__(self, lamp: Lamp, scene: ScreenScene) -> None:
        self.lamp = lamp
        if lamp.aim is None:
            return
        self.lens = Lens(lamp.at, lamp.aim, SHADOW_MAP, zoom=0.7)
        self.depth = np.full(SHADOW_MAP, SKY, np.float32)
        rays = self.lens.rays()
        for box in scene.boxes:
            trace(box, self.lens, rays, self.depth)
        x, y, depth = self.lens.project(np.concatenate(scene.blockers))
        shown = splat(x, y, depth, SHADOW_MAP, slack=4)
        self.depth = np.minimum(self.depth, np.where(shown == NOTHING, SKY, depth[shown]))

    def falling_on(self, points: Array) -> tuple[Array, Array]:
        """Return the direction to the lamp from each point, and its strength there."""
        lamp = self.lamp
        offset = vec(*lamp.at) - points
        squared = np.einsum("...i,...i", offset, offset)
        towards = offset / np.sqrt(squared)[..., None]
        strength = lamp.reach**2 / (squared + (0.22 * lamp.reach) ** 2)
        if lamp.aim is not None:
            x, y, depth = self.lens.project(points)
            inside = (x > 0) & (y > 0) & (x < SHADOW_MAP[0]) & (y < SHADOW_MAP[1])
            nearest = self.depth[y[inside].astype(int), x[inside].astype(int)]
            strength[inside] *= smoothstep(1.012, 1.004, (depth[inside] - 3) / nearest)
        if lamp.cone:
            strength *= smoothstep(np.cos(lamp.cone), np.cos(lamp.cone * 0.4), -towards @ self.lens.axes[2])
        return towards, strength


def lit(scene: ScreenScene, beams: list[Beam], air: Air) -> Array:
    """Return the linear light that leaves every surface."""
    solid = scene.depth < SKY
    seen = Cloud(scene.points(), scene.normals, scene.albedo, scene.gloss, scene.glow).only(solid)
    to_eye = -unit(scene.rays[solid])
    light = seen.albedo**2 * ((0.6 + 0.4 * seen.normals[:, 2:]) * rgb(air.ambient) + 4 * seen.glow[:, None])
    for beam in beams:
        towards, strength = beam.falling_on(seen.points + seen.normals * 2)
        near = strength > 0.004
        light[near] += reflected(seen.only(near), to_eye[near], towards[near]) * strength[near, None] * beam.lamp.colour
    picture = np.zeros_like(scene.albedo)
    picture[solid] = light
    return picture


def fogged(picture: Array, scene: ScreenScene, beams: list[Beam], air: Air) -> Array:
    """Gather the fog's light on a coarse grid, slice by slice, then read it off at each pixel's own depth."""
    lens = Lens(scene.lens.eye, scene.lens.target, FOG_GRID, scene.lens.zoom, scene.lens.roll)
    rays, rng = lens.rays(), np.random.default_rng(0)
    gathered = np.zeros((len(FOG_DEPTHS), *rays.shape[:2], 4), np.float32)
    gathered[0, ..., 3] = 1
    for index, step in enumerate(np.diff(FOG_DEPTHS)):
        points = vec(*lens.eye) + rays * (FOG_DEPTHS[index] + step * rng.random((*rays.shape[:2], 1), np.float32))
        height = np.maximum(points[..., 2], 0)
        billows = np.exp(0.75 * marble(points * vec(1, 1, 1.8), 420, 2.3))
        density = billows * (0.25 + 0.75 * np.exp(-height / 700) + 1.6 * np.exp(-height / 60)) / air.visibility
        glow = np.tile(rgb(air.fog), (*height.shape, 1))
        for beam in (beam for beam in beams if beam.lamp.haze):
            towards, strength = beam.falling_on(points)
            forward = np.maximum(np.einsum("...i,...i", towards, unit(rays)), 0) ** 6
            glow += (strength * (0.05 + 0.16 * forward) * beam.lamp.haze)[..., None] * rgb(beam.lamp.colour)
        clear = gathered[index, ..., 3:]
        caught = clear * (1 - np.exp(-density * step))[..., None]
        gathered[index + 1] = np.dstack([gathered[index, ..., :3] + glow * caught, clear - caught])
    gathered = gaussian_filter(gathered, 0.9, axes=(1, 2))
    rows, columns = np.indices(scene.depth.shape, np.float32) * (FOG_GRID[0] / scene.lens.size[0]) - 0.5
    where = [np.interp(scene.depth, FOG_DEPTHS, range(len(FOG_DEPTHS))), rows, columns]
    fog = np.dstack([map_coordinates(gathered[..., part], where, order=1, mode="nearest") for part in range(4)])
    return np.asarray(picture * fog[..., 3:] + fog[..., :3])
