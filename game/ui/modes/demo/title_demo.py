"""A bot's battle with no panels and no sound."""

import random
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.ai import make_bot
from game.content.content import load_content
from game.launch.skirmish import Skirmish, at_tuned_level, launch_skirmish, preload_map
from game.session.session import Session
from game.storage.settings import Settings
from game.ui.battle.draw.figures import FigureLayer
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.camera_control import CameraControl
from game.ui.battle.playback.event_animator import EventAnimator
from game.ui.battle.playback.event_queue import Playback
from game.ui.battle.playback.view import BattleView
from game.ui.core import memory
from game.ui.core.app import App
from game.ui.render.board_picture import BoardPicture
from game.ui.render.camera import Point
from game.ui.render.layer import Layer
from game.ui.render.lighting import Lighting
from game.ui.render.terrain import TerrainRenderer

_ASIDE = 0.14  # of the screen's width: the action is kept this far right of the middle, clear of the menu
_SHADED = 0.66  # of the screen's width
_STEPS_UNSEEN, _STEPS_ON_SHOW = 40, 12  # steps of painting terrain in one frame
_HASTE = 1.5  # the bot's pauses pass this much faster, since there is no caption to read


class _SilentAnimator(EventAnimator):
    def _play_sound(self, name: str, at: Point | None = None) -> None:
        pass


class _EdgeBoundCamera(CameraControl):
    """A camera that never looks past the board's edge, since no panels hide any of the board."""

    stride = 1  # It drifts so slowly that longer steps would show.

    def _clamped(self, point: Point) -> Point:
        camera, spans = self.camera, (self._board.width, self._board.height)
        halves = (pixels / camera.ppi / 2 for pixels in camera.size)
        x, y = (min(max(at, half), span - half) for at, half, span in zip(point, halves, spans, strict=True))
        return x, y


def build(app: App) -> Iterator["TitleDemo | None"]:
    """Prepare the demo in steps. Yield None after each step, and the demo at the end."""
    memory.release()
    missions = [name for name, mission in load_content().missions.items() if mission.boards == (1,)]
    skirmish = at_tuned_level(Skirmish(random.choice(missions), seed=random.randrange(1_000_000)))
    yield None
    preload_map(skirmish)
    yield None
    launched = launch_skirmish(skirmish)
    yield None
    board = launched.session.battle.layout
    terrain = TerrainRenderer(board, launched.scenery_now())
    yield None
    demo = TitleDemo(app, launched.session, terrain, Lighting(board, terrain.props))
    yield None
    while demo.warm(_STEPS_UNSEEN):
        yield None
    yield demo


class TitleDemo:
    def __init__(self, app: App, session: Session, terrain: TerrainRenderer, lighting: Lighting) -> None:
        battle, self._terrain, self._lighting = session.battle, terrain, lighting
        self.view = view = BattleView.of(battle)
        self._camera_control = _EdgeBoundCamera(battle.board, app.screen.size, Settings())
        self._animator = _SilentAnimator(app, battle, view, terrain, self._camera_control)
        self._playback = Playback(battle, view, self._animator)
        self.controller = TurnController(session, view, self._playback, make_bot("veteran", 0))
        self._figures = FigureLayer(battle, view, self._camera_control.camera, lighting)
        self._picture = BoardPicture(lighting)
        self._clock, self._followed = 0.0, view.acting
        session.take_events()
        self._camera_control.jump(self._beside(view.figures[battle.allies()[0]].at))

    @property
    def over(self) -> bool:
        return self.view.outcome is not None

    def _beside(self, at: Point) -> Point:
        camera = self._camera_control.camera
        return at[0] - _ASIDE * camera.size[0] / camera.ppi, at[1]

    def warm(self, steps: int) -> bool:
        """Take some steps towards painting the terrain, and return whether any is still missing."""
        return all(self._terrain.warm(self._camera_control.camera, self.view.night) is not None for _ in range(steps))

    def update(self, dt: float) -> None:
        view = self.view
        self._clock += dt
        self.controller.update(dt, _HASTE)
        self._playback.update(dt)
        self._animator.age(dt)
        if view.acting != self._followed and view.acting in view.figures:
            self._followed = view.acting
            self._camera_control.glide(self._beside(view.figures[view.acting].at))
        self._camera_control.update(dt / 4)  # A slow drift does not distract from the menu.
        if not self._terrain.paint_waiting_stain():
            self.warm(_STEPS_ON_SHOW)

    def draw(self, screen: pygame.Surface) -> None:
        camera, view, effects = self._camera_control.camera, self.view, self._animator.effects
        if screen.size != camera.size:
            self._camera_control.resize(screen.size)
        repainted = self._lighting.update(
            screen,
            camera,
            self._terrain.draw,
            changed=self._terrain.follow(camera, view.night, view.opened, view.tanks.values(), view.barricades),
            night=view.night,
            clock=self._clock,
            torches=self._figures.torches(),
            glows=effects.glows(),
            opened=view.opened,
        )
        things = Layer(camera, pygame.BLEND_PREMULTIPLIED)
        effects.draw_under(things)
        self._figures.draw(things, self._animator.toppling, ())
        self._picture.draw(screen, camera, repainted, [things])
        self._lighting.shade_corners(screen)
        effects.draw_over(screen, camera, self._figures.burning())
        shade = _shade(round(screen.width * _SHADED))
        screen.fblits([(shade, (0, y)) for y in range(0, screen.height, shade.height)], pygame.BLEND_MULT)


@lru_cache(maxsize=1)
def _shade(width: int) -> pygame.Surface:
    """Return a strip that darkens the menu's side of the screen."""
    ramp = pygame.Surface((4, 1), depth=32)
    for x, grey in enumerate((50, 60, 115, 255)):
        ramp.set_at((x, 0), (grey, grey, grey))
    return pygame.transform.smoothscale(ramp, (width, 64))
