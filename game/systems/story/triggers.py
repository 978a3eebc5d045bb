"""Matches what has happened in a battle against a trigger. Missions and lessons both wait on these."""

from game.board.board import Cell
from game.content.story import Area, Trigger, name_key
from game.engine.battle import Battle
from game.model import events
from game.model.events import Event
from game.systems.story.areas import cells_of
from game.systems.story.names import answers_to, are_all_dead


def subject_of(battle: Battle, when: Trigger, event: Event, repeats: bool = False) -> int | None:
    """Return the figure or mob that sets the trigger off in this event.

    Return 0 if it is nobody in particular, and None if the event does not match.
    """
    match event:
        case events.RoundBegan(number) if when.round:
            late = number - battle.flow.rounds_before - when.round
            return 0 if late == 0 or (repeats and late > 0 and late % when.every == 0) else None
        case events.Moved(who, paths) if who in battle.allies():
            start, end = paths[who][0], paths[who][-1]
            if when.entered and _is_in(battle, end, when.entered) and not _is_in(battle, start, when.entered):
                return _person(battle, who, when.by or True)
            return _person(battle, who, when.moves)
        case events.BarrierChanged(who, cell, "opens" | "forces" | "breaks") if when.opened:
            if when.opened is True or _is_in(battle, cell, when.opened):
                return _named(battle, who, when.by or True)
        case events.HealthChanged():
            return _after_health_change(battle, when, event)
        case events.Attacked(strikes=strikes) if when.hurt:
            hurt = (s.target for s in strikes if s.wounds and (when.hurt is not True or s.target in battle.allies()))
            return next((who for who in hurt if _named(battle, who, when.hurt)), None)
        case events.Attacked(by=who) if who in battle.humans():
            return _named(battle, who, when.attacks)
        case events.Activated(who) if who in battle.humans():
            return _named(battle, who, when.turn)
        case events.ToolUsed(who, tool) if tool == when.uses:
            return _named(battle, who, when.by or True)
        case events.TookDown(who, figure) if _named(battle, figure, when.takedown):
            return _named(battle, who, when.by or True)
        case events.MobStirred(mob, "hunting"):
            return _named(battle, mob, when.hunts)
        case events.Appeared(mob):
            return _named(battle, mob, when.appeared)
        case events.Joined(civilian, int(leader)) if _named(battle, civilian, when.joined):
            return leader
        case events.ObjectiveChanged(name, _, "done" | "failed" as status) if _same(name, getattr(when, status)):
            return 0
        case events.Searched(who, name) if _same(name, when.searched):
            return who
        case events.FlagSet(flag, who) if _same(flag, when.flag):
            return who
        case events.AlarmRose(levels=levels) if when.alarm in levels:
            return 0
        case events.Ended("won") if when.won:
            return 0
    return None


def _after_health_change(battle: Battle, when: Trigger, event: events.HealthChanged) -> int | None:
    who, status = event.who, event.status
    if status == event.was:
        return None
    if when.killed:
        return _named(battle, who, when.killed) if status == "dead" and are_all_dead(battle, when.killed) else None
    if battle.mob_of(who):
        return _named(battle, who, when.destroyed) if status == "dead" else None
    return _person(battle, who, {"standing": when.revived, "out": when.leaves}.get(status, when.falls))


def _person(battle: Battle, who: int, whom: str | bool | None) -> int | None:
    """`true` means any survivor. A civilian counts only when named."""
    counts = who in battle.humans() or (whom is not True and who in battle.civilians())
    return _named(battle, who, whom) if counts else None


def _named(battle: Battle, who: int, whom: str | bool | None) -> int | None:
    return who if whom is True or (whom and who and answers_to(battle, who, whom)) else None


def _same(name: str, wanted: str | None) -> bool:
    return wanted is not None and name_key(name) == name_key(wanted)


def _is_in(battle: Battle, cell: Cell, area: Area) -> bool:
    return cell in cells_of(battle, area)
