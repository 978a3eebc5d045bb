"""Adds to a readout what an order would bring: its odds, who would notice, and what could follow."""

from collections.abc import Iterator
from fractions import Fraction

from game.ai.march_preview import MarchHalt
from game.engine.battle import Battle
from game.language import tr, trn
from game.model import orders
from game.model.components import Mob
from game.session.preview import Odds, Preview, Spread
from game.systems.adjacency import gap
from game.systems.movement_range import length_of
from game.systems.noticing import Alert, lure_of, noticeability_of
from game.systems.revival import crawls_on, rises_on
from game.ui.battle.draw import wording
from game.ui.battle.hud.readout_content import Line, Readout, note_line
from game.ui.battle.input.hover import Hover
from game.ui.core.theme import DIM, GOLD, GREEN, ORANGE, PURPLE, RED, SALMON
from game.ui.widgets import number_formats


def add_odds(battle: Battle, readout: Readout, hover: Hover, odds: Odds) -> None:
    assert hover.preview is not None
    lines: list[Line] = []
    if not isinstance(hover.orders[0], orders.BreakAway):
        chance, of = hover.preview.headline(at_tank=hover.subject in battle.tanks)
        if odds.kill_chance and hover.subject in battle.mobs() and len(battle.members(hover.subject or 0)) > 1:
            of = tr("to kill 1 or more")
        readout.headline = number_formats.percent(chance), of, _means(hover, hover.preview, odds)
        readout.spread, readout.unit = odds.wounds, tr("{health} lost", health=battle.ruleset.wording.health_label)
        lines += _revival_lines(battle, odds)
        lines += _boss_lines(hover.preview, odds)
        if not hover.figure and odds.wounds.get(0) == 1:
            readout.spread = None
            lines.append(Line(tr("No undead are in its blast."), colour=DIM))
        elif hover.subject in battle.tanks:
            kills = sum(count * share for count, share in (odds.lasting_kills or odds.kills).items())
            lines.append(Line(tr("Destroys, on average"), f"{float(kills):.1f}", GOLD))
        lines += _odds_notes(battle, hover, hover.preview, odds)
    for mob, chance in odds.others.items():
        lines.append(Line(tr("Also wounds {mob}", mob=battle.name(mob)), number_formats.percent(chance), GOLD))
    for survivor, spread in odds.risks.items():
        text = wording.risk(battle, survivor, spread)
        lines.append(Line(tr("Hurts {name}", name=battle.name(survivor)), text, RED))
    readout.lines[:0] = lines


def _any_of(spread: Spread) -> str:
    return number_formats.percent(1 - spread.get(0, Fraction(0)))


def _means(hover: Hover, preview: Preview, odds: Odds) -> str:
    if preview.takedown:
        return tr("Takedown")
    weapon = preview.volley.weapon if preview.volley else None
    if weapon and weapon.shape != "shot":
        return trn("{weapon}, hits {n}", "{weapon}, hits {n}", odds.blows, weapon=weapon.name)
    name = weapon.name if weapon else tr("Charge") if hover.path else tr("Fight")
    return f"{name} ×{'–'.join(map(str, odds.blows_vary or [odds.blows]))}"


def _revival_lines(battle: Battle, odds: Odds) -> Iterator[Line]:
    """Yield the lines that say why the chance to kill is less than the chance to bring a figure down."""
    if odds.lasting_kill_chance == odds.kill_chance:
        return
    yield Line(tr("Goes down, but may get up"), number_formats.percent(odds.kill_chance), SALMON)
    if odds.first_target and (need := crawls_on(battle, odds.first_target)):
        yield Line(tr("May then crawl on"), f"{need}+", SALMON)
    if odds.first_target and (need := rises_on(battle, odds.first_target)):
        yield Line(tr("May rise in the mist"), f"{need}+", SALMON)


def _boss_lines(preview: Preview, odds: Odds) -> list[Line]:
    picked = preview.volley.picked if preview.volley else None
    return [
        Line(tr("Picked off: wounds the boss") if boss == picked else tr("Wounds the boss"), _any_of(spread), PURPLE)
        for boss, spread in reversed(odds.bosses.items())
        if spread.get(0) != 1
    ]


