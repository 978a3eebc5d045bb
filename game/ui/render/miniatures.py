"""Loads the baked miniatures and portraits on first use.

The surfaces are shared, so never draw on them. A `figure` here is the name of a folder of art, as
`appearance.figure_for` returns it.
"""

import json
import math
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.paths import ASSETS

FIGURES = ASSETS / "figures"
BAKED_PPI = 128
EYE_LINE = 0.3  # When a portrait is cropped, this share of the lost height comes off the top.
SMALL_PORTRAIT = 100  # A portrait shorter than this many pixels is cropped closer to the face.
CLOSE_UP = 0.84


class Sprite(NamedTuple):
    image: pygame.Surface
    anchor: tuple[int, int]  # the pixel of the base's centre


class SpriteKey(NamedTuple):
    """Identifies one baked picture of a figure."""

    folder: str
    pose: str
    variant: int
    facing: int


def standing(figure: str, variant: int, facing: float, ppi: int, arms: str = "") -> Sprite:
    """Return a figure on its base, with its shadow.

    `variant` may be any number, and `facing` is 0 for east and pi/2 for south.
    """
    return sprite(sprite_key(figure, "standing", variant, facing, arms), ppi)


def lying(figure: str, variant: int, facing: float, ppi: int, arms: str = "") -> Sprite:
    """Return a figure lying face down with no base, and with its head roughly towards `facing`."""
    return sprite(sprite_key(figure, "lying", variant, facing, arms), ppi)


def portrait(name: str, size: tuple[int, int]) -> pygame.Surface:
    """Return a portrait on a clear background, cropped to fill `size`. `sitter` is `figure` or `figure/face`."""
    master = _portrait_master(name)
    crop = pygame.Rect((0, 0), size).fit(master.get_rect())
    if size[1] < SMALL_PORTRAIT:
        crop = crop.scale_by(CLOSE_UP)
    crop.top = round((master.height - crop.height) * EYE_LINE)
    return pygame.transform.smoothscale(master.subsurface(crop), size)


@cache
def faces_of(figure: str) -> list[str]:
    return sorted(file.stem for file in (FIGURES / figure / "faces").glob("*.png"))


def sprite_key(figure: str, pose: str, variant: int, facing: float, arms: str) -> SpriteKey:
    folder = _folder(figure, arms)
    variants = _anchors(folder)[pose]
    facings = len(variants[0])
    return SpriteKey(folder, pose, variant % len(variants), round(facing / math.tau * facings) % facings)


@lru_cache(maxsize=20)
def sprite(which: SpriteKey, ppi: int) -> Sprite:
    folder, pose, variant, facing = which
    master = _master(folder, f"{pose}_{variant}_{facing}")
    x, y = _anchors(folder)[pose][variant][facing]
    width, height = (round(span * ppi / BAKED_PPI) for span in master.size)
    anchor = round(x * width / master.width), round(y * height / master.height)
    return Sprite(pygame.transform.smoothscale(master, (width, height)), anchor)


@lru_cache(maxsize=14)  # This fits a full squad and the kinds of undead on one board.
def _portrait_master(name: str) -> pygame.Surface:
    figure, _, face = name.partition("/")
    return _master(figure, f"faces/{face}" if face else "portrait")


def _master(folder: str, name: str) -> pygame.Surface:
    return pygame.image.load(FIGURES / folder / f"{name}.png").convert_alpha()


@cache
def _folder(figure: str, arms: str) -> str:
    """Return the folder of a figure that holds these arms, or its default folder if it was not baked with them."""
    return f"{figure}/{arms}" if arms and (FIGURES / figure / arms).is_dir() else figure


@cache
def _anchors(folder: str) -> dict[str, list[list[list[int]]]]:
    return dict(json.loads((FIGURES / folder / "anchors.json").read_text()))
