"""A scene as the camera sees it, before it is lit. Everything here is in centimetres, and the camera looks along +x."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

import numpy as np

from game.bake.renderer import Array, Colour, Model, Solid, SurfacePoints, Turn, Vector, unit, vec
from game.bake.renderer.perspective import Lens, worn
from game.bake.renderer.point_cloud import NOTHING, Cloud, openness, sample_surface, splat
from game.bake.renderer.ray_caster import planes
from game.bake.renderer.sculpting import Sculpt

SKY = 30_000.0  # the depth of a pixel that shows nothing
CORNERS = np.array(list(product((-1, 1), repeat=3)), np.float32)


class Lamp(NamedTuple):
    at: Vector
    colour: Colour
    reach: float  # the distance at which it lights with a strength of one
    aim: Vector | None = None  # it casts shadows around this point
    haze: float = 1.0  # how strongly it lights the fog
    cone: float = 0.0  # the half-angle of a spotlight about `aim`


class Flame(NamedTuple):
    root: Vector
    tip: Vector
    width: float
    jet: bool = False  # A jet widens along its length, whereas an ordinary fire narrows.


def trace(box: Solid, lens: Lens, rays: Array, depth: Array) -> tuple[tuple[slice, slice], Array, Array] | None:
    """Bring `depth` forward to a box.

    Return the part of the picture that the box covers, the pixels there at which it is nearest, and the face that each
    of them shows.
    """
    x, y, ahead = lens.project(CORNERS @ box.axes.T + box.centre)
    left, right = np.clip((x.min(), x.max() + 1), 0, lens.size[0]).astype(int)
    top, bottom = np.clip((y.min(), y.max() + 1), 0, lens.size[1]).astype(int)
    if ahead.max() < 1 or left == right or top == bottom:
        return None
    window = slice(top, bottom), slice(left, right)
    inverse, faces = np.linalg.inv(box.axes), np.array(planes(box), np.float32)
    closing = np.moveaxis(rays[window] @ (faces[:, :3] @ inverse).T, -1, 0) + np.float32(1e-12)
    crossing = (faces[:, 3] - faces[:, :3] @ inverse @ (vec(*lens.eye) - box.centre))[:, None, None] / closing
    entries = np.where(closing < 0, crossing, -np.inf)
    entry = entries.max(0)
    won = (entry > 0) & (entry < np.where(closing > 0, crossing, np.inf).min(0)) & (entry < depth[window])
    depth[window][won] = entry[won]
    return window, won, unit(faces[:, :3] @ inverse)[entries[:, won].argmax(0)]


@dataclass
class ScreenScene:
    lens: Lens
    lamps: list[Lamp] = field(default_factory=list)
    flames: list[Flame] = field(default_factory=list)
    boxes: list[Solid] = field(default_factory=list)
    blockers: list[Array] = field(default_factory=list)

    def __post_init__(self) -> None:
        shape = self.lens.size[::-1]
        self.rays = self.lens.rays()
        self.depth = np.full(shape, SKY, np.float32)
        self.normals, self.albedo = np.zeros((2, *shape, 3), np.float32)
        self.gloss, self.glow = np.zeros((2, *shape), np.float32)

    def points(self) -> Array:
        return np.asarray(vec(*self.lens.eye) + self.rays * self.depth[..., None])

    def build(self, model: Model) -> None:
        """Add a model made of boxes."""
        self.boxes += model.solids
        for box in sorted(model.solids, key=lambda box: box.centre[0]):
            if hits := trace(box, self.lens, self.rays, self.depth):
                window, won, normals = hits
                world = vec(*self.lens.eye) + self.rays[window][won] * self.depth[window][won][:, None]
                local = (world - box.centre) @ np.linalg.inv(box.axes).T
                patch = SurfacePoints(np.broadcast_to(box.colour, world.shape), world, local, normals)
                self.albedo[window][won], self.normals[window][won] = box.texture(patch), normals
                self.gloss[window][won], self.glow[window][won] = box.gloss, 0

    def place(self, sculpt: Sculpt, at: Vector, turn: Turn = ()) -> None:
        self.crowd(sculpt, [(at, turn)])

    def crowd(self, sculpt: Sculpt, places: Sequence[tuple[Vector, Turn]]) -> None:
        """Sample a sculpt once, finely enough for its nearest place, and stand a copy at each."""
        spacing = 1.05 * min(at[0] - self.lens.eye[0] for at, _ in places) / self.lens.focal
        cloud = sample_surface(sculpt, spacing)
        for at, turn in places:
            self._draw(cloud.placed(at, turn), spacing)

    def _draw(self, cloud: Cloud, spacing: float) -> None:
        x, y, depth = self.lens.project(cloud.points)
        shown = splat(x, y, depth, self.depth.shape, slack=spacing * 1.5)
        won = (shown != NOTHING) & (depth[shown] < self.depth)
        blockers = cloud.points[:: max(1, int(0.7 / spacing**2))]
        self.blockers.append(blockers)
        # Distant things get coarser wear, because fine wear would look like noise.
        seen = worn(cloud.only(shown[won]), size=max(1, float(depth.mean()) / 350))
        sky = openness(seen.points, seen.normals, blockers, max(1.5, spacing * 2))
        self.depth[won], self.normals[won] = depth[shown[won]], seen.normals
        self.albedo[won] = seen.albedo * np.where(seen.glow > 0, 1, 0.4 + 0.6 * sky)[:, None]
        self.gloss[won], self.glow[won] = seen.gloss * sky, seen.glow

    def burn(self, at: Vector, size: float, aim: Vector | None = None) -> None:
        """Add a fire and its light."""
        root = vec(*at)
        self.flames.append(Flame(root, root + vec(0, size * 0.25, size * 1.6), size * 0.6))
        self.lamps.append(Lamp(root + vec(-size * 0.3, 0, size * 0.6), (1, 0.3, 0.06), size * 2.2, aim))
