"""The baked terrain: pieces and ground textures, cut from their sheets at any zoom."""

from functools import cache
from typing import Literal, NamedTuple

import msgspec
import pygame
from msgspec import Struct

from game.board.board import Cell
from game.paths import ASSETS

FOLDER = ASSETS / "tiles"
GROUND_PPI, WEATHER_PPI = 96, 8
ZOOMS_KEPT = 2

Box = tuple[float, float, float, float]  # left, top, width and height in inches


class Cutout(Struct, frozen=True, array_like=True, cache_hash=True):
    sheet: Literal["decals", "bodies", "shadows"]
    area: tuple[int, int, int, int]
    place: Box  # from the top left corner of the piece's footprint


class Variant(NamedTuple):
    body: Cutout
    shadow: Cutout | None


class Piece(Struct, frozen=True):
    stance: Literal["flat", "low", "tall"]
    size: tuple[int, int]
    variants: tuple[Variant, ...]

    def at(self, cell: Cell) -> Variant:
        return self.variants[int(luck(cell, 0) * len(self.variants))]


def luck(cell: Cell, salt: int) -> float:
    """A fixed number from 0 to 1 for each cell, so that a board always looks the same."""
    mixed = (cell[0] * 374761393 + cell[1] * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    return (mixed ^ mixed >> 16) / 2**32


@cache
def pieces() -> dict[str, Piece]:
    return msgspec.json.decode((FOLDER / "pieces.json").read_bytes(), type=dict[str, Piece])


@cache
def grounds() -> frozenset[str]:
    return frozenset(path.stem for path in (FOLDER / "ground").glob("*.jpg"))


@cache
def _file(name: str) -> pygame.Surface:
    return pygame.image.load(FOLDER / name)


@cache
def _sheets(light: str) -> dict[str, pygame.Surface]:
    return {sheet: pygame.image.load(FOLDER / f"{sheet}_{light}.jpg") for sheet in ("bodies", "shadows")}


def opaque(picture: pygame.Surface) -> pygame.Surface:
    """A copy in the format that blits fastest. Unlike `convert`, it needs no display."""
    copy = pygame.Surface(picture.size, depth=32)
    copy.blit(picture)
    return copy


class Kit:
    """Each picture is scaled when it is first asked for, and kept until the zoom has moved on."""

    def __init__(self, used_grounds: set[str]) -> None:
        self._grounds = {name: pygame.image.load(FOLDER / "ground" / f"{name}.jpg") for name in used_grounds}
        self._decals = _file("decals_day.jpg")
        self._covers = {sheet: _file(f"{sheet}_cover.png") for sheet in ("decals", "bodies")}
        self._scaled: dict[int, dict[object, pygame.Surface]] = {}

    def picture(self, cutout: Cutout, ppi: int, night: bool) -> pygame.Surface:
        scaled, key = self._at(ppi), (cutout, night and cutout.sheet != "decals")
        if key not in scaled:
            size = round(cutout.place[2] * ppi), round(cutout.place[3] * ppi)
            scaled[key] = pygame.transform.smoothscale(self._cut(cutout, night), size)
        return scaled[key]

    def ground(self, name: str, ppi: int) -> pygame.Surface:
        scaled = self._at(ppi)
        if name not in scaled:
            scaled[name] = opaque(pygame.transform.smoothscale_by(self._grounds[name], ppi / GROUND_PPI))
        return scaled[name]

    def _at(self, ppi: int) -> dict[object, pygame.Surface]:
        if ppi not in self._scaled:
            if len(self._scaled) == ZOOMS_KEPT:
                del self._scaled[next(iter(self._scaled))]
            self._scaled[ppi] = {}
        return self._scaled[ppi]

    def _cut(self, cutout: Cutout, night: bool) -> pygame.Surface:
        sheet = self._decals if cutout.sheet == "decals" else _sheets("night" if night else "day")[cutout.sheet]
        if cutout.sheet == "shadows":
            return opaque(sheet.subsurface(cutout.area))
        picture = pygame.Surface(cutout.area[2:], pygame.SRCALPHA)
        picture.blit(sheet, area=cutout.area)
        cover = self._covers[cutout.sheet].subsurface(cutout.area)
        pygame.surfarray.pixels_alpha(picture)[:] = pygame.surfarray.pixels2d(cover)
        return picture


@cache
def _weather() -> pygame.Surface:
    """Four copies of the texture, so that a patch may run over its edge."""
    once = _file("weather.png")
    fourfold = pygame.Surface((once.width * 2, once.height * 2), depth=32)
    fourfold.blits([(once, (x, y)) for x in (0, once.width) for y in (0, once.height)])
    return fourfold


def weather(cells: pygame.Rect, ppi: int) -> pygame.Surface:
    """Damp patches to multiply over those cells."""
    texture = _weather()
    left, top = (edge * WEATHER_PPI % (texture.width // 2) for edge in cells.topleft)
    # Enlarging reads one pixel beyond the last; with the true one there, patches meet without a seam.
    patch = texture.subsurface(left, top, cells.width * WEATHER_PPI + 1, cells.height * WEATHER_PPI + 1)
    return pygame.transform.smoothscale(patch, (cells.width * ppi, cells.height * ppi))
