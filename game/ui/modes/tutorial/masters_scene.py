"""The battle screen of a lesson in which the player is the Zombie Master."""

from typing import Any

import pygame

from game.ui.battle.hud.panel import Hidden, Panel
from game.ui.modes.master.order_builder import MasterOrderBuilder
from game.ui.modes.master.panels import MasterAdvicePanel
from game.ui.modes.master.scene import VersusScene
from game.ui.modes.tutorial.scene import CoachedScene


class _UnaidedOrderBuilder(MasterOrderBuilder):
    delegates = False  # The bot's orders would count as the player's.


class MastersLessonScene(CoachedScene, VersusScene):
    builder_kind = _UnaidedOrderBuilder

    def _panels(self) -> list[Panel[Any]]:
        """The coach needs the room of the alarm and the list of players."""
        return [*super()._panels(), MasterAdvicePanel(self.builder), Hidden("alarm"), Hidden("seats")]

    def place_of(self, name: str) -> pygame.Rect | None:
        """A tab that is open is not pointed at, since the arrow would cover its options."""
        turn = self.builder.turn
        return None if turn and turn.open and turn.open.id == name else super().place_of(name)

    @property
    def _is_pointing(self) -> bool:
        return super()._is_pointing and self.controller.asking