def _odds_notes(battle: Battle, hover: Hover, preview: Preview, odds: Odds) -> Iterator[Line]:
    """Yield the lines that say what the odds include and what they leave out."""
    if preview.chance is not None:
        yield Line(preview.says[:1].upper() + preview.says[1:], number_formats.percent(preview.chance), GOLD)
    if odds.on_target is not None:
        yield Line(tr("Catches just those shown"), number_formats.percent(odds.on_target), GOLD)
        yield Line(tr("The odds include its scatter."), colour=DIM)
    if preview.takedown and isinstance(hover.orders[0], orders.Use):
        yield Line(tr("A plain Charge makes the same takedown."), colour=SALMON)
    if preview.volley and preview.volley.plants:
        yield Line(tr("After this shot, no moving."), colour=DIM)
    yield from map(note_line, odds.notes)
    if hover.unpicked:
        yield Line(hover.unpicked, colour=DIM)
    dread = [effect.cause for boss in odds.bosses for effect in battle.causes(boss, "dread")]
    if dread and isinstance(hover.orders[0], orders.Charge):
        yield Line(tr("The odds include the nerve test for {rule}.", rule=dread[0]), colour=DIM)


def add_notice(battle: Battle, readout: Readout, hover: Hover) -> None:
    drawn = [mob for mob in hover.preview.hearers if mob not in hover.in_earshot] if hover.preview else []
    searchers = hover.preview.searchers if hover.preview else []
    if hover.preview and hover.preview.is_lure and not hover.alerts:
        readout.lines += [*_lure_lines(battle, drawn), *_undrawn_lines(battle, hover.preview)]
        if hover.turned_over:
            readout.lines.append(markers_line(len(hover.turned_over)))
        return
    standing_there = hover.subject is None and hover.refusal is not None
    if markers := set(hover.turned_over).difference(hover.woken):
        readout.lines.append(markers_line(len(markers), is_sure=not _is_noise_in_doubt(hover)))
    if hover.alerts or drawn or searchers:
        readout.lines.append(
            Line(tr("Would notice there") if standing_there else tr("Will notice"), "", RED, heading=True)
        )
    elif hover.orders and not isinstance(hover.orders[0], orders.Hold) and not _may_be_noticed(hover):
        hunted = bool(battle.hunting_mobs())
        text = tr("No other mob will notice") if hunted else tr("No mob will notice")
        readout.lines.append(Line(text, "", GREEN, heading=True))
    readout.lines += [Line(battle.name(alert.mob), _cause(battle, alert), SALMON) for alert in hover.alerts]
    strays = hover.preview and hover.preview.volley and hover.preview.volley.weapon.shape == "blast"
    search = tr("may search here") if strays else tr("will search here")
    readout.lines += [Line(battle.name(mob), search, GOLD) for mob in searchers]
    readout.lines += [Line(battle.name(mob), tr("may hear"), GOLD) for mob in drawn]
    if any(hover.falls):
        readout.lines.append(Line(tr("If the leap fails"), "", GOLD, heading=True))
        readout.lines += [Line(battle.name(alert.mob), _cause(battle, alert), SALMON) for alert in hover.falls.alerts]
    if hover.falls.turned_over:
        readout.lines.append(markers_line(len(hover.falls.turned_over)))


def _may_be_noticed(hover: Hover) -> bool:
    """Return whether a mob may notice someone in a way that the order's own alerts leave out."""
    followed = hover.escort and hover.escort.alerts
    return bool(hover.turned_over or any(hover.falls) or hover.stirs or hover.in_earshot or followed)


def add_stirring(readout: Readout, hover: Hover) -> None:
    if hover.stirs:
        text = tr("It cannot be undone.") if hover.stirs == "will" else tr("If it does, it cannot be undone.")
        readout.lines[:0] = Line(wording.STIRS[hover.stirs], colour=ORANGE, heading=True), Line(text, colour=ORANGE)


def add_escort(battle: Battle, readout: Readout, hover: Hover) -> None:
    """Say which civilians will join or follow, and who will notice them."""
    if not (escort := hover.escort):
        return
    readout.lines += [Line(battle.name(who), tr("will join"), GREEN) for who in escort.joining]
    if escort.paths:
        readout.lines.append(Line(tr("If the turn ends here"), "", RED if escort.alerts else DIM, heading=True))
    for who, path in escort.paths.items():
        distance = number_formats.inches(length_of(battle, who, path))
        readout.lines.append(Line(battle.name(who), tr("follows {distance}", distance=distance)))
    readout.lines += [Line(battle.name(alert.mob), _cause(battle, alert), SALMON) for alert in escort.alerts]


