"""Opens and closes the phase. It comes once the board is set up, and before the first round's turn order."""

from game.engine.battle import Battle
from game.engine.step_loop import System
from game.model.round_state import AskPrepare, Prepare
from game.systems.alerting import update_noticing
from game.systems.auras import spread_auras
from game.systems.preparation.area import preparation_area, preparation_of
from game.systems.preparation.default_layout import lay_out


def schedule_preparation(battle: Battle) -> None:
    """Give a battle that has yet to start its mission's phase, with the default layout."""
    if preparation_of(battle):
        battle.schedule(Prepare())


def let_a_person_prepare(battle: Battle) -> None:
    """Make a battle that has yet to start stop in its phase, if it has one."""
    steps = (Prepare(asks=True) if isinstance(step, Prepare) else step for step in battle.flow.agenda)
    battle.update_flow(agenda=tuple(steps))


def is_preparing(battle: Battle) -> bool:
    return isinstance(battle.flow.prompt, AskPrepare)


class OpenPreparation(System):
    steps = (Prepare,)

    def process(self, battle: Battle, step: Prepare) -> None:
        area = preparation_area(battle)
        lay_out(battle, area)
        if step.asks and area:
            battle.update_flow(prompt=AskPrepare(tuple(area)))


def close_preparation(battle: Battle) -> None:
    """Only now do the mobs notice anyone who was moved, so that trying a place out gives nothing away."""
    battle.update_flow(prompt=None)
    update_noticing(battle)
    spread_auras(battle)
