"""Wraps one esper world. esper keeps its state at module level, so every use of it first switches to this world."""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Callable
from operator import itemgetter
from typing import Any, TypeVar

import esper

from game.model.components import AnyComponent, Component
from game.model.tags import tag_of

C = TypeVar("C", bound=Component)
K = TypeVar("K")
T = TypeVar("T")
Entities = tuple[tuple[AnyComponent, ...], ...]  # in order of id, from 1

_serial = itertools.count()
_abandoned: list[str] = []


class Readings(dict[K, T]):
    """A cache of one fact about each key, which is worked out only when it is missing."""

    def __init__(self, read: Callable[[K], T]) -> None:
        self._read = read

    def __missing__(self, key: K) -> T:
        fact = self[key] = self._read(key)
        return fact


class World:
    def __init__(self) -> None:
        self._name = f"battle {next(_serial)}"
        self._ids = Readings(self._entities_with)
        self.having = self._ids.__getitem__  # These are the entities with a kind of component, in order of id.
        self._memos: defaultdict[type[Component], list[Readings[Any, Any]]] = defaultdict(list)
        self._readings: defaultdict[type[Component], list[Readings[int, Any]]] = defaultdict(list)
        self._dumped = Readings(self._components_of)
        self.answers: dict[object, Any] = {}  # This cache is emptied whenever any component is written.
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
        self._add(components)
        for kind in map(type, components):
            self._ids.pop(kind, None)
            self._outdate(self.last_id, kind)
        return self.last_id

    def _add(self, components: tuple[Component, ...]) -> None:
        self.last_id = esper.create_entity(*components)
        self._parts[self.last_id] = dict(zip(map(type, components), components, strict=True))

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
        self.answers.clear()
        self._dumped.pop(entity, None)
        for memo in self._memos[kind]:
            memo.clear()
        for readings in self._readings[kind]:
            readings.pop(entity, None)

    def readings(self, read: Callable[[int], T], kind: type[Component]) -> Readings[int, T]:
        """Return a cache of what `read` gives for each entity. It forgets one when its `kind` of component changes."""
        readings = Readings(read)
        self._readings[kind].append(readings)
        return readings

    def reading(self, kind: type[C], read: Callable[[C], T]) -> Callable[[int], T]:
        """Return a function that applies `read` to an entity's component, and caches the result until that changes."""
        parts = self._parts
        return self.readings(lambda entity: read(parts[entity][kind]), kind).__getitem__

    def memo(self, read: Callable[[K], T], kind: type[Component]) -> Readings[K, T]:
        """Return a cache of what `read` gives. It is emptied whenever any component of this kind is written."""
        memo = Readings(read)
        self._memos[kind].append(memo)
        return memo

    def _entities_with(self, kind: type[Component]) -> list[int]:
        """They are sorted, because esper's order changes after a restore."""
        self._enter()
        return sorted(map(itemgetter(0), esper.get_component(kind)))

    def add_processor(self, processor: esper.Processor) -> esper.Processor:
        self._enter()
        esper.add_processor(processor)
        return processor

    def dump(self) -> Entities:
        return tuple(map(self._dumped.__getitem__, range(1, self.last_id + 1)))

    def _components_of(self, entity: int) -> tuple[Any, ...]:
        self._enter()
        return tuple(sorted(esper.components_for_entity(entity), key=tag_of))

    def load(self, entities: Entities) -> None:
        """Replace the world's contents. No entity is ever deleted, so creating them in order gives each its old id."""
        self._enter()
        esper.clear_database()
        caches: list[dict[Any, Any]] = [self._parts, self._ids, self._dumped, self.answers]
        for cache in itertools.chain(caches, *self._readings.values(), *self._memos.values()):
            cache.clear()
        self.last_id = 0
        for components in entities:
            self._add(components)
