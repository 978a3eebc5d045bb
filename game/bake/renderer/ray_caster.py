"""The ray-caster. Its camera is oblique: floors stay square, and a point shifts on screen as it rises."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from game.bake.renderer.maths import Array, blur, unit, vec
from game.bake.renderer.model import Model, Plane, Shape, Solid
from game.bake.renderer.textures import SurfacePoints

Slant = tuple[float, float]  # a ray moves this far east and south for each inch that it climbs
Window = tuple[slice, slice]

BELOW_FLOOR = -0.001  # the height of a pixel that shows nothing
CURVED_FACE = -1


@dataclass(frozen=True)
class ObliqueCamera:
    """A view of the floor that is `width` by `height` pixels, and starts at (`left`, `top`) in inches."""

    left: float
    top: float
    width: int
    height: int
    ppi: float
    slant: Slant

    def grid(self) -> tuple[Array, Array]:
        """Return the floor's x and y under the middle of each pixel."""
        x = (np.arange(self.width, dtype=np.float32) + 0.5) / self.ppi + self.left
        y = (np.arange(self.height, dtype=np.float32) + 0.5) / self.ppi + self.top
        across, down = np.meshgrid(x, y)
        return across, down


@dataclass
class RayImage:
    """What each pixel shows, before it is lit. Arrays are indexed by row, then column."""

    view: ObliqueCamera
    z: Array
    albedo: Array
    normal: Array
    gloss: Array

    @classmethod
    def blank(cls, view: ObliqueCamera, floor: float = BELOW_FLOOR) -> Self:
        shape = (view.height, view.width)
        normal = np.zeros((*shape, 3), np.float32)
        normal[..., 2] = 1
        return cls(view, np.full(shape, floor, np.float32), np.zeros_like(normal), normal, np.zeros(shape, np.float32))

    def cover(self) -> Array:
        """Return the sprite's alpha, which is 1 where a solid shows above the floor and 0 elsewhere."""
        return np.asarray(self.z > np.float32(BELOW_FLOOR), np.float32)


@dataclass(frozen=True)
class _Hits:
    window: Window
    mask: Array
    local: Array
    face: Array


def cast(model: Model, canvas: RayImage) -> RayImage:
    """Draw a model over whatever is lower on the canvas, and return the canvas."""
    for solid in model.solids:
        hits = _trace(solid, canvas.view, canvas.z)
        if hits is None:
            continue
        normal = _normals(solid, hits)
        world = hits.local @ solid.axes.T + solid.centre
        patch = SurfacePoints(np.broadcast_to(solid.colour, world.shape), world, hits.local, normal)
        canvas.albedo[hits.window][hits.mask] = solid.texture(patch)
        canvas.normal[hits.window][hits.mask] = normal
        canvas.gloss[hits.window][hits.mask] = solid.gloss
    return canvas


def heights(model: Model, view: ObliqueCamera) -> Array:
    """Return the height of the highest solid on each ray. A ray that meets none gets a height far below the floor."""
    z = np.full((view.height, view.width), -9, np.float32)
    for solid in model.solids:
        _trace(solid, view, z)
    return z


def sunlight(model: Model, canvas: RayImage, sun: Slant, bias: float = 0.04, margin: float = 2.0) -> Array:
    """Return 1 where the sun reaches a pixel, and 0 in the model's shadow.

    Solids up to `margin` inches beyond the view cast shadows too.
    """
    view = canvas.view
    pad = int(margin * view.ppi)
    left, top = view.left - pad / view.ppi, view.top - pad / view.ppi
    from_sun = ObliqueCamera(left, top, view.width + 2 * pad, view.height + 2 * pad, view.ppi, sun)
    z = np.maximum(canvas.z, 0)
    columns = np.arange(view.width)[None] + pad + 0.5 + (view.slant[0] - sun[0]) * z * view.ppi
    rows = np.arange(view.height)[:, None] + pad + 0.5 + (view.slant[1] - sun[1]) * z * view.ppi
    blocker = heights(model, from_sun)[
        np.clip(rows.astype(np.int32), 0, from_sun.height - 1), np.clip(columns.astype(np.int32), 0, from_sun.width - 1)
    ]
    return blur((blocker < z + bias).astype(np.float32), view.ppi * 0.02)


