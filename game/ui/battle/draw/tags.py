"""Gathers the labels over the board and has them drawn, the most important first."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.board.board import Cell
from game.engine.battle import Battle
from game.ui.battle.draw.civilian_tags import civilian_tags
from game.ui.battle.draw.feature_tags import feature_tags
from game.ui.battle.draw.labels import RiskTag, Tag, picture
from game.ui.battle.draw.mob_tags import supposed_tag
from game.ui.battle.draw.offscreen_markers import draw_signpost, signposts
from game.ui.battle.draw.order_badges import order_badges
from game.ui.battle.draw.order_tag import OrderTag
from game.ui.battle.draw.pending_wording import mark_tags
from game.ui.battle.draw.place_marks import anchor_of, label_of, pointer_to
from game.ui.battle.draw.risk_tags import RiskTags
from game.ui.battle.draw.shown_mob_tags import MobTags
from game.ui.battle.draw.tag_painter import CLOSE, TagPainter
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.view import BattleView
from game.ui.render.camera import Camera, Point
from game.ui.widgets.canvas import Tip

_SIGNPOSTS_LAST = 16  # After this many frames, the signposts are chosen again.
_POINTER_INWARD = 0.65  # Nearer to the middle of the screen, a pointer would seem to mean something there.


class Tags:
    def __init__(
        self, battle: Battle, view: BattleView, builder: OrderBuilder, controller: TurnController, camera: Camera
    ) -> None:
        self._battle, self._view, self._camera = battle, view, camera
        self._builder, self._controller = builder, controller
        self.placed: list[pygame.Rect] = []
        # Only tags that name a place have tooltips, because the others move away from the cursor.
        self.tips: list[tuple[pygame.Rect, Tip]] = []
        self.order, self._mobs = OrderTag(battle, view, builder), MobTags(battle, view, builder)
        self._risks = RiskTags(battle, builder, controller)
        self._painter = TagPainter(battle.board, view, camera)
        self._signposts_state: object = None
        self._shown_signposts: dict[int, tuple[Tag, Point]] = {}
        self._civilians: tuple[int, dict[int, Tag]] = -1, {}
        self._marks: tuple[int, list[tuple[Tag, Tip, tuple[Point, ...]]]] = -1, []
        self.pointers: list[Tag] = []  # These were last drawn at the edge of the screen, for objectives.
        self._frame = 0

    @property
    def drawn(self) -> dict[int, Tag | RiskTag]:
        """What was last drawn beside each mob and survivor."""
        return self._painter.drawn

    @property
    def _origin(self) -> Point:
        """The point from which signposts give the way."""
        view = self._view
        return view.figures[view.acting].at if view.acting in view.figures else self._camera.centre

    def draw(
        self,
        screen: pygame.Surface,
        scale: float,
        current: bool,
        panels: Sequence[pygame.Rect],
        card: pygame.Rect | None,
        hurried: bool,
    ) -> None:
        """Draw the labels clear of the `panels`, of which `card` is the hover card.

        In a `hurried` frame, no tag is made longer or moved to a better place.
        """
        camera, hover = self._camera, self._builder.hover if current else None
        self._painter.begin_frame(hurried)
        self._frame += 1
        marks = [
            screen.blit(badge, badge.get_rect(center=camera.to_screen(at)))
            for badge, at in order_badges(self._battle, self._view, hover, scale)
        ]
        taken = [*panels, *marks]
        cursor = [pygame.Rect(camera.to_screen(cell), (camera.ppi, camera.ppi)) for cell in _kept_in_view(hover)]
        for survivor, odds in self._risks.shown().items() if current else ():
            self._painter.draw_owned(screen, odds, survivor, scale, taken, cursor)
        if hover and (order := self.order.of(hover)):
            attack = hover.preview.odds if hover.preview else None
            aimed_at = hover.figure, attack and attack.first_target
            spared = cursor + [self._painter.on_screen(who) for who in aimed_at if who and who in self._view.figures]
            self._painter.put(screen, picture(order[0], scale), order[1], taken, spared)
        pending = self._builder.threats.danger.shown is None
        state = current, hover, card, pending, self._view.version, self._frame // _SIGNPOSTS_LAST
        if self._signposts_state != state:
            self._signposts_state, self._shown_signposts = (
                state,
                self._signposts(hover, panels, card) if current else {},
            )
        for tag, at in self._shown_signposts.values():
            draw_signpost(screen, camera, tag, at, scale, taken, self._painter.hides_something, self._origin)
        for tag, mob in self._mobs.shown(hover, current, hurried):
            if mob not in self._shown_signposts:
                self._painter.draw_owned(screen, tag, mob, scale, taken, cursor)
        if self._civilians[0] != self._view.version:
            self._civilians = self._view.version, civilian_tags(self._battle, self._view)
        for civilian, tag in self._civilians[1].items():
            if civilian not in self.drawn:
                self._painter.draw_owned(screen, tag, civilian, scale, taken, cursor)
        aiming = bool(self._builder.hover and self._builder.hover.preview)
        self.tips = [
            (rect, tip)
            for tag, tip, at in feature_tags(self._battle, self._view, camera.centre, aiming, current)
            if (rect := self._painter.put(screen, picture(tag, scale), at, taken))
        ]
        self._draw_marks(screen, scale, taken)
        self._draw_places(screen, scale, panels, taken)
        self.placed = taken[len(panels) + len(marks) :]

    def _draw_marks(self, screen: pygame.Surface, scale: float, taken: list[pygame.Rect]) -> None:
        """Label the ground that each card and wind-up has marked."""
        if self._marks[0] != self._view.version:
            self._marks = self._view.version, list(mark_tags(self._battle, self._view))
        for tag, tip, points in self._marks[1]:
            tries = (self._painter.put(screen, picture(tag, scale), at, taken, steps=CLOSE) for at in points)
            if rect := next(filter(None, tries), None):
                self.tips.append((rect, tip))

    def _draw_places(
        self, screen: pygame.Surface, scale: float, panels: Sequence[pygame.Rect], taken: list[pygame.Rect]
    ) -> None:
        """Label each objective's place and each cache. An objective that is out of view gets a pointer."""
        camera, view, self.pointers = self._camera, self._view, []
        for place in view.places:
            if (at := anchor_of(view, place, camera.centre)) is None:
                continue
            carried = bool(place.figures) and self._civilians[1].keys() >= set(place.figures)  # by their own tags
            if place.objective and not (carried and place.figures[0] in self.drawn) and not self._shows(at, panels):
                self.pointers.append(pointer_to(place, self._origin, view.cells_of(place)))
                hides = self._painter.hides_something
                draw_signpost(screen, camera, self.pointers[-1], at, scale, taken, hides, self._origin, _POINTER_INWARD)
            elif not carried:
                tag, tip = label_of(place)
                if rect := self._painter.put_at_place(screen, picture(tag, scale), place, at, taken):
                    self.tips.append((rect, tip))

    def _shows(self, at: Point, panels: Sequence[pygame.Rect]) -> bool:
        return self._camera.shows(at) and pygame.Rect(self._camera.to_screen(at), (1, 1)).collidelist(panels) < 0

    def _signposts(
        self, hover: Hover | None, panels: Sequence[pygame.Rect], card: pygame.Rect | None = None
    ) -> dict[int, tuple[Tag, Point]]:
        active, shows = self._battle.flow.active, partial(self._shows, panels=panels)
        urgent = {self._controller.halted_by, *(alert.mob for alert in (hover.alerts if hover else ()))}
        urgent.update(alert.mob for alert in self._builder.escort.alerts)
        if not active:
            return {}
        origin, danger = self._view.figures[active].at, self._builder.threats.danger.shown
        under_card = [mob for mob in self._view.mobs if card and card.colliderect(self._painter.on_screen(mob))]
        supposed = None
        if hover and hover.tool and hover.preview:
            urgent.update(hover.preview.hearers, hover.preview.searchers)
            supposed = partial(supposed_tag, self._battle, self._view, hover=hover, danger=danger)
        return signposts(self._battle, self._view, shows, origin, urgent, danger, under_card, supposed)


def _kept_in_view(hover: Hover | None) -> list[Cell]:
    """Return the cells that no tag may cover: the cursor's, and those that a tool covers or moves a figure to."""
    if not (hover and hover.preview):
        return [hover.cell] if hover else []
    return [hover.cell, *hover.preview.marks, *(path[-1] for path in hover.preview.shifts.values())]
