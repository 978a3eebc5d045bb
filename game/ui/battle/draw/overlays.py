"""Draws the overlays under the figures: the survivor's reach, its two fills, and whatever is hovered."""

from collections.abc import Iterable

import pygame

from game.ai.march import March
from game.ai.march_preview import MarchHalt
from game.board.board import Cell, distance
from game.engine.battle import Battle
from game.model.components import Turn
from game.session.escort_preview import Escort
from game.session.moan_preview import Moan
from game.systems.ground_risks import GroundRisks
from game.systems.horde.lurking import lurk_zone
from game.systems.volleys import covered
from game.ui.battle.draw import strokes
from game.ui.battle.draw.markers import draw_markers
from game.ui.battle.draw.outlines import Style, draw_area, prepare, with_figures, without_islands
from game.ui.battle.draw.pending import PendingMarks
from game.ui.battle.draw.place_marks import draw_places
from game.ui.battle.draw.reaction_marks import Marks, marks_of
from game.ui.battle.draw.tool_marks import draw_tool
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.view import BattleView
from game.ui.core.icons import badge
from game.ui.core.theme import BONE, CYAN, DIM, FAINT, GOLD, GREEN, ORANGE, PURPLE, RED, SALMON
from game.ui.render.camera import Camera, middle

ALARM = "#ff6a58"  # This red is pale, because a pure one looks as dark as asphalt to red-blind players.
AMBER = "#ffc247"
ONE_ACTION = Style(CYAN, "solid", glow=0.3)
TWO_ACTIONS = Style("#d5f1fb", "double", glow=0.12)
NOTICED = Style(AMBER, "faint", "stipple", glow=0.0)
ATTACKED = Style(ALARM, "faint", "stripes", glow=0.0)
AIM = Style(GOLD, "solid", "dots", glow=0.42)
FIRE = Style(ORANGE, "solid", "mesh")
LUNGE = Style(ORANGE, "double", "mesh", glow=0.2)
MOONLIGHT = "#cfe0ff"
# A charge has no arrow, because its ghosts show whom it will really strike.
_ARROWS = {"react": ALARM, "jump": PURPLE, "cast": PURPLE, "lured": GOLD}


