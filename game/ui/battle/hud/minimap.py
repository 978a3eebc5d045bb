"""The minimap, which shows the whole board and the time of day."""

from functools import lru_cache

import numpy as np
import pygame

from game.board.board import Board, Cell
from game.board.grids import grids_of
from game.board.paths import Path
from game.caches import battle_cache
from game.language import tr
from game.systems.master.reinforcements import LAST_OF_THEM
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.draw.place_marks import PLACE_LOOKS, nearest
from game.ui.battle.hud.layout import MARGIN, RIGHT_WIDTH
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.playback.places import Place
from game.ui.battle.playback.view import BattleView
from game.ui.core import icons
from game.ui.core.theme import BONE, CYAN, GOLD, INK, ORANGE, PURPLE, SALMON
from game.ui.render.camera import Camera, Point
from game.ui.widgets import number_formats
from game.ui.widgets.canvas import Canvas, Tip

Dot = tuple[pygame.Surface, Point]

WIDTH, HEIGHT = RIGHT_WIDTH, 232
_WINDOW = 8, 42, 272, 182

_LEGEND = tr("Discs are the squad, squares civilians, triangles the undead and hexagons bosses.")
_ARM = ((-0.36, -0.36), (-0.36, -1), (0.36, -1))
SHAPES = {  # Each lists its corners around the origin, so that no mark is known by its colour alone.
    "survivor": [pygame.Vector2(0, -1).rotate(15 * n) for n in range(24)],
    "active": [pygame.Vector2(0, -0.52 if n % 2 else -1.1).rotate(36 * n) for n in range(10)],
    "fallen": [pygame.Vector2(corner).rotate(45 + 90 * n) for n in range(4) for corner in _ARM],
    "undead": [pygame.Vector2(corner) for corner in ((0, -1), (1, 0.9), (-1, 0.9))],
    "barricade": [pygame.Vector2(x, y) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))],
    "civilian": [pygame.Vector2(1.15, 0).rotate(45 + 90 * n) for n in range(4)],
    "boss": [pygame.Vector2(1.05, 0).rotate(60 * n) for n in range(6)],
}
_SANDBAGS = "#d8c08a"
_SHADES = {
    ".": "#262b2f",
    "#": "#8a8d86",
    ":": "#3b3c3a",
    "=": "#4c4a41",
    "w": "#5c7480",
    "+": "#a07a48",
    "g": "#c9a23a",
    "H": "#a07a48",
}


