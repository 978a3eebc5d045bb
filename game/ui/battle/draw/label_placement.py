"""Finds room for a label where it hides no miniature, tank, door or crate."""

import pygame

from game.board.board import DOORWAYS, Board
from game.ui.battle.playback.view import BattleView

_HEIGHT = 0.75  # A miniature reaches this many inches above its own cell.
_DEPTH = 0.2  # Its health bar or letter reaches this far below.
_TANK_HEIGHT = 0.3
_SLIDES = (0, -0.35, 0.35, -0.7, 0.7)


class LabelPlacer:
    """Keeps its rectangles in pixels from the board's corner, so that scrolling does not change them."""

    def __init__(self, board: Board, view: BattleView) -> None:
        self._view, self._barriers = view, list(board.cells_of(DOORWAYS))
        self._seen = -1, 0
        self._layout: object = None
        self._figures: dict[int, pygame.Rect] = {}
        self._boxes: dict[int, pygame.Rect] = {}
        self._found: dict[tuple[int, tuple[int, int], float], list[pygame.Rect]] = {}
        self._fixed: object = None
        self.fixtures: list[pygame.Rect] = []
        self.crowd: list[pygame.Rect] = []  # These are the figures and the fixtures.

    def follow(self, ppi: int) -> None:
        """Bring the figures' rectangles up to date with the view and the zoom."""
        view = self._view
        if self._seen == (view.version, ppi):
            return
        self._seen = view.version, ppi
        if self._fixed != (fixed := (ppi, list(view.tanks.values()), [cell for _, cell in view.markers.values()])):
            self._fixed, rise = fixed, round(_TANK_HEIGHT * ppi)
            self.fixtures = [pygame.Rect(x * ppi, y * ppi - rise, ppi, ppi + rise) for x, y in fixed[1]]
            self.fixtures += [pygame.Rect(x * ppi, y * ppi, ppi, ppi) for x, y in (*fixed[2], *self._barriers)]
        layout = fixed, [(figure, figure_view.cell, figure_view.mob) for figure, figure_view in view.figures.items()]
        if layout != self._layout:
            rise, inset = round(_HEIGHT * ppi), ppi // 10
            size = ppi - 2 * inset, ppi + rise + round(_DEPTH * ppi)
            self._figures = {n: pygame.Rect((x * ppi + inset, y * ppi - rise), size) for n, (x, y), _ in layout[1]}
            self._layout, self.crowd, self._boxes, self._found = (
                layout,
                [*self._figures.values(), *self.fixtures],
                {},
                {},
            )

    def box(self, mob: int) -> pygame.Rect:
        """Return the rectangle round a mob's figures, or round a survivor."""
        if mob in self._figures:
            return self._figures[mob]
        if mob not in self._boxes:
            first, *rest = (self._figures[figure] for figure in self._view.mobs[mob].figures)
            self._boxes[mob] = first.unionall(rest) if rest else first
        return self._boxes[mob]

    def stands_alone(self, survivor: int) -> bool:
        """Return whether no other survivor is near enough to be taken for the owner of a tag."""
        box = self._figures[survivor]
        near = box.inflate(4 * box.width, box.height)
        squad = (who for who, figure_view in self._view.singled_out().items() if figure_view.mob is None)
        return not any(who != survivor and near.colliderect(self._figures[who]) for who in squad)

    def clear(self, place: pygame.Rect | None) -> bool:
        return place is not None and place.collidelist(self.crowd) < 0

    def beside(self, mob: int, size: tuple[int, int], gap: float = 0) -> list[pygame.Rect]:
        """Return the places of this size `gap` pixels from a mob or a survivor that hide nothing, the best first."""
        if (mob, size, gap) not in self._found:
            box, tag = self.box(mob).inflate(2 * gap, 2 * gap), pygame.Rect((0, 0), size)
            near = [self.crowd[n] for n in box.inflate(2 * tag.width, 2 * tag.height).collidelistall(self.crowd)]
            above, below = tag.move_to(midbottom=box.midtop), tag.move_to(midtop=box.midbottom)
            west, east = tag.move_to(midright=box.midleft), tag.move_to(midleft=box.midright)
            across, down = (box.width + tag.width) / 2, box.height / 2
            places = [rect.move(slide * across, 0) for rect in (above, below) for slide in _SLIDES]
            places += [rect.move(0, slide * down) for slide in _SLIDES for rect in (east, west)]
            self._found[mob, size, gap] = [rect for rect in places if rect.collidelist(near) < 0]
        return self._found[mob, size, gap]