class Overlays:
    def __init__(
        self, battle: Battle, view: BattleView, builder: OrderBuilder, controller: TurnController, camera: Camera
    ) -> None:
        self._battle, self._view, self._camera = battle, view, camera
        self._builder, self._controller = builder, controller
        self._pending = PendingMarks(battle, view, camera)
        self._reach: tuple[object, list[frozenset[Cell]]] = None, []
        self._fills: tuple[object, frozenset[Cell], frozenset[Cell]] = None, frozenset(), frozenset()
        self._marks: tuple[object, Marks] = None, Marks()
        self._lunge_zone: tuple[Hover | None, frozenset[Cell]] = None, frozenset()
        self._last_template: tuple[Hover | None, frozenset[Cell]] = None, frozenset()

    def warm(self) -> None:
        for style in ONE_ACTION, TWO_ACTIONS, NOTICED, ATTACKED:
            prepare(style, self._camera.ppi)

    def draw(self, screen: pygame.Surface, current: bool) -> None:
        """Draw the overlays.

        Plans are shown only if `current`, which means that the view has caught up with the battle.
        """
        camera, board = self._camera, self._battle.board
        screen.set_clip((*camera.origin, board.width * camera.ppi, board.height * camera.ppi))
        self._draw_on_the_board(screen, current)
        screen.set_clip(None)

    def _draw_on_the_board(self, screen: pygame.Surface, current: bool) -> None:
        camera, view, hover = self._camera, self._view, self._builder.hover
        draw_places(screen, camera, view, self._battle.board)
        draw_markers(screen, camera, view)
        if current:
            self._draw_reach(screen)
        self._pending.draw(screen)
        if current and hover and hover.subject in view.mobs and not hover.tool:
            self._draw_mob(screen, hover.subject or 0)
        onward = self._controller.onward
        if place := self._controller.destination or (onward.place if isinstance(onward, March) else None):
            strokes.centred(screen, camera, badge("march", max(14, camera.ppi * 2 // 3), CYAN), middle(place))
        if current and hover:
            self._draw_hover(screen, hover)
        if current:
            self._draw_escort(screen, self._builder.escort)
        if view.acting in view.figures and view.figures[view.acting].status == "standing":
            strokes.ring(screen, camera, view.figures[view.acting].at, 0.64, BONE)

    def _draw_mists(self, screen: pygame.Surface) -> None:
        for figure, figure_view in self._view.singled_out().items():
            if figure_view.boss and (inches := self._battle.trait_value(figure, "mist")):
                strokes.wide_ring(screen, self._camera, figure_view.at, inches, RED)

    def _draw_reach(self, screen: pygame.Surface) -> None:
        active = self._battle.flow.active
        if active is None or self._controller.march:
            return
        for load in self._builder.loads:
            strokes.ring(
                screen,
                self._camera,
                self._view.figures[load].at,
                0.66,
                GOLD if self._builder.load in (load, None) else DIM,
            )
        if self._builder.area:
            draw_area(screen, self._camera, without_islands(self._builder.area, self._battle.board), AIM)
        elif self._builder.mode == "move" and (risks := self._builder.ground.risks):
            # The outline waits for the fills, because bare ground inside it would read as safe.
            reach = self._builder.threats.reach
            if self._reach[0] is not reach:
                self._reach = reach, [with_figures(area, self._battle.occupant) for area in reach]
            one, two = self._reach[1]
            # A hovered mob shows its own senses in place of the fills.
            if not (self._builder.hover and self._builder.hover.subject in self._view.mobs):
                self._draw_fills(screen, risks)
                draw_area(screen, self._camera, without_islands(two, self._battle.board), TWO_ACTIONS)
            draw_area(screen, self._camera, one, TWO_ACTIONS if self._battle.get(active, Turn).moves else ONE_ACTION)
        if sight := self._battle.get(active, Turn).sight:
            strokes.wide_ring(screen, self._camera, self._view.figures[active].at, sight, MOONLIGHT)

    def _draw_fills(self, screen: pygame.Surface, risks: GroundRisks) -> None:
        if self._fills[0] is not risks:
            self._fills = risks, risks.noticed - risks.attacked, risks.attacked
        draw_area(screen, self._camera, self._fills[1], NOTICED)
        draw_area(screen, self._camera, self._fills[2], ATTACKED)

    def _draw_mob(self, screen: pygame.Surface, mob: int) -> None:
        """Draw where the hovered mob would notice the survivor, and where it is going."""
        threats, camera, at = self._builder.threats, self._camera, self._view.where(mob)
        if self._builder.mode == "move":
            draw_area(screen, camera, threats.senses(mob), NOTICED)
        self._draw_mists(screen)
        if self._marks[0] != (state := (threats, threats.danger.standing is None, mob)):
            self._marks = state, marks_of(self._battle, threats.danger.standing, mob)
        marks = self._marks[1]
        self._draw_reaction(screen, marks.moan, marks.lurks or marks.will_lurk)
        threat, spot = threats.mob_threats.get(mob), self._view.mobs[mob].spot
        if at and spot:
            strokes.dashes(screen, camera, at, middle(spot), GOLD, 0.7)
            strokes.centred(screen, camera, badge("searching", max(14, camera.ppi // 2), GOLD), middle(spot))
        elif at and threat and threat.plan.goal and threat.plan.deed in _ARROWS:
            strokes.dashes(screen, camera, at, middle(threat.plan.goal), _ARROWS[threat.plan.deed], 0.6)

    def _draw_reaction(self, screen: pygame.Surface, moan: Moan | None, lunges: frozenset[Cell]) -> None:
        """Draw where a mob will lunge, where it will moan from, and who will come."""
        camera = self._camera
        draw_area(screen, camera, without_islands(lunges, self._battle.board), LUNGE)
        if moan:
            strokes.circle(screen, camera, middle(moan.cell), self._battle.numbers.alarm.moan, SALMON)
            self._draw_hearers(screen, moan.cell, moan.hearers, SALMON)
            strokes.centred(screen, camera, badge("moan", max(22, camera.ppi * 4 // 5), SALMON), middle(moan.cell))

    def _draw_hearers(self, screen: pygame.Surface, cell: Cell, hearers: Iterable[int], colour: str) -> None:
        for at in filter(None, map(self._view.where, hearers)):
            strokes.dashes(screen, self._camera, at, middle(cell), colour, 0.9)

    def _draw_lunges(self, screen: pygame.Surface, hover: Hover) -> None:
        if self._lunge_zone[0] is not hover:
            with self._battle.supposing(self._battle.ground.after(hover.path)):
                zones = [lurk_zone(self._battle, mob, alerted=True) for mob in hover.lunges]
            self._lunge_zone = hover, frozenset[Cell]().union(*zones)
        self._draw_reaction(screen, None, self._lunge_zone[1])

    def _draw_escort(self, screen: pygame.Surface, escort: Escort) -> None:
        """Draw where each follower will go when the turn ends, who will notice them, and who will join."""
        camera, size = self._camera, max(14, self._camera.ppi * 2 // 3)
        for civilian in escort.joining:
            strokes.ring(screen, camera, self._view.figures[civilian].at, 0.6, GREEN)
        for path in escort.paths.values():
            strokes.route(screen, camera, [middle(cell) for cell in path], GREEN)
        for path in escort.paths.values():
            strokes.centred(screen, camera, badge("civilian", size, GREEN), middle(path[-1]))
        for alert in escort.alerts:
            if at := self._view.where(alert.mob):
                strokes.dashes(screen, camera, at, middle(alert.cell), SALMON)
            strokes.centred(screen, camera, badge("overwatch", size, RED), middle(alert.cell))

    def _draw_halt(self, screen: pygame.Surface, halt: MarchHalt) -> None:
        camera = self._camera
        if halt.mob and (at := self._view.where(halt.mob)):
            strokes.dashes(screen, camera, at, middle(halt.cell), AMBER)
        strokes.centred(screen, camera, badge("hold", max(22, camera.ppi * 4 // 5), AMBER), middle(halt.cell))

    def _draw_blocked_line(self, screen: pygame.Surface, start: Cell, blocker: Cell, end: Cell) -> None:
        camera, origin = self._camera, pygame.Vector2(middle(start))
        x, y = origin.move_towards(middle(end), distance(start, blocker))
        strokes.dashes(screen, camera, middle(start), (x, y), BONE, 0.42)
        strokes.ring(screen, camera, middle(blocker), 0.55, ALARM)
        strokes.cross(screen, camera, middle(blocker), 0.26, ALARM)

    def _draw_hover(self, screen: pygame.Surface, hover: Hover) -> None:
        camera, preview = self._camera, hover.preview
        draw_area(screen, camera, self._template_cells(hover), FIRE)
        draw_tool(screen, camera, self._view, hover)
        if preview and preview.noise:
            strokes.wide_ring(screen, camera, middle(preview.noise[0]), preview.noise[1], GOLD)
        if preview and preview.heard:
            strokes.wide_ring(screen, camera, middle(preview.path[-1]), preview.heard, GOLD)
            self._draw_hearers(screen, preview.path[-1], hover.in_earshot, GOLD)
        if hover.lunges:
            self._draw_lunges(screen, hover)
        if hover.blocker and (home := self._builder.home):
            self._draw_blocked_line(screen, home, hover.blocker, hover.cell)
        if hover.path:
            self._draw_path(screen, hover)
        elif hover.subject is None:
            strokes.ring(screen, camera, middle(hover.cell), 0.36, DIM if hover.refusal else BONE)
        for marker in hover.turned_over:
            strokes.ring(screen, camera, middle(self._view.markers[marker][1]), 0.8, PURPLE)
        for alert in hover.alerts:
            if at := self._view.where(alert.mob):
                strokes.dashes(screen, camera, at, middle(alert.cell), SALMON)
        if preview and preview.odds and preview.odds.first_target:
            target = middle(self._battle.cell(preview.odds.first_target))
            strokes.ring(screen, camera, target, 0.66, GOLD)
            if preview.volley:
                strokes.dashes(screen, camera, middle(preview.volley.origin), target, GOLD, 0.42)
        elif hover.subject:
            strokes.ring(screen, camera, middle(hover.cell), 0.6, DIM)

    def _draw_path(self, screen: pygame.Surface, hover: Hover) -> None:
        """Draw the path. The part that is run is gold, and the part beyond a march's halt is grey."""
        camera, path, halt = self._camera, hover.path, hover.halt
        points, walked, later = [middle(cell) for cell in path], hover.runs_from or len(path), GOLD
        if halt:
            walked, later = 1 + path.index(min(path, key=lambda cell: distance(cell, halt.cell))), FAINT
        strokes.route(screen, camera, points[:walked], BONE)
        strokes.route(screen, camera, points[walked - 1 :], later)
        for n, point in enumerate(points[1:-1], 1):
            strokes.centred(screen, camera, strokes.disc(strokes.pen(camera) + 2, BONE if n < walked else later), point)
        strokes.ring(screen, camera, points[-1], 0.42, BONE if walked == len(path) else later)
        if halt:
            self._draw_halt(screen, halt)

    def _template_cells(self, hover: Hover) -> frozenset[Cell]:
        """Return the cells under the hovered attack's template, and under the blasts of tanks that it may set off."""
        battle, preview = self._battle, hover.preview
        if self._last_template[0] is not hover:
            volley = preview.volley if preview else None
            shapes = [(volley.origin, volley.weapon, volley.at)] if volley and volley.at else []
            bursts = preview.odds.bursts if preview and preview.odds else []
            lone_tank = [hover.cell] if hover.subject and hover.figure is None else []
            shapes += [(cell, battle.ruleset.fuel_tank, cell) for cell in bursts or lone_tank]
            cells: set[Cell] = set()
            for origin, weapon, at in shapes:
                span = range(-9, 10)
                near = [(at[0] + dx, at[1] + dy) for dx in span for dy in span]
                cells.update(covered(battle, origin, weapon, at, list(filter(battle.ground.can_stand, near))))
            self._last_template = hover, frozenset(cells)
        return self._last_template[1]
