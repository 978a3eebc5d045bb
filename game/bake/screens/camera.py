"""Renders a scene, and adds its sky, fog, flames, puddles, depth of field and film effects."""

import random

import numpy as np
import pygame
from scipy.ndimage import gaussian_filter, maximum_filter, uniform_filter1d

from game.bake.renderer import Array, blur, mix, rgb, smoothstep, surface, unit, vec
from game.bake.renderer.paint import marble
from game.bake.renderer.perspective import tone_map
from game.bake.renderer.point_cloud import NOTHING, splat
from game.bake.screens.lighting import Air, Beam, fogged, lit
from game.bake.screens.scene_model import SKY, Flame, ScreenScene


def render_scene(scene: ScreenScene, air: Air, focus: float, dark_left: float = 0.0) -> pygame.Surface:
    """Render a full-screen picture. `dark_left` is the share of the width that is kept dark, for a menu."""
    beams = [Beam(lamp, scene) for lamp in scene.lamps]
    light = np.where((scene.depth < SKY)[..., None], lit(scene, beams, air), _sky(scene, air))
    light = fogged(light, scene, beams, air)
    for seed, flame in enumerate(scene.flames):
        _add_flame(light, scene, flame, seed)
    light = _focused(light + _reflections(light, scene), scene.depth, focus) + _embers(scene)
    width, height = scene.lens.size
    bright = np.maximum(light - 0.6, 0)
    light += 0.22 * blur(bright, height * 0.008) + 0.25 * blur(bright, height * 0.05)
    x, y = np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height))
    exposure = 1 - 0.75 * smoothstep(0.3, 0.8, np.hypot(x - 0.5 - dark_left * 0.35, (y - 0.5) * 0.9))
    if dark_left:
        exposure *= 0.2 + 0.8 * smoothstep(dark_left - 0.14, dark_left + 0.1, x)
    grain = np.random.default_rng(0).normal(0, 0.006, (height, width, 1))
    return surface(tone_map(light * exposure[..., None], saturation=0.92) + grain)


def _sky(scene: ScreenScene, air: Air) -> Array:
    rays = unit(scene.rays)
    rise = np.maximum(rays[..., 2], 0)
    clouds = marble(rays / (rise[..., None] + 0.3), 0.45, 2.3)
    sky = mix(rgb(air.horizon), air.zenith, smoothstep(-0.1, 0.42, rise + 0.035 * clouds))
    return np.asarray(sky * np.exp(0.4 * clouds)[..., None])


def _add_flame(light: Array, scene: ScreenScene, flame: Flame, seed: int) -> None:
    """Draw a flame as turbulence on a sheet that faces the lens. Whatever stands in front of it hides it."""
    x, y, depths = scene.lens.project(np.array([flame.root, flame.tip], np.float32))
    span = vec(x[1] - x[0], y[1] - y[0])
    length, width = float(np.linalg.norm(span)), flame.width * scene.lens.focal / depths.mean()
    left, right = np.clip((x.min() - 2 * width, x.max() + 2 * width), 0, light.shape[1]).astype(int)
    top, bottom = np.clip((y.min() - 2 * width, y.max() + 2 * width), 0, light.shape[0]).astype(int)
    window = np.s_[top:bottom, left:right]
    offsets = np.dstack(np.meshgrid(np.arange(left, right) - x[0], np.arange(top, bottom) - y[0]))
    along, across = offsets @ span / length**2, offsets @ vec(-span[1], span[0]) / length / width
    sheet = np.dstack([along * length / width * 0.5, across, np.full_like(along, seed * 1.7)])
    swirl = marble(sheet + 9, 0.8, 2.8)
    churn = marble(sheet + swirl[..., None] * 0.09, 0.55, 2.1) + 0.3 * marble(sheet + swirl[..., None] * 0.12, 0.16)
    girth = 0.05 + np.clip(along, 0, 1) if flame.jet else 1.05 - 0.75 * np.clip(along, 0, 1)
    body = 1 - (across + 0.14 * swirl * along) ** 2 / girth**2 - np.maximum(along, 0) ** (4 if flame.jet else 1) * 0.85
    heat = (
        np.maximum(body + churn * (0.25 + 0.12 * along), 0)
        * smoothstep(1.2, 0.85, along)
        * smoothstep(-0.03, 0.07, along + 0.02 * churn)
    )
    heat *= smoothstep(-25, 25, scene.depth[window] - (depths[0] + (depths[1] - depths[0]) * along))
    light[window] += np.dstack([3.6 * heat**1.4, 1.5 * heat**2.6, 0.42 * heat**4.5])


def _reflections(light: Array, scene: ScreenScene) -> Array:
    """Mirror what stands above the street, and show it in the wet parts."""
    points = scene.points()
    above, height = points[..., 2] > 1, len(light)
    shown = splat(*scene.lens.project(points[above] * vec(1, 1, -1)), scene.depth.shape, slack=40)
    found = (shown != NOTHING)[..., None].astype(np.float32)
    mirrored = blur(light[above][shown] * found, height * 0.002) / (blur(found, height * 0.002) + 0.02)
    streaked = uniform_filter1d(blur(mirrored, height * 0.004), height // 24, axis=0)
    puddle = smoothstep(0.5, 0.9, scene.gloss)[..., None]
    return np.asarray((mirrored * puddle * 0.4 + streaked * scene.gloss[..., None] * 0.12) * ~above[..., None])


def _focused(light: Array, depth: Array, focus: float) -> Array:
    reach = len(light) * 0.0021
    near = np.clip(focus / depth - 1.25, 0, 1.2) * 2
    # A near, blurred object spills over the sharp ones behind it. A far one does not.
    softness = np.maximum(np.clip(1 - 1.5 * focus / depth, 0, 1), blur(maximum_filter(near, int(reach * 5) + 1), reach))
    for least, most in ((0.05, 0.4), (0.4, 0.9), (1.0, 2.2)):
        share = smoothstep(least, most, softness)[..., None].astype(np.float32)
        soft = gaussian_filter(np.dstack([light * share, share]), reach * most, axes=(0, 1))
        light = light + (soft[..., :3] / (soft[..., 3:] + 1e-5) - light) * share
    return light


def _embers(scene: ScreenScene) -> Array:
    rng, sparks = random.Random(2), np.zeros(scene.depth.shape, np.float32)
    for flame in scene.flames:
        for _ in range(70):
            start = vec(*flame.tip) + vec(*(rng.gauss(0, flame.width * 2) for _ in range(3)))
            drift = vec(0, rng.uniform(0, 1), rng.uniform(0.3, 1)) * start[0] * rng.uniform(0.002, 0.012)
            x, y, depth = scene.lens.project(start + np.linspace(0, 1, 24)[:, None] * drift)
            shown = splat(x, y, depth, scene.lens.size[::-1], slack=1) != NOTHING
            sparks[shown & (scene.depth > depth[0])] = rng.uniform(0.6, 1.4) ** 4
    return np.asarray(gaussian_filter(sparks, len(sparks) / 1500)[..., None] * vec(1.6, 0.45, 0.07))
