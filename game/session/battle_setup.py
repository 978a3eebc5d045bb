"""Builds a battle with its processors, and deploys a squad for a mission."""

from collections.abc import Iterator, Sequence

from game.board.board import Board, Cell
from game.content.content import load_content, require
from game.content.schema import Mission
from game.content.story_checks import StoryFault
from game.dice.dice import DiceState, SeededDice, by_d6
from game.engine.battle import Battle, PlayExchange, Resolve, roll_it
from game.engine.exchange import play
from game.engine.snapshot import Snapshot
from game.errors import BadInput, unknown
from game.model.components import Figure
from game.model.roster import Recruit
from game.model.round_state import BattleOptions, RoundState
from game.rulesets import RULESETS, load_career, load_ruleset
from game.session.trait_hook_check import check_trait_code
from game.systems.entity_factory import create_fixtures, enlist
from game.systems.gear import equip
from game.systems.next_board import starting_cells
from game.systems.preparation.phase import schedule_preparation
from game.systems.round_order import PHASES
from game.systems.story.board_checks import board_faults, speaker_faults
from game.traits import ABILITIES, HOOKS

MAX_SQUAD = 7
MAX_LEVEL = 20


def resume(snapshot: Snapshot, play_exchange: PlayExchange = play, resolve: Resolve = roll_it) -> Battle:
    terms = snapshot.terms
    ruleset, content = load_ruleset(terms.rules, terms.mods), load_content(terms.mods, terms.rules)
    check_trait_code(terms.rules)
    return Battle(snapshot, content, ruleset, PHASES, HOOKS, ABILITIES, play_exchange, resolve)


def check_battle_options(terms: BattleOptions) -> None:
    content = load_content(terms.mods)
    if terms.mission is not None and terms.mission not in content.missions:
        raise BadInput(unknown("mission", terms.mission, content.missions))
    if terms.difficulty not in content.numbers.difficulties:
        raise BadInput(unknown("difficulty", terms.difficulty, content.numbers.difficulties))
    if not 1 <= terms.level <= MAX_LEVEL:
        raise BadInput(f"the level is 1 to {MAX_LEVEL}, not {terms.level}")
    settings = {setting.id: setting for setting in load_career(terms.rules, terms.mods).settings}
    require("options", "option", terms.options, settings)
    for option, choice in terms.options.items():
        require(f"options.{option}", "choice", [choice], settings[option].choices)


def roll_boards(terms: BattleOptions, state: DiceState) -> tuple[int, DiceState]:
    """Roll how many boards the mission crosses. This comes first, so that only those boards need to be built."""
    check_battle_options(terms)
    mission = load_content(terms.mods).missions.get(terms.mission or "")
    if mission is None or (terms.short and mission.short == "boards"):
        return 1, state
    dice = SeededDice(state)
    return by_d6(dice, "boards", mission.boards), dice.state


def empty_battle(
    terms: BattleOptions, board: Board, dice: DiceState, further: Sequence[Board] = (), mission: Mission | None = None
) -> Battle:
    """`mission` takes the place of the one that the options name."""
    check_battle_options(terms)
    battle = resume(Snapshot(terms, board, RoundState(), dice, (), tuple(further), mission))
    create_fixtures(battle)
    return battle


def ready_made_names() -> list[str]:
    """A mission may speak of any of these survivors, even one who is not in the squad."""
    return [recruit.name for rules in RULESETS for recruit in load_ruleset(rules, ()).characters.ready_made]


def class_names() -> list[str]:
    return [name for rules in RULESETS for name in load_ruleset(rules, ()).characters.classes]


def story_faults_in(battle: Battle) -> Iterator[StoryFault]:
    """Yield the areas and names of the mission's story that its board and its figures do not have."""
    if mission := battle.snapshot().mission:
        undead = [*battle.mobs(), *(figure for mob in battle.mobs() for figure in battle.members(mob))]
        names = [
            *map(battle.handle, undead),
            *(battle.get(boss, Figure).title for mob in battle.mobs() for boss in battle.bosses(mob)),
        ]
        survivors, board = [*map(battle.handle, battle.humans())], (battle.layout, *battle.further)[-1]
        absent = ready_made_names() if battle.terms.mission and mission.events + mission.objectives else ()
        yield from board_faults(mission, board, survivors, names, absent)
        # A mission's speakers were checked with its mod, and a player may give a survivor any name.
        if not battle.terms.mission and (mission.events or mission.caches):
            classes = *battle.ruleset.characters.classes, *battle.content.common_classes
            yield from speaker_faults(mission, board, [*survivors, *filter(None, names), *classes])


def check_story(battle: Battle) -> None:
    for key, complaint in story_faults_in(battle):
        raise BadInput(f"{key}: {complaint}")


def deploy(battle: Battle, squad: Sequence[Recruit]) -> None:
    if not 1 <= len(squad) <= MAX_SQUAD:
        raise BadInput(f"a squad is 1 to {MAX_SQUAD} survivors, not {len(squad)}")
    cells = starting_cells(battle, len(squad))
    if len(cells) < len(squad):
        zone = "base" if battle.mission and battle.mission.start == "base" else "deploy"
        raise BadInput(
            f"there is no room to deploy {len(squad)} survivors; put a `{zone}` object on open ground in Tiled"
        )
    for recruit, cell in zip(squad, cells, strict=True):
        add_recruit(battle, recruit, cell)
    schedule_preparation(battle)


def ready_squad(battle: Battle, size: int) -> list[Recruit]:
    return [
        battle.ruleset.seasoned(recruit, battle.terms.level) for recruit in battle.ruleset.characters.ready_made[:size]
    ]


def add_recruit(battle: Battle, recruit: Recruit, cell: Cell) -> None:
    character = battle.ruleset.characters.survivor(recruit.kind, recruit.skills, recruit.set, recruit.weapon)
    survivor = enlist(battle, recruit.name, character, cell)
    for item in recruit.gear:
        equip(battle, survivor, item)
