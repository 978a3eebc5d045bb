"""Builds the screen that another has asked for.

Most methods import their own screen, because loading the rules is slow and the title screen must not wait for it.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.language import trc
from game.storage.mods import chosen_mods
from game.ui.core.app import App
from game.ui.core.navigator import EditedText
from game.ui.dialogs.screen_keyboard import ScreenKeyboard
from game.ui.screens.saves.screens import LoadScreen, ReplaysScreen, SaveScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.title import TitleScreen

if TYPE_CHECKING:
    from game.campaign.state import Campaign
    from game.launch.skirmish import Skirmish


class ScreenNavigator:
    def __init__(self, app: App) -> None:
        self._app = app

    def to_title(self) -> None:
        app = self._app
        app.leave(trc("a game in progress", "Leave"), lambda: app.show(TitleScreen(app)))

    def open_keyboard(self, field: EditedText, done: Callable[[str], None]) -> None:
        self._app.push(ScreenKeyboard(self._app, field, done))

    def open_lessons(self) -> None:
        self._app.show_wait()
        from game.ui.screens.lesson_list import LessonList

        self._app.push(LessonList(self._app))

    def open_new_campaign(self) -> None:
        self._app.show_wait()
        from game.ui.shell.campaign_flow import new_campaign

        new_campaign(self._app)

    def open_skirmish_setup(self, map_file: Path | None = None) -> None:
        app = self._app
        app.show_wait()
        from game.ui.screens.skirmish.setup import SkirmishScreen

        if map_file and isinstance(app.scene, SkirmishScreen):
            app.scene.offer(map_file)
        else:
            app.push(SkirmishScreen(app, map_file))

    def open_demo_setup(self) -> None:
        self._app.show_wait()
        from game.ui.screens.skirmish.demo_setup import DemoSetup

        self._app.push(DemoSetup(self._app))

    def open_load(self) -> None:
        self._app.push(LoadScreen(self._app))

    def open_save(self) -> None:
        assert self._app.autosaver
        self._app.push(SaveScreen(self._app, self._app.autosaver))

    def open_replays(self) -> None:
        self._app.push(ReplaysScreen(self._app))

    def open_mods(self) -> None:
        self._app.show_wait()
        from game.ui.screens.mods import ModsScreen

        self._app.push(ModsScreen(self._app))

    def open_scenarios(self) -> None:
        self._app.show_wait()
        from game.ui.screens.scenario_list import ScenarioList

        self._app.push(ScenarioList(self._app))

    def open_settings(self) -> None:
        self._app.push(SettingsScreen(self._app))

    def open_codex(self, topics: Sequence[str] = ()) -> None:
        app = self._app
        in_play = next((scene.in_play for scene in reversed(app.scenes) if scene.in_play), None)
        if not in_play:
            app.show_wait()
        from game.rulesets import DEFAULT
        from game.ui.screens.codex.screen import CodexScreen

        rules, mods = in_play or (DEFAULT, chosen_mods(app.settings.mods).mods)
        app.push(CodexScreen(app, rules, mods, topics, fixed=in_play is not None))

    def start_skirmish(self, skirmish: "Skirmish") -> None:
        from game.ui.shell.battle_flow import BattleFlow

        BattleFlow(self._app, skirmish).begin()

    def start_scenario(self, file: Path) -> None:
        from game.launch.skirmish import play_scenario_file
        from game.ui.shell.battle_flow import BattleFlow

        BattleFlow(self._app, partial(play_scenario_file, file)).begin()

    def start_demo(self, skirmish: "Skirmish", bot: str) -> None:
        from game.ui.shell.battle_flow import BattleFlow

        BattleFlow(self._app, skirmish, bot, tuned_levels=True).begin()

    def start_lesson(self, name: str) -> None:
        self._app.show_wait()
        from game.ui.shell.lesson_flow import LessonFlow

        self._app.leave(trc("a game in progress", "Leave"), LessonFlow(self._app, name).start)

    def load(self, slot: Path) -> None:
        self._app.show_wait()
        from game.ui.shell.loading import open_last_good

        open_last_good(self._app, slot)

    def show_campaign(self, campaign: "Campaign") -> None:
        from game.ui.shell.campaign_flow import show_campaign

        show_campaign(self._app, campaign)

    def campaign_changed(self, campaign: "Campaign") -> None:
        from game.ui.shell.autosave import autosave_campaign

        autosave_campaign(self._app, campaign)
