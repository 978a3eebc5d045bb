"""Draws the miniatures."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

import pygame

from game.engine.battle import Battle
from game.ui.battle.draw import strokes
from game.ui.battle.draw.badges import SHOULDER, carriers_of
from game.ui.battle.draw.climbing_poses import Climb, climbers
from game.ui.battle.playback.view import BattleView, FigureView
from game.ui.core.theme import CYAN, RED
from game.ui.render.camera import Camera, Point
from game.ui.render.lighting import Glow, Light, Lighting, Torch
from game.ui.render.miniatures import Sprite, SpriteKey, sprite, sprite_key

PLACED_EVERY = 14  # frames, in which a figure that stands still catches up with the light and the zoom
_FACINGS = 16
_AURA = 3.2, (80, 150, 0)
_RINGS = {"friend": CYAN, "foe": RED}  # under whoever is down, but is no corpse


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
        self._ppi, self._beat = camera.ppi, 0
        self._version = -1
        self._burning: list[FigureView] = []
        self._carriers: dict[int, FigureView] = {}
        self._climbers: dict[int, Climb] = {}

    def warm(self) -> None:
        """Loads each figure in every facing, before any is wanted in the middle of a move."""
        for (figure, piece), step in product(self._view.figures.items(), range(_FACINGS)):
            _posed(piece, figure, step / _FACINGS * math.tau, self._camera.ppi, "standing")

    def torches(self) -> list[Light]:
        """The lights that figures carry: each survivor's torch, and a sickly glow about each boss."""
        squad = [self._view.figures[survivor] for survivor in self._battle.allies()]
        bosses = [piece for piece in self._view.singled_out().values() if piece.boss and piece.status == "standing"]
        return [
            *(Torch(piece.at, piece.facing) for piece in squad if piece.status == "standing"),
            *(Glow(piece.at, *_AURA) for piece in bosses),
        ]

    def burning(self) -> list[Point]:
        self._sort_out()
        return [piece.at for piece in self._burning]

    def _sort_out(self) -> None:
        """Finds the few figures that are alight, carried or piling up."""
        if self._version != self._view.version:
            self._version, pieces = self._view.version, self._view.figures
            self._burning = [piece for piece in pieces.values() if not self._alight.isdisjoint(piece.conditions)]
            self._carriers = carriers_of(self._view)
            self._climbers = climbers(self._battle, self._view)

    def draw(self, screen: pygame.Surface, toppling: dict[int, FigureView], hidden: Sequence[pygame.Rect]) -> None:
        self._sort_out()
        camera, before, now = self._camera, self._placed, {}
        (left, top), ppi = camera.origin, camera.ppi
        if ppi != self._ppi:
            _made_fast.cache_clear()
            near = {figure for figure, piece in self._view.figures.items() if camera.shows(piece.at, 2)}
            before = {figure: _stretched(before[figure], ppi / self._ppi) for figure in near & before.keys()}
        self._ppi, self._beat = ppi, (self._beat + 1) % PLACED_EVERY
        seen = pygame.FRect(camera.to_board((0, 0)), (screen.width / ppi, screen.height / ppi)).inflate(4, 4)
        behind = [
            pygame.FRect(camera.to_board(r.topleft), (r.w / ppi, r.h / ppi)).inflate(-1.6, -2).move(0, 0.4)
            for r in hidden
        ]
        shows, beat, dot = seen.collidepoint, self._beat, pygame.FRect(0, 0, 0.01, 0.01)
        for figure, piece in (self._view.figures | toppling).items():
            dot.topleft = piece.at
            if shows(piece.at) and dot.collidelist(behind) < 0 and piece.status != "out" and not piece.elsewhere:
                pose = piece.at, piece.facing, piece.lift, piece.tilt, piece.status, piece.conditions
                placed = before.get(figure)
                if placed is None or placed.pose != pose or figure % PLACED_EVERY == beat:
                    placed = self._place(figure, piece, pose)
                now[figure] = placed
        for figure, carrier in self._carriers.items():
            if figure not in toppling:
                now[figure] = self._sling(figure, carrier)
        self._placed = now
        drawn = [(image, (left + x, top + y)) for _, image, x, y, _ in sorted(now.values(), key=itemgetter(0))]
        screen.fblits(drawn, pygame.BLEND_PREMULTIPLIED)

    def _place(self, figure: int, piece: FigureView, pose: tuple[object, ...]) -> PlacedSprite:
        if figure in self._climbers and not piece.motion:
            piece = self._climbers[figure].posed(piece, figure)
        (x, y), ppi = piece.at, self._camera.ppi
        down = (piece.status != "standing" and not piece.tilt) or not self._prone.isdisjoint(piece.conditions)
        stance = "standing" if not down else "lying" if piece.status == "dead" else "foe" if piece.mob else "friend"
        image, (ax, ay) = _posed(piece, figure, piece.facing, ppi, stance)
        image = self._lighting.tint(image, piece.at)
        if piece.tilt and not down:
            foot = pygame.Vector2(ax - image.width / 2, ay - image.height / 2).rotate(-piece.tilt)
            image = pygame.transform.rotozoom(image, piece.tilt, 1)
            ax, ay = round(image.width / 2 + foot.x), round(image.height / 2 + foot.y)
        depth = y - 4 * down + x / 10_000  # west to east along a row, which is also the fastest order to blit in
        return PlacedSprite(depth, image, round(x * ppi) - ax, round((y - piece.lift) * ppi) - ay, pose)

    def _sling(self, figure: int, carrier: FigureView) -> PlacedSprite:
        """Across the carrier's shoulders."""
        (x, y), ppi = carrier.at, self._camera.ppi
        image, (ax, ay) = _posed(self._view.figures[figure], figure, 0, ppi, "lying")
        top = round((y - carrier.lift - SHOULDER) * ppi) - ay
        return PlacedSprite(y + 0.02, self._lighting.tint(image, carrier.at), round(x * ppi) - ax, top, ())


def _stretched(placed: PlacedSprite, by: float) -> PlacedSprite:
    image = pygame.transform.scale_by(placed.image, by)
    return placed._replace(image=image, x=round(placed.x * by), y=round(placed.y * by))


def _posed(piece: FigureView, figure: int, facing: float, ppi: int, stance: str) -> Sprite:
    pose = "standing" if stance == "standing" else "lying"
    return _made_fast(sprite_key(piece.miniature, pose, figure, facing, piece.arms), ppi, _RINGS.get(stance))


@lru_cache(maxsize=200)
def _made_fast(which: SpriteKey, ppi: int, ring: str | None) -> Sprite:
    """Premultiplied, without the faintest fringe of its shadow, and in rows that fill whole vector registers."""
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
