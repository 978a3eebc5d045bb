"""Fades the ground from one light to another, at dusk and at dawn."""

import pygame

from game.ui.render.camera import Camera

FADE_SECONDS = 1.0


class LightFade:
    def __init__(self) -> None:
        self._before: pygame.Surface | None = None
        self._origin, self._ppi, self._age = (0, 0), 0, 0.0

    @property
    def is_on(self) -> bool:
        return self._before is not None

    def begin(self, ground: pygame.Surface, camera: Camera, spare: pygame.Surface) -> None:
        """Keep the ground in the old light on `spare`, because a new surface of that size can take several frames."""
        spare.blit(ground)
        self._before, self._origin, self._ppi, self._age = spare, camera.origin, camera.ppi, 0.0

    def clear(self) -> None:
        self._before = None

    def update(self, dt: float) -> None:
        self._age += dt
        if self._age >= FADE_SECONDS:
            self.clear()

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        """Lay what is left of the old light over the ground in the new one."""
        if self._before and camera.ppi == self._ppi:
            self._before.set_alpha(round(255 * (1 - self._age / FADE_SECONDS)))
            screen.blit(self._before, pygame.Vector2(camera.origin) - self._origin)
