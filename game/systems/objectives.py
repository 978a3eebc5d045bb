"""Leaving the board, winning and losing."""

from game.board.board import Cell, distance
from game.engine.battle import Battle, System
from game.language import tr, trn
from game.model.components import Contact, Health, Pickup, Rising
from game.model.events import BoardCrossed, Ended, Remark
from game.model.flow import AnyStep, EndRound, Finish, NextBoard, Outcome
from game.systems.carrying import burden_of, let_go
from game.systems.initiative import can_act
from game.systems.zones import zones


class Objectives(System):
    def process(self, battle: Battle, step: AnyStep) -> None:
        if isinstance(step, Finish) and step.leaves:
            _leave(battle, step.who)
        elif isinstance(step, Finish) and step.who in battle.survivors():
            mind_the_beacon(battle, step.who)  # for one who got there without a step
        if not isinstance(step, Finish | EndRound):
            return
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
                standing = len(battle.people("standing"))
                reason = tr("{standing} of {squad} still stand.", standing=standing, squad=len(battle.people()))
                end(battle, "won" if standing else "lost", reason)
        elif time_up or not _fights_on(battle):
            _count_heads(battle, time_up)


def _fights_on(battle: Battle) -> bool:
    """Whether anyone stands, or may yet rise."""
    return any(can_act(battle, who) and not battle.value(who, "machine") for who in battle.squad())


def _leave(battle: Battle, survivor: int) -> None:
    if burden := burden_of(battle, survivor):
        let_go(battle, burden)
        _leave(battle, burden)
    battle.set_health(survivor, Health(battle.get(survivor, Health).wounds, "out"))
    battle.moment(survivor, "left")


def _count_heads(battle: Battle, time_up: bool) -> None:
    lifted = time_up and bool(beacon_of(battle))
    for survivor in battle.survivors() if lifted else ():
        if _at_beacon(battle, survivor):
            _leave(battle, survivor)
    out = len(battle.survivors("out"))
    tally = tr("{out} of {squad} got out; {needed} had to.", out=out, squad=party_of(battle), needed=needed_out(battle))
    if time_up and not lifted:
        tally = " ".join((tr("Time is up."), tally))
    if out >= needed_out(battle) and battle.further:
        battle.advance(agenda=(NextBoard(),))
        battle.emit(BoardCrossed(tally))
    else:
        end(battle, "won" if out >= needed_out(battle) else "lost", tally)


def salvage_left(battle: Battle) -> list[Cell]:
    pickups = [battle.get(marker, Pickup) for marker in battle.world.having(Pickup)]
    return [pickup.cell for pickup in pickups if pickup.kind == "salvage"]


def goal_of(battle: Battle) -> frozenset[Cell]:
    """The cells from which a survivor may leave, if the way out is open."""
    collecting = battle.mission and battle.mission.goal == "salvage" and salvage_left(battle)
    return frozenset() if collecting else way_out(battle)


def way_out(battle: Battle) -> frozenset[Cell]:
    """The cells from which the squad must leave this board in the end. There are none where it stays."""
    goal = battle.mission.goal if battle.mission else None
    if goal == "edge" or (goal == "evacuate" and battle.further):
        return zones(battle).goal
    return zones(battle).home if goal == "salvage" else frozenset()


def beacon_of(battle: Battle) -> frozenset[Cell]:
    """The cells around the evacuation point, on the board that has one."""
    last_board = battle.mission and battle.mission.goal == "evacuate" and not battle.further
    return zones(battle).beacon if last_board else frozenset()


def _at_beacon(battle: Battle, survivor: int) -> bool:
    return distance(battle.cell(survivor), zones(battle).base[0]) <= battle.numbers.master.margin


def mind_the_beacon(battle: Battle, survivor: int) -> None:
    mission = battle.mission
    if mission and battle.flow.last_round is None and beacon_of(battle) and _at_beacon(battle, survivor):
        rounds = mission.hold // (2 if battle.terms.short else 1)
        battle.advance(last_round=battle.flow.round + rounds)
        text = trn(
            "{who} lights the beacon. Hold here for {n} more round.",
            "{who} lights the beacon. Hold here for {n} more rounds.",
            rounds,
        )
        battle.emit(Remark(text, survivor))


def may_leave(battle: Battle, survivor: int) -> bool:
    return battle.cell(survivor) in goal_of(battle)


def party_of(battle: Battle) -> int:
    """How many survivors began this board."""
    return len(battle.people()) - battle.flow.lost_before


def needed_out(battle: Battle) -> int:
    return (party_of(battle) + 1) // 2


def end(battle: Battle, outcome: Outcome, reason: str) -> None:
    battle.advance(outcome=outcome, active=None, agenda=())
    battle.emit(Ended(outcome, reason))
