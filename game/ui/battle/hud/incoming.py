"""Adds to a readout the incoming odds of a survivor or of an order, and a mob's course and dice."""

import math
from collections.abc import Iterator

from game.engine.battle import Battle
from game.language import tr
from game.model.components import Intent, Mob, NextIntent, Pending
from game.model.orders import Hold
from game.session.danger.report import Danger
from game.systems.ground_risks import GroundRisks
from game.systems.master.pending import promised
from game.ui.battle.draw import risk_wording, wording
from game.ui.battle.draw.course_wording import caveats, course_of
from game.ui.battle.draw.pending_wording import title_of
from game.ui.battle.draw.win_wording import WINS, forgone
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.threat_preview import ThreatPreview
from game.ui.core.theme import DIM, GOLD, GREEN, SALMON
from game.ui.widgets.number_formats import bearing, inches

_STEERED = tr("The Master may steer it. Each survivor is shown the worst odds that this can give.")
_PASSED_OVER = tr("A mob could reach here, but it goes elsewhere.")
_MOST_NAMED = 2  # More mobs than this are listed by their letters alone.


def add_incoming(
    battle: Battle, threats: ThreatPreview, readout: Readout, hover: Hover, ground: GroundRisks | None
) -> None:
    """Add the hovered survivor's odds as things stand, and the active survivor's after the hovered order."""
    preview, active, subject = threats.danger, battle.flow.active, hover.subject
    if not active:
        return
    if hover.orders:
        after = preview.after(hover.orders)
        lines = list(_risk_lines(battle, active, after, named=subject not in (None, active)))
        if after and risk_wording.is_passed_over(battle, hover, ground, after):
            lines = [Line(tr("Safe as things stand"), colour=GOLD, heading=True), Line(_PASSED_OVER, colour=DIM)]
        if after and isinstance(hover.orders[0], Hold) and not after.risk(active).hurt:
            lines = [Line(tr("Safe until the held turn"), colour=GOLD, heading=True)]
        if after and after.win:
            lines = [Line(WINS, colour=GREEN, heading=True), *(Line(text, colour=GOLD) for text in forgone(after.win))]
        elif after and preview.standing:
            changes = risk_wording.changes(battle, preview.standing, after, slight=not hover.tool)
            lines += [Line(text, colour=SALMON if worse else GREEN) for text, worse in changes]
            if risk_wording.is_average(battle, hover, preview.standing, after):
                lines.append(Line(tr("On average, over this order's dice."), colour=DIM))
        place = next((n for n, line in enumerate(readout.lines) if line.heading), len(readout.lines))
        readout.lines[place:place] = lines
    if subject and subject in battle.allies() and not (hover.orders and (subject == active or not preview.standing)):
        readout.lines[:0] = _risk_lines(battle, subject, preview.standing, named=bool(hover.orders))


def _risk_lines(battle: Battle, survivor: int, danger: Danger | None, named: bool) -> Iterator[Line]:
    """With `named`, the heading says whose odds these are, because the card also speaks of someone else."""
    if danger is None:
        yield Line(tr("Working out the danger …"), colour=DIM, heading=True)
        return
    risk = danger.risk(survivor)
    if battle.status(survivor) == "fallen" and not risk.hurt:  # They may yet bleed to death, so they are not safe.
        yield Line(tr("No mob will feed on {name} yet.", name=battle.name(survivor)), colour=DIM)
        return
    odds = risk_wording.odds(battle, survivor, risk)
    heading = tr("Incoming: {odds}", odds=odds) if risk.hurt else tr("Safe until next turn")
    colour = GREEN if not risk.hurt else DIM if risk_wording.is_remote(risk) else SALMON
    yield Line(f"{battle.name(survivor)}: {odds}" if named else heading, colour=colour, heading=True)
    marks = [title_of(battle, battle.get(mark, Pending)) for mark in risk.marks]
    if causes := ", ".join(filter(None, (*marks, _listed(battle, risk.mobs)))):
        yield Line(tr("From {mobs}", mobs=causes), colour=SALMON)
    for comrade in risk.comrades:
        yield Line(tr("From {name}'s own fire or trap", name=battle.name(comrade)), colour=SALMON)
    if risk.unlikely:
        yield Line(tr("A remote chance from {mobs}", mobs=_listed(battle, risk.unlikely)), colour=DIM)
    if risk_wording.is_avoidable(battle, danger, survivor):
        yield Line(tr("Unless they act: their turn comes first."), colour=GOLD)
    elif risk.may_still_act:
        yield Line(tr("If they do nothing in their turn."), colour=DIM)