def planes(solid: Solid) -> list[Plane]:
    """Return the flat faces that bound a solid."""
    faces: list[Plane] = [] if solid.shape is Shape.ELLIPSOID else [(0, 0, 1, 1), (0, 0, -1, 1)]
    if solid.shape is Shape.BOX:
        in_x, in_y = solid.taper
        faces += [(1, 0, in_x, 1 - in_x), (-1, 0, in_x, 1 - in_x), (0, 1, in_y, 1 - in_y), (0, -1, in_y, 1 - in_y)]
    return [*faces, *solid.cuts]


def _window(solid: Solid, view: ObliqueCamera) -> Window:
    project = np.array([[1, 0, -view.slant[0]], [0, 1, -view.slant[1]]])
    centre = project @ solid.centre - (view.left, view.top)
    reach = np.abs(project @ solid.axes).sum(1)
    size = (view.width, view.height)
    left, top = np.clip((centre - reach) * view.ppi, 0, size).astype(int)
    right, bottom = np.clip((centre + reach) * view.ppi + 2, 0, size).astype(int)
    return slice(top, bottom), slice(left, right)


def _trace(solid: Solid, view: ObliqueCamera, z: Array) -> _Hits | None:
    """Raise `z` to the solid's upper surface. Rays are measured by height, so the last exit is what shows."""
    rows, columns = window = _window(solid, view)
    if rows.start >= rows.stop or columns.start >= columns.stop:
        return None
    x = ((np.arange(columns.start, columns.stop, dtype=np.float32) + 0.5) / view.ppi + view.left)[None]
    y = ((np.arange(rows.start, rows.stop, dtype=np.float32) + 0.5) / view.ppi + view.top)[:, None]
    inverse = np.linalg.inv(solid.axes)
    ray = inverse @ vec(*view.slant, 1)
    centre = solid.centre
    origin = [row[0] * (x - centre[0]) + row[1] * (y - centre[1]) - row[2] * centre[2] for row in inverse]
    entry, leave = _curved_span(solid.shape, origin, ray)
    face = np.full(leave.shape, CURVED_FACE, np.int8)
    for index, (*normal, offset) in enumerate(planes(solid)):
        closing = float(np.dot(normal, ray))
        closing = closing if abs(closing) > 1e-6 else 1e-6
        crossing = (offset - sum(part * axis for part, axis in zip(normal, origin, strict=True) if part)) / closing
        if closing > 0:
            face[crossing < leave] = index
            leave = np.minimum(leave, crossing)
        else:
            entry = np.maximum(entry, crossing)
    mask = (entry < leave) & (leave > z[window])
    if not mask.any():
        return None
    z[window][mask] = height = leave[mask]
    local = np.stack([origin[axis][mask] + ray[axis] * height for axis in range(3)], -1)
    return _Hits(window, mask, local, face[mask])


def _curved_span(shape: Shape, origin: list[Array], ray: Array) -> tuple[Array, Array]:
    """Return the heights at which each ray enters and leaves the round part of a shape."""
    if shape is Shape.BOX:
        leave = np.full(origin[0].shape, 99, np.float32)
        return -leave, leave
    round_axes = range(3 if shape is Shape.ELLIPSOID else 2)
    square = sum(ray[axis] ** 2 for axis in round_axes) + 1e-7
    linear = sum(origin[axis] * ray[axis] for axis in round_axes)
    discriminant = linear * linear - square * (sum(origin[axis] ** 2 for axis in round_axes) - 1)
    root = np.sqrt(np.maximum(discriminant, 0))
    return np.where(discriminant > 0, (-linear - root) / square, np.float32(1e9)), (root - linear) / square


def _normals(solid: Solid, hits: _Hits) -> Array:
    normal = hits.local * vec(1, 1, solid.shape is Shape.ELLIPSOID)
    if faces := planes(solid):
        flat = np.array(faces, np.float32)[hits.face, :3]
        normal = np.where((hits.face != CURVED_FACE)[:, None], flat, normal)
    normal = unit(normal @ np.linalg.inv(solid.axes))
    if solid.shape is not Shape.BOX:
        return normal
    # Bending the normal near an edge looks like a bevel and costs no geometry.
    half = np.linalg.norm(solid.axes, axis=0)
    nearness = np.clip(1 - (1 - abs(hits.local)) * half / solid.bevel, 0, 1)
    return unit(normal + (np.sign(hits.local) * nearness**2) @ (solid.axes / half).T * 1.3)
