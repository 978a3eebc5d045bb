"""Starts the display, and chooses the size of the first window."""

import os

import pygame

from game.errors import BadInput

SMALLEST = 960, 540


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
