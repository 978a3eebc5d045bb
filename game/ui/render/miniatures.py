"""Loads the baked miniatures and portraits on first use, and makes those of mods.

The surfaces are shared, so never draw on them. A `figure` here is a name that `appearance.figure_for` returns: that of
a folder of art, or that of a `CustomFigure`.
"""

import io
import json
import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.paths import ASSETS
from game.ui.render import cutouts

FIGURES = ASSETS / "figures"
BAKED_PPI = 128
EYE_LINE = 0.3  # When a portrait is cropped, this share of the lost height comes off the top.
SMALL_PORTRAIT = 100  # A portrait shorter than this many pixels is cropped closer to the face.
CLOSE_UP = 0.84
PORTRAIT_SIZE = 352, 416

_PICTURE_FACINGS = {"standing": 2, "lying": 4}  # A standing picture faces east, and is mirrored to face west.
_ASKEW = 0.3  # Corpses are turned by this angle, so that they do not line up with the grid.


class Sprite(NamedTuple):
    image: pygame.Surface
    anchor: tuple[int, int]  # the pixel of the base's centre


class SpriteKey(NamedTuple):
    """Identifies one picture of a figure."""

    folder: str
    pose: str
    variant: int
    facing: int
    custom: str = ""  # the name of the `CustomFigure` that it shows, if any


class CustomFigure(NamedTuple):
    """A figure that a mod has drawn or altered."""

    stock: str  # the baked figure that it is made from, unless it has a picture
    base: str  # the side whose base it stands on
    picture: bytes = b""
    portrait: bytes = b""
    tint: str = ""
    scale: float = 1.0


_custom: dict[str, CustomFigure] = {}
_custom_names: dict[CustomFigure, str] = {}


def name_of(custom: CustomFigure) -> str:
    """Return the name to draw a custom figure by. Figures that differ never share one, so it is safe to cache by."""
    if custom not in _custom_names:
        name = _custom_names[custom] = f"custom {len(_custom)}"
        _custom[name] = custom
    return _custom_names[custom]


def standing(figure: str, variant: int, facing: float, ppi: int, arms: str = "") -> Sprite:
    """Return a figure on its base, with its shadow.

    `variant` may be any number, and `facing` is 0 for east and pi/2 for south.
    """
    return sprite(sprite_key(figure, "standing", variant, facing, arms), ppi)


def lying(figure: str, variant: int, facing: float, ppi: int, arms: str = "") -> Sprite:
    """Return a figure lying face down with no base, and with its head roughly towards `facing`."""
    return sprite(sprite_key(figure, "lying", variant, facing, arms), ppi)


def portrait(name: str, size: tuple[int, int]) -> pygame.Surface:
    """Return a portrait on a clear background, cropped to fill `size`. `name` is `figure` or `figure/face`."""
    master = _portrait_master(name)
    crop = pygame.Rect((0, 0), size).fit(master.get_rect())
    if size[1] < SMALL_PORTRAIT:
        crop = crop.scale_by(CLOSE_UP)
    crop.top = round((master.height - crop.height) * EYE_LINE)
    return pygame.transform.smoothscale(master.subsurface(crop), size)


@cache
def faces_of(figure: str) -> list[str]:
    if custom := _custom.get(figure):
        return [] if custom.picture or custom.portrait else faces_of(custom.stock)
    return sorted(file.stem for file in (FIGURES / figure / "faces").glob("*.png"))


def sprite_key(figure: str, pose: str, variant: int, facing: float, arms: str) -> SpriteKey:
    custom = _custom.get(figure)
    folder = _folder(custom.stock if custom else figure, arms)
    baked = _anchors(folder)[pose]
    variants, facings = (1, _PICTURE_FACINGS[pose]) if custom and custom.picture else (len(baked), len(baked[0]))
    step = round(facing / math.tau * facings) % facings
    return SpriteKey(folder, pose, variant % variants, step, figure if custom else "")


