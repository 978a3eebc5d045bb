"""Words a mob's tag: its letter, its state or its course, and whom else it may turn on."""

from game.engine.battle import Battle
from game.engine.phrases import is_numbered
from game.language import tr
from game.ui.battle.draw import wording
from game.ui.battle.draw.course_wording import Course, caveats, course_of
from game.ui.battle.draw.labels import Tag
from game.ui.battle.draw.reaction_marks import icon_of, marks_of, tag_details
from game.ui.battle.input.threat_preview import MobThreat, ThreatPreview
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import RED
from game.ui.widgets import number_formats


def lettered_tag(battle: Battle, view: BattleView, mob: int, words: str, colour: str, icon: str) -> Tag:
    """Return a tag with the mob's letter, and with its name if it has one of its own."""
    handle = battle.handle(mob)
    text = words if is_numbered(handle, battle.kinds[view.mobs[mob].kind]) else f"{handle}  ·  {words}"
    return Tag(text, colour, icon, gist=words, letter=battle.letter(mob))


def mob_tag(battle: Battle, view: BattleView, mob: int, threats: ThreatPreview | None) -> Tag:
    """Word the tag. Without `threats`, as while events play, it tells only the mob's state or deed, and its dice."""
    mob_view = view.mobs[mob]
    state = mob_view.state
    intent = mob_view.intent if state == "hunting" and mob in view.order[view.place :] else None
    words = wording.reaction_name(battle, mob, intent) if intent else wording.mood(battle, mob, state)
    icon: str = "watch" if wording.stands_watch(battle, mob, state) else state
    colour, details, reach = wording.STATE_COLOURS[state], [], ""
    if threats is None:
        # A charge overrules the rolled reaction, so naming that reaction could contradict what is seen.
        words = wording.STATES[state] if intent else words
        words = wording.DEEDS.get(view.deed, words) if mob == view.acting else words
    elif _is_pending(threats, mob):
        words += " …" if state == "hunting" else ""
    else:
        threat, danger = threats.mob_threats.get(mob) if intent else None, threats.danger.standing
        course = course_of(battle, danger, mob) if danger else None
        if course and course.words:
            words, details = course.words, _course_details(battle, course, threat, words)
            colour = RED if course.struck else colour
        elif threat:
            words, details = _plain_forecast(battle, threat, words, rolled=bool(intent and intent.faces))
        if course:
            details[:0] = caveats(battle, course)
        marks = marks_of(battle, danger, mob)
        details += tag_details(battle, marks)
        plan = course.steps[0].plan if course and course.steps else threat.plan if threat else None
        icon = icon_of(battle, marks, plan) or icon
        if threat and threat.threatens:
            reach = _reach(threat, twice=bool(course and len(course.steps) > 1))
    tag = lettered_tag(battle, view, mob, words, colour, icon)
    return tag._replace(dice=intent.faces if intent else (), details=tuple(details), reach=reach)


def _is_pending(threats: ThreatPreview, mob: int) -> bool:
    if danger := threats.danger.standing:
        return mob in threats.pending and mob not in danger.courses
    return threats.danger.applies or mob in threats.pending


def _course_details(battle: Battle, course: Course, threat: MobThreat | None, reaction: str) -> list[str]:
    details = [reaction] if threat and not wording.overrules(threat) else []
    if any(wording.may_be_steered(battle, step.plan, step.round) for step in course.steps):
        details.append(tr("may be steered"))
    return details


def _plain_forecast(battle: Battle, threat: MobThreat, reaction: str, rolled: bool) -> tuple[str, list[str]]:
    details = [tr("ignores its roll") if rolled and wording.overrules(threat) else reaction]
    if threat.bystanders:
        details = [tr("may strike others too")]
    if wording.may_be_steered(battle, threat.plan, battle.flow.round):
        details.append(tr("may be steered"))
    return wording.plan_words(battle, threat.plan, threat.piled), details


def _reach(threat: MobThreat, twice: bool) -> str:
    distance = number_formats.inches(threat.reach)
    return tr("reach {distance} this round", distance=distance) if twice else tr("reach {distance}", distance=distance)
