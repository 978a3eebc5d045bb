"""Wraps one esper world. esper keeps its state at module level, so every use of it first switches to this world."""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

import esper

from game.model.components import AnyComponent, Component
from game.model.tags import tag_of

C = TypeVar("C", bound=Component)
T = TypeVar("T")
Entities = tuple[tuple[AnyComponent, ...], ...]  # in order of id, from 1

_serial = itertools.count()
_abandoned: list[str] = []


class Readings(dict[int, T]):
    """A cache of one fact about each entity, which is worked out only when it is missing."""

    def __init__(self, read: Callable[[int], T]) -> None:
        self._read = read

    def __missing__(self, entity: int) -> T:
        fact = self[entity] = self._read(entity)
        return fact


class World:
    def __init__(self) -> None:
        self._name = f"battle {next(_serial)}"
        self._ids: dict[type[Component], list[int]] = {}
        self._memos: defaultdict[type[Component], dict[object, list[int]]] = defaultdict(dict)
        self._readings: defaultdict[type[Component], list[Readings[Any]]] = defaultdict(list)
        # This caches each entity's components by their kind, because reading one through esper costs twice as much.
        self._parts: dict[int, dict[type[Component], Any]] = {}
        self.last_id = 0
        esper.switch_world(self._name)
        # The garbage collector may run during another world's call, so the world is only listed here for deletion.
        weakref.finalize(self, _abandoned.append, self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def create(self, *components: Component) -> int:
        self._enter()
        self.last_id = esper.create_entity(*components)
        parts = self._parts[self.last_id] = {type(component): component for component in components}
        for kind in parts:
            self._ids.pop(kind, None)
            self._memos.pop(kind, None)
        return self.last_id

    def get(self, entity: int, kind: type[C]) -> C:
        component: C = self._parts[entity][kind]
        return component

    def find(self, entity: int, kind: type[C]) -> C | None:
        return self._parts[entity].get(kind)

    def put(self, entity: int, component: Component) -> None:
        self._enter()
        kind, parts = type(component), self._parts[entity]
        if kind not in parts:
            self._ids.pop(kind, None)
        parts[kind] = component
        self._outdate(entity, kind)
        esper.add_component(entity, component)

    def drop(self, entity: int, kind: type[Component]) -> None:
        self._enter()
        del self._parts[entity][kind]
        self._ids.pop(kind, None)
        self._outdate(entity, kind)
        esper.remove_component(entity, kind)

    def _outdate(self, entity: int, kind: type[Component]) -> None:
        self._memos.pop(kind, None)
        for readings in self._readings[kind]:
            readings.pop(entity, None)

    def readings(self, read: Callable[[int], T], kind: type[Component]) -> Readings[T]:
        """Return a cache of what `read` gives for each entity. It forgets one when its `kind` of component changes."""
        readings = Readings(read)
        self._readings[kind].append(readings)
        return readings

    def reading(self, kind: type[C], read: Callable[[C], T]) -> Callable[[int], T]:
        """Return a function that applies `read` to an entity's component, and caches the result until that changes."""
        parts = self._parts
        return self.readings(lambda entity: read(parts[entity][kind]), kind).__getitem__

    def having(self, kind: type[Component]) -> list[int]:
        """Return the entities with this component, sorted by id because esper's order changes after a restore."""
        if kind not in self._ids:
            self._enter()
            self._ids[kind] = sorted(entity for entity, _ in esper.get_component(kind))
        return self._ids[kind]

    def memo(self, kind: type[Component]) -> dict[object, list[int]]:
        """Return a cache that is emptied whenever any component of this kind is written."""
        return self._memos[kind]

    def add_processor(self, processor: esper.Processor) -> esper.Processor:
        self._enter()
        esper.add_processor(processor)
        return processor

    def dump(self) -> Entities:
        self._enter()
        parts: list[tuple[Any, ...]] = [esper.components_for_entity(n + 1) for n in range(self.last_id)]
        return tuple(tuple(sorted(own, key=tag_of)) for own in parts)

    def load(self, entities: Entities) -> None:
        """Replace the world's contents. No entity is ever deleted, so creating them in order gives each its old id."""
        self._enter()
        esper.clear_database()
        self._parts.clear()
        self._ids.clear()
        self._memos.clear()
        for readings in itertools.chain.from_iterable(self._readings.values()):
            readings.clear()
        self.last_id = 0
        for components in entities:
            self.create(*components)
