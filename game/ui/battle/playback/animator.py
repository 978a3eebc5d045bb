"""What the animators of a battle share."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.battle import Battle
from game.ui.battle.playback import motion
from game.ui.battle.playback.callouts import Callouts
from game.ui.battle.playback.camera_control import CameraControl
from game.ui.battle.playback.spotlight import Spotlight
from game.ui.battle.playback.view import BattleView, FigureView, Pose
from game.ui.core.app import App
from game.ui.render.camera import Point
from game.ui.render.effects import Effects
from game.ui.render.terrain import TerrainRenderer


@dataclass
class AnimationContext:
    app: App
    battle: Battle
    view: BattleView
    terrain: TerrainRenderer
    camera_control: CameraControl
    effects: Effects
    callouts: Callouts
    spotlight: Spotlight
    sound: Callable[[str, Point | None], None]
    repeating: bool = False  # Events that are shown again leave no second stain or corpse, and roll no dice.

    @property
    def reduced_motion(self) -> bool:
        return self.app.settings.reduced_motion


class Animator:
    """Animates one group of events.

    A method's `seconds` is how long the event takes to play, or None if the event is skipped and should leave only
    its lasting marks.
    """

    def __init__(self, context: AnimationContext) -> None:
        self._context, self._battle, self._view = context, context.battle, context.view
        self._effects, self._callouts, self._spotlight = context.effects, context.callouts, context.spotlight

    def _sound(self, name: str, at: Point | None = None) -> None:
        self._context.sound(name, at)

    def _animate(self, figure_view: FigureView, pose: Pose, seconds: float) -> None:
        """Start a decorative motion, unless the player has asked for reduced motion."""
        if not self._context.reduced_motion:
            motion.start(figure_view, pose, seconds)

    def _glance_at(self, at: Point, seconds: float | None) -> None:
        if seconds is not None and not self._context.reduced_motion:
            self._spotlight.glance_at(at)
