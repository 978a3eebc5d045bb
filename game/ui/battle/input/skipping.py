"""Lets any key or click cut short a big moment, or the undead's turn when it is shown again."""

import pygame

from game.ui.battle.playback.event_queue import Playback
from game.ui.battle.playback.spotlight import Spotlight


def skips_moment(event: pygame.Event, playback: Playback, spotlight: Spotlight, card: pygame.Rect | None) -> bool:
    """Return whether the event was used up in skipping.

    While the camera is held away from the survivor, the press must not also give them an order. Nor must a click
    on the moment's `card`.
    """
    clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT
    if not clicked and event.type != pygame.KEYDOWN:
        return False
    waiting = playback.repeating or spotlight.holds_camera or (spotlight.card is not None and not playback.caught_up)
    # An entrance or a card that is skipped stays up, so that it can still be read.
    if not (waiting and spotlight.card and spotlight.card.is_to_be_read):
        spotlight.dismiss()
    if waiting:
        playback.skip()
    return waiting or bool(clicked and card and card.collidepoint(event.pos))
