"""Rolls every mob's dice a round ahead: its result on the 2D6 reaction table, its pace and its drift.

They are rolled whatever the mob is doing, so that the player can see what it would do if it noticed them. The table
itself is `[reactions]` in `assets/data/rules.toml`; `horde/forecast.py` turns a result into a plan.
"""

from game.dice.dice import pool, scatter
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.model.components import Intent, Mob, NextIntent, Sheet
from game.model.events import Intended
from game.model.round_state import NextInOrder, RollIntents, Upkeep
from game.systems.rounds import is_night

UNROLLED = Intent(None, (), 6, 6, wander=(6, 6))  # the most that dice still to be rolled can give


class AdvanceIntents(System):
    """The dice that were rolled ahead become this round's."""

    steps = (Upkeep,)

    def process(self, battle: Battle, step: Upkeep) -> None:
        world = battle.world
        for mob in world.having(Intent):
            world.drop(mob, Intent)
        for mob in world.having(NextIntent):
            if battle.get(mob, Mob).figures:
                world.put(mob, battle.get(mob, NextIntent).intent)
            world.drop(mob, NextIntent)


class RollMobIntents(System):
    steps = (RollIntents,)

    def process(self, battle: Battle, step: RollIntents) -> None:
        # All of this round's dice come before any of the next, so that a scenario's forced lists read in order.
        for mob in battle.mobs():
            intent_of(battle, mob)
            if battle.get(mob, Mob).state == "hunting":
                announce_intent(battle, mob)
        night = is_night(battle, battle.flow.board_round + 1)
        for mob in battle.mobs():
            battle.world.put(mob, NextIntent(_roll_intent(battle, mob, night)))
        battle.schedule(NextInOrder())


def reaction_for(battle: Battle, total: int) -> str:
    table = battle.numbers.reactions
    return next(name for name, reaction in table.items() if reaction.rolls[0] <= total <= reaction.rolls[1])


def intent_of(battle: Battle, mob: int) -> Intent:
    """Return the mob's dice for this round. A mob that has only just appeared rolls them now."""
    if battle.world.find(mob, Intent) is None:
        battle.world.put(mob, _roll_intent(battle, mob, battle.flow.night))
    return battle.get(mob, Intent)


def announce_intent(battle: Battle, mob: int) -> None:
    """Put a hunting mob's dice in the log and the tray, at most once a round."""
    if not intent_of(battle, mob).announced:
        battle.emit(Intended(mob, battle.change(mob, Intent, announced=True)))


def _roll_intent(battle: Battle, mob: int, night: bool) -> Intent:
    dice = battle.dice
    faces = tuple(pool(dice, "reaction", 2)) if battle.trait_value(mob, "reacts") else ()
    move, run = _roll_pace(battle, mob)
    armed = any(battle.get(figure, Sheet).main for figure in battle.members(mob))
    sight = roll_sight(battle, mob) if armed and night else None
    creep = max(pool(dice, "slow", 2)) if battle.trait_value(mob, "prepares") else 0
    wander, heading = tuple(pool(dice, "wander", 2)), scatter(dice)
    dice.gather()
    reaction = reaction_for(battle, sum(faces)) if faces else None
    return Intent(reaction, faces, move, run, sight, creep, wander, heading, announced=False)


def _roll_pace(battle: Battle, mob: int) -> tuple[int, int]:
    """Roll how many inches the mob moves, and how many it runs."""
    pace = int(battle.trait_value(mob, "pace"))
    if battle.trait_value(mob, "shambles"):
        return pace or max(pool(battle.dice, "slow", 2)), 0
    return pace or battle.numbers.movement.move, battle.dice.roll("run")


def roll_sight(battle: Battle, shooter: int) -> int:
    rolls = max(1, int(battle.trait_value(shooter, "sight_rolls", 1)))
    pips, each = max(sum(pool(battle.dice, "sight", 2)) for _ in range(rolls)), battle.numbers.combat.night_sight
    return max(each, int(battle.trait_value(shooter, "sight", pips * each)))