def _listed(battle: Battle, mobs: tuple[int, ...]) -> str:
    return ", ".join(map(battle.name if len(mobs) <= _MOST_NAMED else battle.letter, sorted(mobs)))


def course_lines(battle: Battle, threats: ThreatPreview, mob: int) -> list[Line]:
    """Return what the mob will do as things stand. If it is too far away to have a course, give its plain forecast."""
    danger, threat = threats.danger.standing, threats.threat(mob)
    if threats.danger.applies and danger is None:
        return [Line(tr("Working out its course …"), colour=DIM)]
    course = course_of(battle, danger, mob, in_full=True) if danger else None
    said, steerable = [], False
    if course and course.words:
        said, steerable = [course.words], any(step.steerable for step in course.steps)
    elif threat:
        said, steerable = [wording.plan_words(battle, threat.plan, threat.piled)], threat.steerable
        if threat.bystanders:
            said.append(tr("may turn on {survivors}", survivors=", ".join(map(battle.name, threat.bystanders))))
    said += caveats(battle, course, in_full=True) if course else []
    lines = [Line(tr("As things stand: {plan}.", plan="; ".join(said)))] if said else []
    if steerable:
        lines.append(Line(_STEERED, colour=GOLD))
    return lines


def dice_lines(battle: Battle, mob: int, hunts: bool) -> Iterator[Line]:
    """Yield the dice that a mob has rolled ahead. A hunting mob's for this round are shown with its plan."""
    now, later = battle.world.find(mob, Intent), battle.world.find(mob, NextIntent)
    if now and not hunts and mob in battle.flow.order[battle.flow.place :]:
        words = _dice_words(battle, mob, now, hunts, battle.trait_value(mob, "move"))
        yield Line(words, name=tr("This round:"), stays_whole=True)
    if later:
        words = _dice_words(battle, mob, later.intent, hunts, promised(battle, mob, "move"))
        yield Line(words, name=tr("Next round:"), stays_whole=True)


def _dice_words(battle: Battle, mob: int, intent: Intent, hunts: bool, extra: float) -> str:
    """A card adds `extra` inches to its move."""
    reaction = wording.reaction_name(battle, mob, intent)
    if intent.faces:
        reaction += f" ({'+'.join(map(str, intent.faces))})"
    longest = max((battle.trait_value(one, "longest_move", math.inf) for one in battle.members(mob)), default=math.inf)
    pace = inches(min(intent.move + extra, longest)) + (f" + {inches(intent.run)}" if intent.run else "")
    hunting = tr("{reaction}, moves {distance}", reaction=reaction, distance=pace)
    if hunts:
        return f"{hunting}."
    if battle.get(mob, Mob).state != "wandering":
        return tr("if it hunts, {plan}.", plan=hunting)
    drift = tr("stays put")
    if battle.trait_value(mob, "waits"):
        drift = tr("stands watch")
    elif intent.heading:
        dx, dy = (round(part / max(map(abs, intent.heading))) for part in intent.heading)
        faces = "+".join(map(str, intent.wander))
        drift = tr("drifts {way} ({dice})", way=bearing((0, 0), (dx, dy)), dice=faces)
    return tr("{drift}; if it hunts, {plan}.", drift=drift, plan=hunting)
