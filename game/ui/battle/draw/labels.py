"""Measures and draws one floating label."""

from typing import NamedTuple

import pygame

from game.caches import battle_cache
from game.language import tr
from game.ui.core import icons
from game.ui.core.theme import BONE, DIM, INK, RED, SALMON, lettering
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Phrase, measure

_WIDEST, _WIDEST_ROW = 520, 300
_ROW = 19
_LETTER, _NAME, _FOOT = 20, 17, 15
UNLESS = tr("unless they act")
_ALARM = plates.Metal(INK, "#ffd9cf", SALMON)


class Tag(NamedTuple):
    text: str
    colour: str
    icon: str | None = None
    dice: tuple[int, ...] = ()
    details: tuple[str, ...] = ()  # These go under the text, on as many rows as they need.
    gist: str = ""  # This replaces the text where there is little room.
    letter: str = ""
    reach: str = ""  # This is the last detail, and is the last to be left out.
    rows: tuple[Phrase, ...] = ()  # Each of these has a row and a colour of its own.


class RiskTag(NamedTuple):
    """A survivor's incoming odds. An `alarm` that is not `avoidable` is the only label that is dark on light."""

    chances: tuple[str, ...]
    letters: tuple[str, ...] = ()
    alarm: bool = False
    name: str = ""
    avoidable: bool = False  # The survivor has a turn before any of it can happen.

    @property
    def colour(self) -> str:
        return SALMON if self.alarm else DIM


PENDING = RiskTag(("…",))  # This stands for odds that are being worked out.


class Stem(NamedTuple):
    """The small arrowhead that points from a tag to its owner."""

    image: pygame.Surface
    place: pygame.Rect


@battle_cache(128)
def forms(tag: Tag) -> tuple[Tag, ...]:
    """Return ever shorter forms of a tag, from the whole tag down to its letter and icon alone."""
    bare = Tag("", tag.colour, tag.icon, letter=tag.letter)
    brief = bare._replace(text=tag.gist or tag.text)
    shorter = brief._replace(details=tag.details, reach=tag.reach), brief._replace(reach=tag.reach), brief
    return tuple(dict.fromkeys((tag, *shorter, bare)))


@battle_cache(256)
def size_of(tag: Tag | RiskTag, scale: float) -> tuple[int, int]:
    width, height = _units(tag, scale) if isinstance(tag, Tag) else _risk_units(tag, scale)
    return round(width * scale), round(height * scale)


def is_cut_short(tag: Tag, scale: float) -> bool:
    return _lead(tag) + measure(tag.text.upper(), "label", 17, scale) + 4 > _WIDEST


def _lead(tag: Tag) -> int:
    return 9 + (_LETTER + 1 if tag.letter else 0) + (17 if tag.icon else 0) + 22 * len(tag.dice)


def _rows(tag: Tag, scale: float) -> list[Phrase]:
    rows: list[str] = []
    for detail in filter(None, (*tag.details, tag.reach)):
        if rows and measure(longer := f"{rows[-1]}  ·  {detail}", "body", 16, scale) <= _WIDEST_ROW:
            rows[-1] = longer
        else:
            rows.append(detail)
    return [*((row, BONE) for row in rows), *tag.rows]


def _units(tag: Tag, scale: float) -> tuple[float, float]:
    if not tag.text:
        return (_lead(tag) - 1, 26) if tag.letter else (24, 24)
    rows = _rows(tag, scale)
    widths = [9 + measure(text, "body", 16, scale) for text, _ in rows]
    widest = max([_lead(tag) + measure(tag.text.upper(), "label", 17, scale), *widths])
    return min(_WIDEST, widest + 10), 26 + _ROW * len(rows) + bool(rows)


@battle_cache(128)
def picture(tag: Tag | RiskTag, scale: float) -> pygame.Surface:
    if isinstance(tag, RiskTag):
        return _risk_picture(tag, scale)
    if tag.icon and not (tag.text or tag.letter):
        return icons.badge(tag.icon, round(24 * scale), tag.colour)
    canvas, text, lead = Canvas(*_units(tag, scale), scale), tag.text.upper(), _lead(tag)
    width, x = canvas.width, 15 + (_LETTER if tag.letter else 0)
    canvas.plate((0, 0, width, canvas.height), plates.tag_metal(tag.colour), 6)
    if tag.letter:
        canvas.stamp(letter_plate(tag.letter, canvas.px(_LETTER + 2), tag.colour), 14, 13)
    if tag.icon:
        # Fine lines are hard to make out in pure red.
        canvas.icon(tag.icon, x, 13, 15, SALMON if tag.colour == RED and tag.icon != "hunting" else tag.colour)
    for n, face in enumerate(tag.dice):
        canvas.stamp(icons.die(face, canvas.px(24), "undead"), x + 19 + 21 * n, 13)
    if text:
        canvas.text(text, lead, 12.5, "label", 17, SALMON if tag.colour == RED else tag.colour, most=width - lead - 4)
    for n, (row, colour) in enumerate(_rows(tag, scale)):
        canvas.text(row, 9, 33 + _ROW * n, "body", 16, colour, most=width - 13)
    canvas.surface.set_alpha(255, pygame.RLEACCEL)
    return canvas.surface


