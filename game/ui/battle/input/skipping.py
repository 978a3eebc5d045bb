"""Lets any key, button or click cut short a big moment, or the undead's turn when it is shown again."""

import pygame

from game.ui.battle.playback.event_queue import Playback
from game.ui.battle.playback.spotlight import Spotlight
from game.ui.core.input.events import Input, PointerDown, Press


def skips_moment(event: Input, playback: Playback, spotlight: Spotlight, card: pygame.Rect | None) -> bool:
    """Return whether the event was used up in skipping.

    While the camera is held away from the survivor, the press must not also give them an order. Nor must a click
    on the moment's `card`.
    """
    click = event.pixel if isinstance(event, PointerDown) else None
    if not (click or (isinstance(event, Press) and not event.repeat)):
        return False
    waiting = playback.repeating or spotlight.holds_camera or (spotlight.card is not None and not playback.caught_up)
    # An entrance or a card that is skipped stays up, so that it can still be read.
    if not (waiting and spotlight.card and spotlight.card.is_to_be_read):
        spotlight.dismiss()
    if waiting:
        playback.skip()
    if isinstance(event, Press) and event.battle == "seat":  # Otherwise a bot would play on, unasked.
        return False
    return waiting or bool(click and card and card.collidepoint(click))
