"""A perspective camera, and the light and finish of close-up pictures."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.ndimage import uniform_filter

from game.bake.renderer.maths import Array, Vector, mix, smoothstep, unit, vec
from game.bake.renderer.paint import marble
from game.bake.renderer.point_cloud import Cloud

LUMA = vec(0.3, 0.55, 0.15)


@dataclass(frozen=True)
class Lens:
    eye: Vector
    target: Vector
    size: tuple[int, int]
    zoom: float  # the focal length, in picture heights
    roll: float = 0.0

    @cached_property
    def axes(self) -> Array:
        """The camera's axes, as the rows of a matrix: right, down and ahead."""
        ahead = unit(vec(*self.target) - vec(*self.eye))
        right = unit(np.cross((0, 0, 1), ahead))
        down = np.cross(right, ahead)
        cos, sin = np.cos(self.roll), np.sin(self.roll)
        return np.array([right * cos + down * sin, down * cos - right * sin, ahead], np.float32)

    @property
    def focal(self) -> float:
        return self.zoom * self.size[1]

    def project(self, points: Array) -> tuple[Array, Array, Array]:
        """Return each point's pixel x, pixel y and depth. Points behind the lens land far outside the picture."""
        right, down, depth = np.moveaxis((points - vec(*self.eye)) @ self.axes.T, -1, 0)
        scale = self.focal / np.maximum(depth, 0.01)
        return right * scale + self.size[0] / 2, down * scale + self.size[1] / 2, depth

    def rays(self) -> Array:
        """Return each pixel's ray, scaled so that it adds one to the depth."""
        x, y = np.meshgrid(*((np.arange(span, dtype=np.float32) + 0.5 - span / 2) / self.focal for span in self.size))
        return np.asarray(np.dstack([x, y, np.ones_like(x)]) @ self.axes)


def worn(seen: Cloud, size: float = 1.0) -> Cloud:
    """Add the soot, runs, scratches and pitting that only a close-up shows."""
    points = seen.points / size
    soot = smoothstep(-0.7, 1.7, marble(points + 13, 6, 1.6))
    runs = smoothstep(0.4, 1.9, marble(points * vec(1, 1, 0.12), 1.3))
    scratches = smoothstep(0.07, 0.02, abs(marble(points + 5, 7, 3))) * smoothstep(0.5, 1.2, marble(points, 3))
    pits = np.stack([marble(points + axis * 3, 0.9, 1.5) for axis in range(3)], -1)
    albedo = mix(seen.albedo, seen.albedo * vec(0.4, 0.34, 0.27), np.minimum(soot * 0.7 + runs * 0.4, 1))
    albedo *= (1 + 0.06 * pits[:, 0] - 0.5 * scratches)[:, None]
    albedo = np.where(seen.glow[:, None] > 0, seen.albedo, albedo)
    return seen._replace(albedo=albedo, normals=unit(seen.normals + pits * 0.055), gloss=seen.gloss * (1 - 0.6 * soot))


def reflected(seen: Cloud, to_eye: Array, to_light: Array) -> Array:
    """Return the linear colour that each point reflects from a white light of strength one."""
    facing = np.maximum((seen.normals * to_light).sum(-1), 0)
    mirror = np.maximum((seen.normals * unit(to_light + to_eye)).sum(-1), 0)
    grazing = (1 - np.clip((seen.normals * to_eye).sum(-1), 0, 1)) ** 3
    shine = mirror ** (10 + 70 * seen.gloss) * seen.gloss * (0.5 + 1.2 * seen.gloss) + grazing * 0.22
    return np.asarray((seen.albedo**2 + shine[..., None]) * facing[..., None])


def tone_map(light: Array, saturation: float) -> Array:
    """Convert linear light to screen colours, with soft highlights and cold shadows."""
    colour = np.sqrt(1 - np.exp(-np.maximum(light, 0)))
    colour += (smoothstep(0, 1, colour) - colour) * 0.35
    luma = (colour @ LUMA)[..., None]
    return np.asarray(luma + (colour - luma) * saturation + (1 - luma) ** 4 * vec(0.004, 0.016, 0.028))


def brushed(picture: Array, radius: int) -> Array:
    """Make the picture look brush-painted, without blurring its edges.

    Each pixel favours the least varied of the squares at its corners.
    """
    mean = uniform_filter(picture, 2 * radius + 1, axes=(0, 1))
    spread = (uniform_filter(picture**2, 2 * radius + 1, axes=(0, 1)) - mean**2).sum(-1, keepdims=True)
    padded = np.pad(np.dstack([mean, (abs(spread) + 1e-4) ** -2]), ((radius,), (radius,), (0,)), mode="edge")
    height, width = picture.shape[:2]
    corners = [padded[y : y + height, x : x + width] for y in (0, 2 * radius) for x in (0, 2 * radius)]
    return np.asarray(
        sum(each[..., :-1] * each[..., -1:] for each in corners) / sum(each[..., -1:] for each in corners)
    )


def shrunk(picture: Array, factor: int) -> Array:
    height, width, channels = picture.shape
    return np.asarray(picture.reshape(height // factor, factor, width // factor, factor, channels).mean((1, 3)))
