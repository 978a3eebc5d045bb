"""Lights the city's plan, and paints it on a worn sheet."""

import numpy as np
import pygame

from game.bake.campaign.plan import FINE, HEIGHT, MARGIN, STEPS, WIDTH, Plan
from game.bake.campaign.streets import CENTRES
from game.bake.renderer import Array, NoiseKind, blur, mix, noise, smoothstep, surface, vec
from game.bake.renderer.perspective import LUMA

MOON, SHADE = vec(0.62, 0.54, 0.4), vec(0.3, 0.37, 0.47)


def _array(picture: pygame.Surface) -> Array:
    return np.ascontiguousarray(pygame.surfarray.array3d(picture).swapaxes(0, 1), np.float32) / np.float32(255)


def _shrunk(picture: pygame.Surface) -> Array:
    return _array(pygame.transform.smoothscale(picture, (WIDTH, HEIGHT)))


def _glow(lights: pygame.Surface, radius: float) -> Array:
    small = _array(pygame.transform.smoothscale(lights, (WIDTH // 4, HEIGHT // 4)))
    return _shrunk(surface(np.sqrt(blur(small, radius / 4)))) ** 2


def _raised(plan: Plan) -> Array:
    """Cast the shadows, then lift each roof so that its south wall shows."""
    heights = pygame.surfarray.array_red(plan.heights).T.astype(np.float32, order="C") * (FINE / STEPS)
    shadow = heights.copy()
    for step in (1, 2, 4, 8, 16):
        shadow[step:, step:] = np.maximum(shadow[step:, step:], shadow[:-step, :-step] - step * 1.1)
    sun = smoothstep(1.2, 0, shadow - heights)
    wash = np.clip(1 + (heights - blur(heights, 2.5)) * 0.07, 0.55, 1.2)
    flat = _array(plan.colours) * (SHADE + MOON * sun[..., None]) * wash[..., None]
    picture = flat.copy()
    for lift in range(1, 18):
        rows, columns = np.nonzero(heights[lift:] >= lift * 2)
        wall = heights[rows + lift, columns] >= lift * 2 + 2
        picture[rows, columns] = flat[rows + lift, columns] * np.where(wall, 0.36 + 0.1 * (lift % 2), 1)[:, None]
    return _shrunk(surface(picture))


def _add_smoke(picture: Array, plan: Plan, x: Array, y: Array) -> None:
    for (left, foot), length, colour in plan.plumes:
        window = np.s_[max(0, int(foot - length)) : int(foot + 9), max(0, int(left - 40)) : int(left + length * 1.2)]
        rise = np.maximum(foot - y[window], 0) / length
        billow = noise(NoiseKind.STAINS, x[window], y[window], 2.2, 3)
        drift = x[window] - left - length * (0.2 * rise + 0.5 * rise**2) + billow * 14 * rise
        cover = np.exp(-((drift / (6 + rise * length * 0.2)) ** 2)) * smoothstep(0, 0.06, rise) * (1 - rise)
        picture[window] = mix(picture[window], colour, np.clip(cover * (1.2 + 0.4 * billow), 0, 0.9))


def _worn(picture: Array, x: Array, y: Array) -> Array:
    """Add a survey grid, folds, stains and a frayed margin."""
    stains, grime = noise(NoiseKind.STAINS, x, y, 0.62), noise(NoiseKind.GRIME, x, y, 1)
    picture = mix(picture, "b0a480", ((x % 160 == 0) | (y % 154 == 0)) * 0.09)
    for offset in (x - 400, x - 800, x - 1200, y - 540):
        picture *= (1 + 0.09 * np.sign(offset) * np.exp(-abs(offset) / 26))[..., None]
        picture = mix(picture, "a09478", (abs(offset + stains * 0.6) < 1) * smoothstep(-0.6, 1.6, grime) * 0.35)
    edge = np.minimum(np.minimum(x, WIDTH - 1 - x), np.minimum(y, HEIGHT - 1 - y))
    picture = mix(picture, "6c6048", (edge < MARGIN) * 0.92)
    picture = mix(picture, "1c1812", ((edge == MARGIN) | ((abs(edge - 10) < 2) & ((x + y) // 40 % 2 == 0))) * 0.8)
    picture = mix(picture, "0b0d10", smoothstep(4, 2, edge + stains * 1.5 + grime))
    lamp = 1.04 - 0.42 * smoothstep(0.25, 0.8, np.hypot(x / WIDTH - 0.5, y / HEIGHT - 0.48))
    return np.asarray(picture * (lamp * (1 + 0.06 * stains + 0.03 * grime))[..., None])


def paint_map(plan: Plan) -> pygame.Surface:
    y, x = np.indices((HEIGHT, WIDTH), np.float32)
    picture = _raised(plan)
    # The houses between the landmarks are dimmer and greyer, so that the landmarks stand out.
    near = smoothstep(150, 70, np.min([np.hypot(x - left, y - top) for left, top in CENTRES.astype(np.float32)], 0))
    grey = (picture @ LUMA)[..., None]
    picture = (grey + (picture - grey) * (0.72 + 0.1 * near[..., None])) * (0.86 + 0.12 * near[..., None])
    picture *= 1 + _glow(plan.lights, 16) * 40
    picture = mix(picture, "485860", smoothstep(0, 2.4, noise(NoiseKind.SMOOTH, x * 0.6, y, 0.9, 2)) * 0.3)
    _add_smoke(picture, plan, x, y)
    picture += _shrunk(plan.lights) * 0.75 + _glow(plan.lights, 5) * 1.8
    return surface(_worn(picture, x, y))
