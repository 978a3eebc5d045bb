"""Finds the player's own scenario files, and says what each one is."""

from pathlib import Path
from typing import NamedTuple

from game.content.mod_folders import is_toml
from game.content.mod_packs import is_litter
from game.errors import BadInput
from game.launch.skirmish import launch_scenario
from game.paths import user_folder
from game.session.scenario import read_scenario

SCENARIO_ENDINGS = ".toml", ".json"


class ScenarioFacts(NamedTuple):
    survivors: int = 0
    mobs: int = 0
    size: tuple[int, int] = (0, 0)
    mistake: str = ""


def scenarios_folder() -> Path:
    return user_folder() / "scenarios"


def own_scenarios() -> list[Path]:
    found = (path for path in scenarios_folder().glob("*") if path.suffix.lower() in SCENARIO_ENDINGS or is_toml(path))
    return sorted((path for path in found if path.is_file() and not is_litter(path.name)), key=lambda p: p.name.lower())


def facts_of(path: Path) -> ScenarioFacts:
    """Set the scenario up, since most mistakes are found only then."""
    try:
        battle = launch_scenario(read_scenario(path), path).session.battle
    except BadInput as error:
        return ScenarioFacts(mistake=str(error).removeprefix(f"{path}: "))
    return ScenarioFacts(len(battle.humans()), len(battle.mobs()), (battle.board.width, battle.board.height))
