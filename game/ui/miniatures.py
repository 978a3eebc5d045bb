"""The baked miniatures and portraits, loaded on first use. The surfaces are shared: never draw on them."""

import json
import math
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.paths import ASSETS

FIGURES = ASSETS / "figures"
BAKED_PPI = 128
EYE_LINE = 0.3  # of the height that a portrait loses, the share taken off the top
SMALL_PORTRAIT = 100  # below this height the shoulders give way to the face
CLOSE_UP = 0.84
STAND_INS: dict[str, str] = {}  # the figure for each kind that a mod has added


class Sprite(NamedTuple):
    image: pygame.Surface
    anchor: tuple[int, int]  # the pixel of the base's centre


class Casting(NamedTuple):
    """One baked picture of a figure."""

    kind: str
    pose: str
    variant: int
    facing: int


def standing(kind: str, variant: int, facing: float, ppi: int) -> Sprite:
    """A figure on its base, with its shadow. `variant` is any number; `facing` is 0 for east and pi/2 for south."""
    return sprite(casting(kind, "standing", variant, facing), ppi)


def lying(kind: str, variant: int, facing: float, ppi: int) -> Sprite:
    """A fallen survivor, corpse or crawler: face down, with no base, and its head roughly towards `facing`."""
    return sprite(casting(kind, "lying", variant, facing), ppi)


def portrait(kind: str, size: tuple[int, int]) -> pygame.Surface:
    """Head and shoulders on a transparent background, cropped to fill `size`."""
    master = _sitter(STAND_INS.get(kind, kind))
    crop = pygame.Rect((0, 0), size).fit(master.get_rect())
    if size[1] < SMALL_PORTRAIT:
        crop = crop.scale_by(CLOSE_UP)
    crop.top = round((master.height - crop.height) * EYE_LINE)
    return pygame.transform.smoothscale(master.subsurface(crop), size)


def casting(kind: str, pose: str, variant: int, facing: float) -> Casting:
    kind = STAND_INS.get(kind, kind)
    variants = _anchors(kind)[pose]
    facings = len(variants[0])
    return Casting(kind, pose, variant % len(variants), round(facing / math.tau * facings) % facings)


@lru_cache(maxsize=20)
def sprite(which: Casting, ppi: int) -> Sprite:
    kind, pose, variant, facing = which
    master = _master(kind, f"{pose}_{variant}_{facing}")
    x, y = _anchors(kind)[pose][variant][facing]
    width, height = (round(span * ppi / BAKED_PPI) for span in master.size)
    anchor = round(x * width / master.width), round(y * height / master.height)
    return Sprite(pygame.transform.smoothscale(master, (width, height)), anchor)


@lru_cache(maxsize=8)
def _sitter(kind: str) -> pygame.Surface:
    return _master(kind, "portrait")


def _master(kind: str, name: str) -> pygame.Surface:
    return pygame.image.load(FIGURES / kind / f"{name}.png").convert_alpha()


@cache
def _anchors(kind: str) -> dict[str, list[list[list[int]]]]:
    return dict(json.loads((FIGURES / kind / "anchors.json").read_text()))
