"""Rolls a hunting mob's dice for the round, including its result on the 2D6 reaction table.

The table itself is `[reactions]` in `assets/data/rules.toml`; `horde/forecast.py` turns a result into a plan.
"""

from game.dice.dice import pool
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.model.components import Intent, Mob, Sheet
from game.model.events import Intended
from game.model.round_state import NextInOrder, RollIntents, Upkeep


class ClearIntents(System):
    steps = (Upkeep,)

    def process(self, battle: Battle, step: Upkeep) -> None:
        for mob in battle.world.having(Intent):
            battle.world.drop(mob, Intent)


class RollMobIntents(System):
    steps = (RollIntents,)

    def process(self, battle: Battle, step: RollIntents) -> None:
        for mob in battle.mobs():
            if battle.get(mob, Mob).state == "hunting":
                roll_intent(battle, mob)
        battle.schedule(NextInOrder())


def reaction_for(battle: Battle, total: int) -> str:
    table = battle.numbers.reactions
    return next(name for name, reaction in table.items() if reaction.rolls[0] <= total <= reaction.rolls[1])


def roll_intent(battle: Battle, mob: int) -> None:
    """Roll the mob's dice, at most once a round. A mob that loses the squad and finds it again keeps its roll."""
    if battle.world.find(mob, Intent):
        return
    faces = tuple(pool(battle.dice, "reaction", 2)) if battle.trait_value(mob, "reacts") else ()
    move, run = roll_pace(battle, mob)
    armed = any(battle.get(figure, Sheet).main for figure in battle.members(mob))
    sight = roll_sight(battle, mob) if armed and battle.flow.night else None
    intent = Intent(reaction_for(battle, sum(faces)) if faces else None, faces, move, run, sight)
    battle.dice.gather()
    battle.world.put(mob, intent)
    battle.emit(Intended(mob, intent))


def roll_pace(battle: Battle, mob: int) -> tuple[int, int]:
    """Roll how many inches the mob moves, and how many it runs."""
    pace = int(battle.trait_value(mob, "pace"))
    if battle.trait_value(mob, "shambles"):
        return pace or max(pool(battle.dice, "slow", 2)), 0
    return pace or battle.numbers.movement.move, battle.dice.roll("run")


def roll_sight(battle: Battle, shooter: int) -> int:
    rolls = max(1, int(battle.trait_value(shooter, "sight_rolls", 1)))
    pips, each = max(sum(pool(battle.dice, "sight", 2)) for _ in range(rolls)), battle.numbers.combat.night_sight
    return max(each, int(battle.trait_value(shooter, "sight", pips * each)))
