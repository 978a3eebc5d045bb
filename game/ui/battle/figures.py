"""Draws the miniatures, and the marks that belong to each."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

import pygame

from game.engine.battle import Battle
from game.model.components import Health
from game.ui.battle import strokes
from game.ui.battle.view import Piece, View
from game.ui.camera import Camera, Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.icons import icon
from game.ui.kit.theme import CYAN, GOLD, GREEN, INK, PURPLE, RED, lettering
from game.ui.lighting import Glow, Light, Lighting, Torch
from game.ui.miniatures import Casting, Sprite, casting, sprite

PLACED_EVERY = 14  # frames, in which a figure that stands still catches up with the light and the zoom
_FACINGS = 16
_AURA = 3.2, (80, 150, 0)
_RINGS = {"friend": CYAN, "foe": RED}  # under whoever is down, but is no corpse
_SHOULDER = 0.7  # inches up the screen at which a carried survivor lies


class Placed(NamedTuple):
    depth: float
    image: pygame.Surface
    x: int  # pixels from the board's corner
    y: int
    pose: tuple[object, ...]


class Figures:
    def __init__(self, battle: Battle, view: View, camera: Camera, lighting: Lighting) -> None:
        self._battle, self._view, self._camera, self._lighting = battle, view, camera, lighting
        traits = battle.content.traits
        self._prone = frozenset(name for name, trait in traits.items() if "prone" in trait.set)
        self._alight = frozenset(name for name, trait in traits.items() if "alight" in trait.set)
        self._icons = {name: trait.icon for name, trait in traits.items() if trait.icon and trait.until}
        self._icons = dict.fromkeys(self._prone, "crawl") | self._icons
        self._placed: dict[int, Placed] = {}
        self._ppi, self._beat = camera.ppi, 0
        self._version = -1
        self._burning: list[Piece] = []
        self._marked: dict[int, Piece] = {}
        self._floors: dict[int, int] = {}
        self._crowded: set[int] = set()  # their bars would lie across the head of another
        self._carriers: dict[int, Piece] = {}

    def warm(self) -> None:
        """Loads each figure in every facing, before any is wanted in the middle of a move."""
        for (figure, piece), step in product(self._view.pieces.items(), range(_FACINGS)):
            _posed(piece.kind, figure, step / _FACINGS * math.tau, self._camera.ppi, "standing")

    def torches(self) -> list[Light]:
        """The lights that figures carry: each survivor's torch, and a sickly glow about each boss."""
        squad = [self._view.pieces[survivor] for survivor in self._battle.squad()]
        bosses = [piece for piece in self._view.singled_out().values() if piece.boss and piece.status == "standing"]
        return [
            *(Torch(piece.at, piece.facing) for piece in squad if piece.status == "standing"),
            *(Glow(piece.at, *_AURA) for piece in bosses),
        ]

    def burning(self) -> list[Point]:
        self._sort_out()
        return [piece.at for piece in self._burning]

    def _sort_out(self) -> None:
        """Finds the few figures that carry a mark or a flame."""
        if self._version != self._view.version:
            self._version, pieces = self._view.version, self._view.pieces
            self._burning = [piece for piece in pieces.values() if not self._alight.isdisjoint(piece.conditions)]
            self._floors = self._raised()
            self._marked = {
                figure: piece
                for figure, piece in pieces.items()
                if piece.status not in ("out", "dead") and (figure in self._floors or self._carries_mark(piece))
            }
            upright = {piece.cell: piece for piece in pieces.values() if piece.status == "standing"}
            self._crowded = {n for n, piece in self._marked.items() if (piece.cell[0], piece.cell[1] + 1) in upright}
            self._carriers = {
                figure: carrier
                for figure, piece in self._marked.items()
                if piece.status == "fallen" and piece.mob is None
                if (carrier := upright.get(piece.cell)) and carrier.mob is None
            }

    def _raised(self) -> dict[int, int]:
        """Who wears a floor's number: each survivor up there, and the foremost of each mob."""
        floor_of = self._battle.board.floor
        up = sorted((p.cell[1], -p.cell[0], n, p.mob or n) for n, p in self._view.pieces.items() if floor_of(p.cell))
        wearers = {(side, floor_of((-x, y))): figure for y, x, figure, side in up}
        return {figure: floor for (_, floor), figure in wearers.items()}

    def _carries_mark(self, piece: Piece) -> bool:
        return _has_bar(piece) or not piece.conditions.isdisjoint(self._icons)

    def draw(self, screen: pygame.Surface, toppling: dict[int, Piece], hidden: Sequence[pygame.Rect]) -> None:
        self._sort_out()
        camera, before, now = self._camera, self._placed, {}
        (left, top), ppi = camera.origin, camera.ppi
        if ppi != self._ppi:
            _made_fast.cache_clear()
            near = {figure for figure, piece in self._view.pieces.items() if camera.shows(piece.at, 2)}
            before = {figure: _stretched(before[figure], ppi / self._ppi) for figure in near & before.keys()}
        self._ppi, self._beat = ppi, (self._beat + 1) % PLACED_EVERY
        seen = pygame.FRect(camera.to_board((0, 0)), (screen.width / ppi, screen.height / ppi)).inflate(4, 4)
        behind = [
            pygame.FRect(camera.to_board(r.topleft), (r.w / ppi, r.h / ppi)).inflate(-1.6, -2).move(0, 0.4)
            for r in hidden
        ]
        shows, beat, dot = seen.collidepoint, self._beat, pygame.FRect(0, 0, 0.01, 0.01)
        for figure, piece in (self._view.pieces | toppling).items():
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

    def _place(self, figure: int, piece: Piece, pose: tuple[object, ...]) -> Placed:
        (x, y), ppi = piece.at, self._camera.ppi
        down = (piece.status != "standing" and not piece.tilt) or not self._prone.isdisjoint(piece.conditions)
        stance = "standing" if not down else "lying" if piece.status == "dead" else "foe" if piece.mob else "friend"
        image, (ax, ay) = _posed(piece.kind, figure, piece.facing, ppi, stance)
        image = self._lighting.tint(image, piece.at)
        if piece.tilt and not down:
            foot = pygame.Vector2(ax - image.width / 2, ay - image.height / 2).rotate(-piece.tilt)
            image = pygame.transform.rotozoom(image, piece.tilt, 1)
            ax, ay = round(image.width / 2 + foot.x), round(image.height / 2 + foot.y)
        depth = y - 4 * down + x / 10_000  # west to east along a row, which is also the fastest order to blit in
        return Placed(depth, image, round(x * ppi) - ax, round((y - piece.lift) * ppi) - ay, pose)

    def _sling(self, figure: int, carrier: Piece) -> Placed:
        """Across the carrier's shoulders."""
        (x, y), ppi = carrier.at, self._camera.ppi
        image, (ax, ay) = _posed(self._view.pieces[figure].kind, figure, 0, ppi, "lying")
        top = round((y - carrier.lift - _SHOULDER) * ppi) - ay
        return Placed(y + 0.02, self._lighting.tint(image, carrier.at), round(x * ppi) - ax, top, ())

    def draw_marks(self, screen: pygame.Surface, scale: float) -> None:
        self._sort_out()
        camera = self._camera
        size = round(max(18 * scale, min(camera.ppi * 0.44, 32 * scale)))
        for figure, piece in self._marked.items():
            if not camera.shows(piece.at, 1):
                continue
            carrier = self._carriers.get(figure)
            x, y = camera.to_screen((carrier.at[0] + 1.2, carrier.at[1] - _SHOULDER) if carrier else piece.at)
            unhurt_in_a_crowd = piece.wounds == piece.full and figure in self._crowded
            if _has_bar(piece) and not carrier and not unhurt_in_a_crowd:
                colour = PURPLE if piece.boss else RED if piece.mob else GREEN
                bar = _health_bar(piece.wounds, piece.full, round(camera.ppi * 0.92), colour)
                screen.blit(bar, bar.get_rect(midtop=(x, y + camera.ppi * 0.5)))
            names = sorted(self._icons[name] for name in piece.conditions if name in self._icons)
            marks = [_badge(name, size, RED if piece.mob else GOLD if name == "pinned" else CYAN) for name in names]
            if piece.status == "fallen" and piece.mob is None:
                marks += self._bleeding(figure, size)
            if (floor := self._floors.get(figure)) and not carrier:
                marks.append(_number(f"F{floor}", size, CYAN))
            for n, mark in enumerate(marks):
                centre = x - camera.ppi * 0.3 - size * 0.3, y + camera.ppi * 0.2 - n * size * 0.9
                screen.blit(mark, mark.get_rect(center=centre))

    def _bleeding(self, survivor: int, size: int) -> list[pygame.Surface]:
        dies = self._battle.get(survivor, Health).dies
        if dies is None:
            return [_badge("stable", size, GREEN)]
        return [_badge("bleeding", size, RED), _number(str(dies - self._view.round + 1), size, RED)]


