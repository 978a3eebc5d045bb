"""Puts into words what a mob will do before the survivors' next turns."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.board import Terrain
from game.engine.battle import Battle
from game.language import tr, trc, trn
from game.model.components import Mob
from game.session.danger.report import Danger, MobMove, Risk
from game.ui.battle.draw import wording
from game.ui.battle.draw.risk_wording import acts_before

_MOST_NAMES = 2
# These stand for a first step in which nobody is struck, so that both steps fit on a tag.
_FIRST_STEPS = {
    "idle": trc("a mob's first step", "waits"),
    "stunned": trc("a mob's first step", "waits"),
    "wander": trc("a mob's first step", "drifts"),
    "search": trc("a mob's first step", "searches"),
    "prepare": trc("a mob's first step", "creeps"),
    "jump": trc("a mob's first step", "jumps"),
    "react": trc("a mob's first step", "closes"),
}
_BREAKS: dict[str, str] = {Terrain.DOOR: tr("breaks the door"), Terrain.GATE: tr("breaks the gate")}


class Course(NamedTuple):
    words: str  # This is empty for a calm mob that stays calm, and for a mob that does not act in time.
    struck: tuple[int, ...]
    others: tuple[int, ...]  # It may turn on these survivors, if the dice go otherwise.
    forewarned: tuple[int, ...]  # Of those struck, these have a turn before it happens.
    steps: tuple[MobMove, ...]
    joins: int | None = None  # It joins this mob as the round ends.


def course_of(battle: Battle, danger: Danger, mob: int, in_full: bool = False) -> Course:
    """With `in_full`, its words name every survivor who is struck, however many they are."""
    steps = danger.courses.get(mob, ())
    struck = tuple(dict.fromkeys(who for step in steps for who in (*step.caught, *step.struck)))
    at_risk = [who for who, risk in danger.risks.items() if mob in risk.all_mobs]
    others = tuple(who for who in at_risk if who not in struck and _may_attack(danger.risk(who), mob))
    forewarned = tuple(who for who in struck if who not in at_risk or acts_before(battle, danger, who, mob))
    return Course(_with_wind_up(battle, mob, steps, in_full), struck, others, forewarned, steps, danger.joins.get(mob))


def _may_attack(risk: Risk, mob: int) -> bool:
    return mob in risk.mobs or mob in risk.unlikely


def caveats(battle: Battle, course: Course, in_full: bool = False) -> list[str]:
    """Return what must be added to a course's words to make them the whole truth."""
    said = [tr("runs through the fire")] if any(step.burns for step in course.steps) else []
    is_to_fire = any(step.plan.deed == "react" and "fire" in step.plan.acts for step in course.steps)
    if is_to_fire and not any(step.struck for step in course.steps):
        said.append(tr("has no shot, so does not fire"))
    if course.joins:
        said.append(tr("joins mob {letter} as the round ends", letter=battle.letter(course.joins)))
    if course.others:
        said.append(tr("may turn on {survivors}", survivors=_names(battle, course.others, in_full)))
    if first := course.forewarned:
        names = _names(battle, first, in_full)
        said.append(trn("{survivors} acts first", "{survivors} act first", len(first), survivors=names))
    return said


def _with_wind_up(battle: Battle, mob: int, steps: Sequence[MobMove], in_full: bool) -> str:
    if not (steps and (first := steps[0].wind_up)):
        return _words(battle, mob, steps, in_full)
    if caught := steps[0].caught:
        first = tr("{effect} on {survivors}", effect=first, survivors=_names(battle, caught, in_full))
    if steps[0].plan.deed != "idle":
        return tr("{first}, then {second}", first=first, second=_words(battle, mob, steps, in_full))
    if len(steps) == 1:  # The wind-up has taken its turn.
        return first
    return tr("{first}, then {second}", first=first, second=_step(battle, mob, steps[-1], in_full))


def _words(battle: Battle, mob: int, steps: Sequence[MobMove], in_full: bool) -> str:
    hunts = battle.get(mob, Mob).state == "hunting"
    if not steps or not (hunts or any(step.hunts or step.struck for step in steps)):
        return ""
    first, last = steps[0], steps[-1]
    final = _step(battle, mob, last, in_full)
    if last.plan.deed in ("wander", "search") and last.hunts:
        return tr("{first}, then hunts", first=final)
    if len(steps) == 1:
        return final if first.round == battle.flow.round else tr("next round: {plan}", plan=final)
    if (opening := _step(battle, mob, first, in_full)) == final:
        return final if last.plan.deed in ("idle", "stunned") else tr("{plan} twice", plan=final)
    if first.struck and set(first.struck) == set(last.struck) and last.plan.deed == "fight":
        final = tr("fights on")
    if first.moan and "shelter" not in first.plan.acts:
        opening = trc("a mob's first step", "moans")
    elif not (first.struck or first.breaks) and "shelter" not in first.plan.acts:
        opening = _FIRST_STEPS.get(first.plan.deed, opening)
    if last.struck and not first.struck:  # With "then", it would seem to strike in this round.
        return tr("{first}; next round: {plan}", first=opening, plan=final)
    return tr("{first}, then {second}", first=opening, second=final)


def _step(battle: Battle, mob: int, step: MobMove, in_full: bool) -> str:
    plan, piled = step.plan, step.piled
    if plan.deed in ("wander", "search") or (plan.deed == "stunned" and step.round != battle.flow.round):
        return _FIRST_STEPS[plan.deed]
    if step.struck:
        names = _names(battle, step.struck, in_full)
        return wording.plan_words(battle, plan, piled if plan.deed == "pull" else 0, names)
    if step.breaks:
        return _BREAKS.get(battle.layout.letter(step.breaks), tr("breaks the barricade"))
    if plan.deed in ("charge", "react"):  # Its charge falls short, or its guns are out of range.
        skipped = ("fire",) if step.moan else ("fire", "moan")  # Breaking a door can leave it no action to moan with.
        plan = plan._replace(deed="react", acts=tuple(act for act in plan.acts if act not in skipped))
    return wording.plan_words(battle, plan, piled)


def _names(battle: Battle, survivors: Sequence[int], in_full: bool = False) -> str:
    if len(survivors) > _MOST_NAMES and not in_full:
        if set(survivors).isdisjoint(battle.civilians()):
            return trn("{n} survivor", "{n} survivors", len(survivors))
        return trn("{n} person", "{n} people", len(survivors))
    *rest, last = map(battle.name, survivors)
    return tr("{names} and {last}", names=", ".join(rest), last=last) if rest else last
