"""A battle's whole state, the questions that every system asks of it, and the loop that runs its steps."""

from collections.abc import Callable, Iterable, Mapping
from itertools import takewhile
from typing import Any, TypeVar

import esper
from msgspec import Struct
from msgspec.structs import replace

from game.board.board import Board, Cell
from game.board.ground import ground_of
from game.content.content import Content, Effect
from game.content.schema import Mission
from game.content.words import translated
from game.dice.dice import DiceState, SeededDice
from game.engine.ability import Ability
from game.engine.exchange import Exchange, Played, play
from game.engine.notes import notes_on
from game.engine.ruleset import Ruleset
from game.engine.strike import Note
from game.engine.words import mob_name
from game.engine.world import Entities, World
from game.model.components import (
    Barrier,
    Carried,
    Component,
    Figure,
    Health,
    Mob,
    Name,
    Place,
    Status,
    Tank,
    Traits,
    Turn,
)
from game.model.events import Event, HealthChanged, Rolled, TraitChanged
from game.model.flow import AnyStep, Flow, NextBoard, Terms

C = TypeVar("C", bound=Component)
Facts = Mapping[str, Any]

# Answers a moment for the entity that carries the trait, whose id is the fact "trait".
# True means that it took the place of what would follow.
Hook = Callable[["Battle", int, Facts], bool]


class Snapshot(Struct, frozen=True):
    terms: Terms
    board: Board
    flow: Flow
    dice: DiceState
    entities: Entities
    further: tuple[Board, ...] = ()  # the boards still to cross
    mission: Mission | None = None  # untranslated, as it stood when the battle began


class System(esper.Processor):
    """An esper processor, run once for every step of the round."""

    def process(self, battle: "Battle", step: AnyStep) -> None:
        raise NotImplementedError


