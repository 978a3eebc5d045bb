"""Starts the display, and holds the window: its size, its pixels and its pointer."""

import os

import pygame

from game.errors import BadInput

SMALLEST = 960, 540
_OPAQUE_32_BITS = 0xFF0000, 0xFF00, 0xFF, 0  # the masks of red, green, blue and alpha
_PUT_AWAY = pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN
_BROUGHT_BACK = pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED


class Window:
    """The game sees only pixels, though on a dense display the system measures the window and the pointer in points."""

    def __init__(self, windowed: tuple[int, int] | None, fullscreen: bool) -> None:
        size = windowed or first_window(pygame.display.get_desktop_sizes()[0])
        self.native = pygame.Window(
            "PlagueStorm", size, resizable=True, allow_high_dpi=True, fullscreen_desktop=fullscreen
        )
        self.native.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
        self.windowed = windowed  # This is the size in points that the player last chose, if they have chosen one.
        self.minimised, self.focused = False, True
        self._fullscreen = fullscreen
        self._fit()

    def _fit(self) -> None:
        """Choose the surface to draw on. It has one format everywhere, whereas the window's has alpha on macOS."""
        shown = self.native.get_surface()
        is_usual = shown.get_bitsize() == 32 and shown.get_masks() == _OPAQUE_32_BITS
        self.screen = shown if is_usual else pygame.Surface(shown.size, 0, 32, _OPAQUE_32_BITS)
        self._size = shown.size

    @property
    def density(self) -> float:
        """Return the number of pixels in a point."""
        return self._size[0] / self.native.size[0]

    def in_points(self, pixels: pygame.Rect) -> pygame.Rect:
        return pygame.Rect([round(along / self.density) for along in pixels])

    def follow_size(self) -> bool:
        """Return whether the window has changed its size in pixels, and so has another `screen`."""
        if self.native.get_surface().size == self._size:
            return False
        self._fit()
        if not self._fullscreen:
            self.windowed = max(SMALLEST[0], self.native.size[0]), max(SMALLEST[1], self.native.size[1])
        return True

    def events(self) -> list[pygame.Event]:
        """Take the waiting events, with the pointer's places in pixels."""
        events = pygame.event.get()
        for event in events:
            if getattr(event, "window", None) is not self.native:
                continue
            if event.type in _PUT_AWAY + _BROUGHT_BACK:
                self.minimised = event.type in _PUT_AWAY
            if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
                self.focused = event.type == pygame.WINDOWFOCUSGAINED
            for name in {"pos", "rel"} & event.dict.keys():
                event.dict[name] = tuple(round(along * self.density) for along in event.dict[name])
        return events

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the monitor that the window is on, in the video mode that it has, or stop filling it."""
        self._fullscreen = fullscreen
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def flip(self) -> None:
        if (shown := self.native.get_surface()) is not self.screen:
            shown.blit(self.screen)
        self.native.flip()


def first_window(desktop: tuple[int, int]) -> tuple[int, int]:
    """Return five sixths of the desktop's size.

    On a small desktop, come as near to 1280 by 720 as leaves room for the title bar and the task bar.
    """
    width = max(SMALLEST[0], round(desktop[0] * 5 / 6), min(1280, desktop[0] - 16))
    height = max(SMALLEST[1], round(desktop[1] * 5 / 6), min(720, desktop[1] - 80))
    return width, height


def is_unseen() -> bool:
    """Return whether the display's driver is one that shows nothing."""
    return pygame.display.get_driver() in ("offscreen", "dummy")


def start_display() -> None:
    complaint = "there is no display to open a window on; `simulate`, `run` and `demo --screenshot` need none"
    # Without this, Windows stretches the picture on a scaled display, and so blurs it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"{complaint} ({error})") from error
    # With no display SDL quietly picks a driver that shows nothing.
    if is_unseen() and "SDL_VIDEODRIVER" not in os.environ:
        raise BadInput(complaint)
    if pygame.display.get_driver() == "x11":
        # Frames are drawn in software. Passing them through OpenGL would only add its 90 MB and its start-up time.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
