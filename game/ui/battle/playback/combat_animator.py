"""Gives attacks, wounds and falls their motion, sound and lasting marks."""

import math
from functools import partial

import pygame

from game.language import trc
from game.model import events
from game.ui.battle.playback import motion
from game.ui.battle.playback.animator import AnimationContext, Animator
from game.ui.battle.playback.view import FigureView
from game.ui.core.theme import BONE, GREEN
from game.ui.render.camera import middle
from game.ui.render.miniatures import lying

CORPSE_PPI = 96


class CombatAnimator(Animator):
    def __init__(self, context: AnimationContext) -> None:
        super().__init__(context)
        self.toppling: dict[int, FigureView] = {}  # These figures are destroyed and still falling over.

    def attack(self, event: events.Attacked, seconds: float | None) -> None:
        self._spotlight.release()
        if event.style == "blast" and event.at and not self._context.repeating:
            self._context.terrain.stain(middle(event.at), "scorch", event.by)
        if seconds is not None:
            if self._context.repeating and (
                struck := [at for s in event.strikes if (at := self._view.where(s.target))]
            ):
                self._context.camera_control.take_in(struck)
            self._play_attack(event, seconds)

    def _play_attack(self, event: events.Attacked, seconds: float) -> None:
        if event.style == "fire":
            self._burn(event)
            return
        view, effects = self._view, self._effects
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
        self._callouts.tell_of(event.strikes, view.figures)

    def _burn(self, event: events.Attacked) -> None:
        """Show flames on those who have crossed burning ground. Whoever lit it takes no part."""
        for figure_view in filter(None, (self._view.figures.get(strike.target) for strike in event.strikes)):
            self._effects.ignite(figure_view.at)
            self._sound("burn", figure_view.at)
        self._callouts.tell_of(event.strikes, self._view.figures)

    def _strike(self, attack: events.Attacked, strike: events.Landed, delay: float, seconds: float) -> None:
        style, weapon = attack.style, attack.weapon
        attacker, victim = self._view.figures.get(strike.attacker), self._view.figures.get(strike.target)
        target = middle(victim.cell) if victim else self._view.where(strike.target)
        if target is None:
            return
        if victim and victim.mob is None:
            self._context.camera_control.keep_in_view(target)
        if attacker and style in ("shot", "melee", "feed"):
            motion.finish(attacker)
            attacker.face(target)
            self._animate(
                attacker, motion.jolt(attacker.at, attacker.facing, -0.14 if style == "shot" else 0.42), seconds
            )
            if style == "shot":
                thrown = weapon and self._battle.content.value(weapon.traits, "thrown")
                fly = self._effects.lob if thrown else self._effects.shot
                fly(middle(attacker.cell), target, strike.stage != "missed", delay)
            elif strike.stage != "missed":
                self._effects.slash(target, attacker.facing)
        if strike.stage == "saved":
            self._effects.sparks(target)
            self._sound("save", target)
        elif strike.wounds and victim:
            self._effects.blood(target, attacker.facing if attacker else 0.0)

    def change_health(self, event: events.HealthChanged, seconds: float | None) -> None:
        figure_view = self._view.figures.get(event.who)
        if figure_view is None:
            return
        at, lively = middle(figure_view.cell), seconds is not None and not self._context.reduced_motion
        if event.wounds < figure_view.wounds or event.status == "dead":
            if not self._context.repeating:
                self._context.terrain.stain(at, "blood", event.who * 16 + event.wounds)
            if seconds is not None:
                self._sound("wound" if event.wounds > 0 else "fall", at)
        elif event.who in self._battle.flow.story.dismissed and event.status == "out":
            self._callouts.call(trc("left the board", "GONE"), BONE, figure_view)
        elif figure_view.mob is None and (event.wounds > figure_view.wounds or event.status == "out"):
            self._callouts.call(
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
        if self._context.repeating:
            return
        corpse = lying(
            figure_view.miniature, figure, figure_view.facing + math.pi, CORPSE_PPI, figure_view.arms
        ).image.copy()
        # A corpse is duller than any figure that can still act.
        corpse.fill((150, 140, 135), special_flags=pygame.BLEND_RGB_MULT)
        self._context.terrain.add_corpse(middle(figure_view.cell), corpse, CORPSE_PPI)
