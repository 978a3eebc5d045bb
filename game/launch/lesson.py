"""Sets up a lesson or a puzzle on its map."""

from functools import lru_cache

from game.launch.skirmish import LaunchedBattle
from game.session.lessons import FOLDER, Exercise, set_up
from game.tiled.load import load_map

_map = lru_cache(maxsize=1)(load_map)  # The cache makes a retry quick.


def launch_exercise(task: Exercise, seed: int) -> LaunchedBattle:
    city = _map(FOLDER / f"{task.position.map}")
    return LaunchedBattle(set_up(task, city.board, seed), city.scenery)
