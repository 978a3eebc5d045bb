"""Models made of boxes, cylinders and ellipsoids, in inches. x is east, y is south and z is up."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self, TypedDict, Unpack

import numpy as np

from game.bake.renderer.maths import Array, Colour, Vector, rgb, rotation, vec
from game.bake.renderer.textures import Texture, plain

Plane = tuple[float, float, float, float]  # (a, b, c, d) keeps the local points where ax + by + cz <= d
Turn = Sequence[float]  # yaw, pitch and roll in radians; the last ones may be left off


class Shape(Enum):
    BOX = auto()
    CYLINDER = auto()
    ELLIPSOID = auto()


class SolidOptions(TypedDict, total=False):
    """The optional fields of a `Solid`."""

    gloss: float
    texture: Texture
    bevel: float
    taper: tuple[float, float]
    cuts: Sequence[Plane]


@dataclass(frozen=True, eq=False)
class Solid:
    """A shape that spans -1 to 1 on each local axis. `axes` transforms it into world coordinates."""

    shape: Shape
    centre: Array
    axes: Array
    colour: Array
    gloss: float = 0.08
    texture: Texture = plain
    bevel: float = 0.03  # inches over which a box's edges look rounded
    taper: tuple[float, float] = (0.0, 0.0)  # a box's top is narrower by twice this share, in x and y
    cuts: Sequence[Plane] = ()


@dataclass
class Model:
    """A list of solids. Sizes are half-extents, so a box whose `half` is (1, 1, 1) is two inches wide."""

    solids: list[Solid] = field(default_factory=list)

    def add(
        self,
        shape: Shape,
        centre: Vector,
        half: Vector | float,
        colour: Colour,
        turn: Turn,
        **finish: Unpack[SolidOptions],
    ) -> None:
        axes = rotation(*turn) * np.asarray(half, np.float32)
        self.solids.append(Solid(shape, vec(*centre), axes, rgb(colour), **finish))

    def box(
        self, centre: Vector, half: Vector, colour: Colour, turn: Turn = (), **finish: Unpack[SolidOptions]
    ) -> None:
        self.add(Shape.BOX, centre, half, colour, turn, **finish)

    def cylinder(
        self, centre: Vector, half: Vector, colour: Colour, turn: Turn = (), **finish: Unpack[SolidOptions]
    ) -> None:
        """Add a cylinder, which is upright unless it is turned."""
        self.add(Shape.CYLINDER, centre, half, colour, turn, **finish)

    def ellipsoid(
        self, centre: Vector, half: Vector | float, colour: Colour, turn: Turn = (), **finish: Unpack[SolidOptions]
    ) -> None:
        self.add(Shape.ELLIPSOID, centre, half, colour, turn, **finish)

    def rod(
        self,
        start: Vector,
        end: Vector,
        radius: float,
        colour: Colour,
        capped: bool = True,
        **finish: Unpack[SolidOptions],
    ) -> None:
        """Add a cylinder between two points, with round ends if it is `capped`."""
        span = vec(*end) - vec(*start)
        length = float(np.linalg.norm(span))
        turn = (np.arctan2(span[1], span[0]), np.arccos(np.clip(span[2] / length, -1, 1)))
        self.cylinder(vec(*start) + span / 2, (radius, radius, length / 2), colour, turn, **finish)
        if capped:
            self.ellipsoid(start, radius, colour, **finish)
            self.ellipsoid(end, radius, colour, **finish)

    def put(self, part: "Model", at: Vector = (0, 0, 0), turn: Turn = (), scale: float = 1.0) -> Self:
        """Add a copy of another model: scaled, turned about its origin, then moved."""
        matrix = rotation(*turn) * np.float32(scale)
        shift = vec(*at)
        self.solids += [
            replace(solid, centre=matrix @ solid.centre + shift, axes=matrix @ solid.axes) for solid in part.solids
        ]
        return self
