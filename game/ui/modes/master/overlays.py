"""The Master's marks on the ground: where things may go, and what would follow."""

import pygame

from game.language import tr
from game.model.components import Contact
from game.systems.story.board_entries import sleepers_on
from game.ui.battle.draw import strokes
from game.ui.battle.draw.labels import Tag, picture
from game.ui.battle.draw.outlines import Style, draw_area, without_islands
from game.ui.core.icons import badge
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, PURPLE, RED, SALMON
from game.ui.modes.master.order_builder import MasterOrderBuilder
from game.ui.modes.master.steer_task import SteerTask
from game.ui.modes.master.tasks import BuyTask, DeployTask, Task
from game.ui.modes.preparation.overlays import PreparationOverlays
from game.ui.render.camera import middle

ALLOWED = Style(PURPLE, "solid", "hatch", glow=0.45)


class MasterOverlays(PreparationOverlays):
    _builder: MasterOrderBuilder

    def draw(self, screen: pygame.Surface, current: bool) -> None:
        task, camera = self._builder.task, self._camera
        super().draw(screen, current and task is None)
        if task is None:
            return
        draw_area(screen, camera, without_islands(task.area, self._battle.board), ALLOWED)
        if isinstance(task, SteerTask | DeployTask):
            for figure in self._battle.members(task.mob):
                strokes.ring(screen, camera, self._view.figures[figure].at, 0.62, GOLD)
        self._draw_proposal(screen, task)
        if cursor := self._builder.cursor:
            strokes.ring(screen, camera, middle(cursor), 0.3, DIM if self._builder.proposal.refusal else GOLD)

    def _draw_proposal(self, screen: pygame.Surface, task: Task) -> None:
        battle, camera, proposal = self._battle, self._camera, self._builder.proposal
        if preview := proposal.preview:
            self._draw_reaction(screen, preview.moan, preview.lurk_zone)
            for path in preview.paths.values():
                strokes.line(screen, camera, list(map(middle, path)), SALMON)
            prey, lead = middle(battle.cell(preview.plan.prey or 0)), middle(proposal.cells[0])
            strokes.dashes(screen, camera, lead, prey, RED)
            strokes.ring(screen, camera, prey, 0.7, RED)
            for hazard in preview.hazards:
                strokes.dashes(screen, camera, middle(battle.cell(hazard.by)), lead, CYAN, 0.42)
            for cell in preview.broken:
                strokes.centred(screen, camera, badge("fight", max(14, camera.ppi * 2 // 3), GOLD), middle(cell))
            if preview.pins and isinstance(task, SteerTask):
                strokes.wide_ring(screen, camera, prey, battle.trait_value(task.mob, "cast_width") / 2, PURPLE)
        for cell in proposal.cells:
            if isinstance(task, BuyTask):
                strokes.centred(screen, camera, badge("face_down", max(18, camera.ppi), BONE), middle(cell))
            else:
                strokes.ring(screen, camera, middle(cell), 0.42, BONE)

    def draw_secrets(self, screen: pygame.Surface, scale: float) -> None:
        """Label each face-down marker with what is under it."""
        battle = self._battle
        for marker, (_, (x, y)) in self._view.markers.items():
            if contact := battle.world.find(marker, Contact):
                tag = Tag(battle.kinds[contact.kind].plural, RED, "mob") if contact.kind else Tag(tr("Bluff"), DIM)
                entry = None if contact.entry is None else sleepers_on(battle.story, battle.layout)[contact.entry]
                if entry and entry.boss:
                    tag = tag._replace(rows=((battle.kinds[entry.boss].title, PURPLE),))
                image = picture(tag, scale)
                screen.blit(image, image.get_rect(midtop=self._camera.to_screen((x + 0.5, y + 1.1))))
