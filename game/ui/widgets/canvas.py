"""Provides a surface that is drawn on in layout units, and that remembers what can be clicked on it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.caches import battle_cache
from game.ui.core import icons
from game.ui.core.fonts import Face, line_width
from game.ui.core.theme import BONE, RULE, lettering, typeset
from game.ui.widgets import plates

Box = tuple[float, float, float, float]
Phrase = tuple[str, str]  # text and colour

SHADOW = 4


class Tip(NamedTuple):
    title: str
    text: str = ""
    warning: str = ""
    topics: tuple[str, ...] = ()  # These are the codex's pages about it.


class Hotspot(NamedTuple):
    rect: pygame.Rect
    click: Callable[[], None] | None = None
    tip: Tip | None = None
    subject: int | None = None  # the survivor or mob that it stands for
    choice: int | None = None  # the number of the choice that pointing at it selects


class Canvas:
    def __init__(self, width: float, height: float, scale: float, margin: float = 0) -> None:
        """Make a clear canvas. `margin` is room around it for a shadow."""
        self.width, self.height, self.scale = width, height, scale
        self.margin = self.px(margin)
        size = self.px(width) + 2 * self.margin, self.px(height) + 2 * self.margin
        self.surface = pygame.Surface(size, pygame.SRCALPHA)
        self.spots: list[Hotspot] = []

    @classmethod
    def panel(cls, width: float, height: float, scale: float, accent: str | None = None) -> "Canvas":
        canvas = cls(width, height, scale, SHADOW)
        canvas.backing((0, 0, width, height), accent)
        return canvas

    def backing(self, box: Box, accent: str | None = None) -> None:
        rect = self.rect(box)
        plates.cast_shadow(self.surface, rect, self.margin)
        self.plate(box, plates.PANEL, 10)
        if accent:
            self.fill((box[0], box[1], 72, 3), accent)

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def point(self, x: float, y: float) -> tuple[int, int]:
        return self.px(x) + self.margin, self.px(y) + self.margin

    def rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self.point(box[0], box[1]), (max(1, self.px(box[2])), max(1, self.px(box[3]))))

    def fill(self, box: Box, colour: str) -> None:
        self.surface.fill(colour, self.rect(box))

    def frame(self, box: Box, colour: str, thickness: float = 1) -> None:
        pygame.draw.rect(self.surface, colour, self.rect(box), max(1, self.px(thickness)))

    def rule(self, y: float) -> None:
        self.fill((14, y, self.width - 28, 1), RULE)

    def plate(self, box: Box, metal: plates.Metal, cut: float = 8) -> None:
        rect = self.rect(box)
        self.surface.blit(plates.plate(rect.size, metal, self.px(cut)), rect)

    def stamp(self, image: pygame.Surface, x: float, y: float, anchor: str = "center") -> None:
        self.surface.blit(image, image.get_rect(**{anchor: self.point(x, y)}))

    def icon(self, name: str, x: float, y: float, size: float, colour: str = BONE) -> None:
        self.stamp(icons.icon(name, self.px(size), colour), x, y)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        face: Face = "body",
        size: float = 17,
        colour: str = BONE,
        anchor: str = "midleft",
        most: float | None = None,
    ) -> float:
        """Draw one line of text, and return its width."""
        image = lettering(text, face, self.px(size), colour, None if most is None else self.px(most))
        self.stamp(image, x, y, anchor)
        return image.width / self.scale

    def lines(self, rows: Sequence[Sequence[Phrase]], x: float, y: float, size: float = 17) -> float:
        """Draw rows from `wrap` downward from `y`, and return the y at which they end."""
        for row in rows:
            left = x
            for text, colour in row:
                left += self.text(text, left, y + leading(size) / 2, "body", size, colour, most=self.width - left - 8)
            y += leading(size)
        return y

    def paragraph(self, text: str, x: float, y: float, width: float, size: float = 17, colour: str = BONE) -> float:
        return self.lines(wrap([(text, colour)], width, size, self.scale), x, y, size)

    def pips(self, box: Box, filled: int, total: int, colour: str) -> None:
        x, y, width, height = box
        gap, slant = min(3, width / total / 4), min(2, height / 3)
        each = (width - gap * (total - 1)) / total
        for n in range(total):
            left = x + n * (each + gap)
            corners = (left + slant, y), (left + each, y), (left + each - slant, y + height), (left, y + height)
            pygame.draw.polygon(self.surface, colour if n < filled else "#363b3e", [self.point(*c) for c in corners])

    def spot(
        self,
        box: Box,
        click: Callable[[], None] | None = None,
        tip: Tip | None = None,
        subject: int | None = None,
        choice: int | None = None,
    ) -> None:
        self.spots.append(Hotspot(self.rect(box), click, tip, subject, choice))


def leading(size: float) -> float:
    return round(size * 1.3)


@battle_cache(4096)
def measure(text: str, face: Face, size: float, scale: float) -> float:
    return line_width(typeset(text, face), face, round(size * scale)) / scale


def wrap(phrases: Sequence[Phrase], width: float, size: float, scale: float) -> list[list[Phrase]]:
    """Break coloured text into rows no wider than `width`."""
    rows: list[list[Phrase]] = [[]]
    used = 0.0
    for following, (text, colour) in enumerate(phrases, 1):
        run, words = "", text.split(" ")
        # The last word may go on in another colour, as with the full stop after a name.
        ending = "".join(later for later, _ in phrases[following:]).partition(" ")[0]
        for n, word in enumerate(words):
            longer = f"{run} {word}" if n else word
            whole = longer + ending if n == len(words) - 1 else longer
            if used + measure(whole, "body", size, scale) > width and (run or used) and word:
                rows[-1].append((run, colour))
                rows.append([])
                used, longer = 0.0, word
            run = longer
        rows[-1].append((run, colour))
        used += measure(run, "body", size, scale)
    return [[phrase for phrase in row if phrase[0]] for row in rows]
