"""Lists the pictures that lie on the board in one frame, so that they can be compared with the last frame's.

Places are in pixels from the board's corner, so scrolling does not change them.
"""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.ui.render.camera import Camera, Point

_GROUP = 12  # A long line or a large area is split into groups of this many pictures, so that each has small bounds.

Stamp = tuple[pygame.Surface, int, int]  # a picture that is never drawn on, and its top left corner


class Stamps:
    """A few pictures that lie close together. A group counts as unchanged only if it is the very same object."""

    __slots__ = "bounds", "stamps"

    def __init__(self, first: Stamp, *rest: Stamp) -> None:
        self.stamps = first, *rest
        self.bounds = pygame.Rect(first[1:], first[0].size)
        if rest:
            self.bounds.unionall_ip([(x, y, image.width, image.height) for image, x, y in rest])


def grouped(stamps: Sequence[Stamp]) -> list[Stamps]:
    return [Stamps(*stamps[start : start + _GROUP]) for start in range(0, len(stamps), _GROUP)]


_alone = lru_cache(maxsize=256)(Stamps)


class Layer:
    def __init__(self, camera: Camera, blend: int = 0, bounds: pygame.Rect | None = None) -> None:
        """Begin an empty layer. Nothing of it is drawn outside the `bounds`."""
        self.camera, self.blend, self.bounds = camera, blend, bounds
        self.groups: list[Stamps] = []

    def put(self, image: pygame.Surface, x: int, y: int) -> None:
        self.groups.append(_alone((image, x, y)))

    def centre(self, image: pygame.Surface, at: Point) -> None:
        """Add a picture with its middle on a point that is given in inches."""
        ppi = self.camera.ppi
        self.put(image, round(at[0] * ppi) - image.width // 2, round(at[1] * ppi) - image.height // 2)

    def draw(self, screen: pygame.Surface) -> None:
        self.draw_part(screen, self.camera.origin, self.camera.view, self.groups)

    def draw_part(
        self, target: pygame.Surface, corner: tuple[int, int], area: pygame.Rect, groups: Sequence[Stamps]
    ) -> None:
        """Draw some of its groups in one area, on a target that has the board's corner at `corner`."""
        left, top = corner
        target.set_clip((area.clip(self.bounds) if self.bounds else area).move(corner))
        target.fblits([(image, (x + left, y + top)) for group in groups for image, x, y in group.stamps], self.blend)
        target.set_clip(None)
