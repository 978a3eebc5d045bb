"""Draws the overlays under the figures: the survivor's reach, its two fills, and whatever is hovered."""

from collections.abc import Iterable

import pygame

from game.ai.march import March
from game.ai.march_preview import MarchHalt
from game.board.board import Cell, distance
from game.engine.battle import Battle
from game.model.components import Trap, Turn
from game.session.escort_preview import Escort
from game.session.moan_preview import Moan
from game.systems.ground_risks import GroundRisks
from game.systems.horde.lurking import lunge_zone_for
from game.systems.volleys import ground_under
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
from game.ui.render.layer import Layer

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
        self._pending = PendingMarks(battle, view)
        self._reach: tuple[object, list[frozenset[Cell]]] = None, []
        self._fills: tuple[object, frozenset[Cell], frozenset[Cell]] = None, frozenset(), frozenset()
        self._marks: tuple[object, Marks] = None, Marks()
        self._lunge_zone: tuple[Hover | None, frozenset[Cell]] = None, frozenset()
        self._last_template: tuple[Hover | None, frozenset[Cell]] = None, frozenset()

    def warm(self) -> None:
        for style in ONE_ACTION, TWO_ACTIONS, NOTICED, ATTACKED:
            prepare(style, self._camera.ppi)

    def draw(self, layer: Layer, current: bool) -> None:
        """Draw the overlays.

        Plans are shown only if `current`, which means that the view has caught up with the battle.
        """
        camera, view, hover = self._camera, self._view, self._builder.hover
        draw_places(layer, view, self._battle.board)
        draw_markers(layer, view)
        if current:
            self._draw_reach(layer)
        self._pending.draw(layer, hover.path if current and hover and hover.orders else ())
        if current and hover and hover.subject in view.mobs and not hover.tool:
            self._draw_mob(layer, hover.subject or 0)
        onward = self._controller.onward
        if place := self._controller.destination or (onward.place if isinstance(onward, March) else None):
            layer.centre(badge("march", max(14, camera.ppi * 2 // 3), CYAN), middle(place))
        if current and hover:
            self._draw_hover(layer, hover)
        if current:
            self._draw_escort(layer, self._builder.escort)
        if view.acting in view.figures and view.figures[view.acting].status == "standing":
            strokes.ring(layer, view.figures[view.acting].at, 0.64, BONE)

    def _draw_mists(self, layer: Layer) -> None:
        for figure, figure_view in self._view.singled_out().items():
            if figure_view.boss and (inches := self._battle.trait_value(figure, "mist")):
                strokes.wide_ring(layer, figure_view.at, inches, RED)

    def _draw_reach(self, layer: Layer) -> None:
        active = self._battle.flow.active
        if active is None or self._controller.march:
            return
        for load in self._builder.loads:
            strokes.ring(layer, self._view.figures[load].at, 0.66, GOLD if self._builder.load in (load, None) else DIM)
        if self._builder.area:
            draw_area(layer, without_islands(self._builder.area, self._battle.board), AIM)
        elif self._builder.mode == "move" and (risks := self._builder.ground.risks):
            # The outline waits for the fills, because bare ground inside it would read as safe.
            reach = self._builder.threats.reach
            if self._reach[0] is not reach:
                self._reach = reach, [with_figures(area, self._battle.occupant) for area in reach]
            one, two = self._reach[1]
            # A hovered mob shows its own senses in place of the fills.
            if not (self._builder.hover and self._builder.hover.subject in self._view.mobs):
                self._draw_fills(layer, risks)
                draw_area(layer, without_islands(two, self._battle.board), TWO_ACTIONS)
            draw_area(layer, one, TWO_ACTIONS if self._battle.get(active, Turn).moves else ONE_ACTION)
        if sight := self._battle.get(active, Turn).sight:
            strokes.wide_ring(layer, self._view.figures[active].at, sight, MOONLIGHT)

    def _draw_fills(self, layer: Layer, risks: GroundRisks) -> None:
        if self._fills[0] is not risks:
            self._fills = risks, risks.noticed - risks.attacked, risks.attacked
        draw_area(layer, self._fills[1], NOTICED)
        draw_area(layer, self._fills[2], ATTACKED)

    def _draw_mob(self, layer: Layer, mob: int) -> None:
        """Draw where the hovered mob would notice the survivor, and where it is going."""
        threats, camera, at = self._builder.threats, self._camera, self._view.where(mob)
        if self._builder.mode == "move":
            draw_area(layer, threats.senses(mob), NOTICED)
        self._draw_mists(layer)
        if self._marks[0] != (state := (threats, threats.danger.standing is None, mob)):
            self._marks = state, marks_of(self._battle, threats.danger.standing, mob)
        marks = self._marks[1]
        # A flame or a blast has the same mesh as a lunge, and while it is aimed it matters more.
        is_aiming = bool((hover := self._builder.hover) and self._template_cells(hover))
        self._draw_reaction(layer, marks.moan, frozenset() if is_aiming else marks.lurks or marks.will_lurk)
        threat, spot = threats.mob_threats.get(mob), self._view.mobs[mob].spot
        if at and spot:
            strokes.dashes(layer, at, middle(spot), GOLD, 0.7)
            layer.centre(badge("searching", max(14, camera.ppi // 2), GOLD), middle(spot))
        elif at and threat and threat.plan.goal and threat.plan.deed in _ARROWS:
            strokes.dashes(layer, at, middle(threat.plan.goal), _ARROWS[threat.plan.deed], 0.6)

    def _draw_reaction(self, layer: Layer, moan: Moan | None, lunges: frozenset[Cell]) -> None:
        """Draw where a mob will lunge, where it will moan from, and who will come."""
        camera = self._camera
        draw_area(layer, without_islands(lunges, self._battle.board), LUNGE)
        if moan:
            strokes.circle(layer, middle(moan.cell), self._battle.numbers.alarm.moan, SALMON)
            self._draw_hearers(layer, moan.cell, moan.hearers, SALMON)
            layer.centre(badge("moan", max(22, camera.ppi * 4 // 5), SALMON), middle(moan.cell))

    def _draw_hearers(self, layer: Layer, cell: Cell, hearers: Iterable[int], colour: str) -> None:
        for at in filter(None, map(self._view.where, hearers)):
            strokes.dashes(layer, at, middle(cell), colour, 0.9)

    def _draw_lunges(self, layer: Layer, hover: Hover) -> None:
        if self._lunge_zone[0] is not hover:
            battle = self._battle
            with battle.supposing(battle.ground.after(hover.path)):
                zones = [lunge_zone_for(battle, mob, battle.flow.active, alerted=True) for mob in hover.lunges]
            self._lunge_zone = hover, frozenset[Cell]().union(*zones)
        self._draw_reaction(layer, None, self._lunge_zone[1])

    def _draw_escort(self, layer: Layer, escort: Escort) -> None:
        """Draw where each follower will go when the turn ends, who will notice them, and who will join."""
        size = max(14, self._camera.ppi * 2 // 3)
        for civilian in escort.joining:
            strokes.ring(layer, self._view.figures[civilian].at, 0.6, GREEN)
        for path in escort.paths.values():
            strokes.route(layer, [middle(cell) for cell in path], GREEN)
        for path in escort.paths.values():
            layer.centre(badge("civilian", size, GREEN), middle(path[-1]))
        for alert in escort.alerts:
            if at := self._view.where(alert.mob):
                strokes.dashes(layer, at, middle(alert.cell), SALMON)
            layer.centre(badge("overwatch", size, RED), middle(alert.cell))

    def _draw_halt(self, layer: Layer, halt: MarchHalt) -> None:
        camera = self._camera
        if halt.mob and (at := self._view.where(halt.mob)):
            strokes.dashes(layer, at, middle(halt.cell), AMBER)
        layer.centre(badge("hold", max(22, camera.ppi * 4 // 5), AMBER), middle(halt.cell))

    def _draw_blocked_line(self, layer: Layer, start: Cell, blocker: Cell, end: Cell) -> None:
        origin = pygame.Vector2(middle(start))
        x, y = origin.move_towards(middle(end), distance(start, blocker))
        strokes.dashes(layer, middle(start), (x, y), BONE, 0.42)
        strokes.ring(layer, middle(blocker), 0.55, ALARM)
        strokes.cross(layer, middle(blocker), 0.26, ALARM)

    def _draw_hover(self, layer: Layer, hover: Hover) -> None:
        preview = hover.preview
        draw_area(layer, self._template_cells(hover), FIRE)
        draw_tool(layer, self._view, hover)
        if preview and preview.noise:
            strokes.wide_ring(layer, middle(preview.noise[0]), preview.noise[1], GOLD)
        if preview and preview.heard:
            strokes.wide_ring(layer, middle(preview.path[-1]), preview.heard, GOLD)
            self._draw_hearers(layer, preview.path[-1], hover.in_earshot, GOLD)
        if hover.lunges:
            self._draw_lunges(layer, hover)
        if hover.blocker and (home := self._builder.home):
            self._draw_blocked_line(layer, home, hover.blocker, hover.cell)
        if hover.path:
            self._draw_path(layer, hover)
        elif hover.subject is None:
            strokes.ring(layer, middle(hover.cell), 0.36, DIM if hover.refusal else BONE)
        for marker in hover.turned_over:
            strokes.ring(layer, middle(self._view.markers[marker][1]), 0.8, PURPLE)
        for alert in hover.alerts:
            if at := self._view.where(alert.mob):
                strokes.dashes(layer, at, middle(alert.cell), SALMON)
        if preview and preview.odds and preview.odds.first_target:
            target = middle(self._battle.cell(preview.odds.first_target))
            strokes.ring(layer, target, 0.66, GOLD)
            if preview.volley:
                strokes.dashes(layer, middle(preview.volley.origin), target, GOLD, 0.42)
        elif hover.subject:
            strokes.ring(layer, middle(hover.cell), 0.6, DIM)

    def _draw_path(self, layer: Layer, hover: Hover) -> None:
        """Draw the path. The part that is run is gold, and the part beyond a march's halt is grey."""
        camera, path, halt = self._camera, hover.path, hover.halt
        points, walked, later = [middle(cell) for cell in path], hover.runs_from or len(path), GOLD
        if halt:
            walked, later = 1 + path.index(min(path, key=lambda cell: distance(cell, halt.cell))), FAINT
        strokes.route(layer, points[:walked], BONE)
        strokes.route(layer, points[walked - 1 :], later)
        for n, point in enumerate(points[1:-1], 1):
            layer.centre(strokes.disc(strokes.pen(camera.ppi) + 2, BONE if n < walked else later), point)
        strokes.ring(layer, points[-1], 0.42, BONE if walked == len(path) else later)
        if halt:
            self._draw_halt(layer, halt)

    def _template_cells(self, hover: Hover) -> frozenset[Cell]:
        """Return the cells under the hovered attack's template, the blasts of tanks that it may set off, or a trap."""
        battle, preview = self._battle, hover.preview
        if self._last_template[0] is not hover:
            volley = preview.volley if preview else None
            shapes = [(volley.origin, volley.weapon, volley.at)] if volley and volley.at else []
            bursts = preview.odds.bursts if preview and preview.odds else []
            lone_tank = [hover.cell] if hover.subject and hover.figure is None else []
            shapes += [(cell, battle.ruleset.fuel_tank, cell) for cell in bursts or lone_tank]
            traps = [battle.get(marker, Trap) for marker in battle.world.having(Trap)]
            traps = [preview.trap] if preview and preview.trap else [one for one in traps if one.cell == hover.cell]
            shapes += [(trap.cell, trap.weapon, trap.cell) for trap in traps]
            self._last_template = hover, frozenset[Cell]().union(*(ground_under(battle, *shape) for shape in shapes))
        return self._last_template[1]