def _lure_lines(battle: Battle, drawn: list[int]) -> list[Line]:
    if not drawn:
        return [Line(tr("It will draw no mob"), "", RED, heading=True)]
    heading = Line(tr("Will be drawn there"), "", GREEN, heading=True)
    return [heading, *(Line(battle.name(mob), tr("hears it"), GREEN) for mob in drawn)]


def _undrawn_lines(battle: Battle, preview: Preview) -> list[Line]:
    """Say why each of the other mobs in earshot will not come."""
    assert preview.noise
    cell, inches = preview.noise
    mobs = [mob for mob in battle.mobs() if mob not in preview.hearers and gap(battle.cells(mob), cell) <= inches]
    lines = [Line(battle.name(mob), _why_not_drawn(battle, mob, preview.is_decoy), SALMON) for mob in mobs]
    return [Line(tr("Will not come"), "", RED, heading=True), *lines] if lines and preview.hearers else lines


def _why_not_drawn(battle: Battle, mob: int, is_decoy: bool) -> str:
    if not is_decoy and battle.get(mob, Mob).state == "hunting":
        return tr("is hunting")
    if is_decoy and battle.bosses(mob):
        return tr("has a boss")
    for who in battle.present_allies() if is_decoy else ():
        if gap(battle.cells(mob), battle.cell(who)) <= noticeability_of(battle, who).sense:
            return tr("senses {name}", name=battle.name(who))
    return tr("follows another noise") if lure_of(battle, mob) else tr("pays no heed")


def add_halt(battle: Battle, readout: Readout, halt: MarchHalt | None) -> None:
    """Say where the hovered march would halt, and why."""
    if halt is None:
        readout.lines.append(Line(tr("No halt is foreseen"), "", GREEN, heading=True))
    else:
        later = trn("Halts in {n} round", "Halts in {n} rounds", halt.rounds)
        readout.lines.append(Line(later if halt.rounds else tr("Halts this round"), "", GOLD, heading=True))
        why = tr("By then: {why}", why=halt.why) if halt.rounds else halt.why[:1].upper() + halt.why[1:]
        readout.lines.append(Line(why, colour=GOLD))
    readout.lines.append(Line(tr("Dice that are still to be rolled may change this."), colour=DIM))
    if battle.terms.master == "human":
        readout.lines.append(Line(tr("It also halts whenever the Master must decide."), colour=DIM))


def _is_noise_in_doubt(hover: Hover) -> bool:
    """Return whether the order is loud only if fuel explodes or a test fails."""
    preview = hover.preview
    return bool(preview and ((preview.odds and preview.odds.bursts) or (preview.noise and preview.chance is not None)))


def markers_line(count: int, is_sure: bool = True) -> Line:
    if not is_sure:
        return Line(trn("May turn over {n} marker.", "May turn over {n} markers.", count), colour=PURPLE)
    text = trn(
        "Turns over {n} marker. A mob there may notice you.",
        "Turns over {n} markers. A mob there may notice you.",
        count,
    )
    return Line(text, colour=PURPLE)


def _cause(battle: Battle, alert: Alert) -> str:
    if alert.survivor == battle.flow.active or alert.cause == "shot":
        return wording.CAUSES[alert.cause]
    name = battle.name(alert.survivor)
    causes = {
        "sense": tr("senses {name}", name=name),
        "sight": tr("sees {name}", name=name),
        "running": tr("sees {name} run", name=name),
    }
    return causes[alert.cause]


def add_prospects(battle: Battle, readout: Readout, hover: Hover) -> None:
    if not battle.ground.can_stand(hover.cell) and not hover.path:
        return
    if hover.orders or hover.refusal:
        readout.lines.append(
            Line(tr("Shots from here") if hover.shots else tr("No shot from here"), "", DIM, heading=True)
        )
    for shot in hover.shots:
        odds = tr("in range") if shot.kill is None else tr("{chance} to kill", chance=number_formats.percent(shot.kill))
        odds = tr("{chance} to hurt", chance=number_formats.percent(shot.hurt)) if shot.hurt and not shot.kill else odds
        readout.lines.append(
            Line(
                f"{battle.name(shot.mob)} · {number_formats.inches(shot.inches)}",
                odds,
                DIM if shot.kill is None else GOLD,
            )
        )
    readout.lines += [Line(battle.name(alert.mob), tr("would see a shot"), SALMON) for alert in hover.shot_alerts]
