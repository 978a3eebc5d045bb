"""Checks the layout of a page of the base."""

import pygame

from game.ui.core.input.events import WAYS, Press


def check_layout(screen):
    """The arrows must reach every widget, and each must lie on the screen and clear of the others."""
    form, seen, frontier = screen.form, {0}, [0]
    while frontier:
        start = frontier.pop()
        for way in WAYS:
            form.focus = start
            form.press(Press(way))
            frontier += {form.focus} - seen
            seen.add(form.focus)
    assert len(seen) == len(form.widgets)
    boxes = [pygame.FRect(widget.box) for widget in form.widgets]
    assert all(box.collidelistall(boxes) == [n] for n, box in enumerate(boxes))
    assert all(pygame.FRect((0, 0), screen.size).contains(box) for box in boxes)
