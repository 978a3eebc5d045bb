"""In a siege with the director on, a survivor who fights from one spot for too long raises the alarm."""

import math

from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Mob, Post
from game.model.events import Remark
from game.model.round_state import EndRound, Finish
from game.systems.alarm import raise_alarm

PINPOINTED = "pinpointed"


class PinpointTheSquad(System):
    steps = (Finish, EndRound)

    def process(self, battle: Battle, step: Finish | EndRound) -> None:
        if not is_besieged(battle):
            return
        if isinstance(step, EndRound):
            _count_the_round(battle)
        elif step.who in battle.humans("standing"):
            _note_where(battle, step.who)


def giving_away(battle: Battle) -> int:
    """Return how many survivors would raise the alarm if the round ended now."""
    if not is_hunted(battle):
        return 0
    return sum(PINPOINTED in battle.traits(who) and _has_stayed(battle, who) for who in battle.humans("standing"))


def is_besieged(battle: Battle) -> bool:
    return bool(battle.terms.director and battle.mission and battle.mission.later and battle.mission.later.besieges)


def is_hunted(battle: Battle) -> bool:
    return any(battle.get(mob, Mob).state == "hunting" for mob in battle.mobs())


def _has_stayed(battle: Battle, survivor: int) -> bool:
    post = battle.world.find(survivor, Post)
    return post is not None and math.dist(post.cell, battle.cell(survivor)) < battle.numbers.alarm.shift


def _note_where(battle: Battle, survivor: int) -> None:
    here = battle.cell(survivor)
    if _has_stayed(battle, survivor):
        battle.change(survivor, Post, cell=here)
    else:
        battle.world.put(survivor, Post(here))
        battle.lose(survivor, PINPOINTED)


def _count_the_round(battle: Battle) -> None:
    """The alarm is raised before anyone else is pinpointed, so that each has a turn in which to move first."""
    raise_alarm(battle, "pinpointed", giving_away(battle))
    for survivor in battle.humans("standing") if is_hunted(battle) else ():
        post = battle.world.find(survivor, Post)
        if post and battle.change(survivor, Post, rounds=post.rounds + 1).rounds == battle.numbers.alarm.pinpoints:
            battle.gain(survivor, PINPOINTED)
            advice = tr(
                '{who} has stayed put too long, and should move {inches}" or more.',
                inches=f"{battle.numbers.alarm.shift:g}",
            )
            battle.emit(Remark(advice, survivor))
