"""Gives each event its animation and sound."""

from game.engine.battle import Battle
from game.language import tr, trc
from game.model import events
from game.systems.barriers import is_open_ground
from game.systems.horde.lurking import LURKING
from game.systems.master.pinpointing import PINPOINTED
from game.ui.battle.playback import motion, pacing
from game.ui.battle.playback.animator import AnimationContext, Animator
from game.ui.battle.playback.announcer import Announcer
from game.ui.battle.playback.callouts import Callout, Callouts
from game.ui.battle.playback.camera_control import CameraControl
from game.ui.battle.playback.combat_animator import CombatAnimator
from game.ui.battle.playback.dice_tray import DiceTray
from game.ui.battle.playback.look_ahead import ahead_of
from game.ui.battle.playback.spotlight import Spotlight
from game.ui.battle.playback.tool_animator import ToolAnimator
from game.ui.battle.playback.view import BattleView
from game.ui.core.app import App
from game.ui.core.theme import BONE, GOLD, ORANGE, PURPLE, RED
from game.ui.render.camera import Point, middle
from game.ui.render.effects import Effects
from game.ui.render.terrain import TerrainRenderer

BANNER_SECONDS = 1.3
ALARM_FLASH_SECONDS = 2.1
_POWERS = {
    "howl": (tr("Howl"), "howl", ORANGE),
    "darkness": (tr("Darkness"), "shriek", PURPLE),
    "mist": (tr("Mist"), "groan", RED),
    "dread": (tr("Dread"), "shriek", PURPLE),
    "crouch": (tr("Crouch"), "groan", PURPLE),
}


