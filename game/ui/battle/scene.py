"""The battle screen, which connects its parts and draws them in order."""

import math
from collections.abc import Callable
from typing import Any

import pygame

from game.ai.bot import Bot
from game.launch.skirmish import LaunchedBattle
from game.ui.battle.author.overlay import AuthorOverlay
from game.ui.battle.draw.badges import Badges
from game.ui.battle.draw.board_painter import BoardPainter
from game.ui.battle.draw.courses import Courses
from game.ui.battle.draw.mob_letters import MobLetters
from game.ui.battle.draw.overlays import Overlays
from game.ui.battle.draw.place_marks import anchor_of
from game.ui.battle.draw.tags import Tags
from game.ui.battle.hud.hidden_figures import HiddenFigures
from game.ui.battle.hud.hud import Hud, standard_panels
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.idle_work import IdleWork
from game.ui.battle.input.controls import Controls
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.panel_focus import PanelFocus
from game.ui.battle.input.skipping import skips_moment
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.callouts import draw_callouts
from game.ui.battle.playback.camera_control import CameraControl
from game.ui.battle.playback.event_animator import EventAnimator
from game.ui.battle.playback.event_queue import Playback
from game.ui.battle.playback.music_mood import Mood
from game.ui.battle.playback.threat_framing import ThreatFraming
from game.ui.battle.playback.view import BattleView
from game.ui.core import memory
from game.ui.core.app import App, Scene
from game.ui.core.input.events import Input, Press
from game.ui.core.speeds import RATES
from game.ui.core.theme import DESIGN
from game.ui.render.terrain import TerrainRenderer
from game.ui.render.zoom_cache import rationed

END_PAUSE = 1.2  # seconds between the end of a battle and its debrief
_SLOW_FRAME = 1 / 30  # seconds; in slower frames, panels that waited for idle time would visibly lag
_RESCALING = 0.002  # seconds of a frame at 1920 by 1080 that may go to making sprites for a new zoom
_STILL = 2  # frames for which the camera must have rested
_SMALL_BATTLE = 60  # figures


