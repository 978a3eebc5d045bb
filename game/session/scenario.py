"""Scenario files: a set position, with orders to play on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, field

from game.board.board import MAX_SIDE, TOP_FLOOR, Board, Cell, Site, Terrain
from game.content.content import load_content, require
from game.content.data_entry import DataEntry
from game.content.mission_facts import default_level
from game.content.mods import load_mods
from game.content.parsing import parse, shape
from game.content.schema import Mission
from game.content.story import Story
from game.dice.dice import DiceState
from game.engine.battle import Battle
from game.engine.ruleset import Ruleset
from game.errors import BadInput, unknown
from game.model.orders import AnyOrder
from game.model.roster import Item, Recruit
from game.model.round_state import BattleOptions, Mod
from game.rulesets import DEFAULT, load_ruleset
from game.session.battle_setup import (
    MAX_SQUAD,
    add_recruit,
    check_story,
    deploy,
    empty_battle,
    ready_squad,
    roll_boards,
)
from game.session.scenario_story import mission_with
from game.systems.entity_factory import raise_mob

MAX_FIGURES = 1000
MAX_SKILLS = 200
MAX_ORDERS = 10_000
MAX_AREAS = 200

_Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
_Inch = Annotated[int, Meta(ge=0, lt=MAX_SIDE)]
_ID_KEYS = ("rules", "mission", "difficulty", "class", "kind", "boss", "do", "what", "skills", "weapon", "gear", "how")


class SurvivorEntry(DataEntry, frozen=True):
    at: Cell
    name: str | None = None
    kind: str | None = field(name="class", default=None)
    skills: Annotated[tuple[str, ...], Meta(max_length=MAX_SKILLS)] = ()
    gear: Annotated[tuple[str, ...], Meta(max_length=MAX_SKILLS)] = ()
    set: dict[str, int | str] = {}
    weapon: str | dict[str, int | float | str] | None = None


class MobEntry(DataEntry, frozen=True):
    at: Annotated[tuple[Cell, ...], Meta(min_length=1, max_length=MAX_FIGURES)]
    name: str | None = None
    kind: str = "zombie"
    boss: str | None = None
    set: dict[str, int | str] = {}


class Scenario(DataEntry, frozen=True):
    rules: str = DEFAULT
    mission: str | None = None
    difficulty: str = "normal"
    level: int | None = None  # By default this is an operation's own, or else 1.
    short: bool = False
    director: bool = False
    mods: tuple[str, ...] = ()
    options: dict[str, str] = {}
    seed: int = 1
    night: bool = False
    size: tuple[_Side, _Side] | None = None
    board: tuple[str, ...] | None = None
    floors: tuple[str, ...] | None = None
    map: Annotated[str, Meta(min_length=1)] | None = None
    tanks: Annotated[tuple[Cell, ...], Meta(max_length=MAX_FIGURES)] = ()
    survivors: Annotated[tuple[SurvivorEntry, ...], Meta(max_length=MAX_SQUAD)] = ()
    mobs: tuple[MobEntry, ...] = ()
    areas: Annotated[dict[str, tuple[_Inch, _Inch, _Side, _Side]], Meta(max_length=MAX_AREAS)] = {}
    # These are the keys of `Story`. They are checked as a mod's are, once the mods are known.
    objectives: Any = None
    events: Any = None
    civilians: Any = None
    caches: Any = None
    sleepers: Any = None
    dice: dict[str, Annotated[tuple[int, ...], Meta(min_length=1)]] = {}
    orders: Annotated[tuple[AnyOrder, ...], Meta(max_length=MAX_ORDERS)] = ()


@contextmanager
def blamed_on(place: object) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from error


def read_scenario(path: Path) -> Scenario:
    return shape(_tidy(parse(path)), Scenario, path)


def _tidy(data: Any, is_id: bool = False, depth: int = 4) -> Any:
    """Normalise the letter case and stray spaces of keys and ids. The player's names stay as they were typed."""
    if isinstance(data, dict) and depth:
        tidied = ((key.strip().lower(), value) for key, value in data.items())
        return {key: _tidy(value, key in _ID_KEYS, depth - 1) for key, value in tidied}
    if isinstance(data, list) and depth:
        return [_tidy(item, is_id, depth - 1) for item in data]
    return data.strip().lower() if is_id and isinstance(data, str) else data


