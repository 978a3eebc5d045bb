"""The Master's marks on the ground: where things may go, and what would follow."""

from functools import partial

import pygame

from game.board.board import distance
from game.language import tr
from game.model.components import Contact, Mob, Pending
from game.systems.adjacency import gap
from game.systems.story.board_entries import sleepers_on
from game.ui.battle.draw import strokes
from game.ui.battle.draw.labels import Tag, picture
from game.ui.battle.draw.outlines import Style, draw_area, without_islands
from game.ui.battle.draw.pending import Mark, draw_mark, mark_of
from game.ui.core.icons import badge
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, PURPLE, RED, SALMON
from game.ui.modes.master.buy_task import BuyTask, title_of
from game.ui.modes.master.masters_turn import MastersTurn
from game.ui.modes.master.mob_tasks import SendTask
from game.ui.modes.master.order_builder import MasterOrderBuilder
from game.ui.modes.master.steer_task import SteerTask
from game.ui.modes.master.tasks import DeployTask, Task
from game.ui.modes.preparation.overlays import PreparationOverlays
from game.ui.render.camera import Point, middle
from game.ui.render.layer import Layer

# Cards and wind-ups mark the ground in purple, so where the Master may click is blue, as it is for the squad.
_ALLOWED = Style(CYAN, "solid", "hatch", glow=0.45)
_ROUTE_DOTS_APART = 2  # cells
_ROUTE_LABEL_AT = 12  # cells from the squad
_LABEL_ROOM = 3  # inches between the route's label and any figure


class MasterOverlays(PreparationOverlays):
    _builder: MasterOrderBuilder
    _mark: Mark | None = None

    def draw(self, layer: Layer, current: bool) -> None:
        task = self._builder.task
        super().draw(layer, current and task is None)
        if task is None:
            return
        battle = self._battle
        if preview := self._builder.proposal.preview:  # This goes first, because its mesh would hide the allowed area.
            self._draw_reaction(layer, preview.moan, preview.lurk_zone)
        draw_area(layer, without_islands(task.area, battle.board), _ALLOWED)
        if turn := self._builder.turn:
            self._draw_ways(layer, turn)
        for cell in task.targets:
            strokes.ring(layer, middle(cell), 0.66, BONE)
        if isinstance(task, SteerTask | DeployTask | SendTask):
            for figure in battle.members(task.mob):
                strokes.ring(layer, self._view.figures[figure].at, 0.66, GOLD)
        self._draw_proposal(layer, task)
        if cursor := self._builder.cursor:
            strokes.ring(layer, middle(cursor), 0.3, DIM if self._builder.proposal.refusal else GOLD)

    def _draw_proposal(self, layer: Layer, task: Task) -> None:
        battle, camera, proposal = self._battle, self._camera, self._builder.proposal
        if preview := proposal.preview:
            for path in preview.paths.values():
                strokes.line(layer, list(map(middle, path)), SALMON)

            def nearest_to(who: int) -> Point:
                return middle(min(proposal.cells, key=partial(distance, battle.cell(who))))

            prey = middle(battle.cell(preview.plan.prey or 0))
            strokes.dashes(layer, nearest_to(preview.plan.prey or 0), prey, RED)
            strokes.ring(layer, prey, 0.7, RED)
            for hazard in preview.hazards:
                strokes.dashes(layer, middle(battle.cell(hazard.by)), nearest_to(hazard.by), CYAN, 0.42)
            for cell in preview.broken:
                layer.centre(badge("fight", max(14, camera.ppi * 2 // 3), GOLD), middle(cell))
            if preview.pins and isinstance(task, SteerTask):
                strokes.wide_ring(layer, prey, battle.trait_value(task.mob, "cast_width") / 2, PURPLE)
        if proposal.pending:
            draw_mark(layer, battle, self._view, self._mark_of(proposal.pending))
        for cell in proposal.cells:
            if isinstance(task, BuyTask) and not task.face_up:
                layer.centre(badge("face_down", max(18, camera.ppi), BONE), middle(cell))
            elif isinstance(task, SendTask):
                strokes.dashes(layer, middle(task.focus), middle(cell), GOLD)
                layer.centre(badge("searching", max(18, camera.ppi), GOLD), middle(cell))
            else:
                strokes.ring(layer, middle(cell), 0.42, BONE)

    def _mark_of(self, pending: Pending) -> Mark:
        if self._mark is None or self._mark.pending is not pending:
            self._mark = mark_of(self._battle, self._view, pending)
        return self._mark

    def _draw_ways(self, layer: Layer, turn: MastersTurn) -> None:
        """Draw the squad's shortest way, and where the mobs that are searching will go."""
        battle, camera = self._battle, self._camera
        for cell in turn.route[2::_ROUTE_DOTS_APART]:
            layer.centre(strokes.disc(max(2, camera.ppi // 7), CYAN), middle(cell))
        for mob in battle.mobs():
            state = battle.get(mob, Mob)
            if state.state == "searching" and state.spot and (at := self._view.where(mob)):
                strokes.dashes(layer, at, middle(state.spot), DIM)

    def label_route(self, screen: pygame.Surface, scale: float) -> list[pygame.Rect]:
        """Name the dotted line, and return the area that the label takes."""
        turn = self._builder.turn
        taken = list(self._battle.occupant)
        clear = (cell for cell in turn.route[_ROUTE_LABEL_AT:] if gap(taken, cell) > _LABEL_ROOM) if turn else ()
        if (cell := next(iter(clear), None)) is None:
            return []
        (x, y), image = cell, picture(Tag(tr("Their shortest way"), CYAN), scale)
        return [screen.blit(image, image.get_rect(midtop=self._camera.to_screen((x + 0.5, y + 0.8))))]

    def draw_secrets(self, screen: pygame.Surface, scale: float) -> None:
        """Label each face-down marker with what is under it. A label that would cover another goes below it."""
        placed: list[pygame.Rect] = []
        for marker, (_, (x, y)) in self._view.markers.items():
            if contact := self._battle.world.find(marker, Contact):
                image = picture(self._secret_of(contact), scale)
                rect = image.get_rect(midtop=self._camera.to_screen((x + 0.5, y + 1.1)))
                while (covered := rect.collidelist(placed)) >= 0:
                    rect.top = placed[covered].bottom
                placed.append(rect)
                screen.blit(image, rect)

    def _secret_of(self, contact: Contact) -> Tag:
        battle, kind, boss = self._battle, contact.kind, contact.boss
        title = battle.kinds[kind].plural if contact.asleep and kind else title_of(battle, kind, contact.size, boss)
        if contact.entry is not None:
            boss = sleepers_on(battle.story, battle.layout)[contact.entry].boss
        rows = [(battle.kinds[boss].title, PURPLE)] if boss and boss != kind else []
        rows += [(tr("in ambush"), GOLD)] * contact.waits
        return Tag(title, RED if kind else DIM, "mob" if kind else None, rows=tuple(rows))
