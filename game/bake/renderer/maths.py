"""Helpers for vectors, colours and blending."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter

Array = NDArray[Any]
Vector = Sequence[float] | Array
Colour = str | Vector  # "rrggbb", or red, green and blue from 0 to 1; more than 1 glows


def vec(*parts: float) -> Array:
    return np.array(parts, np.float32)


def unit(vector: Vector) -> Array:
    """Return a vector, or each vector along an array's last axis, scaled to a length of one."""
    array = np.asarray(vector, np.float32)
    return np.asarray(array / (np.linalg.norm(array, axis=-1, keepdims=True) + 1e-9))


def rgb(colour: Colour) -> Array:
    if isinstance(colour, str):
        return vec(*bytes.fromhex(colour)) / 255
    return np.asarray(colour, np.float32)


def rotation(yaw: float = 0.0, pitch: float = 0.0, roll: float = 0.0) -> Array:
    """Return a rotation matrix.

    It rolls about x, then pitches about y (positive dips +x), then yaws about z (positive turns east to south).
    """
    cos, sin = np.cos, np.sin
    about_z = [[cos(yaw), -sin(yaw), 0], [sin(yaw), cos(yaw), 0], [0, 0, 1]]
    about_y = [[cos(pitch), 0, sin(pitch)], [0, 1, 0], [-sin(pitch), 0, cos(pitch)]]
    about_x = [[1, 0, 0], [0, cos(roll), -sin(roll)], [0, sin(roll), cos(roll)]]
    return np.asarray(np.array(about_z) @ np.array(about_y) @ np.array(about_x), np.float32)


def smoothstep(low: float, high: float, value: Array | float) -> Array:
    """Return 0 at `low`, rising smoothly to 1 at `high`. Swap the two for a falling edge."""
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mix(under: Array, over: Colour, share: Array) -> Array:
    """Lay a colour over colours. `share` has one axis fewer than `under`."""
    return np.asarray(under + (rgb(over) - under) * share[..., None])


def blur(field: Array, radius: float) -> Array:
    """Soften a 2D field, or each channel of a picture, by about `radius` pixels (at least one)."""
    width = max(1, int(radius)) * 2 + 1
    return np.asarray(uniform_filter(uniform_filter(field, width, axes=(0, 1)), width, axes=(0, 1)))
