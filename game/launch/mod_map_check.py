"""Checks each mission of a mod against its map."""

import os
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from game.board.board import Board
from game.content.mod_consistency import Table
from game.content.mod_folders import contents, mission_map, mod_folder, mod_holding
from game.content.mod_mistakes import ModMistakes
from game.content.parsing import shape
from game.content.schema import Mission
from game.content.story_checks import StoryFault
from game.dice.dice import DiceState
from game.errors import BadInput, unknown
from game.launch.reach_check import ReachCheck
from game.model.round_state import BattleOptions
from game.paths import MAPS
from game.rulesets import DEFAULT
from game.session.battle_setup import MAX_SQUAD, class_names, empty_battle, ready_made_names
from game.systems.next_board import starting_cells
from game.systems.story.board_checks import board_faults, speaker_faults
from game.tiled.load import load_map

_FILE = "missions.toml"


def check_maps(mod: str, missions: Mapping[str, Table], classes: frozenset[str], mistakes: ModMistakes) -> None:
    """`classes` includes those that mods add."""
    folder = mod_folder(mod)
    for name, table in missions.items():
        for key, complaint in _faults(shape(table, Mission, f"{mistakes.place}/{_FILE}: {name}"), classes):
            # A zip's files are named as they are in the zip, and not as they are in its unpacked copy.
            mistakes.add_unless_explained(_FILE, f"{name}.{key}", complaint.replace(f"{folder}{os.sep}", ""))


def _faults(mission: Mission, classes: frozenset[str]) -> Iterator[StoryFault]:
    path = mission_map(mission.map)
    if not path.is_file():
        near = [file.name for place in (path.parent, MAPS) for file in place.glob("*.tm[xj]")]
        yield "map", unknown("map", path.name, near)
        return
    try:
        board = _board_as_of(path, _last_changes(path))
    except BadInput as error:
        yield "map", str(error)
        return
    yield from _kept_faults(mission, board)
    yield from speaker_faults(mission, board, {*ready_made_names(), *class_names(), *classes})


@lru_cache(maxsize=64)
def _kept_faults(mission: Mission, board: Board) -> tuple[StoryFault, ...]:
    return tuple(faults_on_board(mission, board))


def faults_on_board(mission: Mission, board: Board) -> Iterator[StoryFault]:
    """The battle here has no mods, so that a mission can be checked while the rest of its mod has mistakes."""
    yield from board_faults(mission, board, (), absent=ready_made_names())
    battle = empty_battle(BattleOptions(DEFAULT), board, DiceState(1), mission=mission)
    if len(starting_cells(battle, MAX_SQUAD)) < MAX_SQUAD:
        start = "base" if mission.start == "base" else "deploy"
        yield "map", f"there is no room to deploy {MAX_SQUAD} survivors; put a `{start}` object on open ground in Tiled"
    else:
        yield from ReachCheck(battle).faults()


def _last_changes(path: Path) -> tuple[object, ...]:
    """Return something that changes whenever the map or another file of its mod does."""
    files = contents(folder) if (folder := mod_holding(path)) else [path]
    return tuple((file, (status := file.lstat()).st_size, status.st_mtime_ns) for file in files)


@lru_cache(maxsize=32)
def _board_as_of(path: Path, last_changes: tuple[object, ...]) -> Board:
    """It is cached, because several menus check the mods as they open."""
    return load_map(path).board
