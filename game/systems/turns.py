"""The start and end of a survivor's activation."""

from game.engine.battle import Battle, System
from game.model.components import Turn
from game.model.flow import Activate, AnyStep, Finish
from game.systems.reactions import roll_sight
from game.systems.senses import look


class Turns(System):
    def process(self, battle: Battle, step: AnyStep) -> None:
        if isinstance(step, Activate) and step.who in battle.squad():
            if battle.get(step.who, Turn).round != battle.flow.round:  # one who held keeps their dice
                _begin(battle, step.who)
            battle.advance(active=step.who)


def _begin(battle: Battle, survivor: int) -> None:
    actions = int(battle.value(survivor, "actions", battle.numbers.combat.actions))
    conspicuous = battle.value(survivor, "ran") or battle.value(survivor, "fired")
    battle.moment(survivor, "activation")
    if conspicuous:
        look(battle, survivor)
    run = battle.ruleset.run_roll(battle.dice)
    shadows = any(battle.value(boss, "shadowed") for mob in battle.mobs() for boss in battle.bosses(mob))
    sight = roll_sight(battle) if battle.flow.night or shadows else None
    battle.world.put(survivor, Turn(battle.flow.round, actions, run, sight))
    title, verdict = ("Run and sight", f'run {run}", sees {sight}"') if sight else ("Run die", f'run {run}"')
    battle.show_roll(survivor, title, verdict, quiet=True)


def finish(battle: Battle, survivor: int, leaves: bool = False) -> None:
    battle.advance(active=None)
    battle.schedule(Finish(survivor, leaves))
