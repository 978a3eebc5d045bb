"""What a volley or a melee leaves behind: wounds, falls, deaths and shaken nerves."""

from collections import Counter

from game.board.board import distance
from game.dice.dice import Dice
from game.engine.battle import Battle
from game.engine.exchange import Exchange, Played, Wave, play
from game.model.components import Health, Mob, Rising, Tank
from game.model.events import Attacked
from game.systems.senses import look, make_noise

BURNING = "burning"
PINNED = "pinned"


def lay_out(battle: Battle, waves: list[Wave]) -> Exchange:
    involved = {blow.attacker for wave in waves for blow in wave.blows} | {wave.by for wave in waves if wave.bursts}
    for aim in (aim for wave in waves for blow in wave.blows for aim in blow.aims):
        involved |= {aim.target, aim.stray.target} if aim.stray else {aim.target}
    # One unsaved wound kills the fallen, so they count as having one.
    return Exchange(tuple(waves), {entity: max(1, battle.get(entity, Health).wounds) for entity in sorted(involved)})


def settle(battle: Battle, exchange: Exchange) -> list[Played]:
    """Rolls the exchange and applies it."""
    standing = battle.survivors()
    present = standing + battle.survivors("fallen")
    waves = play(exchange, battle.dice)
    for played in waves:
        wave = played.wave
        if played.strikes or wave.style != "melee":
            battle.emit(Attacked(wave.style, tuple(played.strikes), wave.by, wave.weapon, wave.at))
        lost: Counter[int] = Counter()
        for strike in played.strikes:
            lost[strike.target] += strike.wounds
            if strike.stage == "burning":
                battle.gain(strike.target, BURNING)
        for target, wounds in lost.items():
            if wounds and wave.style == "feed":
                _devour(battle, target, wave.by)
            elif wounds:
                wound(battle, target, wounds, flame=target in played.burnt)
    # Only those who were hurt can have changed who notices whom.
    hurt = {strike.target for played in waves for strike in played.strikes if strike.wounds}
    for mob in sorted({battle.mob_of(entity) or 0 for entity in hurt} - {0}):
        look(battle, mob=mob)
    if any(battle.status(survivor) == "dead" for survivor in present):
        look(battle)
    for survivor in standing:
        if battle.status(survivor) != "standing":
            look(battle, survivor)
    for played in waves:
        if played.wave.bursts:
            make_noise(battle, battle.cell(played.wave.by), battle.numbers.senses.noise)
    for survivor in standing:
        if battle.status(survivor) != "standing":
            _shake_witnesses(battle, survivor)
    return waves


def wound(battle: Battle, target: int, wounds: int, flame: bool = False) -> None:
    left = battle.get(target, Health).wounds - wounds
    if left > 0:
        battle.set_health(target, Health(left))
    elif battle.world.find(target, Tank):
        battle.set_health(target, Health(0, "dead"))
    elif battle.mob_of(target) is None:
        battle.moment(target, "fell")
        battle.set_health(target, battle.ruleset.goes_down(battle, target))
    elif not battle.moment(target, "destroyed", flame=flame):
        destroy(battle, target)


def destroy(battle: Battle, figure: int) -> None:
    mob = battle.mob_of(figure)
    assert mob is not None
    battle.set_health(figure, Health(0, "dead"))
    battle.change(mob, Mob, figures=tuple(other for other in battle.get(mob, Mob).figures if other != figure))
    battle.advance(kills=battle.flow.kills + 1)


def _devour(battle: Battle, survivor: int, mob: int) -> None:
    battle.set_health(survivor, Health(0, "dead"))
    if battle.value(mob, "infects"):
        battle.world.put(survivor, Rising())


def _shake_witnesses(battle: Battle, fallen: int) -> None:
    spot = battle.cell(fallen)
    for witness in battle.survivors():
        cell = battle.cell(witness)
        if distance(cell, spot) <= battle.numbers.combat.witness and battle.ground.sees(cell, spot):
            test_nerve(battle, witness)


def keeps_nerve(battle: Battle, survivor: int, modifier: int, dice: Dice) -> bool:
    return bool(battle.value(survivor, "fearless")) or battle.ruleset.keeps_nerve(battle, survivor, modifier, dice)


def test_nerve(battle: Battle, survivor: int, modifier: int = 0) -> None:
    if battle.value(survivor, "fearless"):
        return
    holds = keeps_nerve(battle, survivor, modifier, battle.dice)
    battle.show_roll(survivor, "Nerve", "holds" if holds else "pinned", holds)
    if not holds:
        battle.gain(survivor, PINNED)
