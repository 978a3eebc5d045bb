"""Finds the figures that an objective or an event names."""

from game.content.story import name_key
from game.engine.battle import Battle
from game.model.components import Alias, Figure, Mob


def answers_to(battle: Battle, who: int, name: str) -> bool:
    """Return whether a figure or a mob has this name.

    A figure keeps the name of the mob that it began in, and a mob has the names of all its figures.
    """
    wanted, handle = name_key(name), name_key(battle.handle(who))
    if mob := battle.world.find(who, Mob):
        return wanted == handle or any(answers_to(battle, figure, name) for figure in mob.figures)
    alias, figure = battle.world.find(who, Alias), battle.world.find(who, Figure)
    if figure and figure.mob and wanted in (handle.rpartition(".")[0], name_key(figure.title)):
        return True
    if alias:
        return wanted == handle or wanted in alias.names
    # A survivor may happen to share the name of one of the mission's civilians, who is the one meant.
    return wanted == handle and not any(wanted in battle.get(other, Alias).names for other in battle.civilians())


def figures_called(battle: Battle, name: str | None) -> list[int]:
    """Return every figure that has or had this name, the dead included."""
    return [figure for figure in battle.world.having(Figure) if name and answers_to(battle, figure, name)]


def are_all_dead(battle: Battle, name: str | None) -> bool:
    figures = figures_called(battle, name)
    return bool(figures) and all(battle.status(figure) == "dead" for figure in figures)
