"""What the tools share."""

from collections.abc import Callable

from game.board.board import Cell, distance
from game.engine.ability import Ability
from game.engine.battle import Battle
from game.language import tr
from game.model.orders import Use
from game.systems.actions.aiming import cells_within
from game.systems.actions.plan import Plan


def number_of(battle: Battle, what: str, name: str) -> float:
    return battle.content.traits[what].set[name]


def hinder(battle: Battle, mob: int, what: str) -> None:
    for condition in battle.content.traits[what].gives:
        battle.gain(mob, condition)


def cells_in_range(battle: Battle, survivor: int, what: str) -> list[Cell]:
    return cells_within(battle, survivor, number_of(battle, what, "tool_range"))


def aimed_at_a_cell(
    plan: Callable[[Battle, int, Use], Plan], area: Callable[[Battle, int, str], list[Cell]]
) -> Ability[Battle, Plan]:
    """Make a tool that is aimed at the ground. It offers only its nearest cell, which shows that it can be used."""

    def offers(battle: Battle, survivor: int, what: str) -> list[Use]:
        here = battle.cell(survivor)
        cells = sorted(area(battle, survivor, what), key=lambda cell: (cell == here, distance(here, cell), cell))
        return [Use(what, cell) for cell in cells[:1]]

    return Ability(plan, offers, tr("There is no room for it."), area)
