"""Draws the terrain for the battle screen, with its doors, fuel tanks, built barricades, stains and corpses."""

from collections.abc import Collection
from typing import Literal, NamedTuple

import pygame

from game.board.board import DOORWAYS, Board, Cell, Terrain
from game.tiled.scenery import Scenery
from game.ui.render.camera import Camera, Point
from game.ui.render.pixels import around
from game.ui.render.terrain.art import PREPARED_PPI, Box, Cutout, pieces
from game.ui.render.terrain.chunks import Chunks
from game.ui.render.terrain.layout import SIDES, beside, run_of, sides_with
from game.ui.render.terrain.painter import DrawPass, Painter, cells_round, placed_at, squares

BEYOND = "#14171a"
# Each band of the rim has a colour, and reaches this many inches beyond the board.
RIM = (("#0c0e10", 0.95), ("#07080a", 0.75), ("#6a5540", 0.6), ("#453526", 0.54), ("#120e0a", 0.08))
WALL_TOP = 0.7  # inches into a cell at which the wall south of it begins to show
MOST_WAITING_STAINS = 16  # More stains than this are painted at once. That happens only when a game is loaded.
AHEAD = 32, 20  # cells
STAIN_SCALES = {"blood": 0.75, "scorch": 1.25}


class Fixture(NamedTuple):
    """The body or the shadow of a door, a gate, a fuel tank, a built barricade or fallen rubble."""

    cell: Cell
    cutout: Cutout

    @property
    def box(self) -> Box:
        return placed_at(self.cutout, self.cell)


