"""Sets up a skirmish or a scenario, together with the maps that it is fought on."""

import secrets
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.master import checked_name, masters_order
from game.board.board import Board
from game.campaign.squads import with_weapons
from game.content.content import load_content
from game.content.mission_facts import default_level
from game.content.mod_folders import mission_map
from game.content.schema import Mission
from game.dice.dice import DiceState
from game.engine.battle import Battle
from game.errors import BadInput
from game.model.orders import AnyOrder
from game.model.roster import Recruit
from game.model.round_state import DEFAULT_MASTER, BattleOptions, Mod
from game.model.seats import Seating
from game.rulesets import DEFAULT, load_career
from game.session.battle_setup import MAX_SQUAD, check_story, deploy, empty_battle, ready_squad, roll_boards
from game.session.scenario import Scenario, blamed_on, board_of, read_scenario, stage
from game.session.session import Session
from game.systems.preparation.phase import let_a_person_prepare
from game.systems.story.board_checks import needs_own_map
from game.tiled.city import generate_city
from game.tiled.load import load_map
from game.tiled.scenery import CityMap, Scenery


class BoardWithScenery(NamedTuple):
    board: Board
    scenery: Callable[[], Scenery | None]  # It is built on demand, because only the screen needs it.


class Skirmish(NamedTuple):
    """The choices for one mission."""

    mission: str = "arrival"
    map: Path | None = None
    rules: str = DEFAULT
    difficulty: str = "normal"
    squad: int = 4
    seed: int = 1
    level: int = 1
    short: bool = False
    director: bool = True  # If off, new mobs come by the tabletop's own schedule.
    generated: bool = False  # If set, a new city replaces the mission's own map.
    roster: tuple[Recruit, ...] = ()  # If given, these replace the `squad` ready-made survivors.
    mods: tuple[Mod, ...] = ()
    options: dict[str, str] = {}  # These are the ruleset's set-up options. One that is left out takes its default.
    # Seats are given when several people play. If one is the Master's, the battle asks that player to decide.
    seating: Seating | None = None
    # A save's copy of `map`, or of the mission's own map, is used in place of the file.
    stored_map: BoardWithScenery | None = None
    weapons: tuple[str, ...] = ()  # These replace the main weapons of the first survivors, in order.
    master: str = DEFAULT_MASTER  # This is the Master's bot.
    handicap: float = 1.0  # This multiplies the Master's threat points.
    retold: Mission | None = None  # A campaign gives the mission with its own people, flags and foes in it.


def fresh_skirmish() -> Skirmish:
    return Skirmish(seed=secrets.randbelow(1_000_000))


def at_level(skirmish: Skirmish, level: int | None) -> Skirmish:
    """Return the skirmish at this level. With None, an operation is at its own and any other mission at level 1."""
    if level is None:
        mission = load_content(skirmish.mods).missions.get(skirmish.mission)
        level = default_level(mission) if mission else 1
    return skirmish._replace(level=level)


def against(skirmish: Skirmish, master: str | None) -> Skirmish:
    """Return the skirmish with the Master's bot that a user has named. `ai` and None leave the choice to the game."""
    if master is None or master == "ai":
        return skirmish
    name = checked_name(str(master))
    if not skirmish.director:
        raise BadInput(f"the {name} Master plays only with the director on; turn it on, or name no Master")
    return skirmish._replace(master=name)


def at_tuned_level(skirmish: Skirmish) -> Skirmish:
    mission = load_content(skirmish.mods).missions.get(skirmish.mission)
    return skirmish._replace(level=mission.level) if mission else skirmish


def following_mission(skirmish: Skirmish) -> str:
    """Return the next mission in turn that can be played on the skirmish's sort of map."""
    missions = load_content(skirmish.mods).missions
    keys = [key for key, mission in missions.items() if not (skirmish.generated and needs_own_map(mission))]
    return keys[(keys.index(skirmish.mission) + 1) % len(keys)]


class LaunchedBattle(NamedTuple):
    session: Session
    scenery: Scenery | None = None  # This is used when the battle has no `stages`.
    orders: tuple[AnyOrder, ...] = ()
    stages: Sequence[BoardWithScenery] = ()

    def scenery_now(self) -> Scenery | None:
        return self.stages[self.session.battle.flow.board - 1].scenery() if self.stages else self.scenery


def cached_map(path: Path) -> CityMap:
    return _city_as_of(path, path.stat().st_mtime_ns) if path.is_file() else load_map(path)


def _board_from_file(path: Path) -> BoardWithScenery:
    city = cached_map(path)
    return BoardWithScenery(city.board, lambda: city.scenery)


@lru_cache(maxsize=2)
def _city_as_of(path: Path, modified: int) -> CityMap:
    return load_map(path)


def forget_maps() -> None:
    """Make the next battle read its map again. Otherwise a change to only a tileset or a template is missed."""
    _city_as_of.cache_clear()


def _generated_board(seed: int, number: int, westward: bool) -> BoardWithScenery:
    """Generate board `number` of a mission. Board 1 is the city that `new-map` writes for the seed."""
    city = generate_city(seed + 1_000_003 * (number - 1), westward=westward)
    return BoardWithScenery(city.board, city.scenery)


