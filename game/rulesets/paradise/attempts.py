"""An attempt at an obstacle: who rolls, who assists, and who may not try again."""

from collections.abc import Callable
from typing import NamedTuple

from game.board.board import distance
from game.engine.battle import Battle
from game.engine.strike import OddsNote
from game.language import tr
from game.model.orders import Refused
from game.rulesets.paradise.check import ParadiseCheck
from game.rulesets.paradise.queries import assistance, check_of, helper_at, is_tactical
from game.rulesets.paradise.schema import data_of
from game.systems.actions.plan import Plan


def group_of(battle: Battle, survivor: int) -> list[int]:
    """Return those who face a challenge together, with this survivor first. While a mob hunts, each is on their own."""
    if is_tactical(battle):
        return [survivor]
    here, inches = battle.cell(survivor), data_of(battle.content).body.group
    near = (
        ally for ally in battle.humans("standing") if ally != survivor and distance(here, battle.cell(ally)) <= inches
    )
    return [survivor, *near]


def has_tried(battle: Battle, survivor: int, skill: str, obstacle: object) -> bool:
    return bool(battle.tally(survivor, f"failed {skill} {obstacle}"))


class ObstacleAttempt(NamedTuple):
    group: list[int]
    roller: int
    check: ParadiseCheck
    obstacle: object
    bound: list[int]  # A failure uses up the attempt for all of these survivors.

    def plan(self, battle: Battle, perform: Callable[[], None], says: str) -> Plan:
        shared = (OddsNote(tr("Group roll by"), battle.name(self.roller)),) * (len(self.group) > 1)
        return Plan(perform, chance=self.check.chance, says=says, notes=(*shared, *self.check.notes))

    def roll(self, battle: Battle, title: str, success: str, failure: str) -> bool:
        passed = battle.resolve(self.check.roll)
        title = tr("{roll}, for all", roll=title) if len(self.group) > 1 else title
        battle.show_roll(self.roller, title, success if passed else failure, passed)
        if not passed:
            self.use_up(battle)
        return passed

    def use_up(self, battle: Battle) -> None:
        for survivor in self.bound:
            battle.set_tally(survivor, f"failed {self.check.skill} {self.obstacle}", 1)


def attempt(
    battle: Battle, survivor: int, skill: str, target: int, obstacle: object, hinders: tuple[str, ...] = ()
) -> ObstacleAttempt:
    """Prepare an attempt, or raise Refused if the survivor has already tried."""
    if has_tried(battle, survivor, skill, obstacle):
        name, tried = battle.name(survivor), data_of(battle.content).skills[skill].name
        raise Refused(tr("One attempt: {skill} has failed here for {name}. Find another way.", skill=tried, name=name))
    group = group_of(battle, survivor)
    fresh = [who for who in group if not has_tried(battle, who, skill, obstacle)]

    def check_by(who: int) -> ParadiseCheck:
        helps = assistance(battle, helper_at(battle, who, battle.cell(who)))
        return check_of(battle, who, skill, target, helps, hinders)

    roller = max(fresh, key=lambda who: check_by(who).chance)
    return ObstacleAttempt(group, roller, check_by(roller), obstacle, group if is_tactical(battle) else battle.humans())
