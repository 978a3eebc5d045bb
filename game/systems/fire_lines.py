"""Burning ground. Slow mobs go round it, the rest run through and burn, and the living keep out."""

from collections.abc import Mapping

from game.board.paths import Path
from game.engine.battle import Battle
from game.engine.exchange import Aim, Blow, Wave
from game.engine.step_loop import System
from game.engine.strike import Situation
from game.model.components import Fire
from game.model.events import MarkerPlaced
from game.model.round_state import EndRound
from game.systems.damage import build_exchange, resolve_exchange


class PutOutFires(System):
    steps = (EndRound,)

    def process(self, battle: Battle, step: EndRound) -> None:
        for marker in battle.world.having(Fire):
            if battle.get(marker, Fire).last_round <= battle.flow.round:
                battle.world.drop(marker, Fire)
                battle.emit(MarkerPlaced(marker, "fire", None))
                battle.refresh_ground()


def burn_those_who_crossed(battle: Battle, paths: Mapping[int, Path]) -> None:
    """Hit each standing figure whose path led into a fire."""
    fires = {fire.cell: fire for fire in (battle.get(marker, Fire) for marker in battle.world.having(Fire))}
    burnt = {figure: fires[cell] for figure, path in paths.items() for cell in path[1:] if cell in fires}
    burnt = {figure: fire for figure, fire in burnt.items() if battle.status(figure) == "standing"}
    if not burnt:
        return
    fire = next(iter(burnt.values()))
    strikes = {
        figure: battle.ruleset.strike(battle, fire.by, figure, Situation(fire.weapon, sure=True)) for figure in burnt
    }
    blows = tuple(Blow(fire.by, (Aim(figure, strike),)) for figure, strike in strikes.items())
    resolve_exchange(battle, build_exchange(battle, [Wave("fire", fire.by, blows, fire.weapon, fire.cell)]))
