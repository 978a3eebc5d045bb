"""Paints the city's picture, with each district tinted and hatched by its plague."""

from functools import lru_cache
from itertools import combinations
from math import dist
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.paths import ASSETS
from game.ui.render.picture_file import load_opaque

_FOLDER = ASSETS / "campaign"
_PLAIN, _PLAIN_DISTRICT, _ROAD = "#1b2024", "#454d52", "#6d7375"
_BORDER, _DEAD = (236, 230, 212), (0.72, 0.26, 0.24)


class Patch(NamedTuple):
    """How one district looks."""

    at: tuple[float, float]
    share: float  # of the plague at which it falls
    colour: str
    borders: tuple[int, ...]  # the indexes of its neighbours


def _load(name: str) -> pygame.Surface | None:
    path = next((path for path in _FOLDER.iterdir() if path.name == name), None)
    return load_opaque(path) if path else None


@lru_cache(maxsize=1)
def ground(picture: str, patches: tuple[Patch, ...], size: tuple[int, int]) -> pygame.Surface:
    """Return the map. With no mask each district is a disc, joined by a road to each of its neighbours."""
    painted, drawn_mask = _load(f"{picture}.jpg"), _load(f"{picture}_districts.png")
    surface = pygame.transform.smoothscale(painted, size) if painted else pygame.Surface(size, depth=32)
    if not painted:
        surface.fill(_PLAIN)
    marks = pygame.transform.scale(drawn_mask, size) if drawn_mask else _discs(surface, patches, not painted)
    mask = pygame.surfarray.array_red(marks)
    pixels = pygame.surfarray.array3d(surface).astype(np.float32) * 1.18
    for number, patch in enumerate(patches, 1):
        if patch.share:
            _infect(pixels, mask == number, patch)
    edges = _edges(mask, max(1, size[0] // 700))
    pixels[edges] = 0.62 * pixels[edges] + 0.38 * np.array(_BORDER)
    return pygame.surfarray.make_surface(pixels.clip(0, 255).astype(np.uint8))


def _discs(surface: pygame.Surface, patches: tuple[Patch, ...], is_plain: bool) -> pygame.Surface:
    """Draw the roads, and return a mask of discs."""
    mask = pygame.Surface(surface.size, depth=32)
    centres = [(patch.at[0] * surface.width, patch.at[1] * surface.height) for patch in patches]
    nearest = min((dist(*pair) for pair in combinations(centres, 2)), default=surface.height)
    radius = min(max(0.44 * nearest, surface.height / 24), surface.height / 7)
    for centre, patch in zip(centres, patches, strict=True):
        for other in patch.borders:
            pygame.draw.line(surface, _ROAD, centre, centres[other], max(2, surface.width // 240))
    for number, centre in enumerate(centres, 1):
        pygame.draw.circle(mask, (min(number, 255), 0, 0), centre, radius)
        if is_plain:
            pygame.draw.aacircle(surface, _PLAIN_DISTRICT, centre, radius)
    return mask


def _edges(mask: NDArray[np.generic], thickness: int) -> NDArray[np.bool_]:
    edges: NDArray[np.bool_] = (mask != np.roll(mask, thickness, 0)) | (mask != np.roll(mask, thickness, 1))
    edges[:thickness], edges[:, :thickness] = False, False  # These were compared with the far side of the map.
    return edges


def _infect(pixels: NDArray[np.float32], inside: NDArray[np.bool_], patch: Patch) -> None:
    """The stripes thicken with the plague, and cross once the district has fallen, so colour is not the only cue."""
    (xs, ys), period = np.nonzero(inside), max(8, len(pixels) // 56)
    part, colour = pixels[inside], np.array(pygame.Color(patch.colour)[:3], np.float32)
    grey, slant = part.mean(axis=1, keepdims=True), (xs + ys) % period / period
    if patch.share >= 1:
        part = grey * np.array(_DEAD, np.float32)
        part[(slant < 0.16) | ((xs - ys) % period / period < 0.16)] *= 0.3
    else:
        part += (colour * (grey + 14) / 170 - part) * (0.1 + 0.42 * patch.share)
        stripes = slant < 0.06 + 0.3 * patch.share
        part[stripes] += (colour - part[stripes]) * 0.2
    pixels[inside] = part
    rim = _edges(inside, max(2, len(pixels) // 360))
    pixels[rim] += (colour - pixels[rim]) * 0.7