def board_of(scenario: Scenario, mapped: Board | None = None) -> Board:
    """Return the scenario's board. If the scenario has a `map`, the caller loads it and passes it as `mapped`."""
    if sum(source is not None for source in (scenario.size, scenario.board, scenario.map)) != 1:
        raise BadInput("give exactly one of `size`, `board` and `map`")
    if mapped:
        rows, floors, sites = mapped.terrain, mapped.floors, mapped.sites
    else:
        rows = (Terrain.OPEN * scenario.size[0],) * scenario.size[1] if scenario.size else scenario.board or ()
        rows = _grid("board", rows, "".join(Terrain))
        floors, sites = ("0" * len(rows[0]),) * len(rows), ()
    if scenario.floors is not None:
        floors = _grid("floors", scenario.floors, "".join(map(str, range(TOP_FLOOR + 1))))
        if (len(floors), len(floors[0])) != (len(rows), len(rows[0])):
            raise BadInput(f"`floors` must be the size of the board, {len(rows[0])} by {len(rows)}")
    areas = tuple(Site("area", box[:2], box[2:], name) for name, box in scenario.areas.items())
    board = Board(rows, floors, sites + areas + tuple(Site("tank", cell) for cell in scenario.tanks))
    for area in areas:
        if not board.holds(area.at):
            raise BadInput(f"areas.{area.name}: this is off the board, which is {board.width} by {board.height}")
    for cell in scenario.tanks:
        if not board.holds(cell) or board.letter(cell) in "#w+g":
            raise BadInput(f"tanks: {list(cell)} is not a cell where a tank can stand")
    return board


def _grid(key: str, rows: tuple[str, ...], letters: str) -> tuple[str, ...]:
    rows = tuple(row.strip() for row in rows)
    if not rows or not 0 < len(rows[0]) <= MAX_SIDE or len(rows) > MAX_SIDE:
        raise BadInput(f"`{key}` must have 1 to {MAX_SIDE} rows of 1 to {MAX_SIDE} cells")
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise BadInput(f"{key}[{y}] has {len(row)} cells, but the first row has {len(rows[0])}")
        for x, letter in enumerate(row):
            if letter not in letters:
                raise BadInput(f"{key}: {letter!r} at [{x}, {y}] is not one of {' '.join(letters)}")
    return rows


def stage(
    scenario: Scenario, board: Board, seed: int, city: Callable[[int], Board] | None = None, kit: tuple[Mod, ...] = ()
) -> Battle:
    """Build the battle as the scenario describes it, before the first round.

    `city` builds any further board, given its number. The mods in `kit` are merged after the scenario's own.
    """
    mods = load_mods(scenario.mods) + kit
    mission = load_content(mods).missions.get(scenario.mission or "")
    usual_level = default_level(mission) if mission else 1
    terms = BattleOptions(
        scenario.rules,
        scenario.mission,
        scenario.difficulty,
        scenario.night,
        usual_level if scenario.level is None else scenario.level,
        scenario.short,
        scenario.director,
        mods,
        {key: value.strip().lower() for key, value in scenario.options.items()},
    )
    _check_dice(load_ruleset(terms.rules, terms.mods), scenario.dice)
    boards, dice = roll_boards(terms, DiceState(seed, forced=scenario.dice))
    further = [city(n) if city else board for n in range(2, boards + 1)]
    battle = empty_battle(terms, board, dice, further, _own_mission(scenario, terms))
    if sum(len(mob.at) for mob in scenario.mobs) > MAX_FIGURES:
        raise BadInput(f"there are more than {MAX_FIGURES} undead figures")
    names: set[str] = set()
    for n, entry in enumerate(scenario.survivors):
        with blamed_on(f"survivors[{n}]"):
            name, gear = _claim(names, entry.name or f"survivor {n + 1}"), _new_items(battle, entry.gear)
            battle.ruleset.characters.check_skills(entry.kind, entry.skills)
            recruit = Recruit(name, entry.kind, entry.skills, entry.set, entry.weapon, gear)
            add_recruit(battle, recruit, _free(battle, entry.at))
    if not scenario.survivors:
        if scenario.mission is None:
            raise BadInput("add at least one entry under `survivors`")
        deploy(battle, ready_squad(battle, battle.numbers.master.squad))
        names.update(map(battle.handle, battle.allies()))
    for n, mob in enumerate(scenario.mobs):
        with blamed_on(f"mobs[{n}]"):
            _stage_mob(battle, mob, _claim(names, mob.name or f"mob {n + 1}"), names)
    check_story(battle)
    return battle


