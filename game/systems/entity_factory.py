"""Puts survivors, mobs and the board's fixtures into the world."""

from collections.abc import Callable, Sequence
from itertools import chain, count, islice
from typing import Literal

from game.board.board import DOORWAYS, Cell
from game.board.steps import Gait
from game.engine.battle import Battle
from game.engine.ruleset import Character
from game.language import tr
from game.model.components import Barrier, Component, Controller, Figure, Health, Mob, Name, Side, Tank, Traits, Turn
from game.model.events import Appeared, Parted


def _figure(character: Character, mob: int | None, pays: bool = False) -> tuple[Component, ...]:
    return (
        Figure(character.kind, mob, character.title, pays),
        character.sheet,
        Health(character.sheet.wounds - character.hurt),
        Traits(character.traits),
    )


def create_fixtures(battle: Battle) -> None:
    for cell in battle.board.cells_of(DOORWAYS):
        battle.world.create(Barrier(cell))
    for site in battle.board.sites_of("tank"):
        if battle.ground.can_stand(site.at) and site.at not in battle.occupant:
            battle.create_at(site.at, Name(tr("Fuel tank")), Tank(), Health(1), Traits())
    battle.refresh_ground()


def enlist(battle: Battle, name: str, character: Character, cell: Cell, by: Literal["seat", "rules"] = "seat") -> int:
    return battle.create_at(cell, Name(name), *_figure(character, None), Side("squad"), Controller(by), Turn())


def create_civilian(battle: Battle, name: str, character: Character, cell: Cell) -> int:
    return battle.create_at(cell, Name(name), *_figure(character, None), Side("civilians"))


def raise_mob(
    battle: Battle,
    name: str,
    kind: str,
    figures: Sequence[tuple[Character, Cell]],
    how: Literal["start", "edge", "building", "risen", "revealed", "summoned"],
    pays: bool = True,
) -> int:
    mob = battle.world.create(Name(name), Traits(battle.kinds[kind].traits))
    paying = battle.mission.paying if battle.mission else None
    pays = pays and (paying is None or how == "start" or battle.flow.mobs_sent <= paying)
    cells = {
        battle.create_at(cell, Name(f"{name}.{n}"), *_figure(character, mob, pays)): cell
        for n, (character, cell) in enumerate(figures)
    }
    battle.world.put(mob, Mob(kind, tuple(cells)))
    battle.emit(Appeared(mob, kind, cells, how))
    return mob


def split_off_boss(battle: Battle, boss: int, mob: int) -> int:
    """Move a boss out of its mob into a new mob of its own, and return the new mob."""
    figure, before = battle.get(boss, Figure), battle.get(mob, Mob)
    own = battle.world.create(
        Name(unused_name(battle, figure.title)),
        Traits(battle.content.undead[figure.kind].traits),
        Mob(figure.kind, (boss,), charged_by=before.charged_by, has_hunted=before.has_hunted),
    )
    battle.change(mob, Mob, figures=tuple(other for other in before.figures if other != boss))
    battle.change(boss, Figure, mob=own)
    battle.emit(Parted(boss, own, figure.kind))
    return own


def unused_name(battle: Battle, stem: str) -> str:
    used = set(map(battle.handle, battle.world.having(Name)))
    return next(name for name in chain([stem], (f"{stem} {n}" for n in count(2))) if name not in used)


def room_around(battle: Battle, cell: Cell, most: int, allowed: Callable[[Cell], bool] = bool) -> list[Cell]:
    """Return up to `most` free cells, in order of walking distance from `cell`."""
    reach = battle.ground.paths(Gait(rough=1, doors=False)).reach([cell], most)
    near = sorted(reach.cost, key=lambda spot: (round(reach.cost[spot], 6), spot))
    return list(islice((spot for spot in near if spot not in battle.occupant and allowed(spot)), most))
