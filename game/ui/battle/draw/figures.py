"""Draws the miniatures."""

import math
from collections.abc import Sequence
from itertools import product
from operator import itemgetter
from typing import NamedTuple

import pygame

from game.engine.battle import Battle
from game.ui.battle.draw import strokes
from game.ui.battle.draw.badges import SHOULDER, carriers_of
from game.ui.battle.draw.climbing_poses import Climb, climbers
from game.ui.battle.draw.highlights import highlighted, survivors_in_melee, traced
from game.ui.battle.playback.view import BattleView, FigureView
from game.ui.core.theme import CYAN, RED
from game.ui.render.camera import Camera, Point
from game.ui.render.lighting import Glow, Light, Lighting, Torch
from game.ui.render.miniatures import Sprite, SpriteKey, sprite, sprite_key
from game.ui.render.zoom_cache import ZoomCache

REFRESH_EVERY = 14  # A figure that stands still is updated for the light and the zoom once in this many frames.
_FACINGS = 16
_AURA = 3.2, (80, 150, 0)
_RINGS = {"friend": CYAN, "foe": RED}  # A ring is drawn under a figure that lies down but is not dead.


class PlacedSprite(NamedTuple):
    depth: float
    image: pygame.Surface
    x: int  # pixels from the board's corner
    y: int
    pose: tuple[object, ...]


class FigureLayer:
    def __init__(self, battle: Battle, view: BattleView, camera: Camera, lighting: Lighting) -> None:
        self._battle, self._view, self._camera, self._lighting = battle, view, camera, lighting
        traits = battle.content.traits
        self._prone = frozenset(name for name, trait in traits.items() if "prone" in trait.set)
        self._alight = frozenset(name for name, trait in traits.items() if "alight" in trait.set)
        self._placed: dict[int, PlacedSprite] = {}
        self._ppi, self._frame = camera.ppi, 0
        self._version = -1
        self._burning: list[FigureView] = []
        self._carriers: dict[int, FigureView] = {}
        self._climbers: dict[int, Climb] = {}
        self._in_melee: list[int] = []

    def warm(self) -> None:
        """Load each figure in every facing, so that no file is read in the middle of a move."""
        for (figure, figure_view), step in product(self._view.figures.items(), range(_FACINGS)):
            _posed(figure_view, figure, step / _FACINGS * math.tau, self._camera.ppi, "standing")

    def torches(self) -> list[Light]:
        """Return the lights that figures carry: each survivor's torch, and a green glow around each boss."""
        squad = [one for one in self._view.singled_out().values() if one.mob is None and not one.civilian]
        bosses = [
            figure_view
            for figure_view in self._view.singled_out().values()
            if figure_view.boss and figure_view.status == "standing"
        ]
        return [
            *(Torch(figure_view.at, figure_view.facing) for figure_view in squad if figure_view.status == "standing"),
            *(Glow(figure_view.at, *_AURA) for figure_view in bosses),
        ]

    def burning(self) -> list[Point]:
        self._find_special_figures()
        return [figure_view.at for figure_view in self._burning]

    def _find_special_figures(self) -> None:
        """Find the few figures that are burning, being carried, piling up or in a melee."""
        if self._version != self._view.version:
            self._version, figure_views = self._view.version, self._view.figures
            self._burning = [
                figure_view
                for figure_view in figure_views.values()
                if not self._alight.isdisjoint(figure_view.conditions)
            ]
            self._carriers = carriers_of(self._view)
            self._climbers = climbers(self._battle, self._view)
            self._in_melee = survivors_in_melee(self._view)

    def draw(self, screen: pygame.Surface, toppling: dict[int, FigureView], hidden: Sequence[pygame.Rect]) -> None:
        self._find_special_figures()
        camera, before, now = self._camera, self._placed, {}
        (left, top), ppi = camera.origin, camera.ppi
        if ppi != self._ppi:
            near = {figure for figure, figure_view in self._view.figures.items() if camera.shows(figure_view.at, 2)}
            before = _stretched({figure: before[figure] for figure in near & before.keys()}, ppi / self._ppi)
        self._ppi, self._frame = ppi, (self._frame + 1) % REFRESH_EVERY
        seen = pygame.FRect(camera.to_board((0, 0)), (screen.width / ppi, screen.height / ppi)).inflate(4, 4)
        behind = [
            pygame.FRect(camera.to_board(r.topleft), (r.w / ppi, r.h / ppi)).inflate(-1.6, -2).move(0, 0.4)
            for r in hidden
        ]
        shows, frame, dot = seen.collidepoint, self._frame, pygame.FRect(0, 0, 0.01, 0.01)
        for figure, figure_view in (self._view.figures | toppling).items():
            dot.topleft = figure_view.at
            if (
                shows(figure_view.at)
                and dot.collidelist(behind) < 0
                and figure_view.status != "out"
                and not figure_view.elsewhere
            ):
                pose = (
                    figure_view.at,
                    figure_view.facing,
                    figure_view.lift,
                    figure_view.tilt,
                    figure_view.status,
                    figure_view.conditions,
                )
                placed = before.get(figure)
                if placed is None or placed.pose != pose or figure % REFRESH_EVERY == frame:
                    placed = self._place(figure, figure_view, pose)
                now[figure] = placed
        for figure, carrier in self._carriers.items():
            if figure not in toppling:
                now[figure] = self._place_carried(figure, carrier)
        self._placed = now
        drawn = [(image, (left + x, top + y)) for _, image, x, y, _ in sorted(now.values(), key=itemgetter(0))]
        for figure in sorted(now.keys() & self._in_melee, key=lambda n: now[n].depth):
            _, image, x, y, _ = now[figure]
            outlined, margin = (highlighted if self._view.figures[figure].status == "standing" else traced)(image, ppi)
            drawn.append((outlined, (left + x - margin, top + y - margin)))
        screen.fblits(drawn, pygame.BLEND_PREMULTIPLIED)

    def _place(self, figure: int, figure_view: FigureView, pose: tuple[object, ...]) -> PlacedSprite:
        if figure in self._climbers and not figure_view.motion:
            figure_view = self._climbers[figure].posed(figure_view, figure)
        (x, y), ppi = figure_view.at, self._camera.ppi
        down = (figure_view.status != "standing" and not figure_view.tilt) or not self._prone.isdisjoint(
            figure_view.conditions
        )
        stance = (
            "standing"
            if not down
            else "lying"
            if figure_view.status == "dead"
            else "foe"
            if figure_view.mob
            else "friend"
        )
        image, (ax, ay) = _posed(figure_view, figure, figure_view.facing, ppi, stance)
        image = self._lighting.tint(image, figure_view.at)
        if figure_view.tilt and not down:
            foot = pygame.Vector2(ax - image.width / 2, ay - image.height / 2).rotate(-figure_view.tilt)
            image = pygame.transform.rotozoom(image, figure_view.tilt, 1)
            ax, ay = round(image.width / 2 + foot.x), round(image.height / 2 + foot.y)
        # A row is drawn from west to east, which is also the fastest order to blit in.
        depth = y - 4 * down + x / 10_000
        return PlacedSprite(depth, image, round(x * ppi) - ax, round((y - figure_view.lift) * ppi) - ay, pose)

    def _place_carried(self, figure: int, carrier: FigureView) -> PlacedSprite:
        """Place a carried survivor across the carrier's shoulders."""
        (x, y), ppi = carrier.at, self._camera.ppi
        image, (ax, ay) = _posed(self._view.figures[figure], figure, 0, ppi, "lying")
        top = round((y - carrier.lift - SHOULDER) * ppi) - ay
        return PlacedSprite(y + 0.02, self._lighting.tint(image, carrier.at), round(x * ppi) - ax, top, ())