def _risk_units(tag: RiskTag, scale: float) -> tuple[float, float]:
    text = max(measure(chance.upper(), "label", 19 if tag.alarm else 15, scale) for chance in tag.chances)
    columns = -(-len(tag.letters) // len(tag.chances))
    width = 14 + text + (_ROW + 1) * columns + bool(columns)
    if foot := _foot(tag):
        width = max(width, 14 + measure(foot, "label", 15, scale))
    return width, 6 + _ROW * len(tag.chances) - 4 * (not tag.alarm) + _NAME * bool(tag.name) + _FOOT * bool(foot)


def _foot(tag: RiskTag) -> str:
    return UNLESS.upper() if tag.avoidable and tag.name else ""


def _risk_picture(tag: RiskTag, scale: float) -> pygame.Surface:
    canvas, rows = Canvas(*_risk_units(tag, scale), scale), len(tag.chances)
    metal, ink = (_ALARM, INK) if tag.alarm else (plates.PANEL, DIM)
    if tag.avoidable:
        metal, ink = plates.tag_metal(SALMON), SALMON
    canvas.plate((0, 0, canvas.width, canvas.height), metal, 5)
    if foot := _foot(tag):
        canvas.text(foot, 7, canvas.height - _FOOT / 2 - 4, "label", 15, BONE)
    if tag.name:
        canvas.fill((2, 2, canvas.width - 4, _NAME - 1), INK)
        canvas.text(tag.name.upper(), 7, _NAME / 2 + 0.5, "label", 16, BONE, most=canvas.width - 12)
    middle = (canvas.height + _NAME * bool(tag.name) - _FOOT * bool(foot)) / 2
    heights = [middle + _ROW * (row - (rows - 1) / 2) for row in range(rows)]
    for chance, y in zip(tag.chances, heights, strict=True):
        canvas.text(chance.upper(), 7, y - 0.5, "label", 19 if tag.alarm else 15, ink)
    columns = -(-len(tag.letters) // rows)
    for n, letter in enumerate(tag.letters):
        x = canvas.width + 6 - (_ROW + 1) * (columns - n % columns)
        canvas.stamp(letter_plate(letter, canvas.px(_ROW), SALMON, hollow=True), x, heights[n // columns])
    return canvas.surface


@battle_cache(256)
def letter_plate(letter: str, size: int, colour: str, hollow: bool = False) -> pygame.Surface:
    """Draw a mob's letter on a square, a shape that no other mark on a figure has."""
    plate, colour = pygame.Surface((size, size), pygame.SRCALPHA), SALMON if colour == RED else colour
    pygame.draw.rect(plate, INK, plate.get_rect(), border_radius=size // 5)
    if not hollow:
        pygame.draw.rect(plate, colour, plate.get_rect().inflate(-2, -2), border_radius=size // 6)
    glyph = lettering(letter, "label", round(size * (0.95 if len(letter) == 1 else 0.8)), colour if hollow else INK)
    glyph = glyph.subsurface(glyph.get_bounding_rect())
    plate.blit(glyph, glyph.get_rect(center=plate.get_rect().center))
    return plate


def line_to(tag: pygame.Rect, point: tuple[int, int], colour: str, width: int) -> Stem:
    """Return a line from a tag to an owner that it does not touch."""
    start = pygame.Rect(point, (1, 1)).clamp(tag).topleft
    place = pygame.Rect(start, (1, 1)).union((point, (1, 1))).inflate(4 * width, 4 * width)
    image = pygame.Surface(place.size, pygame.SRCALPHA)
    near, far = (pygame.Vector2(end) - place.topleft for end in (start, point))
    for ink, thickness in ((INK, width + 2), (colour, width)):
        pygame.draw.line(image, ink, near, far, thickness)
        pygame.draw.circle(image, ink, far, thickness)
    return Stem(image, place)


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
