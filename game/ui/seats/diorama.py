"""A bot's battle with no panels and no sound."""

import random
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.ai import make_bot
from game.content.content import load_content
from game.session.session import Session
from game.storage.settings import Settings
from game.tiled.staging import Skirmish, read_ahead, stage_skirmish
from game.ui import memory
from game.ui.app import App
from game.ui.battle.figures import Figures
from game.ui.battle.pilot import Pilot
from game.ui.battle.playback import Playback
from game.ui.battle.spectacle import Spectacle
from game.ui.battle.steering import Steering
from game.ui.battle.view import View
from game.ui.camera import Point
from game.ui.lighting import Lighting
from game.ui.menus.title import DEMO_LEVEL
from game.ui.table import Table

_ASIDE = 0.14  # of the screen's width: the action is kept this far right of the middle, clear of the menu
_SHADED = 0.66  # of the screen's width
_HASTE = 1.5  # of the bot's pauses, since there is no caption to read


class _Silent(Spectacle):
    def _sound(self, name: str, at: Point | None = None) -> None:
        pass


class _Filling(Steering):
    """With no panels to clear, it never looks past the board's edge."""

    stride = 1  # it drifts too slowly for more

    def _held(self, point: Point) -> Point:
        camera, spans = self.camera, (self._board.width, self._board.height)
        halves = (pixels / camera.ppi / 2 for pixels in camera.size)
        x, y = (min(max(at, half), span - half) for at, half, span in zip(point, halves, spans, strict=True))
        return x, y


def build(app: App) -> Iterator["Diorama | None"]:
    """Yields None after each step, and at last the diorama."""
    memory.release()
    missions = [name for name, mission in load_content().missions.items() if mission.boards == (1,)]
    skirmish = Skirmish(random.choice(missions), seed=random.randrange(1_000_000), level=DEMO_LEVEL)
    yield None
    read_ahead(skirmish)
    yield None
    staged = stage_skirmish(skirmish)
    yield None
    board = staged.session.battle.board
    table = Table(board, staged.scenery_now())
    yield None
    diorama = Diorama(app, staged.session, table, Lighting(board, table.props))
    yield None
    while diorama.warm():
        yield None
    yield diorama


class Diorama:
    def __init__(self, app: App, session: Session, table: Table, lighting: Lighting) -> None:
        battle, self._table, self._lighting = session.battle, table, lighting
        self.view = view = View.of(battle)
        self._steering = _Filling(battle.board, app.screen.size, Settings())
        self._spectacle = _Silent(app, battle, view, table, self._steering)
        self._playback = Playback(battle, view, self._spectacle)
        self.pilot = Pilot(session, view, self._playback, make_bot("veteran", 0))
        self._figures = Figures(battle, view, self._steering.camera, lighting)
        self._clock, self._followed = 0.0, view.acting
        session.take_events()
        self._steering.jump(self._beside(view.pieces[battle.squad()[0]].at))

    @property
    def over(self) -> bool:
        return self.view.outcome is not None

    def _beside(self, at: Point) -> Point:
        camera = self._steering.camera
        return at[0] - _ASIDE * camera.size[0] / camera.ppi, at[1]

    def warm(self) -> bool:
        return self._table.warm(self._steering.camera, self.view.night)

    def update(self, dt: float) -> None:
        view = self.view
        self._clock += dt
        self.pilot.update(dt, _HASTE)
        self._playback.update(dt)
        self._spectacle.age(dt)
        if view.acting != self._followed and view.acting in view.pieces:
            self._followed = view.acting
            self._steering.glide(self._beside(view.pieces[view.acting].at))
        self._steering.update(dt / 4)  # a slow drift, which does not pull the eye from the menu
        if not self._table.dry():
            self.warm()

    def draw(self, screen: pygame.Surface) -> None:
        camera, view, effects = self._steering.camera, self.view, self._spectacle.effects
        if screen.size != camera.size:
            self._steering.resize(screen.size)
        self._lighting.draw(
            screen,
            camera,
            self._table.draw,
            changed=self._table.follow(camera, view.night, view.opened, view.tanks.values()),
            night=view.night,
            clock=self._clock,
            torches=self._figures.torches(),
            glows=effects.glows(),
            opened=view.opened,
        )
        effects.draw_under(screen, camera)
        self._figures.draw(screen, self._spectacle.toppling, ())
        effects.draw_over(screen, camera, self._figures.burning())
        shade = _shade(round(screen.width * _SHADED))
        screen.fblits([(shade, (0, y)) for y in range(0, screen.height, shade.height)], pygame.BLEND_MULT)


@lru_cache(maxsize=1)
def _shade(width: int) -> pygame.Surface:
    """A strip that darkens the menu's side."""
    ramp = pygame.Surface((4, 1))
    for x, grey in enumerate((50, 60, 115, 255)):
        ramp.set_at((x, 0), (grey, grey, grey))
    return pygame.transform.smoothscale(ramp, (width, 64))
