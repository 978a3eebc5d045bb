"""Measures how hard pressed the squad is, from its wounds, its falls and the undead nearby."""

from game.content.schema import TensionNumbers
from game.engine.battle import Battle
from game.model.components import Sheet
from game.systems.adjacency import gap


def note_tension(battle: Battle) -> None:
    numbers, state, people = battle.numbers.director.tension, battle.flow.master, battle.humans()
    squad = [battle.cell(who) for who in battle.humans("standing")]
    near = sum(gap(squad, cell) <= numbers.near for mob in battle.mobs() for cell in battle.cells(mob))
    harm = harm_so_far(battle)
    tension = tension_after(numbers, tension_of(battle), harm - state.harm, near, len(people))
    battle.update_master(tension=(*state.tension, round(tension, 2)), harm=harm)


def tension_after(numbers: TensionNumbers, before: float, harm: float, near: int, people: int) -> float:
    """Return the tension after a round that did this much harm, and left this many undead figures near the squad."""
    return min(1.0, numbers.kept * before + (harm + numbers.figure * near) / max(1, people))


def harm_so_far(battle: Battle) -> float:
    numbers, people = battle.numbers.director.tension, battle.humans()
    wounds = sum(battle.tally(who, "wounds_lost") / battle.get(who, Sheet).wounds for who in people)
    return numbers.health * wounds + numbers.fall * sum(battle.tally(who, "falls") for who in people)


def tension_of(battle: Battle) -> float:
    return battle.flow.master.tension[-1] if battle.flow.master.tension else 0.0