class EventAnimator(Animator):
    """Passes each event to the animator for its group, and animates moves and the small events itself."""

    def __init__(
        self, app: App, battle: Battle, view: BattleView, terrain: TerrainRenderer, camera_control: CameraControl
    ) -> None:
        self.effects, self.callouts, self.dice = Effects(battle.board), Callouts(), DiceTray(battle)
        self.spotlight = Spotlight(battle, view, camera_control, self._play_sound)
        context = AnimationContext(
            app, battle, view, terrain, camera_control, self.effects, self.callouts, self.spotlight, self._play_sound
        )
        super().__init__(context)
        self._app, self._terrain, self._camera_control = app, terrain, camera_control
        self._combat, self._tools, self._announcer = CombatAnimator(context), ToolAnimator(context), Announcer(context)
        self.toppling, self.news = self._combat.toppling, self._announcer.news
        self.light_changed = False  # The scene clears this once it has begun to fade the light.
        self.banner, self.banner_age = "", BANNER_SECONDS
        self.alarm_age = ALARM_FLASH_SECONDS  # This is the time since the alarm last reached a level.
        self._view_before_repeat = camera_control.camera.centre, False

    def begin_repeat(self) -> None:
        self.hush()
        control = self._camera_control
        self._context.repeating, self._view_before_repeat = True, (control.resting_centre, control.placed_by_hand)

    def end_repeat(self) -> None:
        """Put the camera back where the player had it."""
        self.settle()
        self.spotlight.release()
        self._context.repeating = False
        self._camera_control.go_back(*self._view_before_repeat)

    def shows(self, event: events.Moved) -> bool:
        camera = self._camera_control.camera
        return any(camera.shows(middle(path[end]), 1) for path in event.paths.values() for end in (0, -1))

    def update(self, dt: float) -> None:
        for figure_view in [*self._view.figures.values(), *self.toppling.values()]:
            if figure_view.motion:
                motion.play(figure_view, dt)

    def age(self, dt: float) -> None:
        """Advance the effects, dice, banner and callouts.

        They run in real time at any speed, so that they can be read.
        """
        self.effects.reduced_motion = self._context.reduced_motion
        self.effects.update(dt)
        self.dice.update(dt)
        self.banner_age += dt
        self.alarm_age += dt
        self.callouts.age(dt)
        self.news.update(dt, self._view.round, self._view.mobs)
        self.spotlight.update(dt)

    def hush(self) -> None:
        """Remove the callouts, the news, the banner and the card of a big moment."""
        self.spotlight.clear()
        self.callouts.shown.clear()
        self.news.clear()
        self.banner_age, self.alarm_age = BANNER_SECONDS, ALARM_FLASH_SECONDS

    def settle(self) -> None:
        """Finish every figure's motion at once."""
        for figure_view in [*self._view.figures.values(), *self.toppling.values()]:
            motion.finish(figure_view)

    def before(self, event: events.Event, seconds: float | None) -> None:
        """Animate what must start while the view still shows the moment before the event."""
        if not self._context.repeating:
            self.dice.show(event)
        if isinstance(event, events.NightChanged | events.RoundBegan) and event.night != self._view.night:
            self.light_changed = seconds is not None
        if isinstance(event, events.HealthChanged):
            self._combat.change_health(event, seconds)
        elif isinstance(event, events.Moved):
            self._move(event, seconds)
        elif isinstance(event, events.Attacked):
            self._combat.attack(event, seconds)
        elif (
            isinstance(event, events.MarkerPlaced)
            and event.kind == "fire"
            and not (event.cell or self._context.repeating)
        ):
            self._terrain.stain(middle(self._view.markers[event.marker][1]), "scorch", event.marker)
        elif isinstance(event, events.RoundBegan):
            turn = [] if event.night == self._view.night else [tr("Nightfall") if event.night else tr("Dawn")]
            self.banner, self.banner_age = "  ·  ".join((tr("Round {n}", n=event.round), *turn)).upper(), 0.0

    def after(self, event: events.Event, seconds: float | None) -> None:
        """Animate what must start once the view shows the event's result."""
        view = self._view
        if isinstance(event, events.Activated) and event.who in view.figures:
            self._follow(middle(view.figures[event.who].cell))
        elif isinstance(event, events.Intended):
            view.stare(event.mob)
        elif isinstance(event, events.NightChanged):
            self.banner, self.banner_age = (tr("Nightfall") if event.night else tr("The light is back")).upper(), 0.0
        self._announcer.announce(event, seconds)
        if isinstance(event, events.AlarmRose) and event.levels:  # A new level must not be missed at any speed.
            self.alarm_age = 0.0
            self._sound("alarm")
        if seconds is None:
            return
        match event:
            case events.Activated(who) if who in view.figures:
                self._sound("turn")
            case events.RoundBegan():
                self._sound("round")
            case events.Rolled(quiet=False) | events.Intended():
                self._sound("dice")
            case events.MobStirred(mob, "hunting") if at := view.where(mob):
                self.effects.pulse(at, 3, RED)
                self._sound("alert", at)
                self._sound("groan" if self._battle.trait_value(mob, "shambles") else "shriek", at)
            case events.PowerUsed(_, power, cell, radius):
                name, sound, colour = _POWERS[power]
                self._sound(sound, middle(cell))
                for share in (0.5, 0.75, 1.0):
                    self.effects.pulse(middle(cell), radius * share, colour)
                self.callouts.shown.append(Callout(name.upper(), colour, middle(cell)))
            case events.Moaned(mob) if mob in view.mobs:
                self._moan(mob)
            case events.TraitChanged(mob, trait, True) if mob in view.mobs and trait == LURKING:
                self.callouts.call(tr("LURKS"), ORANGE, view.figures[view.mobs[mob].figures[0]])
            case events.TraitChanged(who, trait, True) if who in view.figures and trait == PINPOINTED:
                self.callouts.call(self._battle.content.traits[trait].name.upper(), ORANGE, view.figures[who])
            case events.Noise(cell, radius, source) if source != "gunfire":  # A ring for each volley would be clutter.
                self.effects.pulse(middle(cell), radius, GOLD)
            case events.ToolUsed():
                self._tools.use(event)
            case events.TookDown():
                self._tools.take_down(event)
            case events.BarrierChanged(who, _, "locks") if who:
                pass  # The tool that bars it has made the sound.
            case events.BarrierChanged(_, cell) if is_open_ground(self._battle, cell):
                self._sound("door", middle(cell))
                self.effects.splinters(middle(cell))
            case events.BarrierChanged(_, cell, how):
                self._sound("gate" if how in ("forces", "breaks", "locks") else "door", middle(cell))
                if how == "breaks" or not event.who:
                    self.effects.dust(middle(cell))
                if not event.who and how != "breaks":
                    self.effects.pulse(middle(cell), 2, ORANGE)
                    word = trc("a door", "LOCKED") if how == "locks" else trc("a door", "OPEN")
                    self.callouts.shown.append(Callout(word, ORANGE, middle(cell)))
            case events.Joined(civilian, leader) if view.figures[civilian].status == "standing":
                self.callouts.call(tr("FOLLOWS") if leader else tr("WAITS"), BONE, view.figures[civilian])
            case events.Enlisted(who):
                self._animate(view.figures[who], motion.drop_in, 0.35)
                self._sound("gate", view.figures[who].at)
            case events.Positioned(who):
                self._animate(view.figures[who], motion.drop_in, 0.2)
            case events.BarricadeChanged(cell, True):
                self.effects.dust(middle(cell))
            case events.BossCame(figure):
                self._animate(view.figures[figure], motion.drop_in, 0.35)
                self.effects.dust(view.figures[figure].at)
            case events.Appeared(_, _, figures):
                for figure in figures:
                    self._animate(view.figures[figure], motion.drop_in, 0.35)
                    self.effects.dust(view.figures[figure].at)

    def _moan(self, mob: int) -> None:
        figure_views = [self._view.figures[figure] for figure in self._view.mobs[mob].figures]
        for figure_view in figure_views:
            if figure_view.status == "standing":
                self._animate(figure_view, motion.rear_up, 0.6)
        self.callouts.call(tr("MOANS"), GOLD, figure_views[0])
        self._sound("moan", figure_views[0].at)

    def _follow(self, at: Point) -> None:
        self.spotlight.when_free(lambda: self._camera_control.frame(at, ahead_of(self._view, at)))

    def _play_sound(self, name: str, at: Point | None = None) -> None:
        camera = self._camera_control.camera
        pan = 0.0 if at is None else max(-0.8, min(0.8, 2 * camera.to_screen(at)[0] / camera.size[0] - 1))
        self._app.sound.play(name, pan, 1.0 if at is None or camera.shows(at, 2) else 0.4)

    def _move(self, event: events.Moved, seconds: float | None) -> None:
        height = 0.0 if self._context.reduced_motion else motion.JUMP if event.manner == "jump" else motion.HOP
        for figure, path in event.paths.items():
            figure_view = self._view.figures[figure]
            lean = 30.0 if height and figure_view.status == "standing" else 0.0
            pose = motion.slide(path, lean) if event.manner in ("shoved", "pulled") else motion.hop(path, height)
            motion.start(figure_view, pose, seconds or pacing.DRIFT)
        if event.who in self._view.figures:
            end = middle(event.paths[event.who][-1])
            self.spotlight.release()
            self._follow(end)
            if seconds is not None and event.manner != "pulled":
                self._sound("step", end)
        elif self._context.repeating and seconds:
            self.spotlight.release()
            for path in list(event.paths.values())[:1]:
                self._camera_control.keep_in_view(middle(path[-1]))
