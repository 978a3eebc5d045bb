"""A battle in progress: its state, and the one object through which the rules read and change it.

Only this class assigns its own fields. The questions about figures are answered in `figure_index.py`, traits are kept
in `trait_store.py`, and `step_loop.py` runs the round.
"""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from game.board.board import Board, Terrain
from game.board.ground import Ground, altered, ground_of
from game.content.briefing import with_briefing
from game.content.content import Content
from game.content.goals import objectives_of
from game.content.story import DIRECTOR, Story, StoryEvent, flags_in
from game.content.translatable import translated
from game.dice.dice import Dice, SeededDice
from game.engine.ability import Ability
from game.engine.exchange import Exchange, Played, play
from game.engine.figure_index import FigureIndex
from game.engine.phrases import mob_letter, mob_name
from game.engine.ruleset import Facts, Ruleset
from game.engine.snapshot import Snapshot
from game.engine.step_loop import Phases, StepLoop
from game.engine.trait_store import TraitStore
from game.engine.world import World
from game.model.components import Barricade, Barrier, Component, Fire, Health, Mob, Name, Rubble, Tank
from game.model.events import Event, HealthChanged, Rolled
from game.model.round_state import AnyStep, NextBoard

C = TypeVar("C", bound=Component)
T = TypeVar("T", bound=Hashable)

_BETWEEN_BOARDS = (NextBoard(),)

# A hook answers a moment for the entity that carries the trait, whose id is the fact "trait".
# It returns True if it has taken the place of what would otherwise follow.
Hook = Callable[["Battle", int, Facts], bool]
# It rolls the blows of a volley or a melee. A preview supplies its own, in order to choose their results.
PlayExchange = Callable[[Exchange, SeededDice], list[Played]]


class Resolve(Protocol):
    """It settles a roll on which the course of events turns. Looking ahead supplies its own, to follow each result."""

    def __call__(self, rule: Callable[[Dice], T], dice: SeededDice) -> T: ...


def roll_it(rule: Callable[[Dice], T], dice: SeededDice) -> T:
    return rule(dice)


