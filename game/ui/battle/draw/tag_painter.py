"""Draws each label in a free place on the screen, shortened if there is little room."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import pygame

from game.board.board import Board
from game.ui.battle.draw import wording
from game.ui.battle.draw.label_placement import LabelPlacer
from game.ui.battle.draw.labels import RiskTag, Stem, Tag, forms, is_cut_short, line_to, picture, size_of, stem_of
from game.ui.battle.draw.place_marks import PLACE_LOOKS
from game.ui.battle.draw.reaction_marks import MOB_ICONS
from game.ui.battle.playback.places import Place
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import RED
from game.ui.render.camera import Camera, Point
from game.ui.render.pixels import around

_GAPS = 0, 0.8, 1.6, 2.4, 3.2  # inches between a tag and its owner
CLOSE = (0, 0), (0.35, 0), (-0.35, 0)
_WORDY_PPI = 22
_STRAYED = 1.5  # inches between a thing and its label
_TRIES = (0, 0), (0, -1), (0.6, 0), (-0.6, 0), (0, 1), (0, -2), (0.6, -1), (-0.6, -1), (1.1, 0), (-1.1, 0), (0, -3)
_FURTHER = (0.7, 1), (-0.7, 1), (0, 2), (0.7, 2), (-0.7, 2), (1.1, -1), (-1.1, -1), (1.1, 1), (-1.1, 1), (0, 3)
_RETRIED_EVERY = 16  # After this many frames, a tag looks for a better place.
_MOST_REZOOMED = 4  # After a zoom this many tags find a new place in each frame, and the rest move with the ground.


class TagPlace(NamedTuple):
    """Where a mob's or a survivor's tag was last put, and how much of it fitted."""

    tag: Tag | RiskTag
    home: pygame.Rect
    scale: float
    ppi: int
    form: Tag | RiskTag
    image: pygame.Surface
    rect: pygame.Rect | None
    stem: Stem | None
    is_best: bool = False  # It is whole and next to its owner, so no other place would be better.


class TagPainter:
    def __init__(self, board: Board, view: BattleView, camera: Camera) -> None:
        self._view, self._camera = view, camera
        self._placer = LabelPlacer(board, view)
        self._places: dict[int, TagPlace] = {}
        self._frame = self._rezoomed = 0
        self._hurried = False
        self.drawn: dict[int, Tag | RiskTag] = {}  # This is what was drawn beside each mob and survivor in this frame.

    def begin_frame(self, hurried: bool) -> None:
        self._placer.follow(self._camera.ppi)
        self._frame, self._rezoomed, self._hurried = self._frame + (not hurried), 0, hurried
        self.drawn = {}

    def hides_something(self, place: pygame.Rect) -> bool:
        return self._covers(place, self._placer.crowd)

    def on_screen(self, owner: int) -> pygame.Rect:
        return self._placer.box(owner).move(self._camera.origin)

    def put(
        self,
        screen: pygame.Surface,
        image: pygame.Surface,
        at: Point,
        taken: list[pygame.Rect],
        spared: Sequence[pygame.Rect] = (),
        steps: Sequence[tuple[float, float]] = _TRIES,
    ) -> pygame.Rect | None:
        """Draw a tag in a free place near a point.

        If it is told what must be `spared`, it looks further, and may cover another miniature if there is no room.
        """
        if not self._camera.shows(at, 0.5):
            return None
        rect, bounds = image.get_rect(midbottom=self._camera.to_screen(at)), screen.get_rect()
        steps = (*steps, *_FURTHER) if spared else steps
        tries = (rect.move(across * rect.width, down * (rect.height + 2)).clamp(bounds) for across, down in steps)
        free = [place for place in tries if place.collidelist(taken) < 0 and place.collidelist(spared) < 0]
        avoided = (self._placer.crowd, self._placer.fixtures) if spared else (self._placer.crowd,)
        if place := next((place for things in avoided for place in free if not self._covers(place, things)), None):
            taken.append(screen.blit(image, place))
        return place

    def put_at_place(
        self, screen: pygame.Surface, image: pygame.Surface, place: Place, at: Point, taken: list[pygame.Rect]
    ) -> pygame.Rect | None:
        """Draw a label in a stretch of ground. That of a thing goes just above or below it, if there is room."""
        if place.kind in ("exit", "area"):
            return self.put(screen, image, at, taken)
        above = at[0], at[1] - (1.3 if place.figures else 0.6)
        below = at[0], at[1] + 0.75 + image.height / self._camera.ppi
        tries = (above, CLOSE), (below, CLOSE), (above, _TRIES), (below, _TRIES + _FURTHER)
        rect = next(filter(None, (self.put(screen, image, spot, taken, steps=steps) for spot, steps in tries)), None)
        if rect:  # A label that had to stand off could be taken for that of whatever it now lies on.
            target = pygame.Vector2(self._camera.to_screen(at))
            edge = pygame.FRect(target, (0, 0)).clamp(rect).topleft
            if target.distance_to(edge) > _STRAYED * self._camera.ppi:
                _line_behind(screen, PLACE_LOOKS[place.kind].colour, edge, target.move_towards(edge, 8), taken)
        return rect

    def draw_owned(
        self,
        screen: pygame.Surface,
        tag: Tag | RiskTag,
        owner: int,
        scale: float,
        taken: list[pygame.Rect],
        cursor: list[pygame.Rect],
    ) -> None:
        """Draw as much of a tag as fits beside its mob or survivor. If nothing fits, draw the least of it on them."""
        bounds, home, view = screen.get_rect(), self._placer.box(owner), self._view
        leader = view.figures[view.mobs[owner].figures[0] if owner in view.mobs else owner]
        (x, y), (column, row) = leader.at, leader.cell
        shift = self._camera.origin
        if x != column + 0.5 or y != row + 0.5:
            shift = self._camera.to_screen((x - column - 0.5, y - row - 0.5))
        if not (box := home.move(shift)).colliderect(bounds):
            return
        placed = self._places.get(owner)
        if placed and placed.ppi != self._camera.ppi:
            self._rezoomed += 1
            if placed.rect and self._rezoomed > _MOST_REZOOMED:
                centre = pygame.Vector2(placed.rect.center) * self._camera.ppi / placed.ppi + shift
                taken.append(screen.blit(placed.image, placed.rect.move_to(center=centre)))
                self.drawn[owner] = placed.form
                return
        if placed and placed.home is not home and placed.home == home and self._placer.clear(placed.rect):
            # Other figures have moved, but not into this tag's place.
            placed = self._places[owner] = placed._replace(home=home)
        if (
            placed is None
            or (not (placed.is_best or self._hurried) and (self._frame + owner) % _RETRIED_EVERY == 0)
            or placed.home is not home
            or (placed.tag, placed.scale) != (tag, scale)
            or (placed.rect and not _fits(placed.rect.move(shift), bounds, taken, cursor))
        ):
            placed = self._places[owner] = self._find_place(
                tag, owner, scale, lambda rect: _fits(rect.move(shift), bounds, taken, cursor)
            )
        if placed.rect:
            if placed.stem:
                screen.blit(placed.stem.image, placed.stem.place.move(shift))
            place = placed.rect.move(shift)
        else:
            place = placed.image.get_rect(center=box.clip(bounds).center).clamp(bounds)
            alarm = isinstance(tag, RiskTag) and tag.alarm
            if place.collidelist(taken) >= 0 or (not alarm and self._covers(place, self._placer.fixtures)):
                return
        taken.append(screen.blit(placed.image, place))
        self.drawn[owner] = placed.form

    def _find_place(
        self, tag: Tag | RiskTag, owner: int, scale: float, fits: Callable[[pygame.Rect], bool]
    ) -> TagPlace:
        home, ppi = self._placer.box(owner), self._camera.ppi
        choices: Sequence[Tag | RiskTag]
        if isinstance(tag, RiskTag):
            choices = [tag, tag._replace(chances=tag.chances[:1], letters=(), name="")] if tag.alarm else [tag]
        else:
            wordy = not (tag.icon in wording.STATE_COLOURS or tag.icon in MOB_ICONS) or ppi >= _WORDY_PPI * scale
            choices = forms(tag) if wordy else forms(tag)[-1:]
            if wordy and tag.gist and is_cut_short(tag, scale):  # What it will do matters more than its name.
                choices = choices[1:]
        # A warning is worth reading even at a distance from its owner, which a line then points to.
        is_urgent = tag.colour == RED or owner not in self._view.mobs
        gaps = _GAPS if isinstance(tag, RiskTag) else _GAPS[:3] if is_urgent else _GAPS[:1]
        for form, gap in product(choices, gaps):
            if rect := next(filter(fits, self._placer.beside(owner, size_of(form, scale), gap * ppi)), None):
                touches = not gap and (owner in self._view.mobs or self._placer.stands_alone(owner))
                stem = self._stem(rect, owner, tag.colour, scale, touches)
                is_best = form is choices[0] and not gap
                return TagPlace(tag, home, scale, ppi, form, picture(form, scale), rect, stem, is_best)
        return TagPlace(tag, home, scale, ppi, choices[-1], picture(choices[-1], scale), None, None)

    def _stem(self, rect: pygame.Rect, owner: int, colour: str, scale: float, touches: bool) -> Stem:
        if touches:
            return stem_of(rect, self._placer.box(owner), colour, round(8 * scale))
        figures = self._view.mobs[owner].figures if owner in self._view.mobs else [owner]
        nearest = min((self._placer.box(figure).center for figure in figures), key=partial(math.dist, rect.center))
        return line_to(rect, nearest, colour, max(2, round(2 * scale)))

    def _covers(self, place: pygame.Rect, things: list[pygame.Rect]) -> bool:
        left, top = self._camera.origin
        return place.move(-left, -top).collidelist(things) >= 0


def _line_behind(
    screen: pygame.Surface, colour: str, start: Point, end: pygame.Vector2, labels: list[pygame.Rect]
) -> None:
    """Draw a line that passes behind the labels, so that it strikes out none of their words."""
    parts = [pygame.Rect(start, end - start)]
    parts[0].normalize()
    parts[0].inflate_ip(6, 6)
    for index in parts[0].collidelistall(labels):
        parts = [strip for part in parts for strip in around(labels[index], part)]
    for part in parts:
        screen.set_clip(part)
        pygame.draw.aaline(screen, colour, start, end, 2)
    screen.set_clip(None)


def _fits(place: pygame.Rect, bounds: pygame.Rect, taken: list[pygame.Rect], cursor: list[pygame.Rect]) -> bool:
    return bounds.contains(place) and place.collidelist(taken) < 0 and place.collidelist(cursor) < 0
