"""Draws the miniatures."""

import math
from collections.abc import Sequence
from itertools import compress, product
from operator import attrgetter, itemgetter, ne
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
_MOST_REVEALED = 16  # This many of the figures that a zoom brings into view are added in each frame.
_FACINGS = 16
_AURA = 3.2, (80, 150, 0)
_RINGS = {"friend": CYAN, "foe": RED}  # A ring is drawn under a figure that lies down but is not dead.
_pose_of = attrgetter("at", "facing", "lift", "tilt", "status", "conditions", "elsewhere", "arms", "miniature")

Look = tuple[SpriteKey, str | None]  # a picture of a figure, and the colour of the ring under it


class PlacedSprite(NamedTuple):
    depth: float
    image: pygame.Surface
    x: int  # pixels from the board's corner
    y: int
    unlit: pygame.Surface | None = None  # It has this if only a change of light can make the image out of date.


class FigureLayer:
    def __init__(self, battle: Battle, view: BattleView, camera: Camera, lighting: Lighting) -> None:
        self._battle, self._view, self._camera, self._lighting = battle, view, camera, lighting
        traits = battle.content.traits
        self._prone = frozenset(name for name, trait in traits.items() if "prone" in trait.set)
        self._alight = frozenset(name for name, trait in traits.items() if "alight" in trait.set)
        self._placed: dict[int, PlacedSprite] = {}
        self._ppi, self._frame = camera.ppi, 0
        self._poses: dict[int, object] = {}
        self._sight: object = None
        self._zoomed = False  # Some of the figures that a zoom has brought into view are not placed yet.
        self._version = -1
        self._burning: list[FigureView] = []
        self._carriers: dict[int, FigureView] = {}
        self._climbers: dict[int, Climb] = {}
        self._in_melee: list[int] = []

    def warm(self) -> None:
        """Load each figure in every facing, so that no file is read in the middle of a move."""
        for (figure, figure_view), step in product(self._view.figures.items(), range(_FACINGS)):
            _sprites.get(_look_of(figure_view, figure, step / _FACINGS * math.tau, "standing"), self._camera.ppi)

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
        views, (left, top), ppi = self._view.figures | toppling, self._camera.origin, self._camera.ppi
        if ppi != self._ppi:
            near = {figure: placed for figure, placed in self._placed.items() if figure in views}
            near = {figure: placed for figure, placed in near.items() if self._camera.shows(views[figure].at, 2)}
            self._placed, self._ppi, self._zoomed = _stretched(near, ppi / self._ppi), ppi, True
        self._follow(views, hidden)
        self._refresh(views)
        now = self._placed | {n: self._place_carried(n, by) for n, by in self._carriers.items() if n not in toppling}
        drawn = [(image, (left + x, top + y)) for _, image, x, y, _ in sorted(now.values(), key=itemgetter(0))]
        for figure in sorted(now.keys() & self._in_melee, key=lambda n: now[n].depth):
            _, image, x, y, _ = now[figure]
            outlined, margin = (highlighted if self._view.figures[figure].status == "standing" else traced)(image, ppi)
            drawn.append((outlined, (left + x - margin, top + y - margin)))
        screen.fblits(drawn, pygame.BLEND_PREMULTIPLIED)

    def _follow(self, views: dict[int, FigureView], hidden: Sequence[pygame.Rect]) -> None:
        """Place the figures that have changed or come into view, and drop those that cannot be seen."""
        camera, ppi, placed = self._camera, self._ppi, self._placed
        before, self._poses = self._poses, dict(zip(views, map(_pose_of, views.values()), strict=True))
        changed = set(compress(views, map(ne, self._poses.values(), map(before.get, views))))
        for figure in placed.keys() - views.keys():
            del placed[figure]
        # The figures that stand still are looked at again only when the view has moved by half a cell.
        sight = [2 * along // ppi for along in camera.origin], ppi, camera.size, hidden
        figures, self._sight = changed if sight == self._sight else views, sight
        if not figures:
            return
        seen = pygame.FRect(camera.to_board((0, 0)), (camera.size[0] / ppi, camera.size[1] / ppi)).inflate(5, 5)
        behind = [
            pygame.FRect(camera.to_board(r.topleft), (r.w / ppi, r.h / ppi)).inflate(-2.6, -3).move(0, 0.4)
            for r in hidden
            if r.w > 2.6 * ppi and r.h > 3 * ppi
        ]
        shows, dot, revealed = seen.collidepoint, pygame.FRect(0, 0, 0.01, 0.01), []
        for figure in figures:
            one = views[figure]
            dot.topleft = one.at
            if not shows(one.at) or dot.collidelist(behind) >= 0 or one.status == "out" or one.elsewhere:
                placed.pop(figure, None)
            elif figure in changed:
                placed[figure] = self._place(figure, one)
            elif figure not in placed:
                revealed.append(figure)
        if self._zoomed and len(revealed) > _MOST_REVEALED:
            revealed, self._sight = revealed[:_MOST_REVEALED], None
        else:
            self._zoomed = False
        placed.update((figure, self._place(figure, views[figure])) for figure in revealed)

    def _refresh(self, views: dict[int, FigureView]) -> None:
        """Bring this frame's share of the figures up to date with the light and the zoom."""
        self._frame, placed = (self._frame + 1) % REFRESH_EVERY, self._placed
        for figure in list(placed)[self._frame :: REFRESH_EVERY]:
            depth, image, x, y, unlit = placed[figure]
            if unlit is None or figure in self._climbers:
                placed[figure] = self._place(figure, views[figure])
            elif (lit := self._lighting.tint(unlit, views[figure].at)) is not image:
                placed[figure] = PlacedSprite(depth, lit, x, y, unlit)

    def _place(self, figure: int, figure_view: FigureView) -> PlacedSprite:
        if (climbs := figure in self._climbers) and not figure_view.motion:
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
        look = _look_of(figure_view, figure, figure_view.facing, stance)
        unlit, (ax, ay) = _sprites.get(look, ppi)
        image = self._lighting.tint(unlit, figure_view.at)
        is_final = _sprites.holds(look, ppi) and not (figure_view.tilt or climbs)
        if figure_view.tilt and not down:
            foot = pygame.Vector2(ax - image.width / 2, ay - image.height / 2).rotate(-figure_view.tilt)
            image = pygame.transform.rotozoom(image, figure_view.tilt, 1)
            ax, ay = round(image.width / 2 + foot.x), round(image.height / 2 + foot.y)
        # A row is drawn from west to east, which is also the fastest order to blit in.
        depth = y - 4 * down + x / 10_000
        left, top = round(x * ppi) - ax, round((y - figure_view.lift) * ppi) - ay
        return PlacedSprite(depth, image, left, top, unlit if is_final else None)

    def _place_carried(self, figure: int, carrier: FigureView) -> PlacedSprite:
        """Place a carried survivor across the carrier's shoulders."""
        (x, y), ppi = carrier.at, self._camera.ppi
        image, (ax, ay) = _sprites.get(_look_of(self._view.figures[figure], figure, 0, "lying"), ppi)
        top = round((y - carrier.lift - SHOULDER) * ppi) - ay
        return PlacedSprite(y + 0.02, self._lighting.tint(image, carrier.at), round(x * ppi) - ax, top)


def _stretched(figures: dict[int, PlacedSprite], by: float) -> dict[int, PlacedSprite]:
    images = {image: pygame.transform.scale_by(image, by) for image in {placed.image for placed in figures.values()}}
    return {
        figure: PlacedSprite(depth, images[image], round(x * by), round(y * by))
        for figure, (depth, image, x, y, _) in figures.items()
    }


def _look_of(figure_view: FigureView, figure: int, facing: float, stance: str) -> Look:
    pose = "standing" if stance == "standing" else "lying"
    return sprite_key(figure_view.miniature, pose, figure, facing, figure_view.arms), _RINGS.get(stance)


def _fast_sprite(look: Look, ppi: int) -> Sprite:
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
