"""Answers which figures there are and where they stand, and caches the answers.

The lists that it returns are shared, so a caller must not change them. Figures are added, moved and hurt only through
this class, which keeps the caches true.
"""

from collections.abc import Callable, Mapping
from itertools import takewhile

from game.board.board import Cell
from game.engine.trait_store import TraitStore
from game.engine.world import World
from game.model.components import Carried, Component, Controller, Figure, Health, Mob, Place, Side, Status


class FigureIndex:
    def __init__(self, world: World, traits: TraitStore) -> None:
        self._world, self._traits = world, traits
        self.cell = world.reading(Place, lambda place: place.cell)
        self.status: Callable[[int], Status] = world.reading(Health, lambda health: health.status)
        self._figures = world.reading(Mob, lambda mob: mob.figures)
        self._members = world.readings(self._standing_figures, Mob)
        self._cells = world.readings(lambda mob: list(map(self.cell, self.members(mob))), Mob)
        self.members = self._members.__getitem__  # These are the mob's standing figures.
        self.cells = self._cells.__getitem__  # These are the cells of its standing figures.
        self.mob_of = world.readings(self._mob_of, Figure).__getitem__
        self._allies, self._humans = world.memo(self._find_allies, Health), world.memo(self._find_humans, Health)
        self._civilians, self._mobs = world.memo(self._find_civilians, Health), world.memo(self._find_mobs, Mob)
        self._occupant: dict[Cell, int] = {}
        self.occupant: Mapping[Cell, int] = self._occupant

    def rebuild(self) -> None:
        """Call this after the world has been loaded, or its figures have been replaced wholesale."""
        world = self._world
        self._members.clear()
        self._cells.clear()
        self._occupant.clear()
        placed = (entity for entity in world.having(Place) if not world.find(entity, Carried))
        self._occupant.update({self.cell(one): one for one in placed if self.status(one) in ("standing", "fallen")})

    def allies(self, status: Status | None = None) -> list[int]:
        """Return everyone whom the undead hunt: survivors, sentry turrets and civilians."""
        return self._allies[status]

    def _find_allies(self, status: Status | None) -> list[int]:
        return [who for who in self._world.having(Side) if status in (None, self.status(who))]

    def standing_allies(self) -> list[int]:
        return self._allies["standing"]

    def present_allies(self) -> list[int]:
        """Return the allies who are on the board: those who stand, and then the fallen."""
        return self._allies["standing"] + self._allies["fallen"]

    def humans(self, status: Status | None = None) -> list[int]:
        """Return the survivors, who are the allies that take orders."""
        return self._humans[status]

    def _find_humans(self, status: Status | None) -> list[int]:
        return [who for who in self.actors(status) if self._world.get(who, Controller).by == "seat"]

    def actors(self, status: Status | None = None) -> list[int]:
        """Return the allies that take turns."""
        return [who for who in self._world.having(Controller) if status in (None, self.status(who))]

    def civilians(self, status: Status | None = None) -> list[int]:
        return self._civilians[status]

    def _find_civilians(self, status: Status | None) -> list[int]:
        return [who for who in self.allies(status) if self._world.get(who, Side).name == "civilians"]

    def mobs(self) -> list[int]:
        """Return the mobs that have any figure left."""
        return self._mobs[None]

    def _find_mobs(self, _: None) -> list[int]:
        return list(filter(self._figures, self._world.having(Mob)))

    def hunting_mobs(self) -> list[int]:
        return [mob for mob in self.mobs() if self._world.get(mob, Mob).state == "hunting"]

    def _standing_figures(self, mob: int) -> list[int]:
        return [figure for figure in self._figures(mob) if self.status(figure) == "standing"]

    def bosses(self, mob: int) -> list[int]:
        """Return the mob's standing bosses, which always come first among its figures."""
        members = self._members[mob]
        if not (members and self._traits.value(members[0], "boss")):  # Most mobs have none.
            return []
        return list(takewhile(lambda figure: self._traits.value(figure, "boss"), members))

    def _mob_of(self, entity: int) -> int | None:
        figure = self._world.find(entity, Figure)
        return figure.mob if figure else None

    def create_at(self, cell: Cell, *components: Component) -> int:
        entity = self._occupant[cell] = self._world.create(Place(cell), *components)
        return entity

    def place(self, entity: int, cell: Cell) -> None:
        self.vacate(entity)
        self._world.put(entity, Place(cell))
        self._cells.pop(self.mob_of(entity) or 0, None)
        self._occupant.setdefault(cell, entity)  # a figure that passes through a friend's cell does not take it over

    def vacate(self, entity: int) -> None:
        """Free the entity's cell for others, as when it is picked up or destroyed."""
        if self._occupant.get(self.cell(entity)) == entity:
            del self._occupant[self.cell(entity)]

    def set_health(self, entity: int, health: Health) -> None:
        self._world.put(entity, health)
        self._members.pop(mob := self.mob_of(entity) or 0, None)
        self._cells.pop(mob, None)
        if health.status in ("dead", "out"):
            self.vacate(entity)
