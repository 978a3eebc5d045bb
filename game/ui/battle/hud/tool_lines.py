"""Adds to a readout what the squad's tools and takedowns will do, or have done, to a mob."""

from game.engine.battle import Battle
from game.language import tr
from game.ui.battle.draw import wording
from game.ui.battle.draw.course_wording import caveats, course_of
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.threat_preview import ThreatPreview
from game.ui.core.theme import BONE, CYAN, GOLD, SALMON

_TAKEDOWNS = {
    "now": tr("Takedown: Charge it for one sure kill. Nothing strikes back."),
    "after a move": tr("Takedown: move closer, then Charge it for one sure kill. Nothing strikes back."),
}


def add_tools(battle: Battle, threats: ThreatPreview, readout: Readout, hover: Hover) -> None:
    lines = [Line(battle.name(mob), tr("takedown from here"), GOLD) for mob in hover.takedowns]
    if (mob := hover.subject) and mob in battle.mobs():
        held = wording.hindrances(battle, battle.traits(mob))
        lines += [Line(trait.text, colour=CYAN, name=f"{trait.name}:") for trait in held]
        if hover.preview and hover.preview.takedown:
            lines.append(Line(tr("One figure is destroyed with no roll, and nothing strikes back."), colour=GOLD))
        elif mob in threats.takedowns and not hover.tool:
            lines.append(Line(_TAKEDOWNS[threats.takedowns[mob]], colour=GOLD))
    if hover.tool:
        lines += _changed_courses(battle, threats, hover)
    readout.lines[:0] = lines


def _changed_courses(battle: Battle, threats: ThreatPreview, hover: Hover) -> list[Line]:
    """Return a line for each mob whose course the hovered tool changes."""
    before, after = threats.danger.standing, threats.danger.after(hover.orders)
    if not (before and after):
        return []
    lines = []
    for mob in after.courses:
        old, new = course_of(battle, before, mob, in_full=True), course_of(battle, after, mob, in_full=True)
        said = [new.words, *caveats(battle, new, in_full=True)]
        if new.words and (mob == hover.subject or said != [old.words, *caveats(battle, old, in_full=True)]):
            text = tr("After this, {mob}: {plan}.", mob=battle.name(mob), plan="; ".join(said))
            lines.append(Line(text, colour=SALMON if new.struck else BONE))
    return lines
