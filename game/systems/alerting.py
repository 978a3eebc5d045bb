"""Mobs wake, lose the trail and turn toward noises."""

from game.board.board import Cell
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Mob
from game.model.events import Cause, MobStirred, Noise, NoiseSource
from game.model.round_state import Finish, Upkeep
from game.systems.adjacency import gap, nearest_to
from game.systems.master.face_down_markers import sleepers_in_earshot, turn_over, turn_over_seen
from game.systems.noticing import Noticeability, is_keen, is_sensed, lure_of, noticeability_of, notices, watcher_of
from game.systems.reactions import announce_intent


class CheckNoticing(System):
    steps = (
        Upkeep,
        Finish,
    )

    def process(self, battle: Battle, step: Upkeep | Finish) -> None:
        if isinstance(step, Upkeep) or step.leaves:
            update_noticing(battle)


def update_noticing(battle: Battle, survivor: int | None = None, mob: int | None = None) -> None:
    """Update who notices whom. Pass the one survivor or mob that has changed to avoid checking the rest."""
    if mob is None and turn_over_seen(battle):
        survivor = None
    everyone = battle.present_allies()
    for who in everyone:
        if battle.trait_value(who, "unseen_on"):
            _roll_camouflage(battle, who)
    quarries = [(who, noticeability_of(battle, who), battle.cell(who)) for who in everyone if survivor in (None, who)]
    mobs = [mob] if mob else battle.mobs()
    if len(quarries) == 1:
        _, quarry, cell = quarries[0]
        mobs = _concerned_with(battle, quarry, cell, mobs)
    watchers = [watcher_of(battle, which) for which in mobs]
    for who, quarry, cell in quarries:
        if quarry.hidden and is_sensed(watchers, quarry, cell):
            battle.trigger(who, "exposed")
            update_noticing(battle)
            return
    for watcher in watchers:
        causes = {}
        for who, quarry, cell in quarries:
            causes[who] = notices(battle.ground, watcher, quarry, cell)
        before = battle.get(watcher.mob, Mob)
        oblivious = before.state != "hunting" and not (watcher.keen or before.noticed or any(causes.values()))
        if oblivious or not watcher.cells:
            continue
        noticed = tuple([who for who in everyone if causes.get(who, who in before.noticed)])
        if noticed:
            nearest = nearest_to(battle, watcher.cells, noticed)
            if (noticed, battle.cell(nearest)) != (before.noticed, before.spot):
                battle.change(watcher.mob, Mob, noticed=noticed, spot=battle.cell(nearest))
            if before.state != "hunting":
                _hunt(battle, watcher.mob, nearest, causes.get(nearest))
            continue
        if before.noticed:
            battle.change(watcher.mob, Mob, noticed=())
        if watcher.keen and before.state != "hunting":
            _hunt(battle, watcher.mob, None, None)
        elif not watcher.keen and before.state == "hunting":
            search(battle, watcher.mob, before.spot)


def _concerned_with(battle: Battle, quarry: Noticeability, cell: Cell, mobs: list[int]) -> list[int]:
    """Leave out the mobs that notice nobody and are too far away to notice this survivor, as most are."""
    inches = quarry.furthest
    return [
        mob
        for mob in mobs
        if (state := battle.get(mob, Mob)).state == "hunting"
        or state.noticed
        or gap(battle.cells(mob), cell) <= inches
        or is_keen(battle, mob)
    ]


def _roll_camouflage(battle: Battle, survivor: int) -> None:
    """Roll each mob's attempt to see a camouflaged survivor. This is done in advance, so that previews are certain."""
    for mob in battle.mobs():
        state = battle.get(mob, Mob)
        if survivor not in state.scanned:
            fooled = battle.passes("camouflage", int(battle.trait_value(survivor, "unseen_on")))
            battle.change(mob, Mob, scanned=(*state.scanned, survivor), fooled=state.fooled + (survivor,) * fooled)
            if fooled:
                cause = battle.causes(survivor, "unseen_on")[0].cause
                verdict = tr("{mob} is fooled this round, but may still sense or hunt them", mob=battle.name(mob))
                battle.show_roll(survivor, cause, verdict, True)
            battle.dice.gather()


def _hunt(battle: Battle, mob: int, survivor: int | None, cause: Cause | None) -> None:
    battle.change(mob, Mob, state="hunting", has_hunted=True)
    battle.emit(MobStirred(mob, "hunting", None, survivor, cause))
    if battle.flow.order:  # otherwise the round's intents are still to come
        announce_intent(battle, mob)


def search(battle: Battle, mob: int, spot: Cell | None) -> None:
    """Send a mob to search a spot, or with no spot let it wander. A decoy overrides both."""
    spot = lure_of(battle, mob) or spot
    if spot and (battle.get(mob, Mob).state, battle.get(mob, Mob).spot) == ("searching", spot):
        return
    changed = battle.change(mob, Mob, state="searching" if spot else "wandering", spot=spot)
    battle.emit(MobStirred(mob, changed.state, spot))


def hearers(battle: Battle, cell: Cell, radius: float) -> list[int]:
    calm = [mob for mob in battle.mobs() if battle.get(mob, Mob).state != "hunting" and battle.cells(mob)]
    return [mob for mob in calm if gap(battle.cells(mob), cell) <= radius]


def sound_over(battle: Battle, cell: Cell, radius: float, source: NoiseSource = "other") -> None:
    """Show a noise, and wake the sleepers who hear it."""
    battle.emit(Noise(cell, radius, source))
    if sleepers := sleepers_in_earshot(battle, cell, radius, source):
        for marker in sleepers:
            turn_over(battle, marker)
        update_noticing(battle)


def make_noise(battle: Battle, cell: Cell, radius: float, source: NoiseSource = "other") -> None:
    sound_over(battle, cell, radius, source)
    for mob in hearers(battle, cell, radius):
        search(battle, mob, cell)