def _stretched(figures: dict[int, PlacedSprite], by: float) -> dict[int, PlacedSprite]:
    images = {image: pygame.transform.scale_by(image, by) for image in {placed.image for placed in figures.values()}}
    return {
        figure: PlacedSprite(depth, images[image], round(x * by), round(y * by), pose)
        for figure, (depth, image, x, y, pose) in figures.items()
    }


def _posed(figure_view: FigureView, figure: int, facing: float, ppi: int, stance: str) -> Sprite:
    pose = "standing" if stance == "standing" else "lying"
    which = sprite_key(figure_view.miniature, pose, figure, facing, figure_view.arms)
    return _sprites.get((which, _RINGS.get(stance)), ppi)


def _fast_sprite(look: tuple[SpriteKey, str | None], ppi: int) -> Sprite:
    """Return a sprite in the form that blits fastest.

    Its alpha is premultiplied, the faintest edge of its shadow is cropped, and its rows are padded to fill whole vector
    registers.
    """
    which, ring = look
    image, (x, y) = sprite(which, ppi)
    if ring:
        base = strokes.disc(round(0.47 * ppi), ring, max(2, ppi // 14))
        under = base.get_rect(center=(x, y))
        both = under.union(image.get_rect())
        ringed = pygame.Surface(both.size, pygame.SRCALPHA)
        ringed.blits([(base, under.move(-both.x, -both.y)), (image, (-both.x, -both.y))])
        image, x, y = ringed, x - both.x, y - both.y
    inked = image.get_bounding_rect(24)
    padded = pygame.Surface((-(-inked.width // 8) * 8, inked.height), pygame.SRCALPHA)
    padded.blit(image, (-inked.x, -inked.y))
    return Sprite(padded.premul_alpha(), (x - inked.x, y - inked.y))


_sprites = ZoomCache(_fast_sprite, pixels=7 * 2**20)
