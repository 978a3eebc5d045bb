"""The demo behind the title screen. It is prepared a step at a time, while nobody is using the menu."""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

import pygame

from game.ui.core.app import App

if TYPE_CHECKING:
    from game.ui.modes.demo.title_demo import TitleDemo

IDLE = 1.5  # seconds without input before any step is taken
UNATTENDED = 120  # After this many seconds without input the demo ends, so that a forgotten menu costs nothing.
FADE = 1.2
# These are the slowest imports, so each gets a frame of its own.
_SLOW_IMPORTS = (
    "numpy",
    "scipy.sparse",
    "scipy.sparse.csgraph",
    "scipy.ndimage",
    "game.session.session",
    "game.launch.skirmish",
)


class TitleBackdrop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._steps: Iterator[TitleDemo | None] | None = None
        self.demo: TitleDemo | None = None
        self._idle = self._shown = 0.0

    @property
    def busy(self) -> bool:
        """Return whether the demo is being prepared, or is fading."""
        return self._shown < 1 if self.demo else self._steps is not None

    def stop(self) -> None:
        """Free the battle, since the next screen may need the memory."""
        self._steps = self.demo = None
        self._idle = self._shown = 0.0

    def stir(self) -> None:
        self._idle = 0.0

    def update(self, dt: float) -> None:
        self._idle += dt
        if self._app.settings.reduced_motion:
            return
        is_watched = self._app.window.focused and self._idle < UNATTENDED
        if self.demo:
            self.demo.update(dt)
            self._shown = min(1.0, self._shown + (dt if is_watched and not self.demo.over else -dt) / FADE)
            if self._shown < 0:
                self._steps, self.demo, self._shown = None, None, 0.0
        elif self._idle >= IDLE and is_watched:
            self._steps = self._steps or self._prepare()
            self.demo = next(self._steps)
        elif not is_watched:
            self._steps = None

    def _prepare(self) -> Iterator["TitleDemo | None"]:
        for module in _SLOW_IMPORTS:
            import_module(module)
            yield None
        from game.ui.modes.demo.title_demo import build

        yield None
        yield from build(self._app)

    def draw(self, screen: pygame.Surface, still: pygame.Surface) -> None:
        """Draw the battle, or the still picture while there is none, and fade between the two."""
        if self.demo:
            self.demo.draw(screen)
        if self._shown < 1:
            still.set_alpha(round(255 * (1 - self._shown)) if self.demo else None)
            screen.blit(still)
            still.set_alpha(None)
