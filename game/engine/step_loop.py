"""Runs the round: takes each step from the battle's agenda, and gives it to the processors of its phase."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol

import esper

from game.caches import worked_out_once
from game.dice.dice import SeededDice
from game.engine.world import World
from game.model.round_state import RoundState, Step


class System(esper.Processor):
    """One job in the round. Its `process(battle, step)` is called only for the kinds of step that it declares."""

    steps: ClassVar[tuple[type[Step], ...]]


Phases = Mapping[type[Step], Sequence[type[System]]]


class SteppedBattle(Protocol):
    """What the loop needs of a battle."""

    world: World
    flow: RoundState
    dice: SeededDice

    @property
    def between_boards(self) -> bool: ...

    def update_flow(self, **changes: Any) -> None: ...


class StepLoop:
    def __init__(self, battle: SteppedBattle, phases: Phases) -> None:
        self._battle, self._kinds = battle, phases

    @worked_out_once
    def _phases(self) -> dict[type[Step], list[esper.Processor]]:
        """Make the processors. This waits for the first step, because a bot's copy of a battle never takes one."""
        listed = dict.fromkeys(kind for kinds in self._kinds.values() for kind in kinds)
        systems = {kind: self._battle.world.add_processor(kind()) for kind in listed}
        return {step: [systems[kind] for kind in kinds] for step, kinds in self._kinds.items()}

    def run(self) -> None:
        """Work through the agenda until someone must decide, the squad has left the board, or the battle is over."""
        battle = self._battle
        while not (battle.flow.active or battle.flow.prompt or battle.flow.outcome or battle.between_boards):
            self.step()

    def step(self) -> None:
        battle = self._battle
        step = battle.flow.agenda[0]
        battle.update_flow(agenda=battle.flow.agenda[1:])
        for system in self._phases[type(step)]:
            system.process(battle, step)
        battle.dice.gather()  # dice that no processor showed must not turn up beside a later roll