@battle_cache(2)
def _plan(board: Board, goal: frozenset[Cell], size: tuple[int, int]) -> pygame.Surface:
    shades = {letter: tuple(pygame.Color(colour))[:3] for letter, colour in _SHADES.items()}
    pixels = np.array([[shades[letter] for letter in row] for row in board.terrain])
    pixels += 20 * grids_of(board)[1].T[..., None]
    for x, y in goal:
        pixels[y, x] += (30, 110, 20) if (x // 2 + y // 2) % 2 else (0, 24, 0)
    return pygame.transform.scale(pygame.surfarray.make_surface(pixels.transpose(1, 0, 2).clip(0, 255)), size)


def window_of(board: Board, scale: float, corner: tuple[int, int]) -> pygame.Rect:
    """Return where on the screen the board is drawn, given the panel's top left corner."""
    room = pygame.Rect([round(units * scale) for units in _WINDOW]).move(corner)
    fitted = pygame.Rect(0, 0, board.width, board.height).fit(room)
    return pygame.Rect(fitted.topleft, (max(1, fitted.width), max(1, fitted.height)))


def minimap_panel(
    board: Board, goal: frozenset[Cell], night: bool, sight: int | None, scale: float, about_map: str
) -> Canvas:
    canvas = Canvas.panel(WIDTH, HEIGHT, scale, GOLD)
    canvas.icon("moon" if night else "sun", 22, 22, 20, CYAN if night else GOLD)
    time = tr("Night") if night else tr("Day")
    limit = tr("Sight {distance}") if night else tr("Shadow sight {distance}")
    seen = "  ·  " + limit.format(distance=number_formats.inches(sight)) if sight else ""
    canvas.text((time + seen).upper(), 40, 22, "label", 20, most=WIDTH - 52)
    about = tr("At night a survivor can shoot only as far as they can see.")
    if sight and not night:
        about = tr("A mob in shadow can be shot only within the survivor's sight roll.")
    canvas.spot((8, 8, WIDTH - 16, 28), tip=Tip(time, about, topics=("night",)))
    canvas.spot(_WINDOW, tip=Tip(tr("Minimap"), about_map, topics=("screen",)))
    window = window_of(board, scale, (canvas.margin, canvas.margin))
    canvas.surface.blit(_plan(board, goal, window.size), window)
    return canvas


@lru_cache(maxsize=16)
def _mark(shape: str, size: int, colour: str) -> pygame.Surface:
    """Draw a shape with a dark edge. It is drawn large and shrunk to smooth it."""
    side = 4 * (size + 2)
    large = pygame.Surface((side, side), pygame.SRCALPHA)
    corners = [corner * 2 * size + (side / 2, side / 2) for corner in SHAPES[shape]]
    pygame.draw.polygon(large, INK, corners, 9)
    pygame.draw.polygon(large, colour, corners)
    if shape == "boss":
        pygame.draw.circle(large, INK, (side / 2, side / 2), size * 0.8)
    return pygame.transform.smoothscale(large, (size + 2, size + 2))


def dots_of(window: pygame.Rect, board: Board, view: BattleView, scale: float) -> list[Dot]:
    """Return the marks of barricades, fires, the undead, markers, bosses and the squad, in the order of drawing."""
    cell, size = window.width / board.width, round(8 * scale)
    undead = _mark("undead", max(5, round(6 * scale)), SALMON)
    built = _mark("barricade", max(3, round(cell)), _SANDBAGS)
    dots = [(built, spot) for spot in sorted(view.barricades)]
    dots += [(_mark("barricade", max(3, round(cell)), BONE), spot) for spot in sorted(view.boarded)]
    dots += [(_mark("barricade", max(3, round(cell)), ORANGE), spot) for spot in view.fires]
    dots += [(undead, figure.cell) for figure in view.figures.values() if figure.mob]
    for kind, spot in view.markers.values():
        if kind != "fire":
            dots.append((icons.badge(LOOKS[kind].icon, 2 * size, LOOKS[kind].colour), spot))
    for place in view.places:
        for spot in _badged_cells(view, place):
            dots.append(
                (icons.badge(PLACE_LOOKS[place.kind].icon, round(2.4 * size), PLACE_LOOKS[place.kind].colour), spot)
            )
    for figure in view.figures.values():
        if figure.mob and figure.boss:
            dots.append((_mark("boss", round(1.7 * size), PURPLE), figure.cell))
        elif figure.mob and LAST_OF_THEM in figure.conditions:
            dots.append((_mark("undead", round(1.7 * size), SALMON), figure.cell))
    for who, figure in view.figures.items():
        if figure.mob is None and figure.status == "fallen":
            dots.append((_mark("fallen", round(1.3 * size), BONE), figure.cell))
        elif figure.civilian and figure.status == "standing":
            dots.append((_mark("civilian", size, BONE), figure.cell))
        elif figure.mob is None and figure.status == "standing":
            mark = _mark("active", 2 * size, GOLD) if who == view.acting else _mark("survivor", size, CYAN)
            dots.append((mark, figure.cell))
    left, top = window.x + cell / 2, window.y + cell / 2
    return [(dot, (left + x * cell - dot.width / 2, top + y * cell - dot.width / 2)) for dot, (x, y) in dots]


def _badged_cells(view: BattleView, place: Place) -> list[Cell]:
    """Return where an objective's badge goes. A `goal` word has its shaded ground, and a marker its own badge."""
    if not place.objective or place.kind == "guess" or not (cells := view.cells_of(place)):
        return []
    return [nearest(cells, *(sum(along) // len(cells) for along in zip(*cells, strict=True)))]


def draw_route(screen: pygame.Surface, window: pygame.Rect, board: Board, path: Path) -> None:
    cell = window.width / board.width
    points = [(window.x + (x + 0.5) * cell, window.y + (y + 0.5) * cell) for x, y in path]
    pygame.draw.lines(screen, CYAN, False, points, max(2, round(cell / 2)))


def draw_frame(screen: pygame.Surface, window: pygame.Rect, board: Board, camera: Camera) -> None:
    """Outline the part of the board that the camera shows."""
    cell = window.width / board.width
    x, y = camera.to_board((0, 0))
    seen = pygame.Rect(window.x + x * cell, window.y + y * cell, *(side / camera.ppi * cell for side in camera.size))
    pygame.draw.rect(screen, BONE, seen.clip(window), 1)


_Shows = tuple[frozenset[Cell], bool, int | None]


class MinimapPanel(Panel[_Shows]):
    name, opaque = "minimap", True

    def __init__(self) -> None:
        self._dots: list[Dot] = []
        self._dots_for: object = None

    def shows(self, hud: HudContext) -> _Shows:
        sight = hud.turn.sight if hud.view.acting == hud.survivor else None
        exits = [place.cells for place in hud.view.places if place.kind == "exit"]
        return exits[0] if len(exits) == 1 else frozenset().union(*exits), hud.view.night, sight

    def build(self, hud: HudContext, shows: _Shows) -> Canvas:
        about = _LEGEND if hud.app.keys.on_pad else " ".join((_LEGEND, tr("Click or drag to look there.")))
        return minimap_panel(hud.battle.layout, *shows, hud.scale, about)

    def place(self, hud: HudContext, shows: _Shows, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, topright=(hud.layout.width - MARGIN, MARGIN))

    def draw_over(self, hud: HudContext, screen: pygame.Surface, camera: Camera, rect: pygame.Rect) -> None:
        board, view, hover = hud.battle.board, hud.view, hud.builder.hover
        window = window_of(board, hud.scale, rect.topleft)
        if self._dots_for != (view.version, window):
            self._dots_for, self._dots = (view.version, window), dots_of(window, board, view, hud.scale)
        if hud.builder.mode == "march" and hover and hover.path:
            draw_route(screen, window, board, hover.path)
        screen.fblits(self._dots)
        draw_frame(screen, window, board, camera)
