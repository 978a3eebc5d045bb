"""The base class of the HUD's panels, and the context that they all read.

To add a panel, subclass `Panel` and list it in `standard_panels`, or in the `_panels` of one mode's scene.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

import pygame

from game.model.components import Turn
from game.session.session import Session
from game.ui.battle.hud.layout import Layout
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.event_animator import EventAnimator
from game.ui.battle.playback.event_queue import Playback
from game.ui.battle.playback.view import BattleView
from game.ui.core.app import App
from game.ui.render.camera import Camera
from game.ui.widgets.canvas import Canvas, Hotspot, Tip

T = TypeVar("T")


@dataclass
class HudContext:
    """Everything that a panel may look at or call."""

    app: App
    session: Session
    view: BattleView
    camera: Camera
    playback: Playback
    animator: EventAnimator
    builder: OrderBuilder
    controller: TurnController
    command: Callable[[str | int], None]  # carries out a command, or picks the choice with that number
    find: Callable[[int | str], None]  # moves the camera to a survivor, a mob, or the objective with that id
    hides: Callable[[pygame.Rect], int]  # counts the figures under a part of the screen

    def __post_init__(self) -> None:
        self.battle = self.session.battle
        self.layout = Layout(self.app)
        self.survivor = self.battle.flow.active or self.battle.humans()[0]  # whose card is shown
        self.turn = self.battle.get(self.survivor, Turn)
        self.current = False  # whether the board on screen is up to date, so that previews may be shown
        self.log_back = 0  # how many rows the log is scrolled back
        self.pointer: tuple[int, int] | None = None
        self.board_tips: list[tuple[pygame.Rect, Tip]] = []  # the uppermost first

    @property
    def scale(self) -> float:
        return self.app.scale

    def follow_survivor(self) -> None:
        # The battle may be a round ahead of the screen, and the card must not give that away.
        if self.playback.caught_up and (active := self.battle.flow.active):
            self.survivor, self.turn = active, self.battle.get(active, Turn)

    def pointed_at(self) -> Hotspot | None:
        """Return the hotspot under the pointer, whether it is on a panel or on the board."""
        if (pixel := self.pointer) is None or self.layout.covers(pixel):
            return self.layout.spot_at(pixel)
        return next((Hotspot(rect, tip=tip) for rect, tip in self.board_tips if rect.collidepoint(pixel)), None)


class Panel(ABC, Generic[T]):
    """One part of the HUD. `T` is the type of what it shows.

    Several panels may have the same name. Of those that apply, the last in the list is used, so a mode replaces a
    panel by appending its own.
    """

    name: str
    solid = True  # whether it keeps the mouse from the board under it
    opaque = False  # whether it hides the board, so that figures under it need not be drawn

    @abstractmethod
    def shows(self, hud: HudContext) -> T | None:
        """Return all that the picture depends on, or None to hide the panel. It is rebuilt when this changes."""

    @abstractmethod
    def build(self, hud: HudContext, shows: T) -> Canvas: ...

    @abstractmethod
    def place(self, hud: HudContext, shows: T, rect: pygame.Rect) -> pygame.Rect:
        """Return `rect` moved to where the panel goes. That may depend on the panels listed before it."""

    def applies(self, hud: HudContext) -> bool:
        """Return whether it takes the place of the earlier panels with its name."""
        return True

    def never_waits(self, hud: HudContext) -> bool:
        """Return whether it is brought up to date in every frame, and not only in idle time."""
        return False

    def warm(self, hud: HudContext) -> None:
        """Fill caches before the battle begins."""
        return

    def draw_under(self, hud: HudContext, screen: pygame.Surface, rect: pygame.Rect) -> None:
        """Draw whatever reaches onto the board, and so must not cover its labels."""
        return

    def draw_over(self, hud: HudContext, screen: pygame.Surface, camera: Camera, rect: pygame.Rect) -> None:
        """Draw whatever changes too often to be a part of the built picture."""
        return

    def opaque_part(self, hud: HudContext, rect: pygame.Rect) -> pygame.Rect:
        return rect

    def room_below_ribbon(self, hud: HudContext) -> float:
        """Return how many layout units it takes from the top of the free part of the screen."""
        return 0

    def topics(self, hud: HudContext) -> tuple[str, ...]:
        """Return the codex pages that it offers when the pointer is on no tooltip."""
        return ()


class Hidden(Panel[None]):
    """Hides the earlier panels with its name, for as long as a condition holds."""

    def __init__(self, name: str, when: Callable[[], bool] = lambda: True) -> None:
        self.name, self._when = name, when

    def applies(self, hud: HudContext) -> bool:
        return self._when()

    def never_waits(self, hud: HudContext) -> bool:
        return True

    def shows(self, hud: HudContext) -> None:
        return None

    def build(self, hud: HudContext, shows: None) -> Canvas:
        raise AssertionError("a panel that shows nothing is never built")

    def place(self, hud: HudContext, shows: None, rect: pygame.Rect) -> pygame.Rect:
        return rect
