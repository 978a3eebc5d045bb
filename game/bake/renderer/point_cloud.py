"""Turns a sculpt into a cloud of painted surface points, which is quick to draw from any side."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

import numpy as np

from game.bake.renderer.maths import Array, Vector, mix, rgb, rotation, smoothstep, unit, vec
from game.bake.renderer.model import Turn
from game.bake.renderer.paint import marble
from game.bake.renderer.sculpting import Clay, Sculpt, SculptPart

OCTANTS = np.array(list(product((-1, 1), repeat=3)), np.float32).T
NOTHING = -1  # the index at a pixel that no point covers
SKY_RAYS = 28

Sphere = tuple[Vector, float]


class Cloud(NamedTuple):
    points: Array
    normals: Array
    albedo: Array
    gloss: Array
    glow: Array

    def only(self, chosen: Array) -> "Cloud":
        return Cloud(*(column[chosen] for column in self))

    def placed(self, at: Vector = (0, 0, 0), turn: Turn = (), scale: float = 1.0) -> "Cloud":
        matrix = rotation(*turn).T
        return self._replace(points=self.points @ (matrix * scale) + vec(*at), normals=self.normals @ matrix)


def merge(clouds: Iterable[Cloud]) -> Cloud:
    return Cloud(*(np.concatenate(column) for column in zip(*clouds, strict=True)))


def sample_surface(sculpt: Sculpt, spacing: float, within: Sphere = ((0, 0, 0), 1e6)) -> Cloud:
    """Return points about `spacing` apart on every surface inside a sphere."""
    return merge(_sample_part(piece, spacing, within) for piece in sculpt.pieces)


def _sample_part(piece: SculptPart, spacing: float, within: Sphere) -> Cloud:
    clay, matrix, shift = piece
    stretch = float(np.linalg.norm(matrix, 2))
    inverse = np.linalg.inv(matrix)
    local_sphere = (inverse @ (vec(*within[0]) - shift), within[1] * float(np.linalg.norm(inverse, 2)))
    local, normals = _surface(clay, spacing / stretch, local_sphere)
    whole = clay.paint.whole(local)
    local, normals = local[whole], normals[whole]
    albedo, gloss = clay.paint.weather(local, _stained(clay, local))
    normals = unit(clay.paint.crease(local, normals) @ inverse)
    return Cloud(local @ matrix.T + shift, normals, albedo, gloss, np.full_like(gloss, clay.paint.glow))


def _surface(clay: Clay, spacing: float, within: Sphere) -> tuple[Array, Array]:
    """Find points on the clay's surface.

    A grid is halved repeatedly, keeping the cells that the surface crosses, and each cell's centre is then moved onto
    the surface.
    """
    low, high = clay.bounds()
    halvings = max(0, int(np.log2((high - low).max() / spacing / 12)))
    cell = spacing * 2**halvings
    axes = [np.arange(start, end + cell, cell, dtype=np.float32) for start, end in zip(low, high, strict=True)]
    points = np.stack(np.meshgrid(*axes)).reshape(3, -1)
    for _ in range(halvings):
        inside = np.linalg.norm(points - vec(*within[0])[:, None], axis=0) < within[1] + cell
        points = points.compress(inside & (abs(clay.distance(points, cell)) < cell), 1)
        points = (points[:, :, None] + OCTANTS[:, None] * (cell / 4)).reshape(3, -1)
        cell /= 2
    distance = clay.distance(points, cell)
    near = abs(distance) < cell * 0.55
    points, distance = points.compress(near, 1), distance[near]
    steps = np.eye(3, dtype=np.float32)[:, :, None] * (cell * 0.1)
    normals = unit(np.stack([clay.distance(points + step, cell) - distance for step in steps], -1))
    return points.T - normals * distance[:, None], normals


def _stained(clay: Clay, points: Array) -> Array:
    albedo = np.tile(rgb(clay.paint.colour), (len(points), 1))
    for stain in clay.stains:
        source = np.column_stack([points[:, 0], abs(points[:, 1]), points[:, 2]]) if stain.mirrored else points
        reach = np.linalg.norm((source - stain.centre) / stain.half, axis=1)
        near = reach < 1.5
        ragged = reach[near] + 0.12 * marble(points[near], float(stain.half.min()) * 1.5)
        albedo[near] = mix(albedo[near], stain.colour, smoothstep(1.2, 0.6, ragged) * stain.strength)
    return albedo


def splat(x: Array, y: Array, depth: Array, shape: tuple[int, int], slack: float) -> Array:
    """Return the index of the nearest point at each pixel, or NOTHING.

    To close pinholes, a point also covers the pixels beside it if their own point is more than `slack` behind it.
    """
    height, width = shape
    empty = 1 << 62
    seen = np.flatnonzero((x >= 0) & (x < width) & (y >= 0) & (y < height))
    keys = np.full(height * width, empty, np.int64)
    # The depth goes in the high bits and the index in the low ones, so that one minimum finds both.
    ranks = (depth[seen] * (64 / slack)).astype(np.int64) << 32 | seen
    np.minimum.at(keys, y[seen].astype(np.int64) * width + x[seen].astype(np.int64), ranks)
    grid = keys.reshape(shape)
    grid[1:] = np.minimum(grid[1:], grid[:-1] + (64 << 32))
    grid[:, 1:] = np.minimum(grid[:, 1:], grid[:, :-1] + (64 << 32))
    return np.where(grid >= empty, NOTHING, grid & 0xFFFFFFFF)


def exposure(points: Array, blockers: Array, towards: Vector, texel: float) -> Array:
    """Return whether a distant light reaches each point past the blockers, which must be less than `texel` apart."""
    forward = unit(towards)
    across = unit(np.cross(forward, (0.12, 0.34, 0.93)))
    axes = np.stack([across, np.cross(forward, across), forward]) / np.float32(texel)
    shade, asked = axes @ blockers.T, axes @ points.T
    corner = shade[:2].min(1, keepdims=True) - 1
    cells = (shade[:2] - corner).astype(np.int32)
    size = cells.max(1, keepdims=True) + 2
    nearest = np.full(size.prod(), -np.inf, np.float32)
    np.maximum.at(nearest, cells[0] * size[1] + cells[1], shade[2])
    cells = np.clip((asked[:2] - corner).astype(np.int32), 0, size - 1)
    return np.asarray(asked[2] + 1.5 > nearest[cells[0] * size[1] + cells[1]])


def openness(points: Array, normals: Array, blockers: Array, texel: float) -> Array:
    """Return the share of the sky that each point sees. It is 1 on an exposed top, and near 0 deep in a fold."""
    lifted = points + normals * texel
    seen, facing = np.zeros((2, len(points)), np.float32)
    for ray, rise in enumerate(np.linspace(0.98, -0.6, SKY_RAYS)):
        spread, bearing = np.sqrt(1 - rise**2), ray * 2.39996  # the golden angle spaces the rays evenly
        towards = vec(spread * np.cos(bearing), spread * np.sin(bearing), rise)
        weight = np.maximum(normals @ towards, 0)
        seen += weight * exposure(lifted, blockers, towards, texel)
        facing += weight
    return np.asarray(seen / (facing + 1e-3))
