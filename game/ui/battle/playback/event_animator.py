"""Gives each event its animation and sound."""

import math
from functools import partial

import pygame

from game.engine.battle import Battle
from game.language import tr, trc
from game.model import events
from game.systems.barriers import is_open_ground
from game.systems.horde.lurking import LURKING
from game.systems.master.pinpointing import PINPOINTED
from game.ui.battle.playback import motion, pacing
from game.ui.battle.playback.callouts import Callout, Callouts
from game.ui.battle.playback.camera_control import CameraControl
from game.ui.battle.playback.dice_tray import DiceTray
from game.ui.battle.playback.look_ahead import ahead_of
from game.ui.battle.playback.news import News, NewsItem
from game.ui.battle.playback.pending_animator import PendingAnimator
from game.ui.battle.playback.spotlight import Occasion, Spotlight
from game.ui.battle.playback.tool_animator import ToolAnimator
from game.ui.battle.playback.view import BattleView, FigureView, Pose
from game.ui.core.app import App
from game.ui.core.theme import BONE, GOLD, GREEN, ORANGE, PURPLE, RED
from game.ui.render.camera import Point, middle
from game.ui.render.effects import Effects
from game.ui.render.miniatures import lying
from game.ui.render.terrain import TerrainRenderer

CORPSE_PPI = 96
BANNER_SECONDS = 1.3
ALARM_FLASH_SECONDS = 2.1
_POWERS = {
    "howl": (tr("Howl"), "howl", ORANGE),
    "darkness": (tr("Darkness"), "shriek", PURPLE),
    "mist": (tr("Mist"), "groan", RED),
    "dread": (tr("Dread"), "shriek", PURPLE),
    "crouch": (tr("Crouch"), "groan", PURPLE),
}


