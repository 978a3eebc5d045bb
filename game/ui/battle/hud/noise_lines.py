"""The lines of a readout about the alarm, gunfire, moans, lurking and being pinpointed."""

from collections.abc import Iterator

from game.engine.battle import Battle
from game.language import tr
from game.model.components import Intent
from game.session.moan_preview import Moan
from game.session.narration import is_armed
from game.systems.alarm import points_for
from game.systems.horde.forecast import is_held_back
from game.ui.battle.draw.alarm_wording import added_rows, sleepers_woken
from game.ui.battle.draw.pinpoint_wording import move_row, pinpoint_warning
from game.ui.battle.draw.reaction_marks import Marks, lunge_range, lunge_warning
from game.ui.battle.draw.wording import overrules
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.threat_preview import ThreatPreview
from game.ui.core.theme import DIM, GOLD, GREEN, ORANGE, PURPLE, RED
from game.ui.widgets.number_formats import inches


def add_noise(battle: Battle, readout: Readout, hover: Hover) -> None:
    """Say how far the order's gunfire carries, who will hear it, and what the order adds to the alarm."""
    if hover.preview and hover.preview.heard:
        heading = tr("Heard {distance}, through walls", distance=inches(hover.preview.heard))
        readout.lines.append(Line(heading, colour=GOLD, heading=True))
        readout.lines += [Line(battle.name(mob), tr("will come"), GOLD) for mob in hover.in_earshot]
        if hover.woken:
            readout.lines.append(Line(sleepers_woken(len(hover.woken)), colour=PURPLE))
    readout.lines += [Line(text, colour=colour) for text, colour in added_rows(battle, hover.alarm)]


def add_lunges(battle: Battle, readout: Readout, hover: Hover) -> None:
    if hover.lunges:
        text = tr("It lurks, and charges whoever stops within {distance}.", distance=lunge_range(battle))
        readout.lines[:0] = Line(lunge_warning(battle, hover.lunges), colour=RED, heading=True), Line(text, colour=DIM)


def add_pinpointing(battle: Battle, readout: Readout, hover: Hover) -> None:
    if row := move_row(battle, hover.path):
        readout.lines.insert(0, Line(row[0], colour=row[1]))
    elif hover.subject and (warning := pinpoint_warning(battle, hover.subject)):
        readout.lines.insert(0, Line(warning.text, colour=warning.colour))


def answer_lines(battle: Battle, threats: ThreatPreview, mob: int) -> list[Line]:
    """Return the advice on the mob's rolled reaction, which is written for a mob that moans."""
    threat = threats.threat(mob) if battle.terms.director and not is_armed(battle, mob) else None
    if not threat or overrules(threat) or is_held_back(battle, mob):
        return []
    course = threats.danger.standing.courses.get(mob) if threats.danger.standing else None
    if course and course[0].plan.deed != threat.plan.deed:  # By its turn, something has made it do otherwise.
        return []
    reaction = battle.numbers.reactions.get(battle.get(mob, Intent).reaction or "")
    # With no cover to make for, the mob advances, and advice about cover would mislead.
    if not reaction or ("shelter" in reaction.acts) != ("shelter" in threat.plan.acts):
        return []
    return [Line(reaction.advice, colour=GREEN)]


def mark_lines(battle: Battle, marks: Marks) -> Iterator[Line]:
    distance = lunge_range(battle)
    if marks.stunned:
        yield Line(tr("Stunned: a Charge on it is a takedown."), colour=GREEN)
    if marks.lurks:
        text = tr("Lurks: it lunges at whoever ends a move within {distance}, on the orange.", distance=distance)
        yield Line(text, colour=ORANGE)
    elif marks.will_lurk:
        text = tr("It will lurk, and lunge at whoever ends a move within {distance}, on the orange.", distance=distance)
        yield Line(text, colour=ORANGE)
    if marks.moan:
        yield from moan_lines(battle, marks.moan)


def moan_lines(battle: Battle, moan: Moan) -> Iterator[Line]:
    heard = tr("Its moan carries {distance}", distance=inches(battle.numbers.alarm.moan))
    yield Line(heard, tr("Alarm +{points}", points=points_for(battle, "moan")), GOLD)
    yield from (Line(battle.name(mob), tr("will come"), GOLD) for mob in moan.hearers)
    if moan.sleepers:
        yield Line(sleepers_woken(len(moan.sleepers)), colour=PURPLE)
    elif not moan.hearers:
        yield Line(tr("It will draw no mob."), colour=DIM)
