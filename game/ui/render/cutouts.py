"""Makes sprites and portraits from a cutout: a figure's picture with no base, outline or shadow.

The results match what `game/bake/figures/sprites.py` bakes. Sizes are in pixels at the baked 128 to the inch.
"""

import math

import numpy as np
import pygame
from scipy import ndimage

Anchored = tuple[pygame.Surface, tuple[int, int]]  # a picture, and the pixel that goes on the middle of the cell

_STANDING = 148, 160  # A picture is scaled to fit this width and height.
_LYING = 120, 164
_FEET = 22  # A picture's foot is this far in front of the middle of its base.
_SHADOW = 0.68, 0.35  # For each pixel of height, a shadow reaches this far east and south.
_MARGIN = 14
_INK = 9, 9, 13
_FAINTEST = 16  # A pixel with less alpha counts as background.
_TINT_SHARE, _TINT_GAIN = 0.7, 1.7
_HEAD_SHARE, _SHOULDER_SHARE, _HEADROOM = 0.5, 0.6, 0.06


def trimmed(picture: pygame.Surface) -> pygame.Surface:
    inked = picture.get_bounding_rect(_FAINTEST)
    return picture.subsurface(inked) if inked else picture


def tinted(picture: pygame.Surface, tint: str) -> pygame.Surface:
    """Return a copy in shades of the tint. A little of its own colour stays, so that its parts still differ."""
    result = picture.copy()
    if tint:
        colours = pygame.surfarray.pixels3d(result)
        shades = (colours @ (0.3, 0.59, 0.11))[..., None] * np.array(pygame.Color(tint)[:3]) * _TINT_GAIN / 255
        colours[:] = np.minimum(colours * (1 - _TINT_SHARE) + shades * _TINT_SHARE, 255)
    return result


def scaled(picture: pygame.Surface, factor: float) -> pygame.Surface:
    size = max(1, round(picture.width * factor)), max(1, round(picture.height * factor))
    if factor >= 3:  # So small a picture is pixel art, which must stay sharp.
        picture = pygame.transform.scale_by(picture, math.ceil(factor))
    return _straight(pygame.transform.smoothscale(_premultiplied(picture), size))


def upright(picture: pygame.Surface, scale: float, mirrored: bool) -> Anchored:
    """Return a picture at a figure's height, as a cutout."""
    cutout = pygame.transform.flip(scaled(picture, _fit(picture, _STANDING) * scale), mirrored, False)
    return cutout, (cutout.width // 2, cutout.height - _FEET)


def on_base(cutout: pygame.Surface, anchor: tuple[int, int], base: pygame.Surface) -> Anchored:
    """Stand a cutout on a base, with an outline and a shadow."""
    body, stand = cutout.get_rect(topleft=(-anchor[0], -anchor[1])), base.get_rect(center=(0, 0))
    east, south = (math.ceil(max(0, anchor[1]) * reach) for reach in _SHADOW)
    frame = body.unionall([stand, pygame.Rect(body.left, 0, body.width + east, south)]).inflate(_MARGIN, _MARGIN)
    figure = pygame.Surface(frame.size, pygame.SRCALPHA)
    figure.blit(cutout, body.move(-frame.x, -frame.y))
    cover, ground = pygame.surfarray.array_alpha(figure), -frame.y
    # Each row of the shadow is a row of the figure, which is higher the further south the shadow has reached.
    lean, rise = _SHADOW[0] / _SHADOW[1], 1 / _SHADOW[1]
    cast = ndimage.affine_transform(cover, [[1, -lean], [0, -rise]], (lean * ground, (1 + rise) * ground), order=0)
    result = pygame.Surface(frame.size, pygame.SRCALPHA)
    result.blit(base, stand.move(-frame.x, -frame.y))
    result.blits([(_inked(ndimage.uniform_filter(cast, 9) * 0.4), (0, 0)), (_outlined(figure), (0, 0))])
    return _cropped(result, (-frame.x, -frame.y))


def laid_down(picture: pygame.Surface, scale: float, facing: float) -> Anchored:
    """Lay a picture on the ground, with its head towards `facing`."""
    flat = _premultiplied(scaled(picture, _fit(picture, _LYING) * scale))
    turned = _straight(pygame.transform.rotozoom(flat, -90 - math.degrees(facing), 1))
    figure = pygame.Surface(turned.get_rect().inflate(2 * _MARGIN, 2 * _MARGIN).size, pygame.SRCALPHA)
    figure.blit(turned, (_MARGIN, _MARGIN))
    return _cropped(_outlined(figure), figure.get_rect().center)


def filling(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Return a portrait that the picture covers. What does not fit is cut from its sides or its bottom."""
    crop = pygame.Rect((0, 0), size).fit(picture.get_rect())
    return _cut(picture, pygame.Rect(crop.left, 0, max(1, crop.width), max(1, crop.height)), size)


def head_and_shoulders(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Return a portrait that is cut from the top of a whole figure's picture."""
    aspect = size[0] / size[1]
    height = max(2, round(max(picture.height * _HEAD_SHARE, picture.width * _SHOULDER_SHARE / aspect)))
    crown = pygame.surfarray.array_alpha(picture)[:, : max(1, height // 3)].sum(1) + 1e-6
    crop = pygame.Rect(0, min(-round(height * _HEADROOM), picture.height - height), round(height * aspect), height)
    crop.centerx = round(np.average(np.arange(picture.width) + 0.5, weights=crown))
    return _cut(picture, crop, size)


def _cut(picture: pygame.Surface, crop: pygame.Rect, size: tuple[int, int]) -> pygame.Surface:
    part = pygame.Surface(crop.size, pygame.SRCALPHA)
    part.blit(picture, (-crop.x, -crop.y))
    return pygame.transform.smoothscale(scaled(part, size[1] / crop.height), size)


def _fit(picture: pygame.Surface, room: tuple[int, int]) -> float:
    return min(room[0] / picture.width, room[1] / picture.height)


def _outlined(figure: pygame.Surface) -> pygame.Surface:
    cover = pygame.surfarray.array_alpha(figure)
    outline = ndimage.uniform_filter(ndimage.maximum_filter(cover, 4), 2) * 0.9
    result = _inked(np.maximum(outline, ndimage.uniform_filter(cover, 13) * 0.6))
    result.blit(figure)
    return result


def _inked(alpha: np.ndarray) -> pygame.Surface:
    ink = pygame.Surface(alpha.shape, pygame.SRCALPHA)
    ink.fill(_INK)
    pygame.surfarray.pixels_alpha(ink)[:] = alpha
    return ink


def _cropped(picture: pygame.Surface, anchor: tuple[int, int]) -> Anchored:
    crop = picture.get_bounding_rect(4).union((anchor, (1, 1)))
    return picture.subsurface(crop).copy(), (anchor[0] - crop.x, anchor[1] - crop.y)


def _premultiplied(picture: pygame.Surface) -> pygame.Surface:
    """Return a copy in which the colour of clear pixels cannot bleed into the edge when it is resampled."""
    return picture.copy().premul_alpha()


def _straight(premultiplied: pygame.Surface) -> pygame.Surface:
    colours, alpha = pygame.surfarray.pixels3d(premultiplied), pygame.surfarray.array_alpha(premultiplied)
    colours[:] = np.minimum(colours * (255 / np.maximum(alpha, 1))[..., None], 255)
    return premultiplied
