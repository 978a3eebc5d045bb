"""Builds a battle with its processors, and sets a squad down for a mission."""

from collections.abc import Sequence

from game.board.board import Board
from game.content.content import load_content
from game.dice.dice import DiceState
from game.engine.battle import Battle, Snapshot
from game.errors import BadInput, unknown
from game.model.flow import Flow, Terms
from game.rulesets import load_ruleset
from game.systems.fallen import Fallen
from game.systems.horde.activation import Horde
from game.systems.horde.merging import Merging
from game.systems.initiative import Initiative
from game.systems.objectives import Objectives
from game.systems.raising import enlist, furnish
from game.systems.reactions import Reactions
from game.systems.rounds import Rounds
from game.systems.senses import Senses
from game.systems.spawning import Spawning
from game.systems.turns import Turns
from game.systems.zones import zones_of
from game.traits import HOOKS

MAX_SQUAD = 7

# Each step goes to every system in this order.
_SYSTEMS = (Rounds, Initiative, Reactions, Turns, Horde, Merging, Fallen, Spawning, Objectives, Senses)


def resume(snapshot: Snapshot) -> Battle:
    ruleset = load_ruleset(snapshot.terms.rules)
    return Battle(snapshot, load_content(), ruleset, [system() for system in _SYSTEMS], HOOKS)


def empty_battle(terms: Terms, board: Board, dice: DiceState) -> Battle:
    content = load_content()
    if terms.mission is not None and terms.mission not in content.missions:
        raise BadInput(unknown("mission", terms.mission, content.missions))
    if terms.difficulty not in content.numbers.difficulties:
        raise BadInput(unknown("difficulty", terms.difficulty, content.numbers.difficulties))
    battle = resume(Snapshot(terms, board, Flow(), dice, ()))
    furnish(battle)
    return battle


def deploy(battle: Battle, squad: Sequence[tuple[str, str]]) -> None:
    """`squad` holds names and classes."""
    if not 1 <= len(squad) <= MAX_SQUAD:
        raise BadInput(f"a squad is 1 to {MAX_SQUAD} survivors, not {len(squad)}")
    zone = [cell for cell in zones_of(battle.board, battle.numbers.master.margin).deploy if cell not in battle.occupant]
    if len(zone) < len(squad):
        raise BadInput(f"there is no room to deploy {len(squad)} survivors; add or enlarge a `deploy` object in Tiled")
    spaced = sorted(zone, key=lambda cell: (cell[0] % 2, cell[1] % 2) != (zone[0][0] % 2, zone[0][1] % 2))
    for (name, kind), cell in zip(squad, spaced, strict=False):
        enlist(battle, name, battle.ruleset.survivor(kind, (), {}, None), cell)
