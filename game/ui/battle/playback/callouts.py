"""Shows the words and numbers that rise over a figure and fade."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.language import tr
from game.model.events import Landed
from game.ui.battle.playback.view import FigureView
from game.ui.core.theme import BONE, GOLD, INK, ORANGE, RED, lettering
from game.ui.render.camera import Camera, Point, middle

CALLOUT_SECONDS = 1.1
_CHEST, _RISE = 0.35, 0.15  # A callout points this many inches above a base, and rises too little to leave its figure.
_NUMBER_LENGTH = 3
_CALLS = {
    "missed": (tr("MISS"), BONE),
    "dodged": (tr("DODGED"), BONE),
    "harmless": (tr("NO HARM"), BONE),
    "saved": (tr("SAVED"), BONE),
    "shrugged": (tr("IGNORED"), BONE),
    "maimed": (tr("CRIPPLED"), GOLD),
    "burning": (tr("ALIGHT"), ORANGE),
}


@dataclass
class Callout:
    text: str
    colour: str
    at: Point
    age: float = 0.0
    over: FigureView | None = None  # It follows this figure, which may move on before it fades.


class Callouts:
    def __init__(self) -> None:
        self.shown: list[Callout] = []

    def age(self, dt: float) -> None:
        for callout in self.shown:
            callout.age += dt
        self.shown = [callout for callout in self.shown if callout.age < CALLOUT_SECONDS]

    def call(self, text: str, colour: str, figure_view: FigureView) -> None:
        """Show a callout over a figure, replacing any that is already there."""
        self.shown = [callout for callout in self.shown if callout.over is not figure_view]
        self.shown.append(Callout(text, colour, middle(figure_view.cell), over=figure_view))

    def tell_of(self, strikes: Sequence[Landed], figure_views: Mapping[int, FigureView]) -> None:
        """Show over each target the wounds that it took, or else the furthest stage that any strike reached."""
        for target in {strike.target for strike in strikes}.intersection(figure_views):
            own, figure_view = [strike for strike in strikes if strike.target == target], figure_views[target]
            if wounds := sum(strike.wounds for strike in own):
                text, colour = f"−{wounds}", GOLD if figure_view.mob else RED
            else:
                text, colour = _CALLS[max((strike.stage for strike in own), key=list(_CALLS).index)]
            self.call(text, colour, figure_view)


def draw_callouts(screen: pygame.Surface, camera: Camera, callouts: list[Callout], scale: float, still: bool) -> None:
    """Draw the callouts. Every number is drawn, but a word is left out where it would overlap a shorter callout."""
    taken: list[pygame.Rect] = []
    for callout in sorted(callouts, key=lambda callout: len(callout.text)):
        rise = 0.0 if still else _RISE * (callout.age / CALLOUT_SECONDS) ** 0.5
        x, y = callout.over.at if callout.over else callout.at
        is_number = len(callout.text) <= _NUMBER_LENGTH
        image = _bubble(callout.text, callout.colour, round((24 if is_number else 18) * scale), is_number)
        place = image.get_rect(midbottom=camera.to_screen((x, y - _CHEST - rise)))
        if is_number or place.collidelist(taken) < 0:
            taken.append(screen.blit(image, place))


@lru_cache(maxsize=32)
def _bubble(text: str, colour: str, pixels: int, filled: bool) -> pygame.Surface:
    """Draw the text on a plate with a tail, which points at one figure even in a crowd."""
    paper, ink, edge = (colour, INK, INK) if filled else (INK, colour, colour)
    words = lettering(text, "stencil" if filled else "label", pixels, ink)
    words, tail = words.subsurface(words.get_bounding_rect()), pixels // 3
    plate = pygame.Rect(0, 0, words.width + pixels // 2, words.height + pixels // 2)
    image = pygame.Surface((plate.width, plate.height + tail), pygame.SRCALPHA)
    for shade, inset in ((edge, 0), (paper, max(1, pixels // 12))):
        x, y, half = plate.centerx, plate.bottom - 1 - inset, tail - inset // 2
        pygame.draw.rect(image, shade, plate.inflate(-2 * inset, -2 * inset), border_radius=pixels // 5)
        pygame.draw.polygon(image, shade, [(x - half, y), (x + half, y), (x, y + half)])
    image.blit(words, words.get_rect(center=plate.center))
    return image
