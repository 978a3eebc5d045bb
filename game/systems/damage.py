"""Applies the results of a volley or a melee: wounds, falls, deaths and nerve tests."""

from collections import Counter
from functools import reduce

from game.board.board import distance
from game.dice.dice import Dice
from game.engine.battle import Battle
from game.engine.exchange import Exchange, Played, Wave
from game.engine.trait_notes import names_in
from game.language import tr, trc
from game.model.components import Health, Mob, Rising, Sheet, Tank
from game.model.events import Attacked, Remark
from game.systems.alarm import raise_alarm
from game.systems.alerting import make_noise, update_noticing
from game.systems.carrying import burden_of, let_go, put_down

PINNED = "pinned"
FELLED_BY = "felled_by"


def build_exchange(battle: Battle, waves: list[Wave]) -> Exchange:
    involved = {blow.attacker for wave in waves for blow in wave.blows} | {wave.by for wave in waves if wave.bursts}
    for aim in (aim for wave in waves for blow in wave.blows for aim in blow.aims):
        involved |= {aim.target, aim.stray.target} if aim.stray else {aim.target}
    # One unsaved wound kills the fallen, so they count as having one.
    wounds = {entity: max(1, battle.get(entity, Health).wounds) for entity in sorted(involved)}
    return Exchange(
        tuple(waves), wounds, frozenset(who for who in battle.allies() if battle.trait_value(who, "shield"))
    )


def resolve_exchange(battle: Battle, exchange: Exchange) -> list[Played]:
    """Roll the exchange and apply its results."""
    standing = battle.standing_allies()
    present = standing + battle.allies("fallen")
    waves = battle.play_exchange(exchange, battle.dice)
    for played in waves:
        # A fuel tank's harm is the work of whoever began the exchange.
        _apply(battle, played, exchange.waves[0].by if played.wave.bursts else None)
    # Only those who were hurt can have changed who notices whom.
    hurt = {strike.target for played in waves for strike in played.strikes if strike.wounds}
    for mob in sorted({battle.mob_of(entity) or 0 for entity in hurt} - {0}):
        update_noticing(battle, mob=mob)
    if any(battle.status(survivor) == "dead" for survivor in present):
        update_noticing(battle)
    for survivor in standing:
        if battle.status(survivor) != "standing":
            update_noticing(battle, survivor)
    for played in waves:
        if played.wave.bursts:
            make_noise(battle, battle.cell(played.wave.by), battle.numbers.senses.noise)
            raise_alarm(battle, "blast")
    for survivor in standing:
        if battle.status(survivor) != "standing" and not battle.trait_value(survivor, "machine"):
            _shake_witnesses(battle, survivor)
    return waves


def _apply(battle: Battle, played: Played, lit_by: int | None) -> None:
    wave, squad = played.wave, battle.allies()
    if played.strikes or wave.style != "melee":
        strikes, causes = tuple(played.strikes), names_in(played.notes)
        figures = {wave.by, *(who for strike in strikes for who in (strike.attacker, strike.target))}
        mobs = {figure: mob for figure in sorted(figures) if (mob := battle.mob_of(figure))}
        battle.emit(Attacked(wave.style, strikes, wave.by, wave.weapon, wave.at, causes, wave.quiet, mobs))
    lost: Counter[int] = Counter()
    dealers: dict[int, int] = {}
    for strike in played.strikes:
        lost[strike.target] += strike.wounds
        if strike.target in squad:
            if strike.stage == "shrugged":
                cause = battle.causes(strike.target, "shield")[0].cause
                battle.emit(Remark(tr("{who} ignores a wound ({cause}).", cause=cause), strike.target))
                battle.trigger(strike.target, "shrugged")
            battle.trigger(strike.target, "struck", strike=strike, style=wave.style)
        elif strike.wounds and (dealer := lit_by or strike.attacker) in squad and battle.mob_of(strike.target):
            battle.tally(dealer, "dealt", strike.wounds)
            dealers[strike.target] = dealer
    for target, condition in played.left:
        battle.gain(target, condition)
    for target, wounds in (lost + played.excess).items():
        if wave.style == "feed":
            _devour(battle, target, wave.by, wounds)
        else:
            wound(battle, target, wounds, final=target in played.finished)
        if target in dealers:
            credit(battle, dealers[target], target)


def credit(battle: Battle, survivor: int, figure: int, wounds: int = 0) -> None:
    """Add to a survivor's record any wounds not yet counted, and the figure if it is now destroyed."""
    battle.tally(survivor, "dealt", wounds)
    battle.tally(survivor, "kills", int(battle.status(figure) == "dead"))
    if battle.status(figure) == "fallen":  # It may yet get up, so the kill waits.
        battle.set_tally(figure, FELLED_BY, survivor)


