"""Cuts the baked terrain pieces and ground textures from their sheets, and scales them to any zoom."""

import io
import zlib
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import msgspec
import numpy as np
import pygame
from msgspec import Struct

from game.board.board import Cell
from game.paths import ASSETS
from game.ui.render.surface_cache import SurfaceCache

FOLDER = ASSETS / "tiles"
GROUND_PPI, WEATHER_PPI = 96, 8
PATCH = 4  # Ground is scaled in squares of this many cells.
PREPARED_PPI = 48  # Up to this zoom, the cache has room for everything that a board shows.
SCALED_PIXELS_KEPT, CLOSE_PIXELS_KEPT = 11_000_000, 3_000_000
# Upright things are brightened by this much, out of 255, at night, so that they show when unlit.
MOONLIT = (255, 255, 255)
MOON_SHADOW = (36, 26, 8)  # This is added to the sun's shadows at night, to make them the moon's.
LARGE_PIXELS = 200_000

Steps = Iterator[bool]  # This yields after each step of some work whether the next may follow in the same frame.
Area = tuple[int, int, int, int]  # pixels of a sheet
Box = tuple[float, float, float, float]  # left, top, width and height in inches


class Cutout(Struct, frozen=True, array_like=True, cache_hash=True):
    sheet: Literal["decals", "bodies", "shadows"]
    area: Area
    place: Box  # This is measured from the top left corner of the piece's footprint.


class PieceVariant(NamedTuple):
    body: Cutout
    shadow: Cutout | None


class TerrainPiece(Struct, frozen=True):
    stance: Literal["flat", "low", "tall"]
    size: tuple[int, int]
    variants: tuple[PieceVariant, ...]

    def at(self, cell: Cell) -> PieceVariant:
        return self.variants[int(cell_noise(cell, 0) * len(self.variants))]


