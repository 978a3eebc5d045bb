"""Leads from a battle to its debrief and on to whatever comes next."""

import secrets
from collections.abc import Callable
from functools import partial

from game.ai import make_bot
from game.content.content import load_content
from game.model.orders import Withdraw
from game.tiled.staging import Skirmish, Staged, stage_skirmish
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.menus.debrief import Debrief
from game.ui.menus.interlude import Interlude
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
        return self._show(staged)

    def _show(self, staged: Staged) -> BattleScene:
        self._app.show_wait()
        self._app.scenes.clear()  # frees the last board's pictures before the next are made
        bot = make_bot(self._bot, 0) if self._bot else None
        scene = BattleScene(self._app, staged, bot, self._pause, partial(self._board_over, staged))
        self._app.show(scene)
        return scene

    def _board_over(self, staged: Staged, scene: BattleScene) -> None:
        dealt = scene.view.dealt

        def press_on() -> None:
            staged.session.press_on()
            self._show(staged).view.dealt.update(dealt)

        if scene.view.crossed:
            self._app.push(Interlude(self._app, staged.session.battle, scene.view.verdict, press_on, bool(self._bot)))
        else:
            self._debrief(scene)

    def _again(self) -> None:
        self.begin()

    def _next(self) -> None:
        assert isinstance(self._setting, Skirmish)
        missions, mission = list(load_content().missions), self._setting.mission
        if self._bot and self._setting.map is None:
            mission = missions[(missions.index(mission) + 1) % len(missions)]
        self._setting = self._setting._replace(mission=mission, seed=self._setting.seed + 1)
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
        if not self._bot and scene.session.battle.flow.active:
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