def wound(battle: Battle, target: int, wounds: int, final: bool = False) -> None:
    if battle.status(target) == "dead":  # A stray shot may find someone whom the same volley has already killed.
        return
    left = battle.get(target, Health).wounds - wounds
    if target in battle.standing_allies():
        battle.tally(target, "wounds_lost", wounds + min(0, left))
    if left > 0:
        battle.set_health(target, Health(left))
    elif battle.world.find(target, Tank):
        battle.set_health(target, Health(0, "dead"))
    elif battle.mob_of(target) is None:
        _fall(battle, target, -left)
    elif not battle.trigger(target, "destroyed", final=final):
        destroy(battle, target)


def _fall(battle: Battle, survivor: int, excess: int) -> None:
    if burden := burden_of(battle, survivor):
        put_down(battle, burden)
    battle.tally(survivor, "falls", 1)
    battle.trigger(survivor, "fell")
    health = battle.ruleset.goes_down(battle, survivor, excess) if survivor in battle.humans() else Health(0, "dead")
    if health.status == "dead":
        kill(battle, survivor)
    else:
        battle.set_health(survivor, health)
        battle.trigger(survivor, "down")


def kill(battle: Battle, survivor: int) -> None:
    let_go(battle, survivor)
    battle.set_health(survivor, Health(0, "dead"))
    battle.trigger(survivor, "died")
    if survivor in battle.civilians():
        battle.world.put(survivor, Rising())


def heal(battle: Battle, survivor: int, wounds: int = 1) -> None:
    """Restore wounds to a survivor. One who has fallen stands up, if there is room."""
    put_down(battle, survivor)
    if battle.occupant.get(battle.cell(survivor)) == survivor:
        healed = max(0, battle.get(survivor, Health).wounds) + wounds
        battle.set_health(survivor, Health(min(healed, battle.get(survivor, Sheet).wounds)))
        battle.trigger(survivor, "healed")
        update_noticing(battle, survivor)


def destroy(battle: Battle, figure: int) -> None:
    mob = battle.mob_of(figure)
    assert mob is not None
    battle.set_health(figure, Health(0, "dead"))
    battle.change(mob, Mob, figures=tuple(other for other in battle.get(mob, Mob).figures if other != figure))
    battle.update_flow(kills=battle.flow.kills + 1)


def _devour(battle: Battle, survivor: int, mob: int, wounds: int) -> None:
    if battle.trigger(survivor, "fed_on", mob=mob, wounds=wounds):
        return
    kill(battle, survivor)
    if battle.trait_value(mob, "infects"):
        battle.world.put(survivor, Rising())


def _shake_witnesses(battle: Battle, fallen: int) -> None:
    spot = battle.cell(fallen)
    for witness in battle.actors("standing"):
        cell = battle.cell(witness)
        inches = battle.trait_value(witness, "witness", battle.numbers.combat.witness)
        if distance(cell, spot) <= inches and battle.ground.sees(cell, spot):
            test_nerve(battle, witness)


def keeps_nerve(battle: Battle, survivor: int, modifier: int, dice: Dice) -> bool:
    return bool(battle.trait_value(survivor, "fearless")) or battle.ruleset.keeps_nerve(
        battle, survivor, modifier, dice
    )


def show_nerve(battle: Battle, survivor: int, holds: bool, otherwise: str) -> None:
    verdict = trc("nerve", "holds") if holds else otherwise
    notes = battle.ruleset.wording.nerve_notes(battle, survivor)
    if causes := names_in(note for note in notes if (note.sign > 0) == holds):
        verdict = tr("{verdict}, with {skills}", verdict=verdict, skills=_joined(causes))
    if causes := names_in(note for note in notes if (note.sign > 0) != holds):
        verdict = tr("{verdict}, despite {skills}", verdict=verdict, skills=_joined(causes))
    battle.show_roll(survivor, tr("Nerve"), verdict, holds)


def _joined(names: tuple[str, ...]) -> str:
    return reduce(lambda one, other: tr("{one} and {other}", one=one, other=other), names)


def test_nerve(battle: Battle, survivor: int, modifier: int = 0) -> None:
    if battle.trait_value(survivor, "fearless"):
        for cause in names_in(battle.notes(survivor, "fearless")):
            battle.emit(Remark(tr("{who} knows no fear ({cause}).", cause=cause), survivor))
        return
    holds = keeps_nerve(battle, survivor, modifier, battle.dice)
    show_nerve(battle, survivor, holds, tr("pinned"))
    if not holds:
        battle.gain(survivor, PINNED)
