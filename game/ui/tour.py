"""Leads from a battle to its debrief and on to whatever comes next."""

import secrets
from collections.abc import Callable

from game.ai import make_bot
from game.model.orders import Withdraw
from game.tiled.staging import Skirmish, Staged, stage_skirmish
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.menus.debrief import Debrief
from game.ui.menus.pause import Pause
from game.ui.menus.title import Title


def fresh_skirmish() -> Skirmish:
    return Skirmish(seed=secrets.randbelow(1_000_000))


class Tour:
    def __init__(self, app: App, setting: Skirmish | Callable[[], Staged], bot: str | None = None) -> None:
        """`setting` is a skirmish, or stages a scenario. With a `bot`, battles follow one another by themselves."""
        self._app, self._setting, self._bot = app, setting, bot

    def begin(self) -> BattleScene:
        staged = stage_skirmish(self._setting) if isinstance(self._setting, Skirmish) else self._setting()
        bot = make_bot(self._bot, 0) if self._bot else None
        scene = BattleScene(self._app, staged, bot, self._pause, self._debrief)
        self._app.show(scene)
        return scene

    def _again(self) -> None:
        self.begin()

    def _next(self) -> None:
        assert isinstance(self._setting, Skirmish)
        self._setting = self._setting._replace(seed=self._setting.seed + 1)
        self.begin()

    def _to_title(self) -> None:
        self._app.show(Title(self._app))

    def _pause(self, scene: BattleScene) -> None:
        def withdraw() -> None:
            while self._app.scene is not scene:
                self._app.pop()
            scene.pilot.give(Withdraw())

        lost = None if self._bot else "This battle will be lost: it is not saved."
        exits: dict[str, tuple[str | None, Callable[[], None]]] = {}
        if not self._bot and scene.session.battle.flow.outcome is None:
            exits["Withdraw"] = "The mission is lost, and the fallen are left behind.", withdraw
        exits |= {"Main menu": (lost, self._to_title), "Quit": (lost, self._app.quit)}
        self._app.push(Pause(self._app, exits))

    def _debrief(self, scene: BattleScene) -> None:
        exits: dict[str, Callable[[], None]] = {}
        if isinstance(self._setting, Skirmish):
            exits["Next battle" if self._bot else "Play again"] = self._next
        if not self._bot:
            exits["Retry this seed"] = self._again
        exits["Main menu"] = self._to_title
        view = scene.view
        self._app.show(Debrief(self._app, scene.session.battle, view.verdict, view.dealt, exits, bool(self._bot)))
