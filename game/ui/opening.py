"""Opens a file that was dropped on the window, by what it holds."""

from functools import partial
from pathlib import Path

from game.errors import BadInput
from game.language import tr
from game.session.scenario import read_scenario
from game.storage.archive import kind_of
from game.tiled.files import is_json_map
from game.tiled.load import load_map
from game.tiled.staging import forget_maps, stage_scenario
from game.tiled.workshop import MAP_ENDINGS
from game.ui.app import App
from game.ui.loading import open_kept
from game.ui.menus.briefing import Briefing
from game.ui.tour import Tour


def open_file(app: App, path: Path) -> None:
    """Raises BadInput, leaving the screen as it was. A map goes to a briefing, for its mission and squad."""
    ending = path.suffix.lower()
    forget_maps()
    if kind_of(path):
        open_kept(app, path)
    elif ending in MAP_ENDINGS or (ending == ".json" and is_json_map(path)):
        load_map(path)
        if isinstance(app.scene, Briefing):
            app.scene.offer(path)
        else:
            app.push(Briefing(app, path))
    elif ending in (".toml", ".json"):
        Tour(app, partial(stage_scenario, read_scenario(path), path)).begin()
    else:
        raise BadInput(
            tr("{file}: drop a Tiled map (.tmx, .tmj), a scenario (.toml, .json), a save or a replay", file=path)
        )
