"""Opens a file that was dropped on the window, by what it holds."""

from functools import partial
from pathlib import Path

from game.errors import BadInput
from game.language import tr
from game.launch.skirmish import forget_maps, launch_scenario
from game.session.scenario import read_scenario
from game.storage.archive import kind_of
from game.tiled.files import is_json_map
from game.tiled.load import load_map
from game.tiled.starter_files import MAP_ENDINGS
from game.ui.core.app import App
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.loading import open_stored


def open_file(app: App, path: Path) -> None:
    """Open the file, or raise BadInput and leave the screen as it was.

    A map opens the skirmish set-up, where its mission and squad are chosen.
    """
    ending = path.suffix.lower()
    forget_maps()
    if kind_of(path):
        open_stored(app, path)
    elif ending in MAP_ENDINGS or (ending == ".json" and is_json_map(path)):
        load_map(path)
        app.navigator.open_skirmish_setup(path)
    elif ending in (".toml", ".json"):
        BattleFlow(app, partial(launch_scenario, read_scenario(path), path)).begin()
    else:
        raise BadInput(
            tr("{file}: drop a Tiled map (.tmx, .tmj), a scenario (.toml, .json), a save or a replay", file=path)
        )
