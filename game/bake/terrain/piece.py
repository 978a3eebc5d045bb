"""The recipe for a terrain piece, and the model that a piece is built on."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from random import Random

import numpy as np

from game.bake.renderer import Array, Colour, Model, NoiseKind, ObliqueCamera, mix, noise, rgb, smoothstep

PPI = 96
SLANT = (0.0, 0.36)
MARGIN = 2  # inches by which a picture may overhang its footprint
QUARTER_TURN = math.pi / 2
STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
JOINS = ["".join(side for bit, side in enumerate(STEPS) if mask >> bit & 1) or "post" for mask in range(16)]


class Stance(StrEnum):
    FLAT = "flat"  # paint and litter
    LOW = "low"  # casts a shadow, and lies in the shadows of others
    TALL = "tall"  # casts a shadow, and stands above them all


class Floor:
    """The paint on the ground around a piece. `colour` is already multiplied by `cover`, which is its opacity."""

    def __init__(self, view: ObliqueCamera, seed: int) -> None:
        self.x, self.y = view.grid()
        self.colour = np.zeros((view.height, view.width, 3), np.float32)
        self.cover = np.zeros_like(self.x)
        self.relief = np.zeros_like(self.x)
        self._view, self._seed = view, seed

    def noise(self, kind: NoiseKind, scale: float, offset: int = 0) -> Array:
        return noise(kind, self.x, self.y, scale, self._seed + offset)

    def coat(self, colour: Colour, share: Array) -> None:
        self.colour = mix(self.colour, colour, share)
        self.cover += (1 - self.cover) * share

    def stencil(self, colour: Colour, shape: Array, opacity: float = 0.82) -> None:
        """Add road paint that is worn through in places."""
        wear = (
            self.noise(NoiseKind.GRIME, 50) * 0.7
            + self.noise(NoiseKind.GRAIN, 64) * 0.6
            + self.noise(NoiseKind.STAINS, 70) * 0.3
        )
        self.coat(colour, shape * smoothstep(-1.3, 0.1, wear) * opacity)

    def blot(
        self, x: float, y: float, radius: float, colour: Colour, opacity: float, soft: float = 0.1, stretch: float = 1
    ) -> None:
        view, reach = self._view, radius * 2.5 * stretch
        rows = slice(max(0, int((y - reach - view.top) * PPI)), max(0, int((y + reach - view.top) * PPI) + 1))
        columns = slice(max(0, int((x - reach - view.left) * PPI)), max(0, int((x + reach - view.left) * PPI) + 1))
        across, down = self.x[rows, columns], self.y[rows, columns]
        ragged = noise(NoiseKind.STAINS, across, down, 110 / max(radius, 0.4), self._seed + int(x * 7))
        distance = np.hypot((across - x) / stretch, down - y) / radius + 0.25 * np.clip(ragged, -2, 2)
        share = smoothstep(1 + soft, 1 - soft, distance) * opacity
        rimmed = rgb(colour) * (1 + 0.2 * smoothstep(0.3, 1, distance))[..., None]
        self.colour[rows, columns] = mix(self.colour[rows, columns], rimmed, share)
        self.cover[rows, columns] += (1 - self.cover[rows, columns]) * share


@dataclass
class PieceModel(Model):
    """A model with its own random generator and a floor to paint. The origin is the middle of the footprint."""

    size: tuple[int, int] = (1, 1)
    variant: int = 0
    rng: Random = field(default_factory=lambda: Random(0))

    @property
    def view(self) -> ObliqueCamera:
        width, height = (side + 2 * MARGIN for side in self.size)
        return ObliqueCamera(-width / 2, -height / 2, width * PPI, height * PPI, PPI, SLANT)

    @cached_property
    def floor(self) -> Floor:
        return Floor(self.view, self.rng.randrange(50))

    def between(self, low: float, high: float) -> float:
        return self.rng.uniform(low, high)

    def about(self, reach: float) -> float:
        return self.rng.uniform(-reach, reach)

    def any_way(self) -> float:
        return self.rng.uniform(0, math.tau)

    def tint(self, *colours: Colour, spread: float = 0.13) -> Array:
        """Return one of the colours, made a little lighter or darker."""
        return rgb(self.rng.choice(colours)) * (1 + self.about(spread))

    def pick(self, *colours: str) -> str:
        """Return the colour that belongs to this variant."""
        return colours[self.variant % len(colours)]

    def move(self, at: tuple[float, float, float] = (0, 0, 0), yaw: float = 0.0, scale: float = 1.0) -> None:
        """Scale, turn and shift all that is built so far."""
        self.solids = Model().put(self, at, (yaw,), scale).solids


Build = Callable[[PieceModel], None]


@dataclass(frozen=True)
class PieceRecipe:
    name: str
    footprint: tuple[str, ...]  # rows of board letters
    build: Build
    stance: Stance = Stance.LOW
    variants: int = 1
    joins: bool = False  # it meets its neighbours, so it must stay exactly where it is built
    fixture: str = ""  # the piece that the game stands in it, which Tiled's picture shows too

    @property
    def size(self) -> tuple[int, int]:
        return len(self.footprint[0]), len(self.footprint)

    def modelled(self, variant: int) -> PieceModel:
        model = PieceModel(size=self.size, variant=variant, rng=Random(f"{self.name} {variant}"))
        self.build(model)
        return model


def block(letter: str, width: int = 1, height: int = 1) -> tuple[str, ...]:
    return (letter * width,) * height


def facing_each_way(piece: PieceRecipe) -> list[PieceRecipe]:
    """Return a piece that is built to face south, and the same piece turned to face each other way."""

    def facing(side: str, turns: int) -> PieceRecipe:
        def turned(model: PieceModel) -> None:
            piece.build(model)
            model.move(yaw=turns * QUARTER_TURN)

        rows = np.rot90([list(row) for row in piece.footprint], -turns)
        return replace(piece, name=f"{piece.name}_{side}", footprint=tuple(map("".join, rows)), build=turned)

    return [facing(side, turns) for turns, side in enumerate("swne")]


def both_ways(piece: PieceRecipe) -> list[PieceRecipe]:
    """Return a piece that is built from west to east, and the same piece turned to run from north to south."""

    def turned(model: PieceModel) -> None:
        piece.build(model)
        model.move(yaw=QUARTER_TURN)

    columns = tuple(map("".join, zip(*piece.footprint, strict=True)))
    return [
        replace(piece, name=f"{piece.name}_ew"),
        replace(piece, name=f"{piece.name}_ns", footprint=columns, build=turned),
    ]
