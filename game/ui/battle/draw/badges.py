"""Draws the badges on a miniature that show its health, its conditions and its floor, and holds their tooltips."""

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

SHOULDER = 0.7  # A carried survivor is drawn this many inches up the screen from the carrier's base.
# A bar is this many inches below the middle of a base. In a crowd it is on the base, or it would seem another's.
_BAR_DROP, _BAR_DROP_IN_A_CROWD = 0.5, 0.14
_FLOOR = Tip(tr("Floor"), tr("How many floors above the street they are."), topics=("board",))


def carriers_of(view: BattleView) -> dict[int, FigureView]:
    """Return the carrier of each fallen survivor who is being carried."""
    squad = {figure: figure_view for figure, figure_view in view.singled_out().items() if figure_view.mob is None}
    upright = {figure_view.cell: figure_view for figure_view in squad.values() if figure_view.status == "standing"}
    return {
        n: upright[figure_view.cell]
        for n, figure_view in squad.items()
        if figure_view.status == "fallen" and figure_view.cell in upright
    }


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
        self._crowded: set[int] = set()  # These have another figure just below them on the screen.
        self._carriers: dict[int, FigureView] = {}
        self.tips: list[tuple[pygame.Rect, Tip]] = []  # These belong to the badges that were last drawn.

    def _find_special_figures(self) -> None:
        """Find the few figures that have a badge, so that a frame need not look at the others."""
        self._version, figure_views = self._view.version, self._view.figures
        self._floors, self._carriers = self._floor_numbers(), carriers_of(self._view)
        self._marked = {
            figure: figure_view
            for figure, figure_view in figure_views.items()
            if figure_view.status not in ("out", "dead")
            if figure in self._floors
            or _has_bar(figure_view)
            or not figure_view.conditions.isdisjoint(self._conditions)
        }
        upright = {figure_view.cell for figure_view in figure_views.values() if figure_view.status == "standing"}
        self._crowded = {
            n for n, figure_view in self._marked.items() if (figure_view.cell[0], figure_view.cell[1] + 1) in upright
        }

    def _floor_numbers(self) -> dict[int, int]:
        """Return the floor number to show on each survivor above the street, and on the front figure of each mob."""
        floor_of = self._battle.board.floor
        figure_views = self._view.figures.items()
        up = sorted((p.cell[1], -p.cell[0], n, p.mob or n) for n, p in figure_views if p.cell in self._roofs)
        shown_on = {(side, floor_of((-x, y))): figure for y, x, figure, side in up}
        return {figure: floor for (_, floor), figure in shown_on.items()}

    def draw(self, screen: pygame.Surface, scale: float) -> None:
        if self._version != self._view.version:
            self._find_special_figures()
        camera, self.tips, bars = self._camera, [], []
        size = round(max(18 * scale, min(camera.ppi * 0.44, 32 * scale)))
        for figure, figure_view in self._marked.items():
            if not camera.shows(figure_view.at, 1):
                continue
            carrier = self._carriers.get(figure)
            x, y = camera.to_screen((carrier.at[0] + 1.2, carrier.at[1] - SHOULDER) if carrier else figure_view.at)
            fallen = figure_view.status == "fallen"
            if _has_bar(figure_view) and not carrier and not (fallen and figure_view.wounds <= 0):
                colour = PURPLE if figure_view.boss else RED if figure_view.mob else GREEN
                bar = _health_bar(figure_view.wounds, figure_view.full, round(camera.ppi * 0.92), colour)
                drop = _BAR_DROP_IN_A_CROWD if figure in self._crowded else _BAR_DROP
                bars.append((bar, bar.get_rect(midtop=(x, y + camera.ppi * drop))))
            aside = camera.ppi * 0.3 + size * 0.3
            low = -size * 0.3 if figure in self._crowded else camera.ppi * 0.2
            if fallen and not carrier:  # The badge stays in their own cell, off whoever stands beside them.
                aside = camera.ppi * 0.5 - size * 0.5
            for n, (mark, tip) in enumerate(self._marks(figure, figure_view, size)):
                centre = x - aside, y + low - n * size * 0.9
                self.tips.append((screen.blit(mark, mark.get_rect(center=centre)), tip))
        screen.fblits(bars)

    def _marks(self, figure: int, figure_view: FigureView, size: int) -> Iterator[tuple[pygame.Surface, Tip]]:
        """Yield a figure's badges and their tooltips, from the bottom up."""
        for name, tip in sorted(self._conditions[name] for name in figure_view.conditions if name in self._conditions):
            yield _badge(name, size, RED if figure_view.mob else GOLD if name == "pinned" else CYAN), tip
        if figure_view.status == "fallen" and figure_view.mob is None:
            health = self._battle.get(figure, Health)
            tip = Tip(tr("Fallen"), wording.fate(health), topics=("going_down",))
            if health.dies is None:
                yield _badge("stable", size, GREEN), tip
            else:
                yield _number(str(health.dies - self._view.round + 1), size, INK, RED), tip
        if (floor := self._floors.get(figure)) and figure not in self._carriers:
            yield _floor(floor, size), _FLOOR


def _has_bar(figure_view: FigureView) -> bool:
    return figure_view.mob is None or bool(figure_view.boss) or 0 < figure_view.wounds < figure_view.full


@lru_cache(maxsize=64)
def _health_bar(wounds: int, full: int, pixels: int, colour: str) -> pygame.Surface:
    canvas = Canvas(44, 10, max(pixels, 22) / 44)
    canvas.fill((0, 0, 44, 10), INK)
    if wounds <= 0:  # An empty bar is all dark, so it needs a frame to be seen.
        canvas.frame((0, 0, 44, 10), RED)
    canvas.pips((2, 2, 39, 5), wounds, full, colour)
    return canvas.surface


@lru_cache(maxsize=48)
def _badge(name: str, size: int, colour: str) -> pygame.Surface:
    """Draw a dark icon on a bright disc, because thin bright strokes are hard to see at this size."""
    mark, glyph = strokes.disc(size // 2 - 1, colour).copy(), icon(name, round(size * 0.7), INK)
    mark.blit(glyph, glyph.get_rect(center=mark.get_rect().center))
    return mark


@lru_cache(maxsize=32)
def _number(text: str, size: int, colour: str, disc: str = INK) -> pygame.Surface:
    mark = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.aacircle(mark, disc, (size / 2, size / 2), size / 2 - 1)
    digits = lettering(text, "label", math.ceil(size * 0.7), colour)
    mark.blit(digits, digits.get_rect(center=(size / 2, size / 2 - 1)))
    return mark


@lru_cache(maxsize=16)
def _floor(number: int, size: int) -> pygame.Surface:
    """Draw a floor's number beside a chevron that points up."""
    mark = _number("", size, CYAN).copy()
    chevron = [
        (x * size, y * size) for x, y in ((0.1, 0.6), (0.3, 0.3), (0.5, 0.6), (0.4, 0.66), (0.3, 0.5), (0.2, 0.66))
    ]
    pygame.draw.polygon(mark, CYAN, chevron)
    digit = lettering(str(number), "label", math.ceil(size * 0.7), CYAN)
    mark.blit(digit, digit.get_rect(center=(size * 0.67, size / 2 - 1)))
    return mark
