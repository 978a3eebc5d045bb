"""The battle screen: wires its parts together and draws them in order."""

from collections.abc import Callable

import pygame

from game.ai.bot import Bot
from game.tiled.staging import Staged
from game.ui import memory
from game.ui.app import App, Scene
from game.ui.battle.badges import Badges
from game.ui.battle.callouts import draw_callouts
from game.ui.battle.chores import Chores
from game.ui.battle.controls import Controls
from game.ui.battle.desk import Desk
from game.ui.battle.figures import Figures
from game.ui.battle.hud.hud import Hud
from game.ui.battle.overlays import Overlays
from game.ui.battle.pilot import MARCH_HASTE, Pilot
from game.ui.battle.playback import Playback
from game.ui.battle.spectacle import Spectacle
from game.ui.battle.steering import Steering
from game.ui.battle.tags import Tags
from game.ui.battle.view import View
from game.ui.lighting import Lighting
from game.ui.miniatures import STAND_INS
from game.ui.table import Table

RATES = {"1x": 1.0, "2x": 2.0, "4x": 4.0, "instant": float("inf")}
CURTAIN = 1.2  # seconds between the end of a battle and its debrief
_SLOW_FRAME = 1 / 30  # at this pace, panels that waited their turn would visibly lag


class BattleScene(Scene):
    pilot_kind, desk_kind, hud_kind, overlays_kind = Pilot, Desk, Hud, Overlays  # replays and versus have their own

    def __init__(
        self,
        app: App,
        staged: Staged,
        bot: Bot | None,
        pause: Callable[["BattleScene"], None],
        debrief: Callable[["BattleScene"], None],
    ) -> None:
        super().__init__(app)
        memory.release()
        self.session = session = staged.session
        battle = session.battle
        battle.rests_between_boards = True
        self.in_play = battle.terms.rules, battle.terms.mods
        STAND_INS.update(battle.content.figures)
        self.view = view = View.of(battle)
        self.steering = Steering(battle.board, app.screen.size, app.settings)
        camera = self.steering.camera
        self._table = Table(battle.board, staged.scenery_now())
        self._lighting = Lighting(battle.board, self._table.props)
        self.spectacle = Spectacle(app, battle, view, self._table, self.steering)
        self.playback = playback = Playback(battle, view, self.spectacle)
        self.pilot = pilot = self.pilot_kind(session, view, playback, bot)
        self.desk = desk = self.desk_kind(session, pilot, app.sound.play)
        self.hud = self.hud_kind(app, session, view, playback, self.spectacle, desk, pilot, self._command, self._find)
        self._controls = Controls(app, battle, playback, pilot, desk, self.steering, self.hud, lambda: pause(self))
        self._overlays = self.overlays_kind(battle, view, desk, pilot, camera)
        self._figures = Figures(battle, view, camera, self._lighting)
        self.badges = Badges(battle, view, camera)
        self.tags = Tags(battle, view, desk, pilot, camera)
        self._kept_clear: list[pygame.Rect] = []  # of tags
        self._debrief = debrief
        self.reload: Callable[[], None] | None = None  # reads the map again, on F5
        self._clock = 0.0
        self._rested = False
        self._acting = view.acting
        self._chores = Chores(self._do_a_chore)
        playback.recount(session.take_events())
        self.steering.jump(view.pieces[battle.flow.active or battle.squad()[0]].at)
        ahead = battle.board.width / 2 - self.steering.camera.centre[0]
        self.steering.pan(max(-1, min(1, ahead / 10)) * app.screen.width / 8, 0)
        self._table.prepare(self.steering.camera, view.night)
        self._figures.warm()
        self._overlays.warm()
        self.hud.warm()
        battle.ground.sight.view((0, 0), int(battle.numbers.senses.sight))  # builds its table of rays
        app.sound.warm()
        memory.set_aside()

    def _command(self, command: str | int) -> None:
        self._controls.command(command)

    def _find(self, who: int) -> None:
        if at := self.view.where(who):
            self.steering.glide(at)

    def sweep(self) -> None:
        """Clears all that past events have left on the screen, before it is set to another moment."""
        self.playback.skip()
        self.playback.forget()
        self._table.sweep()
        self.spectacle.effects.clear()
        self.spectacle.hush()

    @property
    def current(self) -> bool:
        """Whether the board on screen is the battle's own, so that previews of it may be shown."""
        return self.playback.idle and (self.session.battle.flow.active is not None or self.pilot.asking)

    def place_notice(self, rect: pygame.Rect) -> pygame.Rect:
        """Under the ribbon or over the bar, whichever hides fewer figures."""
        camera, window = self.steering.camera, self.hud.window
        standing = (piece.at for piece in self.view.pieces.values() if piece.status == "standing")
        figures = [pygame.Rect(camera.to_screen(at), (0, 0)).inflate(camera.ppi, 2 * camera.ppi) for at in standing]
        places = rect.move_to(top=window.top), rect.move_to(bottom=window.bottom)
        return min(places, key=lambda place: len(place.collidelistall(figures)))

    def shown(self) -> None:
        pygame.key.set_repeat()
        self._controls.release()
        self._fit()

    def _fit(self) -> None:
        self.steering.resize(self.app.screen.size)
        self.desk.refresh()
        self.hud.lay_out()
        self.hud.update(self.current)

    def handle(self, event: pygame.Event) -> None:
        if self.reload and event.type == pygame.KEYDOWN and event.key == pygame.K_F5:
            self.reload()
        else:
            self._controls.handle(event)

    def update(self, dt: float) -> None:
        self._chores.frame_begins()
        self._clock += dt
        rate, played = RATES[self.app.settings.speed], self.playback.played
        self.pilot.update(dt, rate)
        if rate == RATES["instant"]:
            self.playback.skip()
        else:
            self.playback.update(dt * rate * (MARCH_HASTE if self.pilot.march else 1))
        self.spectacle.age(dt)
        self.steering.update(dt)
        if self._acting != self.view.acting:
            self._acting = self.view.acting
            self._controls.activation_began()
        self.desk.refresh()
        self._controls.update(dt)
        if played != self.playback.played:
            self.hud.log_back = 0
        while dt > _SLOW_FRAME and self.hud.catch_up():
            pass
        self.hud.update(self.current)
        hunted = any(pack.state == "hunting" for pack in self.view.packs.values())
        self.app.sound.set_mood("hunted" if hunted else "calm")
        if (self.view.outcome or self.view.crossed) and self.pilot.waited > CURTAIN / rate:
            self._debrief(self)

    def _do_a_chore(self) -> bool:
        if self.hud.catch_up() or self._table.dry():
            return True
        # Omens wait until the figures have stopped, and take every other turn, so that a horde's do not slow panning.
        if self.desk.outlook.pending and self.current and not self.pilot.march:
            self._rested = not self._rested
            if self._rested:
                self.desk.outlook.work()
            return False
        return self._table.warm(self.steering.camera, self.view.night)

    def draw(self, screen: pygame.Surface) -> None:
        if screen.size != self.steering.camera.size:
            self._fit()
        camera, view, effects, scale = self.steering.camera, self.view, self.spectacle.effects, self.app.scale
        still, current = self.app.settings.reduced_motion, self.current
        self._lighting.draw(
            screen,
            camera,
            self._table.draw,
            changed=self._table.follow(camera, view.night, view.opened, view.tanks.values()),
            night=view.night,
            clock=0.0 if still else self._clock,
            torches=self._figures.torches(),
            glows=effects.glows(),
            opened=view.opened,
        )
        self._overlays.draw(screen, current)
        effects.draw_under(screen, camera)
        self._figures.draw(screen, self.spectacle.toppling, self.hud.opaque())
        effects.draw_over(screen, camera, self._figures.burning())
        self.draw_marks(screen)
        draw_callouts(screen, camera, self.spectacle.callouts.shown, scale, still)
        self.hud.draw(screen, camera)
        self._chores.frame_drawn()

    def draw_marks(self, screen: pygame.Surface) -> None:
        self.badges.draw(screen, self.app.scale)
        # A tag must not move out of the way of its own tooltip.
        panels = [panel.rect for name, panel in self.hud.panels.items() if name != "tip"]
        panels += filter(None, [self.app.notice.rect])
        self.tags.draw(screen, self.app.scale, self.current, panels + self._kept_clear)
        self.hud.board_tips = self.tags.tips + self.badges.tips[::-1]