class Battle:
    def __init__(
        self,
        start: Snapshot,
        content: Content,
        ruleset: Ruleset,
        systems: Iterable[System],
        hooks: Mapping[str, Hook],
        abilities: Mapping[str, Ability[Any]],
    ) -> None:
        self.content = content
        self.numbers = content.numbers
        self.ruleset = ruleset
        self.kinds = content.kinds_under(start.terms.rules)
        self._mission = start.mission or content.untranslated_mission(start.terms.mission)
        self.mission = translated(self._mission) if self._mission else None
        self.world = World()
        self.get = self.world.get
        self.cell = self.world.reading(Place, lambda place: place.cell)
        self.status: Callable[[int], Status] = self.world.reading(Health, lambda health: health.status)
        self.traits = self.world.reading(Traits, lambda traits: traits.ids)
        self._effects = self.world.reading(Traits, lambda traits: content.effects(traits.ids))
        self._figures = self.world.reading(Mob, lambda mob: mob.figures)
        self.events: list[Event] = []
        self.rests_between_boards = False
        self.play: Callable[[Exchange, SeededDice], list[Played]] = play  # a rehearsal puts its own here
        self._hooks = {**hooks, **ruleset.hooks}
        self.abilities = {**abilities, **ruleset.abilities}
        for system in systems:
            self.world.add_processor(system)
        self.restore(start)

    def snapshot(self) -> Snapshot:
        return Snapshot(
            self.terms, self.board, self.flow, self.dice.state, self.world.dump(), self.further, self._mission
        )

    def restore(self, snapshot: Snapshot) -> None:
        self.terms, self.board, self.flow = snapshot.terms, snapshot.board, snapshot.flow
        self.further = snapshot.further
        self.dice = SeededDice(snapshot.dice)
        self._members: dict[int, tuple[tuple[int, ...], list[int]]] = {}
        self._cells: dict[int, tuple[list[int], list[Cell]]] = {}
        self.world.load(snapshot.entities)
        placed = (entity for entity in self.world.having(Place) if not self.world.find(entity, Carried))
        self.occupant = {self.cell(e): e for e in placed if self.status(e) in ("standing", "fallen")}
        self.survey()

    def survey(self) -> None:
        """Brings sight and paths up to date with the doors, gates and fuel tanks."""
        barriers = [self.get(entity, Barrier) for entity in self.world.having(Barrier)]
        self.ground = ground_of(self.board, frozenset(barrier.cell for barrier in barriers if barrier.open))
        self.tanks = [tank for tank in self.world.having(Tank) if self.status(tank) == "standing"]
        self.obstacles = frozenset(map(self.cell, self.tanks))

    def run(self) -> None:
        """Works through the agenda until a survivor or the Master must decide, or the battle is over."""
        while self.flow.active is None and self.flow.prompt is None and self.flow.outcome is None:
            if self.rests_between_boards and self.between_boards:
                return
            self.step()

    def step(self) -> None:
        step = self.flow.agenda[0]
        self.advance(agenda=self.flow.agenda[1:])
        self.world.process(self, step)
        self.dice.gather()

    @property
    def between_boards(self) -> bool:
        return self.flow.agenda == (NextBoard(),)

    def advance(self, **changes: Any) -> None:
        self.flow = replace(self.flow, **changes)

    def schedule(self, *steps: AnyStep) -> None:
        self.advance(agenda=(*self.flow.agenda, *steps))

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def show_roll(self, who: int, title: str, verdict: str, good: bool | None = None, quiet: bool = False) -> None:
        self.emit(Rolled(who, title, self.dice.gather(), verdict, good, quiet))

    def change(self, entity: int, kind: type[C], /, **changes: Any) -> C:
        component = replace(self.get(entity, kind), **changes)
        self.world.put(entity, component)
        return component

    # Figures

    def handle(self, entity: int) -> str:
        """What orders, scenario files and reports call it."""
        return self.get(entity, Name).text

    def name(self, entity: int) -> str:
        """What the player reads. Only a numbered mob's differs from its handle."""
        mob = self.world.find(entity, Mob)
        return mob_name(self.handle(entity), self.kinds[mob.kind]) if mob else self.handle(entity)

    def squad(self) -> list[int]:
        return self.world.having(Turn)

    def people(self, status: Status | None = None) -> list[int]:
        """The squad without its machines."""
        return [who for who in (self.survivors(status) if status else self.squad()) if not self.value(who, "machine")]

    def survivors(self, status: Status = "standing") -> list[int]:
        """Cached, like the other lists here: do not change it."""
        known = self.world.memo(Health)
        if status not in known:
            known[status] = [survivor for survivor in self.squad() if self.status(survivor) == status]
        return known[status]

    def mobs(self) -> list[int]:
        known = self.world.memo(Mob)
        if None not in known:
            known[None] = [mob for mob in self.world.having(Mob) if self._figures(mob)]
        return known[None]

    def members(self, mob: int) -> list[int]:
        """The mob's standing figures."""
        figures, known = self._figures(mob), self._members.get(mob)
        if known is None or known[0] is not figures:
            known = self._members[mob] = figures, [figure for figure in figures if self.status(figure) == "standing"]
        return known[1]

    def cells(self, mob: int) -> list[Cell]:
        members, known = self.members(mob), self._cells.get(mob)
        if known is None or known[0] is not members:
            known = self._cells[mob] = members, [self.cell(figure) for figure in members]
        return known[1]

    def bosses(self, mob: int) -> list[int]:
        """They stand first among a mob's figures."""
        return list(takewhile(lambda figure: self.value(figure, "boss"), self.members(mob)))

    def mob_of(self, entity: int) -> int | None:
        figure = self.world.find(entity, Figure)
        return figure.mob if figure else None

    def place(self, entity: int, cell: Cell) -> None:
        if self.occupant.get(self.cell(entity)) == entity:
            del self.occupant[self.cell(entity)]
        self.world.put(entity, Place(cell))
        self._cells.pop(self.mob_of(entity) or 0, None)
        self.occupant.setdefault(cell, entity)  # a figure that passes a friend leaves the friend in the index

    def set_health(self, entity: int, health: Health) -> None:
        was = self.status(entity)
        self.world.put(entity, health)
        self._members.pop(self.mob_of(entity) or 0, None)
        if health.status in ("dead", "out") and self.occupant.get(self.cell(entity)) == entity:
            del self.occupant[self.cell(entity)]
        if entity in self.tanks:
            self.survey()
        self.emit(HealthChanged(entity, health.wounds, health.status, was))

    # Traits

    def value(self, entity: int, name: str, base: float = 0) -> float:
        return self.content.value(self.traits(entity), name, base) if name in self._effects(entity) else base

    def causes(self, entity: int, name: str) -> list[Effect]:
        return self._effects(entity).get(name, [])

    def notes(self, entity: int, *values: str) -> tuple[Note, ...]:
        """The skills and gear that have a say in any of these values."""
        return notes_on(self.content, self.get(entity, Traits).ids, values)

    def gain(self, entity: int, trait: str) -> None:
        ids = self.get(entity, Traits).ids
        if trait not in ids:
            self.change(entity, Traits, ids=(*ids, trait))
            self.emit(TraitChanged(entity, trait, True))

    def lose(self, entity: int, trait: str) -> None:
        if trait not in self.traits(entity):
            return
        self.change(entity, Traits, ids=tuple(kept for kept in self.get(entity, Traits).ids if kept != trait))
        self.emit(TraitChanged(entity, trait, False))

    def tally(self, entity: int, name: str, add: int = 0) -> int:
        tally = self.get(entity, Traits).tally
        if add:
            tally = self.change(entity, Traits, tally={**tally, name: tally.get(name, 0) + add}).tally
        return tally.get(name, 0)

    def set_tally(self, entity: int, name: str, count: int) -> None:
        self.tally(entity, name, count - self.tally(entity, name))

    def moment(self, entity: int, moment: str, **facts: Any) -> bool:
        """Ends the conditions that last until now and runs the traits that answer. True if one intercepted."""
        for trait_id in self.get(entity, Traits).ids:
            trait = self.content.traits[trait_id]
            if moment in trait.until:
                self.lose(entity, trait_id)
            if moment in trait.on and self._hooks[trait.on[moment]](self, entity, {**facts, "trait": trait_id}):
                return True
        return False
