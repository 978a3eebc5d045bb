"""Reads and changes the traits of a battle's figures and mobs, and the counts that those traits keep."""

from collections.abc import Callable

from msgspec.structs import replace

from game.content.content import Content, Effect, applied
from game.engine.strike import OddsNote
from game.engine.trait_notes import notes_on
from game.engine.world import World
from game.model.components import Traits
from game.model.events import Event, TraitChanged


class TraitStore:
    def __init__(self, world: World, content: Content, emit: Callable[[Event], None]) -> None:
        self._world, self._content, self._emit = world, content, emit
        self.ids = world.reading(Traits, lambda traits: traits.ids)
        self._effects = world.readings(lambda entity: content.effects(self.ids(entity)), Traits)

    def value(self, entity: int, name: str, base: float = 0) -> float:
        """Return `base` as the entity's traits change it."""
        effects = self._effects[entity]
        return applied(effects[name], base) if name in effects else base

    def causes(self, entity: int, name: str) -> list[Effect]:
        """Return what each of the entity's traits does to this value."""
        return self._effects[entity].get(name, [])

    def notes(self, entity: int, *values: str) -> tuple[OddsNote, ...]:
        """Return a note for each skill or item that changes any of these values."""
        return notes_on(self._content, self.ids(entity), values)

    def gain(self, entity: int, trait: str) -> None:
        if trait not in self.ids(entity):
            self._change(entity, ids=(*self.ids(entity), trait))
            self._emit(TraitChanged(entity, trait, True))

    def lose(self, entity: int, trait: str) -> None:
        if trait in self.ids(entity):
            self._change(entity, ids=tuple(kept for kept in self.ids(entity) if kept != trait))
            self._emit(TraitChanged(entity, trait, False))

    def tally(self, entity: int, name: str, add: int = 0) -> int:
        """Add to one of the entity's counts, and return the new total."""
        tally = self._world.get(entity, Traits).tally
        total = tally.get(name, 0) + add
        if add:
            self._change(entity, tally={**tally, name: total})
        return total

    def set_tally(self, entity: int, name: str, count: int) -> None:
        self.tally(entity, name, count - self.tally(entity, name))

    def _change(self, entity: int, **changes: object) -> None:
        self._world.put(entity, replace(self._world.get(entity, Traits), **changes))
