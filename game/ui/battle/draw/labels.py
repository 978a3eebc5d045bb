"""Measures and draws one floating label."""

from typing import NamedTuple

import pygame

from game.caches import battle_cache
from game.ui.core import icons
from game.ui.core.theme import BONE, RED, SALMON
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, measure


class Tag(NamedTuple):
    text: str
    colour: str
    icon: str | None = None
    dice: tuple[int, ...] = ()
    detail: str = ""
    gist: str = ""  # This replaces the text where there is little room.


class Stem(NamedTuple):
    """The small arrowhead that points from a tag to its owner."""

    image: pygame.Surface
    place: pygame.Rect


@battle_cache(128)
def forms(tag: Tag) -> tuple[Tag, ...]:
    """Return ever shorter forms of a tag, from the whole tag down to its icon alone."""
    brief = [Tag(tag.gist, tag.colour, tag.icon)] if tag.gist else []
    return tag, *brief, Tag("", tag.colour, tag.icon)


@battle_cache(256)
def size_of(tag: Tag, scale: float) -> tuple[int, int]:
    width, height = _units(tag, scale)
    return round(width * scale), round(height * scale)


def _lead(tag: Tag) -> int:
    return 9 + (19 if tag.icon else 0) + 22 * len(tag.dice)


def _units(tag: Tag, scale: float) -> tuple[float, float]:
    if not tag.text:
        return 24, 24
    headline = _lead(tag) + measure(tag.text.upper(), "label", 17, scale)
    return min(380, max(headline, 9 + measure(tag.detail, "body", 16, scale)) + 10), 46 if tag.detail else 26


@battle_cache(56)
def picture(tag: Tag, scale: float) -> pygame.Surface:
    if not tag.text and tag.icon:
        return icons.badge(tag.icon, round(24 * scale), tag.colour)
    canvas, text, lead = Canvas(*_units(tag, scale), scale), tag.text.upper(), _lead(tag)
    width = canvas.width
    canvas.plate((0, 0, width, canvas.height), plates.tag_metal(tag.colour), 6)
    if tag.icon:
        canvas.icon(tag.icon, 15, 13, 15, tag.colour)
    for n, face in enumerate(tag.dice):
        canvas.stamp(icons.die(face, canvas.px(24), "undead"), 35 + 21 * n, 13)
    canvas.text(text, lead, 12.5, "label", 17, SALMON if tag.colour == RED else tag.colour, most=width - lead - 4)
    if tag.detail:
        canvas.text(tag.detail, 9, 33, "body", 16, BONE, most=width - 13)
    canvas.surface.set_alpha(255, pygame.RLEACCEL)
    return canvas.surface


def stem_of(tag: pygame.Rect, owner: pygame.Rect, colour: str, length: int) -> Stem:
    """Return an arrowhead on the edge of a tag, pointing at the owner that the tag lies beside."""
    x = min(max(owner.centerx, tag.left + 2 * length), tag.right - 2 * length)
    if tag.bottom <= owner.top:
        y, dx, dy = tag.bottom - 1, 0, length
    elif tag.top >= owner.bottom:
        y, dx, dy = tag.top, 0, -length
    else:
        x, y, dx, dy = (*tag.midleft, -length, 0) if tag.left >= owner.right else (*tag.midright, length, 0)
    image = _point(dx, dy, colour)
    return Stem(image, image.get_rect(center=(x, y)))


@battle_cache(32)
def _point(dx: int, dy: int, colour: str) -> pygame.Surface:
    mid = abs(dx + dy)
    image = pygame.Surface((2 * mid + 1, 2 * mid + 1), pygame.SRCALPHA)
    pygame.draw.polygon(image, colour, [(mid - dy, mid - dx), (mid + dy, mid + dx), (mid + dx, mid + dy)])
    return image