class TerrainRenderer:
    """Draws a map's scenery or, if it has none, terrain that is chosen from the board's letters."""

    def __init__(self, board: Board, scenery: Scenery | None) -> None:
        self._painter = Painter(board, scenery)
        self.props = self._painter.props  # This lists the name and the centre of each terrain piece.
        self.silhouettes = self._painter.silhouettes
        self._tanks = [site.at for site in board.sites_of("tank")]
        self._doors = {
            cell: (Terrain(board.letter(cell)).name.lower(), run_of(board, cell)) for cell in board.cells_of(DOORWAYS)
        }
        self._behind_wall = {cell for cell in self._doors if "s" in sides_with(board, cell, Terrain.WALL)}
        self._night = False
        # Stains are painted one at a time, because all of a blast's at once would stall a frame.
        self._waiting_stains: list[tuple[Box, Cutout]] = []
        self._chunks = Chunks(self._painter)
        self._state: tuple[frozenset[Cell], ...] | None = None
        self._fixtures: list[Fixture] = []
        self._fixture_cells: list[pygame.Rect] = []

    def prepare(self, camera: Camera, night: bool) -> None:
        """Scale the pictures around the first view now, so that scrolling and the first stain do not stall."""
        if camera.ppi > PREPARED_PPI:
            return
        self._painter.art.usual_ppi = camera.ppi
        for _ in self._painter.prescaling(_shown(camera).inflate(AHEAD), camera.ppi, night):
            pass
        for kind in STAIN_SCALES:
            for seed in range(len(pieces()[kind].variants)):
                self._painter.art.picture(_stain(kind, seed), camera.ppi, night)

    def follow(
        self,
        camera: Camera,
        night: bool,
        opened: Collection[Cell],
        tanks: Collection[Cell],
        barricades: Collection[Cell] = (),
        boarded: Collection[Cell] = (),
        rubble: Collection[Cell] = (),
    ) -> list[pygame.Rect]:
        """Return the cells that look different for any reason but zoom and light.

        Call this once a frame, before `draw`.
        """
        self._night = night
        for _ in range(len(self._waiting_stains) if len(self._waiting_stains) > MOST_WAITING_STAINS else 0):
            self.paint_waiting_stain()
        changed = self._chunks.follow(camera, night)
        if (state := tuple(map(frozenset, (opened, tanks, barricades, boarded, rubble)))) != self._state:
            before, self._state, self._fixtures = set(self._fixtures), state, self._fixtures_for(*state)
            self._fixture_cells = [cells_round(fixture.box) for fixture in self._fixtures]
            changed += [cells_round(fixture.box) for fixture in before.symmetric_difference(self._fixtures)]
        return changed

    def draw(self, target: pygame.Surface, camera: Camera) -> None:
        """Cover the target with the followed view, or any part of it. At night it is brighter, for the light map.

        After a zoom, dusk or dawn, the view is stretched from the one before until `warm` has repainted it.
        """
        self._fill_beyond(target, camera)
        self._chunks.draw(target, camera, self._night)
        for index in _shown(camera).collidelistall(self._fixture_cells):
            self._draw_fixture(target, camera, self._fixtures[index], self._night)

    def stain(self, at: Point, kind: Literal["blood", "scorch"], seed: int) -> None:
        sized = _stain(kind, seed)
        self._waiting_stains.append((placed_at(sized, at), sized))

    def paint_waiting_stain(self) -> bool:
        """Paint one waiting stain, and return whether there was one. Call this in a frame with time to spare."""
        if not self._waiting_stains:
            return False
        self._mark(DrawPass.STAIN, *self._waiting_stains.pop(0))
        return True

    def add_corpse(self, at: Point, sprite: pygame.Surface, ppi: int) -> None:
        """Leave a corpse centred on a point. `ppi` is the sprite's own scale."""
        width, height = sprite.width / ppi, sprite.height / ppi
        self._mark(DrawPass.CORPSE, (at[0] - width / 2, at[1] - height / 2, width, height), sprite)

    def clear_marks(self) -> None:
        """Forget every stain and corpse."""
        self._waiting_stains.clear()
        for box in self._painter.clear_marks():
            self._chunks.forget(box)

    @property
    def is_blurred(self) -> bool:
        """Return whether a part of the view is still stretched from another zoom or light."""
        return self._chunks.is_blurred

    def warm(self, camera: Camera, night: bool) -> bool | None:
        """Take one step towards painting a blurred chunk, or else a missing one near the view.

        Return whether another step may follow in this frame, or None if there was nothing to paint.
        """
        return self._chunks.warm(camera, night)

    def picture(self, ppi: int) -> pygame.Surface:
        """Return a picture of the whole board by day, with its doors shut."""
        cells = self._painter.cells
        picture = pygame.Surface((cells.width * ppi, cells.height * ppi), depth=32)
        for column, row in squares((0, 0, *cells.size), 16, cells):
            part = pygame.Rect(column * 16, row * 16, 16, 16).clip(cells)
            picture.blit(self._painter.paint(part, ppi, False), (part.left * ppi, part.top * ppi))
        camera = Camera(picture.size, ppi, (cells.width / 2, cells.height / 2))
        for fixture in self._fixtures_for((), self._tanks, (), (), ()):
            self._draw_fixture(picture, camera, fixture, night=False)
        return picture

    def barricade_picture(self, cell: Cell, others: Collection[Cell], ppi: int) -> tuple[pygame.Surface, Point]:
        """Return the picture that a barricade built on this cell would have, and its top left corner."""
        body = pieces()[_sandbags(cell, others)].at(cell).body
        return self._painter.art.picture(body, ppi, self._night), placed_at(body, cell)[:2]

    def _fixtures_for(
        self,
        opened: Collection[Cell],
        tanks: Collection[Cell],
        barricades: Collection[Cell],
        boarded: Collection[Cell],
        rubble: Collection[Cell],
    ) -> list[Fixture]:
        """Return the fixtures in the order in which they are drawn. Shadows come first, so that none falls on one."""
        names = (
            dict.fromkeys(rubble, "rubble_brick")
            | {
                cell: f"{kind}_{'open' if cell in opened else 'shut'}_{run}"
                for cell, (kind, run) in self._doors.items()
            }
            | dict.fromkeys(tanks, "fuel_tank")
        )
        names |= {cell: _sandbags(cell, barricades) for cell in barricades}
        names |= {cell: _planks(cell, boarded) for cell in boarded}
        shadows, bodies = [], []
        for cell in sorted(names, key=lambda cell: cell[::-1]):
            body, shadow = pieces()[names[cell]].at(cell)
            if shadow and cell not in self._doors:
                shadows.append(Fixture(cell, shadow))
            bodies.append(Fixture(cell, body))
        return shadows + bodies

    def _draw_fixture(self, target: pygame.Surface, camera: Camera, fixture: Fixture, night: bool) -> None:
        cell, cutout = fixture
        blend = pygame.BLEND_RGB_MULT if cutout.sheet == "shadows" else 0
        picture = self._painter.art.picture(cutout, camera.ppi, night)
        shown = picture.get_rect()
        if cell in self._behind_wall:
            shown.height = round((WALL_TOP - cutout.place[1]) * camera.ppi)
        target.blit(picture, camera.to_screen(fixture.box[:2]), shown, blend)

    def _mark(self, stage: DrawPass, box: Box, look: Cutout | pygame.Surface) -> None:
        self._painter.mark(stage, box, look)
        self._chunks.retouch(box)

    def _fill_beyond(self, target: pygame.Surface, camera: Camera) -> None:
        """Draw what lies outside the board: a wooden rim, its shadow and a dark background."""
        board = pygame.Rect(camera.origin, [side * camera.ppi for side in self._painter.cells.size])
        if not board.contains(target.get_rect()):
            _fill_round(target, target.get_rect(), board, BEYOND)
            for colour, inches in RIM:
                _fill_round(target, board.inflate([2 * round(inches * camera.ppi)] * 2), board, colour)


def _sandbags(cell: Cell, barricades: Collection[Cell]) -> str:
    """Return the piece that joins a built barricade to those beside it."""
    return "sandbags_" + ("".join(side for side in SIDES if beside(cell, side) in barricades) or "post")


def _planks(cell: Cell, boarded: Collection[Cell]) -> str:
    return "planks_ns" if any(beside(cell, side) in boarded for side in "ns") else "planks_ew"


def _fill_round(target: pygame.Surface, outer: pygame.Rect, hole: pygame.Rect, colour: str) -> None:
    for strip in around(hole, outer.clip(target.get_rect())):
        target.fill(colour, strip)


def _shown(camera: Camera) -> pygame.Rect:
    return cells_round((*camera.to_board((0, 0)), camera.size[0] / camera.ppi, camera.size[1] / camera.ppi))


def _stain(kind: str, seed: int) -> Cutout:
    """Return a stain's cutout, centred on its own origin."""
    piece, scale = pieces()[kind], STAIN_SCALES[kind]
    body = piece.variants[seed % len(piece.variants)].body
    left, top, width, height = placed_at(body, (-piece.size[0] / 2, -piece.size[1] / 2))
    return Cutout(body.sheet, body.area, (left * scale, top * scale, width * scale, height * scale))
