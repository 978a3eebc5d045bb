"""The card that shows a spoken line, with a tail that points at the speaker."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.language import tr
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.hud.speakers import SpeakerLook, look_of, paint_speaker
from game.ui.battle.hud.speech_placement import SpeechPlacement, body_of
from game.ui.battle.playback.dialogue import Line
from game.ui.core.theme import BONE, DIM, GOLD
from game.ui.render.camera import Camera
from game.ui.widgets import plates
from game.ui.widgets.canvas import SHADOW, Canvas, leading, measure
from game.ui.widgets.text_fitting import wrap_whole

_PAD, _FACE, _HEAD, _TEXT = 10, 76, 34, 20
_NARROWEST, _WIDEST = 210, 400  # of the text
HOLD = 5.0  # seconds for which pointing at a line keeps it; a pointer that is left there must not stop the queue
_TAIL = 9  # half its width at the card
_SMOOTHING = 2  # The tail is drawn this many times too large, and scaled down.


class Speech(NamedTuple):
    line: Line
    waiting: int
    key: str


def speech_panel(speech: Speech, look: SpeakerLook, scale: float, skip: Callable[[], None]) -> Canvas:
    rows = wrap_whole([(speech.line.text, BONE)], _WIDEST, _TEXT, scale)
    longest = max(measure("".join(text for text, _ in row), "body", _TEXT, scale) for row in rows)
    hint = (tr("Next ({n})", n=speech.waiting) if speech.waiting else tr("Close")).upper()
    heading = measure(f"{look.name.upper()} {speech.key} {hint}", "label", 20, scale) + 24
    left = _PAD + 4 + (_FACE + 8 if look.name else 2)
    width = left + min(_WIDEST, max(_NARROWEST, longest, heading)) + 16
    height = max(_HEAD + leading(_TEXT) * len(rows) + 12, _FACE + 2 * _PAD + 2 if look.name else 0)
    canvas = Canvas(width, height, scale, SHADOW)
    plates.cast_shadow(canvas.surface, canvas.rect((0, 0, width, height)), canvas.margin)
    canvas.plate((0, 0, width, height), plates.PANEL._replace(edge=look.colour), 10)
    paint_speaker(canvas, look, _PAD, _PAD, _FACE)
    used = canvas.text(hint, width - 14, 19, "label", 16, DIM, "midright", 110) + 6
    cap = min(70, measure(speech.key, "body", 16, scale) + 14)
    used += cap
    canvas.plate((width - 14 - used, 9, cap, 22), plates.BUTTON, 3)
    # In the narrow typeface, the letter O reads as a zero.
    canvas.text(speech.key, width - 14 - used + cap / 2, 19, "body", 16, GOLD, "center", cap - 4)
    canvas.text(look.name.upper(), left, 19, "label", 21, look.colour, most=width - left - used - 24)
    canvas.lines(rows, left, _HEAD, _TEXT)
    canvas.spot((0, 0, width, height), skip)
    return canvas


class SpeechPanel(Panel[Speech]):
    name = "speech"

    def __init__(self) -> None:
        self._placement = SpeechPlacement()
        self._pointer: tuple[int, int] | None = None

    def shows(self, hud: HudContext) -> Speech | None:
        dialogue, placed = hud.playback.dialogue, hud.layout.panels.get(self.name)
        if not (placed and hud.pointer and placed.rect.collidepoint(hud.pointer)):
            dialogue.held_for = 0.0
        elif hud.pointer != self._pointer:
            dialogue.held_for = HOLD
        self._pointer = hud.pointer
        if dialogue.line is None:
            self._placement.forget()
            return None
        return Speech(dialogue.line, len(dialogue.waiting), hud.app.keys.caption("skip_line"))

    def never_waits(self, hud: HudContext) -> bool:
        return True

    def build(self, hud: HudContext, shows: Speech) -> Canvas:
        look = look_of(hud.battle, shows.line.who, shows.line.name)
        return speech_panel(shows, look, hud.scale, partial(hud.command, "skip_line"))

    def place(self, hud: HudContext, shows: Speech, rect: pygame.Rect) -> pygame.Rect:
        return self._placement.place(hud, shows.line, rect)

    def draw_over(self, hud: HudContext, screen: pygame.Surface, camera: Camera, rect: pygame.Rect) -> None:
        """Draw the time that is left."""
        dialogue, scale = hud.playback.dialogue, hud.scale
        if (line := dialogue.line) is None:
            return
        colour = look_of(hud.battle, line.who, line.name).colour
        length = (rect.width - 28 * scale) * dialogue.share_left
        screen.fill(colour, (rect.left + 14 * scale, rect.bottom - 7 * scale, length, max(1, 2 * scale)))

    def draw_under(self, hud: HudContext, screen: pygame.Surface, rect: pygame.Rect) -> None:
        """Draw the tail."""
        line = hud.playback.dialogue.line
        if line and (body := body_of(hud, line.who)) and not rect.colliderect(body):
            colour, scale = look_of(hud.battle, line.who, line.name).colour, hud.scale
            tail, corner = _tail(rect.size, tuple(body.move(-rect.x, -rect.y)), round(_TAIL * scale), colour)
            screen.blit(tail, (rect.x + corner[0], rect.y + corner[1]))


@lru_cache(maxsize=1)
def _tail(
    size: tuple[int, int], speaker: tuple[int, ...], half: int, colour: str
) -> tuple[pygame.Surface, tuple[int, int]]:
    """Return a wedge from the card's nearest side to the speaker, and its corner. Both count from the card's corner."""
    card, body = pygame.Rect((0, 0), size), pygame.Rect(speaker)
    x = min(max(body.centerx, 3 * half), card.right - 3 * half)
    y = min(max(body.centery, 3 * half), card.bottom - 3 * half)
    if max(body.top - card.bottom, -body.bottom) >= max(body.left - card.right, -body.right):
        y, tip = (card.bottom - 1, body.midtop) if body.centery > card.centery else (0, body.midbottom)
        points = [(x - half, y), tip, (x + half, y)]
    else:
        x, tip = (card.right - 1, body.midleft) if body.centerx > card.centerx else (0, body.midright)
        points = [(x, y - half), tip, (x, y + half)]
    bounds = pygame.Rect(tip, (1, 1)).unionall([pygame.Rect(point, (1, 1)) for point in points])
    large = pygame.Surface((bounds.width * _SMOOTHING, bounds.height * _SMOOTHING), pygame.SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.polygon(large, colour, [(pygame.Vector2(point) - bounds.topleft) * _SMOOTHING for point in points])
    return pygame.transform.smoothscale(large, bounds.size), bounds.topleft
