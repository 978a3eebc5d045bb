"""The marks that a miniature wears: its health, its conditions and its floor, and what each of them means."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.engine.battle import Battle
from game.language import tr
from game.model.components import Health
from game.ui.battle.draw import strokes, wording
from game.ui.battle.playback.view import BattleView, FigureView
from game.ui.core.icons import icon
from game.ui.core.theme import CYAN, GOLD, GREEN, INK, PURPLE, RED, lettering
from game.ui.render.camera import Camera
from game.ui.widgets.canvas import Canvas, Tip

SHOULDER = 0.7  # inches up the screen at which a carried survivor lies
_FLOOR = Tip(tr("Floor"), tr("How many floors above the street they are."), topics=("board",))


def carriers_of(view: BattleView) -> dict[int, FigureView]:
    """Each fallen survivor who is being carried, and by whom."""
    squad = {figure: piece for figure, piece in view.singled_out().items() if piece.mob is None}
    upright = {piece.cell: piece for piece in squad.values() if piece.status == "standing"}
    return {n: upright[piece.cell] for n, piece in squad.items() if piece.status == "fallen" and piece.cell in upright}


class Badges:
    def __init__(self, battle: Battle, view: BattleView, camera: Camera) -> None:
        self._battle, self._view, self._camera = battle, view, camera
        self._conditions = {
            name: (
                trait.icon if trait.icon and trait.until else "crawl",
                Tip(trait.name, trait.text, topics=(f"trait.{name}",)),
            )
            for name, trait in battle.content.traits.items()
            if (trait.icon and trait.until) or "prone" in trait.set
        }
        floors = enumerate(battle.board.floors)
        self._roofs = frozenset((x, y) for y, row in floors for x, floor in enumerate(row) if floor != "0")
        self._version = -1
        self._marked: dict[int, FigureView] = {}
        self._floors: dict[int, int] = {}
        self._crowded: set[int] = set()  # their bars would lie across the head of another
        self._carriers: dict[int, FigureView] = {}
        self.tips: list[tuple[pygame.Rect, Tip]] = []  # of those last drawn

    def _sort_out(self) -> None:
        """Finds the few figures that carry a mark."""
        self._version, pieces = self._view.version, self._view.figures
        self._floors, self._carriers = self._raised(), carriers_of(self._view)
        self._marked = {
            figure: piece
            for figure, piece in pieces.items()
            if piece.status not in ("out", "dead")
            if figure in self._floors or _has_bar(piece) or not piece.conditions.isdisjoint(self._conditions)
        }
        upright = {piece.cell for piece in pieces.values() if piece.status == "standing"}
        self._crowded = {n for n, piece in self._marked.items() if (piece.cell[0], piece.cell[1] + 1) in upright}

    def _raised(self) -> dict[int, int]:
        """Who wears a floor's number: each survivor up there, and the foremost of each mob."""
        floor_of = self._battle.board.floor
        pieces = self._view.figures.items()
        up = sorted((p.cell[1], -p.cell[0], n, p.mob or n) for n, p in pieces if p.cell in self._roofs)
        wearers = {(side, floor_of((-x, y))): figure for y, x, figure, side in up}
        return {figure: floor for (_, floor), figure in wearers.items()}

    def draw(self, screen: pygame.Surface, scale: float) -> None:
        if self._version != self._view.version:
            self._sort_out()
        camera, self.tips = self._camera, []
        size = round(max(18 * scale, min(camera.ppi * 0.44, 32 * scale)))
        for figure, piece in self._marked.items():
            if not camera.shows(piece.at, 1):
                continue
            carrier = self._carriers.get(figure)
            x, y = camera.to_screen((carrier.at[0] + 1.2, carrier.at[1] - SHOULDER) if carrier else piece.at)
            unhurt_in_a_crowd = piece.wounds == piece.full and figure in self._crowded
            if _has_bar(piece) and not carrier and not unhurt_in_a_crowd:
                colour = PURPLE if piece.boss else RED if piece.mob else GREEN
                bar = _health_bar(piece.wounds, piece.full, round(camera.ppi * 0.92), colour)
                screen.blit(bar, bar.get_rect(midtop=(x, y + camera.ppi * 0.5)))
            for n, (mark, tip) in enumerate(self._marks(figure, piece, size)):
                centre = x - camera.ppi * 0.3 - size * 0.3, y + camera.ppi * 0.2 - n * size * 0.9
                self.tips.append((screen.blit(mark, mark.get_rect(center=centre)), tip))

    def _marks(self, figure: int, piece: FigureView, size: int) -> Iterator[tuple[pygame.Surface, Tip]]:
        """From the bottom up."""
        for name, tip in sorted(self._conditions[name] for name in piece.conditions if name in self._conditions):
            yield _badge(name, size, RED if piece.mob else GOLD if name == "pinned" else CYAN), tip
        if piece.status == "fallen" and piece.mob is None:
            health = self._battle.get(figure, Health)
            tip = Tip(tr("Fallen"), wording.fate(health), topics=("going_down",))
            if health.dies is None:
                yield _badge("stable", size, GREEN), tip
            else:
                yield _badge("bleeding", size, RED), tip
                yield _number(str(health.dies - self._view.round + 1), size, RED), tip
        if (floor := self._floors.get(figure)) and figure not in self._carriers:
            yield _floor(floor, size), _FLOOR


def _has_bar(piece: FigureView) -> bool:
    return piece.mob is None or bool(piece.boss) or 0 < piece.wounds < piece.full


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


@lru_cache(maxsize=16)
def _floor(number: int, size: int) -> pygame.Surface:
    """An upward chevron beside the number."""
    mark = _number("", size, CYAN).copy()
    chevron = [
        (x * size, y * size) for x, y in ((0.1, 0.6), (0.3, 0.3), (0.5, 0.6), (0.4, 0.66), (0.3, 0.5), (0.2, 0.66))
    ]
    pygame.draw.polygon(mark, CYAN, chevron)
    digit = lettering(str(number), "label", math.ceil(size * 0.7), CYAN)
    mark.blit(digit, digit.get_rect(center=(size * 0.67, size / 2 - 1)))
    return mark
