"""A small window with one message, for a player who started the game with no terminal to read."""

import time

import pygame

from game.ui.core.input.reader import dismisses
from game.ui.core.theme import BONE, DESIGN, INK
from game.ui.core.window import is_unseen, start_display
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.text_fitting import fitted

_SIZE = 640, 120
_SECONDS = 8


def show_message(text: str) -> None:
    """Show the message until a key, a click or a few seconds, so that no script waits on it. Raises BadInput."""
    start_display()
    if is_unseen():
        return
    pygame.display.set_caption("PlagueStorm")
    canvas = Canvas(*_SIZE, max(1, pygame.display.get_desktop_sizes()[0][1] / DESIGN[1]))
    screen = pygame.display.set_mode(canvas.surface.size)
    fitted(canvas, text, (32, 28, _SIZE[0] - 64, _SIZE[1] - 48), 22, BONE)
    end = time.monotonic() + _SECONDS
    while time.monotonic() < end and not dismisses(pygame.event.wait(100)):
        screen.fill(INK)
        screen.blit(canvas.surface)
        pygame.display.flip()
