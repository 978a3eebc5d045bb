"""Draws the board: the lit ground, the marks on it, the fires and the figures."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.battle import Battle
from game.ui.battle.draw.courses import Courses
from game.ui.battle.draw.figures import FigureLayer
from game.ui.battle.draw.overlays import Overlays
from game.ui.battle.playback.event_animator import EventAnimator
from game.ui.battle.playback.view import BattleView
from game.ui.render.board_picture import BoardPicture
from game.ui.render.camera import Camera, Point, middle
from game.ui.render.layer import Layer
from game.ui.render.lighting import Glow, Lighting
from game.ui.render.lighting.fade import LightFade
from game.ui.render.lighting.shadows import TEXELS
from game.ui.render.terrain import TerrainRenderer

_BARRICADE_LIGHT = 1.7, (255, 215, 150)  # Like a door, a raised barricade must be seen at night.


class BoardPainter:
    def __init__(
        self,
        battle: Battle,
        view: BattleView,
        camera: Camera,
        terrain: TerrainRenderer,
        animator: EventAnimator,
        overlays: Overlays,
        courses: Courses,
        is_late: Callable[[str], bool],
    ) -> None:
        """`is_late` says whether the frame has no time to spare at a stage of its drawing."""
        self._battle, self._view, self._camera, self._terrain = battle, view, camera, terrain
        self._animator, self._overlays, self._courses, self._is_late = animator, overlays, courses, is_late
        self._lighting = Lighting(battle.layout, terrain.props, terrain.silhouettes(TEXELS))
        self._figures = FigureLayer(battle, view, camera, self._lighting)
        self._picture, self.fade = BoardPicture(self._lighting), LightFade()
        self._ppi = camera.ppi

    def warm(self) -> None:
        self._figures.warm()
        self._overlays.warm()

    def draw(self, screen: pygame.Surface, current: bool, clock: float, hidden: Sequence[pygame.Rect]) -> None:
        """Draw the board, but not where it will be `hidden`. Plans are shown only if the view is `current`."""
        camera, animator = self._camera, self._animator
        # The old light gets one more frame, to be kept for the fade.
        fade_begins, animator.light_changed = animator.light_changed, False
        fires = [middle(cell) for cell in self._view.fires]
        repainted = self._relight(screen, self._view.night != fade_begins, clock, fires)
        layers = self._layers(current, fires, hidden)
        zoomed, self._ppi = camera.ppi != self._ppi, camera.ppi
        if zoomed or fade_begins or self.fade.is_on:  # All the ground is about to change again, so none is kept.
            self._picture.forget()
            self._lighting.draw(screen, camera)
            self._lighting.shade_corners(screen)
            if fade_begins:
                self.fade.begin(screen, camera, self._picture.lend(screen.size))
            else:
                self.fade.draw(screen, camera)
            for layer in layers:
                layer.draw(screen)
        else:
            self._picture.draw(screen, camera, repainted, layers, hidden)
            self._lighting.shade_corners(screen)
        animator.effects.draw_over(screen, camera, self._figures.burning())

    def _relight(self, screen: pygame.Surface, night: bool, clock: float, fires: list[Point]) -> list[pygame.Rect]:
        camera, view = self._camera, self._view
        fixtures = view.opened, view.tanks.values(), view.barricades, view.boarded, view.rubble
        barricades = [Glow(middle(cell), *_BARRICADE_LIGHT) for cell in view.boarded]
        return self._lighting.update(
            screen,
            camera,
            self._terrain.draw,
            changed=self._terrain.follow(camera, night, *fixtures),
            night=night,
            clock=clock,
            torches=self._figures.torches(),
            glows=self._animator.effects.glows(fires) + barricades,
            opened=view.opened,
            veiled=self.fade.is_on,
            hurried=self._is_late("light"),
        )

    def _layers(self, current: bool, fires: list[Point], hidden: Sequence[pygame.Rect]) -> list[Layer]:
        camera, board = self._camera, self._battle.board
        marks = Layer(camera, bounds=pygame.Rect(0, 0, board.width * camera.ppi, board.height * camera.ppi))
        ghosts, things = Layer(camera), Layer(camera, pygame.BLEND_PREMULTIPLIED)
        self._overlays.draw(marks, current)
        if current:
            self._courses.draw(ghosts, self._is_late("ghosts"))
        self._animator.effects.draw_under(things, fires)
        self._figures.draw(things, self._animator.toppling, hidden)
        return [marks, ghosts, things]
