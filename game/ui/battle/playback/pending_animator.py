"""Gives each card and wind-up its motion, sound and callout, when it is shown and when it takes effect."""

from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.model.components import Pending
from game.systems.master.pending import effect_of, marked_cells
from game.ui.battle.playback import motion
from game.ui.battle.playback.animator import Animator
from game.ui.battle.playback.callouts import Callout
from game.ui.core.theme import BONE, GREEN, PURPLE
from game.ui.render.camera import Point, middle

_MOST_PUFFS = 12  # More than these over one mark would slow the frame.
_LEAST_RING = 2.0  # inches


class PendingAnimator(Animator):
    def show(self, pending: Pending) -> None:
        effect = effect_of(self._battle, pending.effect, pending.boss)
        if at := self._view.place_of(pending):
            self._effects.pulse(at, max(_LEAST_RING, effect.radius), PURPLE)
        if at and pending.boss in self._view.figures:
            boss = self._view.figures[pending.boss]
            motion.finish(boss)
            boss.face(at)
            self._animate(boss, motion.rear_up, 0.6)
            self._callouts.call(tr("WINDS UP"), PURPLE, boss)

    def fizzle(self, pending: Pending) -> None:
        at = self._view.place_of(pending)
        self._sound("save", at)
        if at:
            self._callouts.shown.append(Callout(tr("NOTHING HAPPENS"), GREEN, at))

    def strike(self, pending: Pending) -> None:
        view, effect = self._view, effect_of(self._battle, pending.effect, pending.boss)
        at = view.place_of(pending)
        self._sound(effect.sound, at)
        if at is None:
            return
        self._callouts.shown.append(Callout(effect.name.upper(), PURPLE, (at[0], at[1] - 1)))
        self._effects.pulse(at, max(_LEAST_RING, effect.radius), PURPLE)
        for figure in view.mobs[pending.mob].figures if pending.mob in view.mobs else ():
            self._animate(view.figures[figure], motion.rear_up, 0.6)
        if pending.boss in view.figures and not effect.lands:
            boss = view.figures[pending.boss]
            motion.finish(boss)
            boss.face(at)
            self._animate(boss, motion.jolt(boss.at, boss.facing, 0.5), 0.4)
            if effect.hurts:
                self._effects.lob(boss.at, at, True)
        self._cover_the_mark(pending, effect, at)

    def _cover_the_mark(self, pending: Pending, effect: DelayedEffect, at: Point) -> None:
        cells = marked_cells(self._battle, pending)
        for spot in map(middle, cells[:: len(cells) // _MOST_PUFFS + 1]):
            if effect.look == "debris":
                self._effects.splinters(spot)
            elif effect.look in ("dust", "fumes", "spray", "gloom"):
                self._effects.cloud(spot, effect.look)
        if effect.look == "glare":
            self._effects.glare(at, max(_LEAST_RING, effect.radius))
        elif effect.look == "rings":
            for share in (0.4, 0.7):
                self._effects.pulse(at, share * max(_LEAST_RING, effect.radius), BONE)
