"""Draws tiles from other tilesets as Tiled draws them."""

import math
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

import numpy as np
import pygame

from game.errors import BadInput
from game.tiled.scenery import Tile
from game.ui.render.surface_cache import SurfaceCache
from game.ui.render.terrain.art import Box
from game.ui.render.terrain.layout import PlainTile

LARGEST = 1024  # A picture with a side longer than this many pixels is sampled, and never scaled whole.
SCALED_PIXELS_KEPT = 4_000_000


class PlainTiles:
    def __init__(self, tile_size: tuple[int, int], carried: Mapping[Path, bytes]) -> None:
        self._tile_size, self._carried = tile_size, carried
        self._images: dict[Path, pygame.Surface] = {}
        self._pictures: dict[tuple[Tile, float], pygame.Surface] = {}
        self._scaled: SurfaceCache[object] = SurfaceCache(SCALED_PIXELS_KEPT)

    def box(self, plain: PlainTile) -> Box:
        """Return the box that a tile covers once it is rotated about its bottom left corner."""
        placed, (wide, high) = plain.placed, self._tile_size
        width, height = self._size(plain)
        corners = [pygame.Vector2(x, y).rotate(placed.rotation) for x in (0, width) for y in (0, -height)]
        across, down = [corner.x for corner in corners], [corner.y for corner in corners]
        left, top = placed.x + placed.tile.offset[0] / wide, placed.y + placed.tile.offset[1] / high
        return left + min(across), top + min(down), max(across) - min(across), max(down) - min(down)

    def draw(self, target: pygame.Surface, plain: PlainTile, box: Box, ppi: int, origin: tuple[int, int]) -> None:
        """Draw a tile. `origin` is the board's pixel at the target's top left corner."""
        # Each edge is rounded by itself, so that neighbours meet at every zoom.
        left, top = round(box[0] * ppi), round(box[1] * ppi)
        size = round((box[0] + box[2]) * ppi) - left, round((box[1] + box[3]) * ppi) - top
        corner = left - origin[0], top - origin[1]
        if max(size) > LARGEST:
            self._sample(target, plain, box, ppi, origin)
        elif min(size) > 0:
            target.blit(self._fitted(plain, size, ppi), corner)

    def _size(self, plain: PlainTile) -> tuple[float, float]:
        picture = self._picture(plain)
        return plain.placed.size or (picture.width / self._tile_size[0], picture.height / self._tile_size[1])

    def _fitted(self, plain: PlainTile, size: tuple[int, int], ppi: int) -> pygame.Surface:
        placed = plain.placed

        def fit() -> pygame.Surface:
            picture = self._picture(plain)
            upright = [math.ceil(abs(side) * ppi) for side in self._size(plain)] if placed.rotation else list(size)
            # Small tiles are usually pixel art, which smoothing would smear.
            scale = pygame.transform.smoothscale if upright[0] < picture.width else pygame.transform.scale
            return pygame.transform.rotate(scale(picture, upright), -placed.rotation)

        return self._scaled.get_or_make((placed.tile, plain.opacity, placed.rotation, placed.size, size), fit)

    def _sample(self, target: pygame.Surface, plain: PlainTile, box: Box, ppi: int, origin: tuple[int, int]) -> None:
        """Look up the picture's nearest pixel for each of the target's."""
        picture, (width, height) = self._picture(plain), self._size(plain)
        if not (width and height):
            return
        x = (np.arange(target.width)[:, None] + 0.5 + origin[0]) / ppi - box[0] - box[2] / 2
        y = (np.arange(target.height)[None] + 0.5 + origin[1]) / ppi - box[1] - box[3] / 2
        cos, sin = pygame.Vector2(1, 0).rotate(plain.placed.rotation)
        across, down = (x * cos + y * sin) / width + 0.5, (y * cos - x * sin) / height + 0.5
        inside = (across >= 0) & (across < 1) & (down >= 0) & (down < 1)
        part = pygame.Surface(target.size, pygame.SRCALPHA)
        pygame.surfarray.pixels2d(part)[inside] = pygame.surfarray.pixels2d(picture)[
            (across[inside] * picture.width).astype(int), (down[inside] * picture.height).astype(int)
        ]
        target.blit(part)

    def _picture(self, plain: PlainTile) -> pygame.Surface:
        tile, opacity = key = plain.placed.tile, plain.opacity
        if key not in self._pictures:
            image = self._image(tile.image)
            area = pygame.Rect(tile.area or image.get_rect())
            picture = pygame.Surface(area.size, pygame.SRCALPHA)
            picture.blit(image, area=area)
            if tile.colour_key:
                _clear(picture, pygame.Color(f"#{tile.colour_key}"))
            if tile.flip_diagonal:
                picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
            picture = self._pictures[key] = pygame.transform.flip(picture, tile.flip_x, tile.flip_y)
            picture.fill((255, 255, 255, round(255 * min(max(opacity, 0), 1))), special_flags=pygame.BLEND_RGBA_MULT)
        return self._pictures[key]

    def _image(self, path: Path) -> pygame.Surface:
        if path not in self._images:
            try:
                loaded = pygame.image.load(BytesIO(self._carried[path]) if path in self._carried else path)
            except (pygame.error, OSError) as error:
                raise BadInput(f"{path}: the image cannot be read ({error}); save it again as a PNG") from error
            self._images[path] = pygame.Surface(loaded.size, pygame.SRCALPHA)
            self._images[path].blit(loaded)
        return self._images[path]


def _clear(picture: pygame.Surface, colour: pygame.Color) -> None:
    """Make the opaque pixels of a colour transparent, as Tiled does.

    Pygame's colour key would also remove soft shadows of that colour.
    """
    with pygame.PixelArray(picture) as pixels:
        pixels.replace(colour, (0, 0, 0, 0))