class BattleScene(Scene):
    # A mode may replace these with subclasses.
    controller_kind = TurnController
    builder_kind = OrderBuilder
    overlays_kind = Overlays

    def __init__(
        self,
        app: App,
        launched: LaunchedBattle,
        bot: Bot | None,
        pause: Callable[["BattleScene"], None],
        debrief: Callable[["BattleScene"], None],
    ) -> None:
        super().__init__(app)
        memory.release()
        self.session = session = launched.session
        battle = session.battle
        session.rests_between_boards = True
        self.in_play = battle.terms.rules, battle.terms.mods
        self.view = view = BattleView.of(battle)
        self.camera_control = CameraControl(battle.board, app.screen.size, app.settings)
        camera = self.camera_control.camera
        self._terrain = TerrainRenderer(battle.layout, launched.scenery_now())
        self.animator = EventAnimator(app, battle, view, self._terrain, self.camera_control)
        self.playback = playback = Playback(battle, view, self.animator)
        self.controller = controller = self.controller_kind(session, view, playback, bot)
        self.builder = builder = self.builder_kind(session, controller, app.sound.play)
        hides = HiddenFigures(view, camera).count
        context = HudContext(
            app, session, view, camera, playback, self.animator, builder, controller, self._command, self._find, hides
        )
        self.author = AuthorOverlay(context)
        self.hud = Hud(context, [*self._panels(), *self.author.panels()])
        self.camera_control.window = lambda: self.hud.window
        self._framing = ThreatFraming(view, self.camera_control, self.hud.covers)
        self.focus = PanelFocus(self.hud)
        self._controls = Controls(
            app, battle, playback, controller, builder, self.camera_control, self.hud, self.focus, lambda: pause(self)
        )
        self._overlays = self.overlays_kind(battle, view, builder, controller, camera)
        courses = Courses(battle, view, builder)
        self._painter = BoardPainter(
            battle, view, camera, self._terrain, self.animator, self._overlays, courses, self._is_late
        )
        self.badges = Badges(battle, view, camera)
        self.letters = MobLetters(battle, view, camera)
        self.tags = Tags(battle, view, builder, controller, camera)
        self._kept_clear: list[pygame.Rect] = []  # areas that tags must not cover
        self._mood = Mood(battle, view)
        self._debrief = debrief
        self.reload: Callable[[], None] | None = None  # is called on F5, to start again
        self._clock = 0.0
        self._threats_due = self._long_step_due = False
        self._last_centre, self._still_frames = camera.centre, 0
        self._acting = view.acting
        self._look = camera.ppi, view.night  # These were the zoom and the light of the last frame.
        self._idle_work = IdleWork(self._do_idle_work)
        playback.recount(session.take_events())
        self.animator.spotlight.introduce_all()
        self.camera_control.open_on(view.figures[battle.flow.active or battle.humans()[0]].at)
        self._terrain.prepare(self.camera_control.camera, view.night)
        self._painter.warm()
        self.hud.warm()
        battle.ground.sight.view((0, 0), int(battle.numbers.senses.sight))  # This builds the table of rays.
        app.sound.warm()
        memory.set_aside()

    def _panels(self) -> list[Panel[Any]]:
        """Return the panels of the HUD. A mode appends its own."""
        return standard_panels()

    def _command(self, command: str | int) -> None:
        self._controls.command(command)

    def _find(self, what: int | str) -> None:
        view, centre = self.view, self.camera_control.camera.centre
        places = (anchor_of(view, place, centre) for place in view.places if place.objective == what)
        if at := view.where(what) if isinstance(what, int) else next(places, None):
            self.camera_control.glide(at)

    def keep_view_of(self, earlier: "BattleScene") -> None:
        """Look where the scene that this one replaces was looking, with the author's overlay as it was."""
        self.camera_control.copy_view(earlier.camera_control)
        self.hud.pointer = earlier.hud.pointer
        self.author.carry_on_from(earlier.author)

    def sweep(self) -> None:
        """Clear all that past events have left on the screen, before it is set to another moment."""
        self.playback.skip()
        self.playback.forget()
        self._terrain.clear_marks()
        self.animator.effects.clear()
        self.animator.hush()
        self._painter.fade.clear()

    @property
    def current(self) -> bool:
        """Return whether the screen has caught up with the battle, so that previews may be shown."""
        return self.playback.idle and (self.session.battle.flow.active is not None or self.controller.asking)

    def place_notice(self, rect: pygame.Rect) -> pygame.Rect:
        """Put the notice under the ribbon or over the bar, whichever hides fewer figures."""
        window = self.hud.window
        places = rect.move_to(top=window.top), rect.move_to(bottom=window.bottom)
        return min(places, key=self.hud.context.hides)

    def shown(self) -> None:
        self._controls.release()
        self._fit()

    def covered(self) -> None:
        """No panel may wait for an idle frame, because none will come."""
        self.builder.refresh()
        self._update_hud()
        self.hud.context.follow_survivor()
        self.hud.refresh_all()

    def _fit(self) -> None:
        self.camera_control.resize(self.app.screen.size)
        self.builder.refresh()
        self.hud.lay_out()
        self._update_hud()

    def _update_hud(self) -> None:
        self.hud.update(self.current)

    def handle(self, event: Input) -> None:
        if not self._controls.move_focus(event):
            self._obey(event)

    def _obey(self, event: Input) -> None:
        """Handle input that is not for a gamepad's focus on the panels. A mode adds its own commands here."""
        if self.reload and isinstance(event, Press) and event.battle == "restart":
            self.reload()
            return
        if self.author.handle(event):
            return
        card = self.hud.panels.get("moment")
        if not skips_moment(event, self.playback, self.animator.spotlight, card.rect if card else None):
            self._controls.handle(event)

    def update(self, dt: float) -> None:
        self._idle_work.frame_begins()
        self._clock += dt
        rate, played = RATES[self.app.settings.speed], self.playback.played
        self.controller.update(dt, rate)
        if self.playback.repeating:
            self.playback.update(dt * (1 if rate == RATES["instant"] else rate))
        elif rate == RATES["instant"]:
            self.playback.skip()
        else:
            self.playback.update(dt * rate * self.controller.haste)
        if not (self.playback.idle and (self.controller.listening or self.controller.asking)):
            self.animator.spotlight.hurry(dt * (min(rate, RATES["4x"]) - 1))  # It must not outstay fast play.
        self.animator.age(dt)
        if self.playback.dialogue.update(dt):
            self.app.sound.play("click")
        self._painter.fade.update(dt)
        self.camera_control.update(dt)
        if self._acting != self.view.acting:
            self._acting = self.view.acting
            self._controls.activation_began()
        self.builder.refresh()
        self._controls.update(dt)
        hover = self.builder.hover
        self.builder.threats.danger.ask(hover.orders if hover else (), supposed=bool(hover and hover.tool))
        centre, self._last_centre = self._last_centre, self.camera_control.camera.centre
        self._still_frames = self._still_frames + 1 if centre == self._last_centre else 0
        if self._still_frames >= _STILL:  # A longer frame shows only while the board scrolls.
            self._idle_work.hurry(self._foresee)
        if played != self.playback.played:
            self.hud.context.log_back = 0
        while dt > _SLOW_FRAME and self.hud.catch_up():
            pass
        self._update_hud()
        self.focus.update()
        if self.current and self.controller.listening and not self.animator.spotlight.holds_camera:
            self._framing.update(self.builder.threats.danger.standing)
        if not self.playback.repeating:
            self._mood.follow(self.view)
        self.app.sound.set_mood(self._mood.value)
        if (self.view.outcome or self.view.crossed) and self.has_played_out:
            self._debrief(self)

    @property
    def busy(self) -> bool:
        moving = not self.playback.idle or not self._still_frames or self._terrain.is_blurred
        return moving or self.hud.changed or self.controller.thinking or self.foreseeing

    @property
    def has_played_out(self) -> bool:
        """Return whether the last events and lines have been shown, so that a result may cover the board."""
        return self.controller.waited > END_PAUSE / RATES[self.app.settings.speed] and not self.playback.dialogue.line

    @property
    def foreseeing(self) -> bool:
        """Return whether the fills, the mobs' plans or the incoming odds are being worked out."""
        threats = self.builder.threats
        return (
            bool(self.builder.surveying or threats.pending or threats.danger.pending)
            and self.current
            and not self.controller.march
        )

    def _foresee(self) -> bool:
        """Do one step toward the fills, the mobs' plans and the odds. Return False if there was none to do."""
        if not self.foreseeing:
            return False
        self.builder.refresh()
        if self.builder.surveying:
            self.builder.survey()
        elif (threats := self.builder.threats).pending:
            threats.work()
        else:
            threats.danger.work()
        return True

    def _do_idle_work(self) -> bool:
        if self.hud.catch_up():
            return False  # A second panel could make this frame twice as long as usual.
        if self._terrain.paint_waiting_stain():
            return True
        # Work out the mobs' threats only after animations end, and in every second idle slot,
        # so that a large horde does not make scrolling stutter.
        # One mob's charge in a large horde takes longer than a frame, so its odds wait until the board is still.
        short_steps = self.builder.surveying or self.builder.threats.pending
        if self.foreseeing and (short_steps or len(self.view.figures) <= _SMALL_BATTLE):
            self._threats_due = not self._threats_due
            if self._threats_due:
                self._foresee()
            return False
        camera = self.camera_control.camera
        is_sharp = self._look == (camera.ppi, self.view.night) and not self._terrain.is_blurred
        return is_sharp and bool(self._terrain.warm(camera, self.view.night))

    def draw(self, screen: pygame.Surface) -> None:
        if screen.size != self.camera_control.camera.size:
            self._fit()
        look = self.camera_control.camera.ppi, self.view.night != self.animator.light_changed
        # The first frame of a zoom or of a new light has enough to do.
        is_full, self._look = look != self._look or self.animator.light_changed, look
        size = max(1, screen.width * screen.height / math.prod(DESIGN))
        if is_full:
            with rationed(0), memory.uncollected():
                self._draw_layers(screen)
            self._idle_work.frame_full()
            return
        with rationed(0 if self._long_step_due else _RESCALING * size):
            self._draw_layers(screen)
        if self._terrain.is_blurred:
            self._idle_work.fill_frame(self._sharpen, size)
        else:
            self._idle_work.frame_drawn()

    def _sharpen(self) -> bool:
        may_go_on = self._terrain.warm(self.camera_control.camera, self._look[1])
        self._long_step_due = self._terrain.is_blurred and not may_go_on
        return self._terrain.is_blurred and bool(may_go_on)

    def _draw_layers(self, screen: pygame.Surface) -> None:
        camera, scale, still = self.camera_control.camera, self.app.scale, self.app.settings.reduced_motion
        self._painter.draw(screen, self.current, 0.0 if still else self._clock, self.hud.opaque())
        self.author.draw(screen)
        self.hud.draw_under(screen)
        self._kept_clear = []
        self.draw_marks(screen)
        draw_callouts(screen, camera, self.animator.callouts.shown, scale, still)
        self.hud.draw(screen, camera, self.focus.rect)

    def _is_late(self, stage: str) -> bool:
        """A small battle's frames are short enough without putting anything off."""
        return len(self.view.figures) > _SMALL_BATTLE and self._idle_work.is_late(stage)

    def draw_marks(self, screen: pygame.Surface) -> None:
        self.letters.draw(screen, self.app.scale)
        self.badges.draw(screen, self.app.scale)
        # A tag must not move out of the way of its own tooltip.
        panels = [panel.rect for name, panel in self.hud.panels.items() if name != "tip"]
        panels += filter(None, [self.app.notice_rect])
        card = self.hud.panels.get("readout")
        panels += self._kept_clear
        self.tags.draw(screen, self.app.scale, self.current, panels, card.rect if card else None, self._is_late("tags"))
        self.hud.context.board_tips = self.tags.tips + self.badges.tips[::-1]