def cell_noise(cell: Cell, salt: int) -> float:
    """Return a number from 0 to 1 that seems random but is fixed for each cell, so that a board never changes."""
    mixed = (cell[0] * 374761393 + cell[1] * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    return (mixed ^ mixed >> 16) / 2**32


@cache
def pieces() -> dict[str, TerrainPiece]:
    return msgspec.json.decode((FOLDER / "pieces.json").read_bytes(), type=dict[str, TerrainPiece])


@cache
def grounds() -> frozenset[str]:
    return frozenset(path.stem for path in (FOLDER / "ground").glob("*.jpg"))


def _copied(picture: pygame.Surface, flags: int = 0) -> pygame.Surface:
    """Return a copy in the format that scales and blits fastest. Unlike `convert`, this needs no display."""
    copy = pygame.Surface(picture.size, flags, 32)
    copy.blit(picture)
    return copy


def brighten(picture: pygame.Surface, shares: tuple[int, int, int]) -> None:
    """Brighten the middle tones by `shares` out of 255. Highlights change little, so pale stone keeps its grain."""
    gain = pygame.Surface(picture.size, depth=32)
    gain.fill("white")
    gain.blit(picture, special_flags=pygame.BLEND_RGB_SUB)
    gain.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    gain.fill(shares, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(gain, special_flags=pygame.BLEND_RGB_ADD)


class Packed(NamedTuple):
    """A picture that is kept compressed until it is scaled, in a tenth of the memory that its pixels would take."""

    jpeg: bytes
    cover: bytes = b""  # This is its alpha channel, compressed.

    @classmethod
    def of(cls, colours: pygame.Surface, cover: pygame.Surface | None = None) -> "Packed":
        file = io.BytesIO()
        pygame.image.save(colours, file, "jpg")
        return cls(file.getvalue(), zlib.compress(pygame.surfarray.pixels2d(cover).tobytes(), 1) if cover else b"")

    def scaled(self, size: tuple[int, int]) -> pygame.Surface:
        return pygame.transform.smoothscale(_unpacked(self), size)


@lru_cache(maxsize=1)  # A large picture is unpacked in one frame and scaled in the next.
def _unpacked(packed: Packed) -> pygame.Surface:
    picture = _copied(pygame.image.load(io.BytesIO(packed.jpeg)), pygame.SRCALPHA if packed.cover else 0)
    if packed.cover:
        alpha = np.frombuffer(zlib.decompress(packed.cover), np.uint8)
        pygame.surfarray.pixels_alpha(picture)[:] = alpha.reshape(picture.size)
    return picture


@cache
def _cut_out(sheet: str) -> dict[Area, Packed]:
    cutouts = (cutout for piece in pieces().values() for variant in piece.variants for cutout in variant if cutout)
    colours = pygame.image.load(FOLDER / f"{sheet}.jpg")
    cover = None if sheet == "shadows" else pygame.image.load(FOLDER / f"{sheet}_cover.png")
    areas = (cutout.area for cutout in cutouts if cutout.sheet == sheet)
    return {area: Packed.of(colours.subsurface(area), cover and cover.subsurface(area)) for area in areas}


@cache
def _patches(name: str) -> list[list[Packed]]:
    """Return a ground texture's squares, by column and row."""
    texture, side = pygame.image.load(FOLDER / "ground" / f"{name}.jpg"), PATCH * GROUND_PPI
    columns, rows = (range(0, length, side) for length in texture.size)
    return [[Packed.of(texture.subsurface(x, y, side, side)) for y in rows] for x in columns]


class TerrainArt:
    """Scales each picture when it is asked for."""

    def __init__(self, ground_names: Iterable[str]) -> None:
        self._masters = {sheet: _cut_out(sheet) for sheet in ("bodies", "shadows", "decals")}
        self._grounds = {name: _patches(name) for name in ground_names}
        self._scaled: SurfaceCache[tuple[object, ...]] = SurfaceCache(SCALED_PIXELS_KEPT)
        self.usual_ppi = 0  # The pictures for this zoom are kept, because the player will come back to it.

    def _twice_as_large(self, ppi: int, *key: object) -> pygame.Surface | None:
        """Return the usual zoom's picture, if it is large enough to be shrunk without loss in place of the master."""
        return self._scaled.get((self.usual_ppi, *key)) if 2 * ppi <= self.usual_ppi else None

    def keeping_only(self, ppi: int) -> Steps:
        """Free the pictures of other zooms, except the usual one."""
        for key in [key for key in self._scaled if key[0] not in (ppi, self.usual_ppi)]:
            self._scaled.pop(key, None)
            yield True
        is_close = ppi > PREPARED_PPI and not self.usual_ppi
        self._scaled = self._scaled.resized(CLOSE_PIXELS_KEPT if is_close else SCALED_PIXELS_KEPT)

    def scaling(self, cutout: Cutout, ppi: int, night: bool) -> Steps:
        """Scale a picture, unless that has been done. A large one takes two steps, each in a frame of its own."""
        if self._scaled.get((ppi, cutout, night)):
            return
        is_large = cutout.area[2] * cutout.area[3] > LARGE_PIXELS and not self._twice_as_large(ppi, cutout, night)
        if is_large:
            yield False
            _unpacked(self._masters[cutout.sheet][cutout.area])
            yield False
        self.picture(cutout, ppi, night)
        yield not is_large

    def picture(self, cutout: Cutout, ppi: int, night: bool) -> pygame.Surface:
        def make() -> pygame.Surface:
            size = round(cutout.place[2] * ppi), round(cutout.place[3] * ppi)
            if larger := self._twice_as_large(ppi, cutout, night):
                return pygame.transform.smoothscale(larger, size)
            picture = self._masters[cutout.sheet][cutout.area].scaled(size)
            if night and cutout.sheet == "bodies":
                brighten(picture, MOONLIT)
            elif night and cutout.sheet == "shadows":
                picture.fill(MOON_SHADOW, special_flags=pygame.BLEND_RGB_ADD)
            return picture

        return self._scaled.get_or_make((ppi, cutout, night), make)

    def glow(self, cutout: Cutout, ppi: int, night: bool) -> pygame.Surface:
        """Return a picture's silhouette in translucent white."""

        def make() -> pygame.Surface:
            picture = self.picture(cutout, ppi, night)
            glow = pygame.Surface(picture.size, pygame.SRCALPHA)
            glow.fill((255, 255, 255, 0))
            pygame.surfarray.pixels_alpha(glow)[:] = pygame.surfarray.pixels_alpha(picture) // 2
            return glow

        return self._scaled.get_or_make((ppi, cutout), make)

    def ground(self, name: str, square: Cell, ppi: int) -> pygame.Surface:
        """Return the ground of one square of `PATCH` cells, given the square's column and row on the board."""
        patches = self._grounds[name]
        patch = patches[square[0] % len(patches)][square[1] % len(patches[0])]

        def make() -> pygame.Surface:
            larger, size = self._twice_as_large(ppi, patch), (PATCH * ppi, PATCH * ppi)
            return pygame.transform.smoothscale(larger, size) if larger else patch.scaled(size)

        return self._scaled.get_or_make((ppi, patch), make)


@cache
def _weather() -> pygame.Surface:
    """Return four copies of the texture, so that a patch may run over the edge of one."""
    once = pygame.image.load(FOLDER / "weather.png")
    fourfold = pygame.Surface((once.width * 2, once.height * 2), depth=32)
    fourfold.blits([(once, (x, y)) for x in (0, once.width) for y in (0, once.height)])
    return fourfold


def weather(cells: pygame.Rect, ppi: int) -> pygame.Surface:
    """Return a picture of damp patches to multiply over these cells."""
    texture = _weather()
    left, top = (edge * WEATHER_PPI % (texture.width // 2) for edge in cells.topleft)
    # Enlarging reads one pixel beyond the last; with the true one there, patches meet without a seam.
    patch = texture.subsurface(left, top, cells.width * WEATHER_PPI + 1, cells.height * WEATHER_PPI + 1)
    return pygame.transform.smoothscale(patch, (cells.width * ppi, cells.height * ppi))
