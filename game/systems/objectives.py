"""Leaving the board, winning and losing."""

from game.board.board import Cell, distance
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr, trn
from game.model.components import Contact, Health, Pickup, Rising
from game.model.events import BoardCrossed, Ended, Remark
from game.model.round_state import EndRound, Finish, NextBoard, Outcome
from game.systems.carrying import burden_of, let_go
from game.systems.initiative import can_act
from game.systems.zones import zones


class ReachGoal(System):
    """A survivor who ends their turn in the goal leaves the board, or lights the beacon."""

    steps = (Finish,)

    def process(self, battle: Battle, step: Finish) -> None:
        if step.leaves:
            _leave(battle, step.who)
        elif step.who in battle.standing_allies():
            check_beacon(battle, step.who)  # they may have got there without taking a step


class CheckOutcome(System):
    steps = (
        Finish,
        EndRound,
    )

    def process(self, battle: Battle, step: Finish | EndRound) -> None:
        mission, flow = battle.mission, battle.flow
        time_up = isinstance(step, EndRound) and flow.round == flow.last_round
        goal = mission.goal if mission else None
        if goal in (None, "purge", "hold") and not _fights_on(battle):
            end(battle, "lost", tr("Nobody is left standing."))
        elif goal == "purge":
            if not (battle.mobs() or flow.mobs_due or battle.world.having(Contact) or battle.world.having(Rising)):
                end(battle, "won", tr("Every mob is destroyed."))
        elif goal == "hold":
            if time_up:
                standing = len(battle.humans("standing"))
                reason = tr("{standing} of {squad} still stand.", standing=standing, squad=len(battle.humans()))
                end(battle, "won" if standing else "lost", reason)
        elif time_up or not _fights_on(battle):
            _decide_by_escapes(battle, time_up)


def _fights_on(battle: Battle) -> bool:
    """Return whether any human survivor is standing or may yet get up."""
    return any(can_act(battle, who) and not battle.trait_value(who, "machine") for who in battle.allies())


def _leave(battle: Battle, survivor: int) -> None:
    if burden := burden_of(battle, survivor):
        let_go(battle, burden)
        _leave(battle, burden)
    battle.set_health(survivor, Health(battle.get(survivor, Health).wounds, "out"))
    battle.trigger(survivor, "left")


def _decide_by_escapes(battle: Battle, time_up: bool) -> None:
    lifted = time_up and bool(beacon_of(battle))
    for survivor in battle.standing_allies() if lifted else ():
        if _at_beacon(battle, survivor):
            _leave(battle, survivor)
    out = len(battle.allies("out"))
    tally = tr("{out} of {squad} got out; {needed} had to.", out=out, squad=party_of(battle), needed=needed_out(battle))
    if time_up and not lifted:
        tally = " ".join((tr("Time is up."), tally))
    if out >= needed_out(battle) and battle.further:
        battle.update_flow(agenda=(NextBoard(),))
        battle.emit(BoardCrossed(tally))
    else:
        end(battle, "won" if out >= needed_out(battle) else "lost", tally)


def salvage_left(battle: Battle) -> list[Cell]:
    pickups = [battle.get(marker, Pickup) for marker in battle.world.having(Pickup)]
    return [pickup.cell for pickup in pickups if pickup.kind == "salvage"]


def goal_of(battle: Battle) -> frozenset[Cell]:
    """Return the cells from which a survivor may leave now. There are none while salvage remains to be collected."""
    collecting = battle.mission and battle.mission.goal == "salvage" and salvage_left(battle)
    return frozenset() if collecting else way_out(battle)


def way_out(battle: Battle) -> frozenset[Cell]:
    """Return the cells from which the squad must eventually leave this board, if the mission has it leave."""
    goal = battle.mission.goal if battle.mission else None
    if goal == "edge" or (goal == "evacuate" and battle.further):
        return zones(battle).goal
    return zones(battle).home if goal == "salvage" else frozenset()


def beacon_of(battle: Battle) -> frozenset[Cell]:
    """Return the cells around the evacuation point, if this board has one."""
    last_board = battle.mission and battle.mission.goal == "evacuate" and not battle.further
    return zones(battle).beacon if last_board else frozenset()


def _at_beacon(battle: Battle, survivor: int) -> bool:
    return distance(battle.cell(survivor), zones(battle).base[0]) <= battle.numbers.master.margin


def check_beacon(battle: Battle, survivor: int) -> None:
    mission = battle.mission
    if mission and battle.flow.last_round is None and beacon_of(battle) and _at_beacon(battle, survivor):
        rounds = mission.hold // (2 if battle.terms.short else 1)
        battle.update_flow(last_round=battle.flow.round + rounds)
        text = trn(
            "{who} lights the beacon. Hold here for {n} more round.",
            "{who} lights the beacon. Hold here for {n} more rounds.",
            rounds,
        )
        battle.emit(Remark(text, survivor))


def may_leave(battle: Battle, survivor: int) -> bool:
    return battle.cell(survivor) in goal_of(battle)


def party_of(battle: Battle) -> int:
    """Return how many survivors began this board."""
    return len(battle.humans()) - battle.flow.lost_before


def needed_out(battle: Battle) -> int:
    return (party_of(battle) + 1) // 2


def end(battle: Battle, outcome: Outcome, reason: str) -> None:
    battle.update_flow(outcome=outcome, active=None, agenda=())
    battle.emit(Ended(outcome, reason))
