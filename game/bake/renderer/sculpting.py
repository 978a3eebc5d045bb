"""Models flesh, cloth and faces as clay, from lumps that blend into each other or carve each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, Self, TypedDict, Unpack

import numpy as np

from game.bake.renderer.maths import Array, Colour, Vector, rotation, vec
from game.bake.renderer.model import Turn
from game.bake.renderer.paint import Paint


class Join(TypedDict, total=False):
    blend: float  # the width of the smooth join to other lumps; by default, that of its piece
    carve: bool
    lone: bool  # whether it is left off the other side of a mirrored piece


class Lump(NamedTuple):
    distance: Callable[[Array], Array]  # It takes 3 by N offsets from `centre`, and is negative inside the lump.
    centre: Array
    reach: Array
    blend: float
    carve: bool
    mirrored: bool


class Stain(NamedTuple):
    centre: Array
    half: Array
    colour: Colour
    strength: float
    mirrored: bool


def _length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("in,in->n", vectors, vectors)))


def _halves(half: Vector | float) -> Array:
    return np.broadcast_to(np.asarray(half, np.float32), 3)


@dataclass
class Clay:
    """One piece of clay, in one paint. A mirrored piece repeats on -y whatever is modelled on +y."""

    paint: Paint
    blend: float = 0.0
    mirrored: bool = False
    lumps: list[Lump] = field(default_factory=list)
    stains: list[Stain] = field(default_factory=list)

    def ball(self, centre: Vector, half: Vector | float, turn: Turn = (), **join: Unpack[Join]) -> Self:
        axes, radii = rotation(*turn), _halves(half)

        def distance(offsets: Array) -> Array:
            scaled = (axes / radii).T @ offsets + 1e-6
            level = _length(scaled)
            return np.asarray(level * (level - 1) / _length(scaled / radii[:, None]))

        return self._add(distance, centre, np.linalg.norm(axes * radii, axis=1), join)

    def block(self, centre: Vector, half: Vector, turn: Turn = (), rounding: float = 0.4, **join: Unpack[Join]) -> Self:
        axes, radius = rotation(*turn), min(rounding, *half)
        core = (vec(*half) - np.float32(radius))[:, None]

        def distance(offsets: Array) -> Array:
            beyond = abs(axes.T @ offsets) - core
            return np.asarray(_length(np.maximum(beyond, 0)) + np.minimum(beyond.max(0), 0) - np.float32(radius))

        return self._add(distance, centre, abs(axes) @ vec(*half), join)

    def limb(self, start: Vector, end: Vector, radius: float, tip: float | None = None, **join: Unpack[Join]) -> Self:
        """Add a round-ended rod that narrows from `radius` to `tip`."""
        half_span = (vec(*end) - vec(*start)) / 2
        radii = vec(radius, radius if tip is None else tip)

        def distance(offsets: Array) -> Array:
            along = np.clip(half_span @ offsets / (half_span @ half_span), -1, 1)
            girth = radii.mean() + along * (radii[1] - radii[0]) / 2
            return np.asarray(_length(offsets - half_span[:, None] * along) - girth)

        return self._add(distance, vec(*start) + half_span, abs(half_span) + radii.max(), join)

    def strand(self, path: Sequence[Vector], radius: float, tip: float | None = None, **join: Unpack[Join]) -> Self:
        """Add a limb that curves from the first point to the last, and bends towards the points between them."""
        points = np.array(path, np.float32)
        for _ in range(2):
            corners = np.stack([points[:-1] * 0.75 + points[1:] * 0.25, points[:-1] * 0.25 + points[1:] * 0.75], 1)
            points = np.vstack([points[:1], corners.reshape(-1, 3)[1:-1], points[-1:]])
        radii = np.linspace(radius, radius if tip is None else tip, len(points))
        for (start, end), (wide, narrow) in zip(pairwise(points), pairwise(radii), strict=True):
            self.limb(start, end, wide, narrow, **join)
        return self

    def drum(self, start: Vector, end: Vector, radius: float, **join: Unpack[Join]) -> Self:
        """Add a flat-ended cylinder with softened edges."""
        half_span = (vec(*end) - vec(*start)) / 2
        half_length = float(np.linalg.norm(half_span))
        axis, edge = half_span / half_length, float(min(radius, half_length)) * 0.25

        def distance(offsets: Array) -> Array:
            along = axis @ offsets
            across = _length(offsets - axis[:, None] * along)
            beyond = np.stack([across - float(radius), abs(along) - half_length]) + edge
            return np.asarray(_length(np.maximum(beyond, 0)) + np.minimum(beyond.max(0), 0) - edge)

        return self._add(distance, vec(*start) + half_span, abs(half_span) + radius * np.sqrt(1.001 - axis**2), join)

    def ring(self, centre: Vector, radius: float, thickness: float, turn: Turn = (), **join: Unpack[Join]) -> Self:
        """Add a ring, which lies flat unless it is turned."""
        axes = rotation(*turn)

        def distance(offsets: Array) -> Array:
            x, y, z = axes.T @ offsets
            return np.asarray(np.hypot(np.hypot(x, y) - radius, z) - thickness)

        return self._add(distance, centre, np.linalg.norm(axes[:, :2], axis=1) * radius + thickness, join)

    def stain(
        self, centre: Vector, half: Vector | float, colour: Colour, strength: float = 1.0, lone: bool = False
    ) -> Self:
        """Colour the surface inside a soft-edged ellipsoid."""
        self.stains.append(Stain(vec(*centre), _halves(half), colour, strength, self.mirrored and not lone))
        return self

    def bounds(self) -> tuple[Array, Array]:
        corners = []
        for lump in self.lumps:
            if not lump.carve:
                ends = [lump.centre + sign * (lump.reach + lump.blend / 2) for sign in (-1, 1)]
                corners += ends + [end * vec(1, -1, 1) for end in ends if lump.mirrored]
        return np.min(corners, 0), np.max(corners, 0)

    def distance(self, points: Array, horizon: float) -> Array:
        """Return the distances from 3 by N points to the surface.

        To save work, only distances within `horizon` are exact.
        """
        folded = np.stack([points[0], abs(points[1]), points[2]]) if self.mirrored else points
        result = np.full(points.shape[1], 1e3, np.float32)
        for lump in self.lumps:
            source = folded if lump.mirrored else points
            reach = lump.reach + np.float32(lump.blend + horizon)
            low, high = (lump.centre - reach)[:, None], (lump.centre + reach)[:, None]
            near = np.flatnonzero(((source > low) & (source < high)).all(0))
            sign = -1 if lump.carve else 1
            old, new = sign * result[near], lump.distance(source.take(near, 1) - lump.centre[:, None])
            joined = np.minimum(old, new)
            if lump.blend:
                joined -= np.maximum(lump.blend - abs(old - new), 0) ** 2 / (4 * lump.blend)
            result[near] = sign * joined
        return result

    def _add(self, distance: Callable[[Array], Array], centre: Vector, reach: Array, join: Join) -> Self:
        mirrored = self.mirrored and not join.get("lone", False)
        blend, carve = join.get("blend", self.blend), join.get("carve", False)
        self.lumps.append(Lump(distance, vec(*centre), reach.astype(np.float32), blend, carve, mirrored))
        return self


class SculptPart(NamedTuple):
    clay: Clay
    matrix: Array
    shift: Array


@dataclass
class Sculpt:
    """Pieces of clay, in centimetres. +x is the figure's front, +y its right and +z up."""

    pieces: list[SculptPart] = field(default_factory=list)

    def clay(self, paint: Paint, blend: float = 0.0, mirrored: bool = False) -> Clay:
        """Start a new piece."""
        clay = Clay(paint, blend, mirrored)
        self.pieces.append(SculptPart(clay, rotation(), vec(0, 0, 0)))
        return clay

    def pair(self, paint: Paint, blend: float = 0.0) -> Clay:
        """Start a new mirrored piece."""
        return self.clay(paint, blend, mirrored=True)

    def put(self, part: "Sculpt", at: Vector = (0, 0, 0), turn: Turn = (), scale: Vector | float = 1.0) -> Self:
        """Add another sculpt: scaled, turned about its origin, then moved."""
        matrix = rotation(*turn) * _halves(scale)
        self.pieces += [SculptPart(clay, matrix @ own, matrix @ shift + vec(*at)) for clay, own, shift in part.pieces]
        return self
