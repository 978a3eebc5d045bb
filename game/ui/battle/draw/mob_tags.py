"""Words a mob's tag: its letter, its state or its course, and whom else it may turn on."""

from game.engine.battle import Battle
from game.engine.phrases import in_sentence, is_numbered
from game.language import tr
from game.session.danger.report import Danger
from game.systems.horde.forecast import acts_of
from game.ui.battle.draw import wording
from game.ui.battle.draw.course_wording import Course, caveats, course_of
from game.ui.battle.draw.labels import Tag
from game.ui.battle.draw.pending_wording import mob_details
from game.ui.battle.draw.reaction_marks import icon_of, marks_of, tag_details
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.threat_preview import MobThreat, ThreatPreview
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import GOLD, RED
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
    icon = wording.mood_icon(battle, mob, state)
    colour, details, reach = wording.STATE_COLOURS[state], [], ""
    tells_wind_up = False
    if threats is None:
        # A charge overrules the rolled reaction, so naming that reaction could contradict what is seen.
        words = wording.STATES[state] if intent else words
        words = wording.DEEDS.get(view.deed, words) if mob == view.acting else words
    elif _is_pending(threats, mob):
        words += " …" if state == "hunting" else ""
    else:
        threat, danger = threats.mob_threats.get(mob) if intent else None, threats.danger.standing
        course = course_of(battle, danger, mob) if danger else None
        if threat and intent and "shelter" in acts_of(battle, intent) and "shelter" not in threat.plan.acts:
            words = tr("finds no cover")  # The name of its roll would contradict its course.
        if course and course.words:
            words, details = course.words, _course_details(course, threat, words)
            colour = RED if course.struck else colour
        elif threat:
            words, details = _plain_forecast(battle, threat, words, rolled=bool(intent and intent.faces))
        if course:
            details[:0] = caveats(battle, course)
        marks = marks_of(battle, danger, mob)
        details += tag_details(battle, marks._replace(stunned=marks.stunned and mob not in threats.takedowns))
        plan = course.steps[0].plan if course and course.steps else threat.plan if threat else None
        icon = icon_of(battle, marks, plan) or icon
        opening = course.steps[0] if course and course.steps else None
        tells_wind_up = bool(opening and opening.wind_up)
        holds_back = (opening and opening.plan.deed == "idle") or (threat and threat.plan.deed == "lured")
        if threat and threat.threatens and threat.reach and not holds_back:
            reach = _reach(threat, twice=bool(course and len(course.steps) > 1))
    details[:0] = mob_details(battle, view, mob, with_wind_ups=not tells_wind_up)
    if threats and mob in threats.takedowns:
        details.append(wording.TAKEDOWNS[threats.takedowns[mob]])
    tag = lettered_tag(battle, view, mob, words, colour, icon)
    tag = tag._replace(dice=intent.faces if intent else (), details=tuple(details), reach=reach)
    return _hindered(battle, tag, mob_view.conditions)


def supposed_tag(battle: Battle, view: BattleView, mob: int, hover: Hover, danger: Danger | None) -> Tag:
    """Word the tag as it will be after the hovered tool. `danger` is None while that is being worked out."""
    assert hover.tool and hover.preview
    mob_view, preview = view.mobs[mob], hover.preview
    state, details = mob_view.state, []
    if any(alert.mob == mob for alert in hover.alerts):
        state, details = "hunting", [tr("will notice")]
    elif mob in (*preview.hearers, *preview.searchers):
        state = "searching"
    words, colour = wording.mood(battle, mob, state), wording.STATE_COLOURS[state]
    if state == "searching" and mob in (*preview.hearers, *preview.searchers):
        words = tr("will go to look")
    if danger is None:
        words += " …" if state == "hunting" else ""
    elif (course := course_of(battle, danger, mob)).words:
        words, colour = course.words, RED if course.struck else GOLD
        details += [*caveats(battle, course), *_course_details(course, None, "")]
    else:
        details += caveats(battle, course)
    aimed_at = getattr(hover.orders[0], "target", None) == battle.handle(mob)
    given, marks = tuple(hover.tool.gives) if aimed_at else (), marks_of(battle, danger, mob)
    if battle.content.value(given, "held_back") or battle.content.value(given, "stunned"):
        marks = marks._replace(lurks=frozenset())
    details += tag_details(battle, marks) if danger else []
    tag = lettered_tag(battle, view, mob, words, colour, wording.mood_icon(battle, mob, state))
    tag = tag._replace(details=tuple(details))
    return _hindered(battle, tag, mob_view.conditions.union(given))


def _hindered(battle: Battle, tag: Tag, conditions: frozenset[str]) -> Tag:
    """Name what the squad's tools have done to the mob. The icon says it even where the tag is cut short."""
    for trait in wording.hindrances(battle, conditions):
        tag = tag._replace(icon=trait.icon, details=(in_sentence(trait.name), *tag.details))
    return tag


def _is_pending(threats: ThreatPreview, mob: int) -> bool:
    if danger := threats.danger.standing:
        return mob in threats.pending and mob not in danger.courses
    return threats.danger.applies or mob in threats.pending


def _course_details(course: Course, threat: MobThreat | None, reaction: str) -> list[str]:
    # A mob that has lost the trail by its turn searches, whatever it rolled.
    keeps_roll = threat and not wording.overrules(threat) and course.steps[0].plan.deed not in ("wander", "search")
    details = [reaction] if keeps_roll else []
    if any(step.steerable for step in course.steps):
        details.append(tr("may be steered"))
    return details


def _plain_forecast(battle: Battle, threat: MobThreat, reaction: str, rolled: bool) -> tuple[str, list[str]]:
    details = [tr("ignores its roll") if (rolled or threat.staggered) and wording.overrules(threat) else reaction]
    if threat.bystanders:
        details = [tr("may strike others too")]
    if threat.steerable:
        details.append(tr("may be steered"))
    return wording.plan_words(battle, threat.plan, threat.piled), details


def _reach(threat: MobThreat, twice: bool) -> str:
    distance = number_formats.inches(threat.reach)
    return tr("reach {distance} this round", distance=distance) if twice else tr("reach {distance}", distance=distance)
