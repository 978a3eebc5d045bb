"""Draws where the mobs are going: ghosts where a charge will land, and a short arrow for a drift."""

import math
import time
from collections.abc import Iterator, Mapping
from itertools import chain

import pygame

from game.board.board import Cell
from game.board.paths import Path
from game.caches import battle_cache
from game.engine.battle import Battle
from game.model.components import Intent, Mob, NextIntent
from game.session.danger.report import Danger
from game.systems.adjacency import in_the_way
from game.systems.horde.forecast import forecast
from game.systems.horde.movement import drift_line
from game.ui.battle.draw.labels import letter_plate
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import BONE, INK, SALMON
from game.ui.render.camera import Point, middle
from game.ui.render.layer import Layer, Stamp, Stamps
from game.ui.render.miniatures import SpriteKey, sprite, sprite_key

_GHOST_TINT, _GHOST_OPACITY = (95, 40, 35), 120
_PAINTING = 0.0004  # No further ghost or arrow is begun in a frame after this many seconds.
_ARROW = (0.1, 0.4), (0.55, 0.4), (0.55, 0.22), (0.95, 0.5), (0.55, 0.78), (0.55, 0.6), (0.1, 0.6)
_ARROW_AHEAD = 1.05  # inches from the foremost figure


class Courses:
    def __init__(self, battle: Battle, view: BattleView, builder: OrderBuilder) -> None:
        self._battle, self._view, self._builder = battle, view, builder
        self._state: object = None
        self._stamps: list[Stamps] = []
        self._unpainted: Iterator[Stamp] = iter(())

    def draw(self, layer: Layer, hurried: bool) -> None:
        """Call this only while the view has caught up with the battle."""
        preview, ppi = self._builder.threats.danger, layer.camera.ppi
        if (danger := preview.shown) is None:
            return
        hover = self._builder.hover if preview.supposed else None
        if self._state != (preview, hover, ppi):
            self._state, self._stamps = (preview, hover, ppi), []
            shifts = hover.preview.shifts if hover and hover.preview else {}
            # A tool may turn a mob from its drift, so no arrows are shown with one.
            self._unpainted = chain(self._ghosts(danger, shifts, ppi), () if hover else self._arrows(ppi))
        elif not hurried:  # The frame in which the odds arrive is busy with the tags.
            until = time.perf_counter() + _PAINTING
            for stamp in self._unpainted:
                self._stamps.append(Stamps(stamp))
                if time.perf_counter() > until:
                    break
        layer.groups += self._stamps

    def _arrows(self, ppi: int) -> Iterator[Stamp]:
        for (x, y), (dx, dy) in drifts(self._battle).values():
            image = _arrow(round(math.degrees(math.atan2(dy, dx)) / 5) * 5, ppi)
            yield image, *image.get_rect(center=(x * ppi, y * ppi)).topleft

    def _ghosts(self, danger: Danger, shifts: Mapping[int, Path], ppi: int) -> Iterator[Stamp]:
        landed = sorted(landings(self._battle, danger, shifts).items(), key=lambda item: item[0][1])
        lettered = {self._battle.mob_of(figure): cell for cell, (figure, _) in landed}  # each mob's foremost ghost
        for cell, (figure, prey) in landed:
            figure_view, (x, y) = self._view.figures[figure], middle(cell)
            facing = math.atan2(prey[1] - cell[1], prey[0] - cell[0])
            which = sprite_key(figure_view.miniature, "standing", figure, facing, figure_view.arms)
            letter = self._battle.letter(figure_view.mob or 0) if lettered[figure_view.mob] == cell else ""
            image, (ax, ay) = _ghost(which, letter, ppi)
            yield image, round(x * ppi) - ax, round(y * ppi) - ay


def landings(battle: Battle, danger: Danger, shifts: Mapping[int, Path] = {}) -> dict[Cell, tuple[int, Cell]]:
    """Return each cell where a figure will come into contact or a boss will land, with the figure and its prey.

    `shifts` holds the paths of those whom the previewed order moves first.
    """

    def place(who: int) -> Cell:
        return shifts[who][-1] if who in shifts else battle.cell(who)

    found: dict[Cell, tuple[int, Cell]] = {}
    for mob, steps in danger.courses.items():
        waiting = set(battle.members(mob))
        for step in steps:
            preys = [place(who) for who in step.struck] if step.plan.deed in ("charge", "fight") else []
            for figure, cell in step.ends.items():
                prey = next((prey for prey in preys if prey in battle.ground.adjacent(cell)), None)
                if step.plan.deed == "jump" and battle.trait_value(figure, "boss"):
                    prey = step.plan.goal
                if prey and figure in waiting and cell != place(figure):
                    found.setdefault(cell, (figure, prey))
                    waiting.remove(figure)
    return found


def drifts(battle: Battle) -> dict[int, tuple[Point, Point]]:
    """Return a point just ahead of each wandering mob that will drift in its next turn, and its direction."""
    found, blocked, to_come = {}, in_the_way(battle, True), battle.flow.order[battle.flow.place :]
    for mob in battle.mobs():
        later = battle.world.find(mob, NextIntent)
        intent = battle.world.find(mob, Intent) if mob in to_come else later.intent if later else None
        if not (intent and intent.heading and _wanders(battle, mob)):
            continue
        way = pygame.Vector2(intent.heading).normalize()
        foremost_first = sorted(battle.members(mob), key=lambda figure: -way.dot(battle.cell(figure)))
        for figure in foremost_first:
            if len(drift_line(battle, figure, intent.heading, list(intent.wander), blocked)) > 1:
                x, y = way * _ARROW_AHEAD + middle(battle.cell(figure))
                found[mob] = (x, y), intent.heading
                break
    return found


def _wanders(battle: Battle, mob: int) -> bool:
    return battle.get(mob, Mob).state == "wandering" and forecast(battle, mob).deed == "wander"


@battle_cache(48)
def _arrow(degrees: int, ppi: int) -> pygame.Surface:
    large = pygame.Surface((3 * ppi, 3 * ppi), pygame.SRCALPHA)
    corners = [(x * large.width, y * large.height) for x, y in _ARROW]
    pygame.draw.polygon(large, BONE, corners)
    pygame.draw.polygon(large, INK, corners, max(3, ppi // 7))
    return pygame.transform.rotozoom(large, -degrees, 1 / 3)


@battle_cache(48)
def _ghost(which: SpriteKey, letter: str, ppi: int) -> tuple[pygame.Surface, tuple[int, int]]:
    """Return a see-through miniature with a pale outline, and the middle of its base."""
    image, (x, y) = sprite(which, ppi)
    ghost = pygame.transform.grayscale(image)
    ghost.fill(_GHOST_TINT, special_flags=pygame.BLEND_RGB_ADD)
    alpha = pygame.surfarray.pixels_alpha(ghost)
    alpha[:] = (alpha > 200) * _GHOST_OPACITY  # This leaves out its shadow.
    del alpha
    if len(outline := pygame.mask.from_surface(ghost, 1).connected_component().outline()) > 1:
        pygame.draw.lines(ghost, SALMON, True, outline)
    if letter:
        plate = letter_plate(letter, max(13, round(ppi * 0.38)), SALMON, hollow=True)
        ghost.blit(plate, plate.get_rect(center=(x, y + ppi * 0.22)).clamp(ghost.get_rect()))
    return ghost, (x, y)
