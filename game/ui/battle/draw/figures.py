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
from game.ui.render.layer import Layer, Stamps
from game.ui.render.lighting import Glow, Light, Lighting, Torch
from game.ui.render.miniatures import Sprite, SpriteKey, sprite, sprite_key
from game.ui.render.surface_cache import SpriteCache
from game.ui.render.zoom_cache import ZoomCache

REFRESH_EVERY = 14  # A figure that stands still is updated for the light and the zoom once in this many frames.
_MOST_REVEALED = 16  # This many of the figures that a zoom brings into view are added in each frame.
_FACINGS = 16
_TILT_STEP = 3  # degrees; a figure that sways passes each of these angles several times
_AURA = 3.2, (80, 150, 0)
_RINGS = {"friend": CYAN, "foe": RED}  # A ring is drawn under a figure that lies down but is not dead.
_pose_of = attrgetter("at", "facing", "lift", "tilt", "status", "conditions", "elsewhere", "arms", "miniature")
_motion_of = attrgetter("motion")
_depth_of, _picture_of = itemgetter(0), itemgetter(1)

Look = tuple[SpriteKey, str | None]  # a picture of a figure, and the colour of the ring under it


class PlacedSprite(NamedTuple):
    depth: float
    picture: Stamps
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
        self._moving: set[int] = set()
        self._spots: dict[int, pygame.FRect] = {}  # This is where each figure is that can be seen at all.
        self._looks: dict[int, tuple[object, Sprite]] = {}  # Finding a sprite costs more than the rest of a step.
        self._sight: object = None
        self._posed = -1  # All poses were last compared at this version of the view.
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

    def draw(self, layer: Layer, toppling: dict[int, FigureView], hidden: Sequence[pygame.Rect]) -> None:
        self._find_special_figures()
        views = self._view.figures | toppling if toppling else self._view.figures
        ppi = self._camera.ppi
        if ppi != self._ppi:
            near = {figure: placed for figure, placed in self._placed.items() if figure in views}
            near = {figure: placed for figure, placed in near.items() if self._camera.shows(views[figure].at, 2)}
            self._placed, self._ppi, self._zoomed = _stretched(near, ppi / self._ppi), ppi, True
        self._follow(views, hidden)
        self._refresh(views)
        carried = {n: self._place_carried(n, by) for n, by in self._carriers.items() if n not in toppling}
        now = self._placed | carried if carried else self._placed
        layer.groups += map(_picture_of, sorted(now.values(), key=_depth_of))
        for figure in sorted(filter(now.__contains__, self._in_melee), key=lambda n: now[n].depth):
            image, x, y = now[figure].picture.stamps[0]
            outlined, margin = (highlighted if self._view.figures[figure].status == "standing" else traced)(image, ppi)
            layer.put(outlined, x - margin, y - margin)

    def _changed(self, views: dict[int, FigureView]) -> set[int]:
        """Return the figures whose pose is new, and forget those that are gone.

        Between events only a motion changes a pose, so the others need not be compared.
        """
        moved, self._moving = self._moving, set(compress(views, map(_motion_of, views.values())))
        if self._posed == self._view.version and len(views) == len(self._poses):
            poses = {figure: _pose_of(views[figure]) for figure in moved | self._moving}
        else:
            self._posed, poses = self._view.version, dict(zip(views, map(_pose_of, views.values()), strict=True))
            for figure in self._poses.keys() - views.keys():
                for known in self._poses, self._placed, self._spots, self._looks:
                    known.pop(figure, None)
        changed = set(compress(poses, map(ne, poses.values(), map(self._poses.get, poses))))
        self._poses.update(poses)
        return changed

    def _follow(self, views: dict[int, FigureView], hidden: Sequence[pygame.Rect]) -> None:
        """Place the figures that have changed or come into view, and drop those that cannot be seen."""
        camera, ppi, placed, changed = self._camera, self._ppi, self._placed, self._changed(views)
        for figure in changed:
            if views[figure].status == "out" or views[figure].elsewhere:
                self._spots.pop(figure, None)
            else:
                self._spots[figure] = pygame.FRect(views[figure].at, (0.01, 0.01))
        sight = [2 * along // ppi for along in camera.origin], ppi, camera.size, hidden
        if not changed and sight == self._sight:  # It looks again when the view has moved by half a cell.
            return
        self._sight, seen = sight, self._in_view(hidden)
        for figure in placed.keys() - seen:
            del placed[figure]
        revealed = sorted(seen - placed.keys() - changed)
        if self._zoomed and len(revealed) > _MOST_REVEALED:
            revealed, self._sight = revealed[:_MOST_REVEALED], None
        else:
            self._zoomed = False
        for figure in (*(changed & seen), *revealed):
            placed[figure] = self._place(figure, views[figure])

    def _in_view(self, hidden: Sequence[pygame.Rect]) -> set[int]:
        """Return the figures that are on or near the screen, and not wholly behind a panel."""
        camera, ppi = self._camera, self._ppi
        shown = pygame.FRect(camera.to_board((0, 0)), (camera.size[0] / ppi, camera.size[1] / ppi)).inflate(5, 5)
        seen = set(map(itemgetter(0), shown.collidedictall(self._spots, True)))
        for panel in hidden:
            if panel.w > 2.6 * ppi and panel.h > 3 * ppi:
                behind = pygame.FRect(camera.to_board(panel.topleft), (panel.w / ppi, panel.h / ppi))
                covered = behind.inflate(-2.6, -3).move(0, 0.4).collidedictall(self._spots, True)
                seen.difference_update(map(itemgetter(0), covered))
        return seen

    def _refresh(self, views: dict[int, FigureView]) -> None:
        """Bring this frame's share of the figures up to date with the light and the zoom."""
        self._frame, placed = (self._frame + 1) % REFRESH_EVERY, self._placed
        for figure in list(placed)[self._frame :: REFRESH_EVERY]:
            depth, picture, unlit = placed[figure]
            image, x, y = picture.stamps[0]
            if unlit is None or figure in self._climbers:
                placed[figure] = self._place(figure, views[figure])
            elif (lit := self._lighting.tint(unlit, views[figure].at)) is not image:
                placed[figure] = PlacedSprite(depth, Stamps((lit, x, y)), unlit)

    def _place(self, figure: int, figure_view: FigureView) -> PlacedSprite:
        if (climbs := figure in self._climbers) and not figure_view.motion:
            figure_view = self._climbers[figure].posed(figure_view, figure)
        (x, y), ppi = figure_view.at, self._camera.ppi
        down = (figure_view.status != "standing" and not figure_view.tilt) or not self._prone.isdisjoint(
            figure_view.conditions
        )
        unlit, (ax, ay) = self._sprite(figure, figure_view, down)
        image = self._lighting.tint(unlit, figure_view.at)
        is_final = figure in self._looks and not (figure_view.tilt or climbs)
        if figure_view.tilt and not down:
            degrees = round(figure_view.tilt / _TILT_STEP) * _TILT_STEP
            foot = pygame.Vector2(ax - image.width / 2, ay - image.height / 2).rotate(-degrees)
            image = _tilted[image, degrees] if degrees else image
            ax, ay = round(image.width / 2 + foot.x), round(image.height / 2 + foot.y)
        # A row is drawn from west to east, which is also the fastest order to blit in.
        depth = y - 4 * down + x / 10_000
        left, top = round(x * ppi) - ax, round((y - figure_view.lift) * ppi) - ay
        return PlacedSprite(depth, Stamps((image, left, top)), unlit if is_final else None)

    def _sprite(self, figure: int, one: FigureView, down: bool) -> Sprite:
        """Return a figure's unlit sprite. It is remembered, unless it is stretched from another zoom."""
        ppi = self._camera.ppi
        stance = "standing" if not down else "lying" if one.status == "dead" else "foe" if one.mob else "friend"
        key, known = (one.facing, stance, one.arms, one.miniature, ppi), self._looks.pop(figure, None)
        if known is None or known[0] != key:
            look = _look_of(one, figure, one.facing, stance)
            known = key, _sprites.get(look, ppi)
            if not _sprites.holds(look, ppi):
                return known[1]
        self._looks[figure] = known
        return known[1]

    def _place_carried(self, figure: int, carrier: FigureView) -> PlacedSprite:
        """Place a carried survivor across the carrier's shoulders."""
        (x, y), ppi = carrier.at, self._camera.ppi
        image, (ax, ay) = _sprites.get(_look_of(self._view.figures[figure], figure, 0, "lying"), ppi)
        left, top = round(x * ppi) - ax, round((y - carrier.lift - SHOULDER) * ppi) - ay
        return PlacedSprite(y + 0.02, Stamps((self._lighting.tint(image, carrier.at), left, top)))


def _stretched(figures: dict[int, PlacedSprite], by: float) -> dict[int, PlacedSprite]:
    stamps = {figure: placed.picture.stamps[0] for figure, placed in figures.items()}
    images = {image: pygame.transform.scale_by(image, by) for image in {image for image, _, _ in stamps.values()}}
    return {
        figure: PlacedSprite(figures[figure].depth, Stamps((images[image], round(x * by), round(y * by))))
        for figure, (image, x, y) in stamps.items()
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
_tilted = SpriteCache[tuple[pygame.Surface, int]](lambda key: pygame.transform.rotozoom(*key, 1), pixels=2**20)
