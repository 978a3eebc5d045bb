"""Opens a file that was dropped on the window, by what it holds."""

from pathlib import Path

from game.content.mod_packs import is_pack
from game.errors import BadInput
from game.language import tr
from game.launch.skirmish import forget_maps
from game.storage.archive import begins_as_archive, kind_of
from game.storage.scenarios import SCENARIO_ENDINGS
from game.tiled.files import is_json_map
from game.tiled.load import load_map
from game.tiled.starter_files import MAP_ENDINGS
from game.ui.core.app import App
from game.ui.shell.loading import open_stored
from game.ui.shell.pack_drop import offer_pack


def open_file(app: App, path: Path) -> None:
    """Open the file, or raise BadInput and leave the screen as it was.

    A map opens the skirmish set-up, where its mission and squad are chosen.
    """
    ending = path.suffix.lower()
    forget_maps()
    if is_pack(path) and not begins_as_archive(path):
        offer_pack(app, path)
    elif kind_of(path):
        open_stored(app, path)
    elif ending in MAP_ENDINGS or (ending == ".json" and is_json_map(path)):
        load_map(path)
        app.navigator.open_skirmish_setup(path)
    elif ending in SCENARIO_ENDINGS:
        app.navigator.start_scenario(path)
    else:
        raise BadInput(
            tr(
                "{file}: drop a Tiled map (.tmx, .tmj), a scenario (.toml, .json), a mod (.zip), a save or a replay",
                file=path,
            )
        )