def _mission_boards(skirmish: Skirmish, count: int) -> list[BoardWithScenery]:
    """Return the mission's boards, which are crossed in alternate directions.

    A player's map is the first board, whereas the mission's own map is the last.
    """
    if skirmish.map or skirmish.generated:
        first = (
            (skirmish.stored_map or _board_from_file(skirmish.map))
            if skirmish.map
            else _generated_board(skirmish.seed, 1, False)
        )
        return [first, *(_generated_board(skirmish.seed, n, n % 2 == 0) for n in range(2, count + 1))]
    own = skirmish.stored_map or _board_from_file(
        mission_map(load_content(skirmish.mods).missions[skirmish.mission].map)
    )
    return [*(_generated_board(skirmish.seed, n, (count - n) % 2 == 1) for n in range(1, count)), own]


def preload_map(skirmish: Skirmish) -> None:
    """Read the skirmish's map into the cache, since that is the slower half of launching it."""
    _mission_boards(skirmish, 1)


def _seated(terms: BattleOptions, seating: Seating | None) -> BattleOptions:
    """Return the terms for these seats. A player in the Master's seat brings their own handicap."""
    return replace(terms, master=seating.master_kind, handicap=terms.handicap * seating.handicap) if seating else terms


def _session(battle: Battle, seating: Seating | None, on_screen: bool, watched: bool = False) -> Session:
    if on_screen and not (seating and all(seat.bot for seat in seating.squad)):
        let_a_person_prepare(battle)
    return Session(battle, seating, master=None if watched else masters_order)


def launch_skirmish(skirmish: Skirmish, on_screen: bool = False, watched: bool = False) -> LaunchedBattle:
    """Set up a skirmish. With `on_screen`, it stops in any preparation phase unless bots have the whole squad.

    With `watched`, the caller gives the orders of the Master's bot, beginning with the starting horde.
    """
    if not 1 <= skirmish.squad <= MAX_SQUAD:
        raise BadInput(f"a squad is 1 to {MAX_SQUAD} survivors, not {skirmish.squad}")
    if skirmish.map and skirmish.generated:
        raise BadInput("choose either a map or a generated city, not both")
    terms = BattleOptions(
        skirmish.rules,
        skirmish.mission,
        skirmish.difficulty,
        level=skirmish.level,
        short=skirmish.short,
        director=skirmish.director,
        mods=skirmish.mods,
        options=skirmish.options,
        master_bot=checked_name(skirmish.master),
        handicap=skirmish.handicap,
    )
    terms = _seated(terms, skirmish.seating)
    count, dice = roll_boards(terms, DiceState(skirmish.seed))
    if skirmish.generated and needs_own_map(load_content(skirmish.mods).missions[skirmish.mission]):
        raise BadInput(f"{skirmish.mission} names the areas of its own map, so it cannot be played on a generated city")
    stages = _mission_boards(skirmish, count)
    battle = empty_battle(terms, stages[0].board, dice, [later.board for later in stages[1:]], skirmish.retold)
    creator = load_career(skirmish.rules, skirmish.mods).creator
    squad = with_weapons(creator, skirmish.roster or ready_squad(battle, skirmish.squad), skirmish.weapons)
    with blamed_on(skirmish.map or skirmish.mission):
        deploy(battle, squad)
    with blamed_on(f"{skirmish.map or 'missions.toml'}: {skirmish.mission}"):
        check_story(battle)
    return LaunchedBattle(_session(battle, skirmish.seating, on_screen, watched), stages=stages)


def launch_scenario(
    scenario: Scenario,
    path: Path,
    seed: int | None = None,
    seating: Seating | None = None,
    on_screen: bool = False,
    master: str = DEFAULT_MASTER,
) -> LaunchedBattle:
    """Set up a scenario. `path` is the scenario's own file, which its `map` is relative to."""
    seed = scenario.seed if seed is None else seed

    def further(number: int) -> Board:
        stages.append(_generated_board(seed, number, number % 2 == 0))
        return stages[-1].board

    with blamed_on(path):
        mapped = _board_from_file(path.parent / scenario.map.replace("\\", "/")) if scenario.map else None
        stages = [
            BoardWithScenery(
                board_of(scenario, mapped.board if mapped else None), mapped.scenery if mapped else lambda: None
            )
        ]
        battle = stage(scenario, stages[0].board, seed, further)
    start = battle.snapshot()
    battle.restore(replace(start, terms=_seated(replace(start.terms, master_bot=checked_name(master)), seating)))
    return LaunchedBattle(_session(battle, seating, on_screen), orders=scenario.orders, stages=stages)


def play_scenario_file(
    path: Path, seed: int | None = None, seating: Seating | None = None, master: str = DEFAULT_MASTER
) -> LaunchedBattle:
    """Read a scenario, and set it up for the screen."""
    return launch_scenario(read_scenario(path), path, seed, seating, on_screen=True, master=master)