def _has_bar(piece: Piece) -> bool:
    return piece.mob is None or bool(piece.boss) or 0 < piece.wounds < piece.full


def _stretched(placed: Placed, by: float) -> Placed:
    image = pygame.transform.scale_by(placed.image, by)
    return placed._replace(image=image, x=round(placed.x * by), y=round(placed.y * by))


def _posed(kind: str, figure: int, facing: float, ppi: int, stance: str) -> Sprite:
    pose = "standing" if stance == "standing" else "lying"
    return _made_fast(casting(kind, pose, figure, facing), ppi, _RINGS.get(stance))


@lru_cache(maxsize=200)
def _made_fast(which: Casting, ppi: int, ring: str | None) -> Sprite:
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


@lru_cache(maxsize=64)
def _health_bar(wounds: int, full: int, pixels: int, colour: str) -> pygame.Surface:
    canvas = Canvas(44, 10, max(pixels, 22) / 44)
    canvas.fill((0, 0, 44, 10), INK)
    canvas.pips((2, 2, 39, 5), wounds, full, colour)
    return canvas.surface


@lru_cache(maxsize=48)
def _badge(name: str, size: int, colour: str) -> pygame.Surface:
    """Dark on a bright disc: at this size, thin bright strokes are lost."""
    mark, glyph = strokes.disc(size // 2 - 1, colour).copy(), icon(name, round(size * 0.7), INK)
    mark.blit(glyph, glyph.get_rect(center=mark.get_rect().center))
    return mark


@lru_cache(maxsize=32)
def _number(text: str, size: int, colour: str) -> pygame.Surface:
    mark = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.aacircle(mark, INK, (size / 2, size / 2), size / 2 - 1)
    digits = lettering(text, "label", math.ceil(size * 0.7), colour)
    mark.blit(digits, digits.get_rect(center=(size / 2, size / 2 - 1)))
    return mark