class EventAnimator:
    """Animates events.

    Its methods take `seconds`, which is how long the event takes to play, or None if the event is skipped and should
    leave only its lasting marks.
    """

    def __init__(
        self, app: App, battle: Battle, view: BattleView, terrain: TerrainRenderer, camera_control: CameraControl
    ) -> None:
        self._app, self._battle, self._view, self._terrain, self._camera_control = (
            app,
            battle,
            view,
            terrain,
            camera_control,
        )
        self.effects = Effects(battle.board)
        self.toppling: dict[int, FigureView] = {}  # These figures are destroyed and still falling over.
        self.callouts = Callouts()
        self.news = News()
        self.light_changed = False  # The scene clears this once it has begun to fade the light.
        self._latest: events.Event | None = None
        self.dice = DiceTray(battle)
        self.banner, self.banner_age = "", BANNER_SECONDS
        self.alarm_age = ALARM_FLASH_SECONDS  # This is the time since the alarm last reached a level.
        self.spotlight = Spotlight(battle, view, camera_control, self._sound)
        self._tools = ToolAnimator(battle, view, self.effects, self.callouts, self._sound, self._animate)
        self._pending = PendingAnimator(battle, view, self.effects, self.callouts, self._sound, self._animate)
        self.repeating = False  # Events that are shown again leave no second stain or corpse, and roll no dice.
        self._view_before_repeat = camera_control.camera.centre, False

    def begin_repeat(self) -> None:
        self.hush()
        control = self._camera_control
        self.repeating, self._view_before_repeat = True, (control.resting_centre, control.placed_by_hand)

    def end_repeat(self) -> None:
        """Put the camera back where the player had it."""
        self.settle()
        self.spotlight.release()
        self.repeating = False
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
        self.effects.reduced_motion = self._app.settings.reduced_motion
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
        if not self.repeating:
            self.dice.show(event)
        if isinstance(event, events.HealthChanged):
            self._hurt(event, seconds)
        elif isinstance(event, events.Moved):
            self._move(event, seconds)
        elif isinstance(event, events.Attacked):
            self.spotlight.release()
            if event.style == "blast" and event.at and not self.repeating:
                self._terrain.stain(middle(event.at), "scorch", event.by)
            if seconds is not None:
                if self.repeating and (struck := [at for s in event.strikes if (at := self._view.where(s.target))]):
                    self._camera_control.take_in(struck)
                self._attack(event, seconds)
        elif isinstance(event, events.MarkerPlaced) and event.kind == "fire" and not (event.cell or self.repeating):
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
        self._mark_big_moment(event, seconds)
        self._tell_story(event, seconds)
        if isinstance(event, events.PendingShown | events.PendingEnded):
            self._tell_of_mark(event, seconds)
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

    def _mark_big_moment(self, event: events.Event, seconds: float | None) -> None:
        """Announce a boss even when the event is skipped, because the player must learn what it does."""
        occasion: Occasion
        if figure := pacing.entering_boss(self._battle, event):
            occasion = "boss"
            if not self.repeating:
                self.spotlight.introduce(figure)
        elif seconds is not None and isinstance(event, events.HealthChanged) and pacing.is_loss(self._battle, event):
            figure, occasion = event.who, "dead" if event.status == "dead" else "fallen"
            self.spotlight.mourn(figure, occasion)
        else:
            return
        if seconds is not None and not self._app.settings.reduced_motion:
            self.spotlight.hold_on(figure, occasion)
            self.effects.pulse(middle(self._view.figures[figure].cell), 2.5, PURPLE if occasion == "boss" else RED)

    def _tell_story(self, event: events.Event, seconds: float | None) -> None:
        """Give news of objectives and arrivals even when the event is skipped, and look at what happens out of view."""
        before, self._latest = self._latest, event
        if isinstance(event, events.ObjectiveChanged) and event.status != "waiting" and not self.repeating:
            self.news.add(NewsItem(event.status, event.label), event.id, self._view.round)
            self._sound(f"objective_{event.status}")
        elif isinstance(event, events.NightChanged):
            self.banner, self.banner_age = (tr("Nightfall") if event.night else tr("The light is back")).upper(), 0.0
            self.light_changed = seconds is not None
        elif isinstance(event, events.BarrierChanged) and pacing.is_deed(before, event):
            self._glance_at(middle(event.cell), seconds)
        elif isinstance(event, events.Appeared) and (at := self._view.where(event.mob)):
            if (is_spawned := pacing.is_deed(before, event)) and not self.repeating:
                self.news.add(NewsItem("arrival", self._battle.name(event.mob)), event.mob, self._view.round)
            if seconds is not None and (is_spawned or (event.how == "risen" and self._battle.civilians("dead"))):
                self._glance_at(at, seconds)
                self.effects.pulse(at, 3, ORANGE)
                self.callouts.shown.append(Callout(self._battle.name(event.mob).upper(), ORANGE, at))
                self._sound("groan" if self._battle.trait_value(event.mob, "shambles") else "shriek", at)

    def _tell_of_mark(self, event: events.PendingShown | events.PendingEnded, seconds: float | None) -> None:
        """Present a card or a wind-up even when the event is skipped, because the player must answer it."""
        if isinstance(event, events.PendingShown) and not self.repeating:
            self.spotlight.present(event.pending)
        if seconds is None:
            return
        if isinstance(event, events.PendingEnded) and not event.happens:
            self._pending.fizzle(event.pending)
            return
        if at := self._view.place_of(event.pending):
            self._glance_at(at, seconds)
        (self._pending.show if isinstance(event, events.PendingShown) else self._pending.strike)(event.pending)

    def _glance_at(self, at: Point, seconds: float | None) -> None:
        if seconds is not None and not self._app.settings.reduced_motion:
            self.spotlight.glance_at(at)

    def _follow(self, at: Point) -> None:
        self.spotlight.when_free(lambda: self._camera_control.frame(at, ahead_of(self._view, at)))

    def _sound(self, name: str, at: Point | None = None) -> None:
        camera = self._camera_control.camera
        pan = 0.0 if at is None else max(-0.8, min(0.8, 2 * camera.to_screen(at)[0] / camera.size[0] - 1))
        self._app.sound.play(name, pan, 1.0 if at is None or camera.shows(at, 2) else 0.4)

    def _animate(self, figure_view: FigureView, pose: Pose, seconds: float) -> None:
        """Start a decorative motion, unless the player has asked for reduced motion."""
        if not self._app.settings.reduced_motion:
            motion.start(figure_view, pose, seconds)

    def _move(self, event: events.Moved, seconds: float | None) -> None:
        height = 0.0 if self._app.settings.reduced_motion else motion.JUMP if event.manner == "jump" else motion.HOP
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
        elif self.repeating and seconds:
            self.spotlight.release()
            for path in list(event.paths.values())[:1]:
                self._camera_control.keep_in_view(middle(path[-1]))

    def _attack(self, event: events.Attacked, seconds: float) -> None:
        if event.style == "fire":
            self._burn(event)
            return
        view, effects = self._view, self.effects
        source = view.where(event.by) or (middle(event.at) if event.at else None)
        if source is None:
            return
        self._sound(event.weapon.sound if event.weapon else "blow", source)
        if event.strikes:
            self._sound("dice")
        if event.at and event.weapon:
            if event.by in view.figures:
                view.figures[event.by].face(middle(event.at))
            if event.style == "template":
                effects.flame(source, middle(event.at))
            elif event.style == "blast":
                effects.blast(middle(event.at), event.weapon.width / 2)
            else:
                effects.shot(source, middle(event.at), False)
        for n, strike in enumerate(event.strikes):
            self._strike(event, strike, n * seconds / (len(event.strikes) + 2), seconds)
        self.callouts.tell_of(event.strikes, view.figures)

    def _burn(self, event: events.Attacked) -> None:
        """Show flames on those who have crossed burning ground. Whoever lit it takes no part."""
        for figure_view in filter(None, (self._view.figures.get(strike.target) for strike in event.strikes)):
            self.effects.ignite(figure_view.at)
            self._sound("burn", figure_view.at)
        self.callouts.tell_of(event.strikes, self._view.figures)

    def _strike(self, attack: events.Attacked, strike: events.Landed, delay: float, seconds: float) -> None:
        style, weapon = attack.style, attack.weapon
        attacker, victim = self._view.figures.get(strike.attacker), self._view.figures.get(strike.target)
        target = middle(victim.cell) if victim else self._view.where(strike.target)
        if target is None:
            return
        if victim and victim.mob is None:
            self._camera_control.keep_in_view(target)
        if attacker and style in ("shot", "melee", "feed"):
            motion.finish(attacker)
            attacker.face(target)
            self._animate(
                attacker, motion.jolt(attacker.at, attacker.facing, -0.14 if style == "shot" else 0.42), seconds
            )
            if style == "shot":
                thrown = weapon and self._battle.content.value(weapon.traits, "thrown")
                fly = self.effects.lob if thrown else self.effects.shot
                fly(middle(attacker.cell), target, strike.stage != "missed", delay)
            elif strike.stage != "missed":
                self.effects.slash(target, attacker.facing)
        if strike.stage == "saved":
            self.effects.sparks(target)
            self._sound("save", target)
        elif strike.wounds and victim:
            self.effects.blood(target, attacker.facing if attacker else 0.0)

    def _hurt(self, event: events.HealthChanged, seconds: float | None) -> None:
        figure_view = self._view.figures.get(event.who)
        if figure_view is None:
            return
        at, lively = middle(figure_view.cell), seconds is not None and not self._app.settings.reduced_motion
        if event.wounds < figure_view.wounds or event.status == "dead":
            if not self.repeating:
                self._terrain.stain(at, "blood", event.who * 16 + event.wounds)
            if seconds is not None:
                self._sound("wound" if event.wounds > 0 else "fall", at)
        elif event.who in self._battle.flow.story.dismissed and event.status == "out":
            self.callouts.call(trc("left the board", "GONE"), BONE, figure_view)
        elif figure_view.mob is None and (event.wounds > figure_view.wounds or event.status == "out"):
            self.callouts.call(
                trc("left the board", "OUT") if event.status == "out" else f"+{event.wounds - figure_view.wounds}",
                GREEN,
                figure_view,
            )
        if figure_view.mob and event.status == "dead":
            self.toppling[event.who] = figure_view
            motion.start(figure_view, motion.topple, 0.28, partial(self._lay_corpse, event.who))
            if not lively:
                motion.finish(figure_view)
        elif lively and event.status == "fallen" and event.was == "standing":
            motion.start(figure_view, motion.topple, 0.28)
        elif lively and event.wounds < figure_view.wounds:
            motion.start(figure_view, motion.jolt(at, figure_view.facing, -0.2), 0.2)

    def _lay_corpse(self, figure: int) -> None:
        figure_view = self.toppling.pop(figure)
        if self.repeating:
            return
        corpse = lying(
            figure_view.miniature, figure, figure_view.facing + math.pi, CORPSE_PPI, figure_view.arms
        ).image.copy()
        # A corpse is duller than any figure that can still act.
        corpse.fill((150, 140, 135), special_flags=pygame.BLEND_RGB_MULT)
        self._terrain.add_corpse(middle(figure_view.cell), corpse, CORPSE_PPI)
