"""A lesson or a puzzle, on its map."""

from functools import lru_cache

from game.session.lessons import FOLDER, Exercise, set_up
from game.tiled.load import load_map
from game.tiled.staging import Staged

_map = lru_cache(maxsize=1)(load_map)  # for a retry


def stage_exercise(task: Exercise, seed: int) -> Staged:
    city = _map(FOLDER / f"{task.position.map}")
    return Staged(set_up(task, city.board, seed), city.scenery)
