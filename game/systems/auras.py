"""Auras: conditions that one survivor gives to others. They change only between orders, so previews stay true."""

from game.board.board import distance
from game.caches import battle_cache
from game.content.content import Content
from game.content.trait import Aura
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.model.components import Turn
from game.model.round_state import Finish, Upkeep
from game.systems.story.objectives import is_defence


class SpreadAuras(System):
    steps = (
        Upkeep,
        Finish,
    )

    def process(self, battle: Battle, step: Upkeep | Finish) -> None:
        spread_auras(battle)


@battle_cache(512)
def _auras_of(content: Content, traits: tuple[str, ...]) -> tuple[Aura, ...]:
    return tuple(aura for trait in traits for aura in content.traits[trait].auras)


def spread_auras(battle: Battle) -> None:
    sources = [(who, aura) for who in battle.allies() for aura in _auras_of(battle.content, battle.traits(who))]
    for ally in battle.humans() if sources else ():
        lent = {aura.trait for bearer, aura in sources if _reaches(battle, bearer, aura, ally)}
        for _, aura in sources:
            (battle.gain if aura.trait in lent else battle.lose)(ally, aura.trait)


def _is_still(battle: Battle, survivor: int) -> bool:
    turn = battle.get(survivor, Turn)
    return battle.status(survivor) == "standing" and not (turn.moved and turn.round == battle.flow.round)


def _reaches(battle: Battle, bearer: int, aura: Aura, ally: int) -> bool:
    if battle.status(ally) != "standing" or (ally == bearer and not aura.own):
        return False
    if aura.defending and not is_defence(battle):
        return False
    if aura.when == "still":
        holds = _is_still(battle, bearer) and _is_still(battle, ally)
    else:
        holds = aura.when in ("always", battle.status(bearer))
    return holds and distance(battle.cell(bearer), battle.cell(ally)) <= aura.within
