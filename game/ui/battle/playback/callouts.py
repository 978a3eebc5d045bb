"""Shows the words and numbers that rise over a figure and fade."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pygame

from game.language import tr
from game.model.events import Landed
from game.ui.battle.playback.view import FigureView
from game.ui.core.theme import BONE, GOLD, INK, ORANGE, RED, lettering
from game.ui.render.camera import Camera, Point, middle

CALLOUT_SECONDS = 1.1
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


class Callouts:
    def __init__(self) -> None:
        self.shown: list[Callout] = []

    def age(self, dt: float) -> None:
        for callout in self.shown:
            callout.age += dt
        self.shown = [callout for callout in self.shown if callout.age < CALLOUT_SECONDS]

    def call(self, text: str, colour: str, figure_view: FigureView) -> None:
        """Show a callout over a figure, replacing any that is already there."""
        at = middle(figure_view.cell)
        self.shown = [callout for callout in self.shown if callout.at != at]
        self.shown.append(Callout(text, colour, at))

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
    """Draw the callouts. Where two would overlap, only the shorter is drawn, so a number of wounds wins over a word."""
    taken: list[pygame.Rect] = []
    for callout in sorted(callouts, key=lambda callout: len(callout.text)):
        rise = 0.0 if still else 0.5 * (callout.age / CALLOUT_SECONDS) ** 0.5
        x, y = camera.to_screen((callout.at[0], callout.at[1] - 0.6 - rise))
        pixels = round((20 if len(callout.text) > 3 else 30) * scale)
        place = lettering(callout.text, "stencil", pixels, INK).get_rect(center=(x, y)).inflate(0, -pixels // 3)
        if place.collidelist(taken) >= 0:
            continue
        taken.append(place)
        for shift, colour in ((2, INK), (-1, INK), (0, callout.colour)):
            image = lettering(callout.text, "stencil", pixels, colour)
            screen.blit(image, image.get_rect(center=(x + shift, y + shift)))
