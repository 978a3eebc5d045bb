"""A battle together with the map that it is fought on."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.content.content import load_content
from game.dice.dice import DiceState
from game.errors import BadInput, unknown
from game.model.flow import Terms
from game.model.orders import AnyOrder
from game.paths import MAPS
from game.rulesets import DEFAULT
from game.session.assembly import MAX_SQUAD, deploy, empty_battle
from game.session.scenario import Scenario, blamed_on, board_of, stage
from game.session.session import Session
from game.tiled.load import load_map
from game.tiled.scenery import CityMap, Scenery


class Skirmish(NamedTuple):
    """The choices for one mission."""

    mission: str = "arrival"
    map: Path | None = None
    rules: str = DEFAULT
    difficulty: str = "normal"
    squad: int = 4
    seed: int = 1
    roster: tuple[tuple[str, str], ...] = ()  # names and classes, in place of `squad` ready-made survivors


class Staged(NamedTuple):
    session: Session
    scenery: Scenery | None
    orders: tuple[AnyOrder, ...] = ()


def _city(path: Path) -> CityMap:
    return _city_as_of(path, path.stat().st_mtime_ns) if path.is_file() else load_map(path)


@lru_cache(maxsize=2)
def _city_as_of(path: Path, modified: int) -> CityMap:
    return load_map(path)


def stage_skirmish(skirmish: Skirmish) -> Staged:
    missions = load_content().missions
    if skirmish.mission not in missions:
        raise BadInput(unknown("mission", skirmish.mission, missions))
    if not 1 <= skirmish.squad <= MAX_SQUAD:
        raise BadInput(f"a squad is 1 to {MAX_SQUAD} survivors, not {skirmish.squad}")
    path = skirmish.map or MAPS / missions[skirmish.mission].map
    city = _city(path)
    terms = Terms(skirmish.rules, skirmish.mission, skirmish.difficulty)
    battle = empty_battle(terms, city.board, DiceState(skirmish.seed))
    with blamed_on(path):
        deploy(battle, skirmish.roster or battle.ruleset.ready_made[: skirmish.squad])
    return Staged(Session(battle), city.scenery)


def stage_scenario(scenario: Scenario, path: Path, seed: int | None = None) -> Staged:
    """`path` is the scenario's own file, which its `map` is relative to."""
    with blamed_on(path):
        city = _city(path.parent / scenario.map.replace("\\", "/")) if scenario.map else None
        battle = stage(
            scenario, board_of(scenario, city.board if city else None), scenario.seed if seed is None else seed
        )
    return Staged(Session(battle), city.scenery if city else None, scenario.orders)
