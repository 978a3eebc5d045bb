"""Gives each of the squad's tools, and the takedown, its motion, sound and callout."""

from game.language import tr
from game.model import events
from game.ui.battle.playback import motion
from game.ui.battle.playback.animator import Animator
from game.ui.battle.playback.view import Pose
from game.ui.core.theme import GOLD
from game.ui.render.camera import middle

_BURST = 8  # rounds of suppressing fire


class ToolAnimator(Animator):
    def use(self, event: events.ToolUsed) -> None:
        user, spots = self._view.figures[event.who], [middle(cell) for cell in event.cells]
        motion.finish(user)
        user.face(spots[len(spots) // 2] if event.on is None else spots[0])
        self._callouts.call(self._battle.content.traits[event.tool].name.upper(), GOLD, user)
        self._sound(event.tool, spots[0])
        effects, home, facing = self._effects, user.at, user.facing
        match event.tool:
            case "lure":
                self._animate(user, motion.pounce(home, facing, -0.25, 0.2), 0.3)
                effects.lob(home, spots[0], True)
            case "shove":
                self._animate(user, motion.jolt(home, facing, 0.6), 0.35)
                for spot in spots:
                    effects.dust(spot)
            case "suppress":
                self._animate(user, motion.repeated(motion.jolt(home, facing, -0.12), _BURST), 0.6)
                for n in range(_BURST):
                    effects.shot(home, spots[0], False, n * 0.075)
                self._shake(event.on, motion.rock(9, 4), 0.7)
            case "drag":
                self._animate(user, motion.repeated(motion.jolt(home, facing, 0.35), 2), 0.7)
                effects.dust(spots[0])
            case "barricade":
                self._animate(user, motion.repeated(motion.pounce(home, facing, 0.25, 0.15), 3), 0.6)
                for spot in spots:
                    effects.dust(spot)
            case "fire_line":
                self._animate(user, motion.rock(14, 1), 0.5)
                effects.lob(home, spots[0], True)
                for n, spot in enumerate(spots):
                    effects.ignite(spot, 0.3 + 0.05 * n)
            case "stagger":
                self._animate(user, motion.jolt(home, facing, -0.3), 0.4)
                effects.shot(home, spots[0], True)
                effects.sparks(spots[0])
                self._shake(event.on, motion.rock(26, 2), 0.9)

    def take_down(self, event: events.TookDown) -> None:
        attacker, victim = self._view.figures[event.who], self._view.figures[event.figure]
        motion.finish(attacker)
        attacker.face(middle(victim.cell))
        self._animate(attacker, motion.pounce(attacker.at, attacker.facing, 0.7, 0.5), 0.35)
        self._callouts.call(tr("TAKEDOWN"), GOLD, attacker)
        self._sound("takedown", victim.at)

    def _shake(self, mob: int | None, pose: Pose, seconds: float) -> None:
        for figure_view in self._view.figures.values():
            if figure_view.mob == mob and figure_view.status == "standing":
                self._animate(figure_view, pose, seconds)
