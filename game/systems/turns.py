"""The start and end of a survivor's activation."""

from game.dice.dice import pool
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Turn
from game.model.round_state import Activate, Finish
from game.systems.alerting import update_noticing
from game.systems.reactions import roll_sight


class BeginSurvivorTurn(System):
    steps = (Activate,)

    def process(self, battle: Battle, step: Activate) -> None:
        if step.who not in battle.allies():
            return
        survivor = step.who
        if battle.status(survivor) == "fallen" and (
            battle.trigger(survivor, "stir") or battle.status(survivor) != "standing"
        ):
            finish(battle, survivor)
            return
        if battle.get(survivor, Turn).round != battle.flow.round:  # one who held keeps their dice
            _begin(battle, survivor)
        if battle.status(survivor) != "standing" or battle.trigger(survivor, "decide"):
            finish(battle, survivor)
        else:
            battle.update_flow(active=survivor)


def _begin(battle: Battle, survivor: int) -> None:
    actions = max(0, int(battle.trait_value(survivor, "actions", battle.numbers.combat.actions)))
    conspicuous = battle.trait_value(survivor, "ran") or battle.trait_value(survivor, "fired")
    battle.trigger(survivor, "activation")
    if conspicuous:
        update_noticing(battle, survivor)
    run = battle.ruleset.run_roll(battle.dice)
    shadows = any(battle.trait_value(boss, "shadowed") for mob in battle.mobs() for boss in battle.bosses(mob))
    sight = roll_sight(battle, survivor) if battle.flow.night or shadows else None
    limiting = {trait: count for trait in battle.traits(survivor) if (count := battle.content.traits[trait].rolls)}
    rolled = {trait: sum(pool(battle.dice, "throw", count)) for trait, count in limiting.items()}
    pace = _roll_pace(battle, survivor)
    hunters = tuple(battle.hunting_mobs())
    battle.world.put(survivor, Turn(battle.flow.round, actions, run, sight, pace, rolled, hunters=hunters))
    readings = (tr('move {inches}"'), pace), (tr('run {inches}"'), run), (tr('sees {inches}"'), sight)
    if shown := [text.format(inches=inches) for text, inches in readings if inches]:
        title = tr("Run and sight") if run and sight else tr("Run die") if run else tr("Sight")
        verdict = ", ".join(shown)
        if sight and (causes := dict.fromkeys(effect.cause for effect in battle.causes(survivor, "sight"))):
            verdict = tr("{reading}, with {causes}", reading=verdict, causes=", ".join(causes))
        battle.show_roll(survivor, title, verdict, quiet=True)


def _roll_pace(battle: Battle, survivor: int) -> int | None:
    if not battle.trait_value(survivor, "plods"):
        return None
    return max(pool(battle.dice, "slow", int(battle.trait_value(survivor, "pace_dice", 2))))


def update_pace(battle: Battle, survivor: int) -> None:
    """Update the pace of a survivor who has gained or lost the `plods` value in the middle of a turn."""
    if bool(battle.trait_value(survivor, "plods")) != bool(battle.get(survivor, Turn).pace):
        turn = battle.change(survivor, Turn, pace=_roll_pace(battle, survivor))
        if turn.pace:
            battle.show_roll(survivor, tr("Slow"), tr('move {inches}"', inches=turn.pace))


def finish(battle: Battle, survivor: int, leaves: bool = False) -> None:
    battle.trigger(survivor, "finished")
    battle.update_flow(active=None)
    battle.schedule(Finish(survivor, leaves))