@lru_cache(maxsize=20)
def sprite(which: SpriteKey, ppi: int) -> Sprite:
    master, (x, y) = _custom_sprite(which) if which.custom else _baked_sprite(which)
    width, height = (max(1, round(span * ppi / BAKED_PPI)) for span in master.size)
    anchor = round(x * width / master.width), round(y * height / master.height)
    return Sprite(pygame.transform.smoothscale(master, (width, height)), anchor)


def _baked_sprite(which: SpriteKey) -> Sprite:
    folder, pose, variant, facing, _ = which
    x, y = _anchors(folder)[pose][variant][facing]
    return Sprite(_master(folder, f"{pose}_{variant}_{facing}"), (x, y))


@lru_cache(maxsize=160)  # These take longer to make than to load, and every change of zoom needs them again.
def _custom_sprite(which: SpriteKey) -> Sprite:
    custom, standing_up = _custom[which.custom], which.pose == "standing"
    if picture := _picture_of(custom):
        if not standing_up:
            facing = which.facing / _PICTURE_FACINGS["lying"] * math.tau + _ASKEW
            return Sprite(*cutouts.laid_down(picture, custom.scale, facing))
        cutout, anchor = cutouts.upright(picture, custom.scale, mirrored=bool(which.facing))
    else:
        image, (x, y) = _baked_cutout(which) if standing_up else _baked_sprite(which)
        cutout = cutouts.scaled(cutouts.tinted(image, custom.tint), custom.scale)
        anchor = round(x * custom.scale), round(y * custom.scale)
        if not standing_up:
            return Sprite(cutout, anchor)
    return Sprite(*cutouts.on_base(cutout, anchor, _master("", f"base_{custom.base}")))


def _baked_cutout(which: SpriteKey) -> Sprite:
    image, (x, y) = _baked_sprite(which)
    with np.load(FIGURES / which.folder / "silhouettes.npz") as masks:
        mask = np.unpackbits(masks[f"standing_{which.variant}_{which.facing}"], axis=0, count=image.height)
    pygame.surfarray.pixels_alpha(image)[:] *= mask.T
    inked = image.get_bounding_rect()
    return Sprite(image.subsurface(inked), (x - inked.x, y - inked.y))


@lru_cache(maxsize=8)
def _picture_of(custom: CustomFigure) -> pygame.Surface | None:
    picture = _decoded(custom.picture)
    return picture and cutouts.tinted(cutouts.trimmed(picture), custom.tint)


def _decoded(png: bytes) -> pygame.Surface | None:
    """Return a mod's picture, if it has one. A save's copy may hold bad pixels, which must not end a game."""
    try:
        return pygame.image.load(io.BytesIO(png), "picture.png").convert_alpha() if png else None
    except pygame.error:
        return None


@lru_cache(maxsize=14)  # This fits a full squad and the kinds of undead on one board.
def _portrait_master(name: str) -> pygame.Surface:
    figure, _, face = name.partition("/")
    file = f"faces/{face}" if face else "portrait"
    if (custom := _custom.get(figure)) is None:
        return _master(figure, file)
    if own := _decoded(custom.portrait):
        return cutouts.filling(own, PORTRAIT_SIZE)
    if picture := _picture_of(custom):
        return cutouts.head_and_shoulders(picture, PORTRAIT_SIZE)
    return cutouts.tinted(_master(custom.stock, file), custom.tint)


def _master(folder: str, name: str) -> pygame.Surface:
    return pygame.image.load(FIGURES / folder / f"{name}.png").convert_alpha()


@cache
def _folder(figure: str, arms: str) -> str:
    """Return the folder of a figure that holds these arms, or its default folder if it was not baked with them."""
    return f"{figure}/{arms}" if arms and (FIGURES / figure / arms).is_dir() else figure


@cache
def _anchors(folder: str) -> dict[str, list[list[list[int]]]]:
    return dict(json.loads((FIGURES / folder / "anchors.json").read_text()))