def _own_mission(scenario: Scenario, terms: BattleOptions) -> Mission | None:
    told = {key: table for key in Story.__struct_fields__ if (table := getattr(scenario, key)) is not None}
    content = load_content(terms.mods)
    return mission_with(told, content.untranslated_mission(terms.mission), content) if told else None


def _new_items(battle: Battle, ids: tuple[str, ...]) -> tuple[Item, ...]:
    """Return these items, each with as many uses as it can hold."""
    most = {item: max(trait.charges or (1,)) for item, trait in battle.content.traits.items() if trait.item}
    require("gear", "item", ids, most)
    return tuple(Item(item, most[item], most[item]) for item in ids)


def _stage_mob(battle: Battle, entry: MobEntry, name: str, names: set[str]) -> None:
    if entry.kind not in battle.kinds:
        raise BadInput(unknown("kind of undead", entry.kind, battle.kinds))
    if len(set(entry.at)) < len(entry.at):
        raise BadInput("two of its figures stand in one cell")
    for n in range(len(entry.at)):
        _claim(names, f"{name}.{n}")
    bosses = [kind for kind, undead in battle.content.undead.items() if undead.boss_of]
    if entry.boss is not None and entry.boss not in bosses:
        raise BadInput(unknown("boss", entry.boss, bosses))
    kinds = [entry.boss or entry.kind] + [entry.kind] * (len(entry.at) - 1)
    characters = {kind: battle.ruleset.characters.undead(kind, entry.set, len(battle.allies())) for kind in kinds}
    figures = [(characters[kind], _free(battle, cell)) for kind, cell in zip(kinds, entry.at, strict=True)]
    raise_mob(battle, name, kinds[-1], figures, "start")


def _claim(names: set[str], name: str) -> str:
    if name in names:
        raise BadInput(f"the name {name!r} is used twice")
    names.add(name)
    return name


def _free(battle: Battle, cell: Cell) -> Cell:
    board = battle.board
    if not board.holds(cell):
        raise BadInput(f"{list(cell)} is off the board, which is {board.width} by {board.height}")
    if not battle.ground.can_stand(cell):
        raise BadInput(f"{list(cell)} is a {Terrain(board.letter(cell)).name.lower()}; choose a free cell")
    if cell in battle.occupant:
        raise BadInput(f"{list(cell)} is taken by {battle.handle(battle.occupant[cell])}")
    return cell


def _check_dice(ruleset: Ruleset[Battle], forced: dict[str, tuple[int, ...]]) -> None:
    sides = dict.fromkeys(load_content().numbers.rolls, 6) | dict(ruleset.rolls)
    for label, faces in forced.items():
        if label not in sides:
            raise BadInput(f"dice: {unknown('roll', label, sides)}")
        if not all(1 <= face <= sides[label] for face in faces):
            raise BadInput(f"dice.{label}: every face must be from 1 to {sides[label]}")