class Battle:
    def __init__(
        self,
        start: Snapshot,
        content: Content,
        ruleset: Ruleset["Battle"],
        phases: Phases,
        hooks: Mapping[str, Hook],
        abilities: Mapping[str, Ability["Battle", Any]],
        play_exchange: PlayExchange = play,
        resolve: Resolve = roll_it,
    ) -> None:
        self.content, self.numbers, self.ruleset = content, content.numbers, ruleset
        self.kinds = content.kinds_under(start.terms.rules)
        self.abilities, self._hooks = {**abilities, **ruleset.abilities}, {**hooks, **ruleset.hooks}
        self.play_exchange, self._resolve = play_exchange, resolve
        self._stored_mission = start.mission or content.untranslated_mission(start.terms.mission)
        self.mission = with_briefing(translated(self._stored_mission)) if self._stored_mission else None
        self.events: list[Event] = []
        self._unanswered: list[Event] = []
        self.world = World()
        self.get = self.world.get
        self.loop = StepLoop(self, phases)

        traits = TraitStore(self.world, content, self.events.append)
        self.traits, self.trait_value, self.causes, self.notes = traits.ids, traits.value, traits.causes, traits.notes
        self.gain, self.lose, self.tally, self.set_tally = traits.gain, traits.lose, traits.tally, traits.set_tally

        self._figures = figures = FigureIndex(self.world, traits)
        self.cell, self.status, self.occupant = figures.cell, figures.status, figures.occupant
        self.allies, self.standing_allies, self.humans = figures.allies, figures.standing_allies, figures.humans
        self.present_allies, self.actors, self.civilians = figures.present_allies, figures.actors, figures.civilians
        self.mobs, self.members, self.cells = figures.mobs, figures.members, figures.cells
        self.bosses, self.mob_of, self.hunting_mobs = figures.bosses, figures.mob_of, figures.hunting_mobs
        self.create_at, self.place, self.vacate = figures.create_at, figures.place, figures.vacate

        self.restore(start)

    def snapshot(self) -> Snapshot:
        entities = self.world.dump()
        return Snapshot(
            self.terms, self.layout, self.flow, self.dice.state, entities, self.further, self._stored_mission
        )

    def restore(self, snapshot: Snapshot) -> None:
        self.terms, self.flow, self.dice = snapshot.terms, snapshot.flow, SeededDice(snapshot.dice)
        self.world.load(snapshot.entities)
        self._unanswered.clear()
        self.set_boards(snapshot.board, *snapshot.further)

    def set_boards(self, board: Board, *further: Board) -> None:
        """Make `board` the one that is played on. Whatever stands or lies in the world is taken to be on it."""
        self.layout, self.further = board, further
        self.objectives = objectives_of(self.mission, not further, self.terms.short) if self.mission else ()
        # This is untranslated, because its names must match in every language. It is told on the last board.
        self.story: Story = self._stored_mission if self._stored_mission and not further else Story()
        self._figures.rebuild()
        self.refresh_ground()

    def refresh_ground(self) -> None:
        """Bring sight and paths up to date with the doors, gates, barricades, fires and fuel tanks.

        `layout` is the board as its map gives it, and `board` is that with what has been locked, built or ruined since.
        """
        barriers = [self.get(entity, Barrier) for entity in self.world.having(Barrier)]
        changes = [(cell, Terrain.RUBBLE) for one in self.world.having(Rubble) for cell in self.get(one, Rubble).cells]
        changes += [(barrier.cell, Terrain.GATE) for barrier in barriers if barrier.locked]
        changes += [(self.get(one, Barricade).cell, Terrain.BARRICADE) for one in self.world.having(Barricade)]
        self.board = altered(self.layout, tuple(changes)) if changes else self.layout
        self.ground = ground_of(self.board, frozenset(barrier.cell for barrier in barriers if barrier.open))
        self.tanks = [tank for tank in self.world.having(Tank) if self.status(tank) == "standing"]
        self.obstacles = frozenset(map(self.cell, self.tanks))
        self.fires = frozenset(self.get(fire, Fire).cell for fire in self.world.having(Fire))
        self.world.answers.clear()

    @contextmanager
    def supposing(self, ground: Ground) -> Iterator[None]:
        """Let a preview ask its questions as if other doors were open."""
        actual, self.ground = self.ground, ground
        try:
            yield
        finally:
            self.ground = actual

    @property
    def between_boards(self) -> bool:
        return self.flow.agenda == _BETWEEN_BOARDS

    def update_flow(self, **changes: Any) -> None:
        self.flow = replace(self.flow, **changes)

    def update_story_state(self, **changes: Any) -> None:
        self.update_flow(story=replace(self.flow.story, **changes))

    def update_terms(self, **changes: Any) -> None:
        self.terms = replace(self.terms, **changes)

    def update_master(self, **changes: Any) -> None:
        self.update_flow(master=replace(self.flow.master, **changes))

    @property
    def flags(self) -> set[str]:
        """The story's flags that are set now, with those of the difficulty, the ruleset and the director."""
        preset = self.terms.difficulty, self.terms.rules, *[DIRECTOR] * self.terms.director
        return {*self.flow.story.flags, *preset, *(self.mission.flags_set if self.mission else ())}

    def allows(self, event: StoryEvent) -> bool:
        """Return whether the flags that are set now let the event fire."""
        flags = self.flags
        return flags_in(event.needs) <= flags and flags.isdisjoint(flags_in(event.unless))

    def schedule(self, *steps: AnyStep) -> None:
        self.flow = replace(self.flow, agenda=self.flow.agenda + steps)

    def change(self, entity: int, kind: type[C], /, **changes: Any) -> C:
        component = replace(self.get(entity, kind), **changes)
        self.world.put(entity, component)
        return component

    def set_health(self, entity: int, health: Health) -> None:
        was = self.status(entity)
        self._figures.set_health(entity, health)
        if entity in self.tanks:
            self.refresh_ground()
        self.emit(HealthChanged(entity, health.wounds, health.status, was))

    def trigger(self, entity: int, moment: str, **facts: Any) -> bool:
        """End the conditions that last until this moment, and run the hooks that answer it.

        Return True if a hook has taken the place of what would otherwise follow.
        """
        for trait_id in self.traits(entity):
            trait = self.content.traits[trait_id]
            if moment in trait.until:
                self.lose(entity, trait_id)
            if moment in trait.on and self._hooks[trait.on[moment]](self, entity, {**facts, "trait": trait_id}):
                return True
        return False

    def resolve(self, rule: Callable[[Dice], T]) -> T:
        """Roll a rule that depends on nothing but its dice. Use this wherever the result can change who is attacked."""
        return self._resolve(rule, self.dice)

    def passes(self, label: str, need: int) -> bool:
        """Resolve one D6 that must show `need` or more."""
        return self.resolve(lambda dice: dice.passes(label, need))

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self._unanswered.append(event)

    def take_unanswered(self) -> list[Event]:
        """Return the events that the mission's story has yet to answer, and forget them."""
        events, self._unanswered = self._unanswered, []
        return events

    def show_roll(self, who: int, title: str, verdict: str, good: bool | None = None, quiet: bool = False) -> None:
        self.emit(Rolled(who, title, self.dice.gather(), verdict, good, quiet))

    def take_events(self) -> list[Event]:
        """Return the events since the last call, and forget them."""
        events = self.events.copy()
        self.events.clear()
        return events

    def handle(self, entity: int) -> str:
        """Return what orders, scenario files and reports call the entity."""
        return self.get(entity, Name).text

    def name(self, entity: int) -> str:
        """Return what the player reads. It differs from the handle only for a mob, whose letter it includes."""
        mob = self.world.find(entity, Mob)
        return mob_name(self.handle(entity), self.kinds[mob.kind], self.letter(entity)) if mob else self.handle(entity)

    def letter(self, mob: int) -> str:
        """Return the letter that marks a mob. It never changes, because a destroyed mob stays in the world."""
        return mob_letter(bisect_left(self.world.having(Mob), mob))
