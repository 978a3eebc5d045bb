"""What the hover panel says about a cell, a mob, a survivor or an attack."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from game.board.board import Cell, Terrain, distance
from game.board.ground import SHIELDS
from game.engine.battle import Battle
from game.engine.strike import Note
from game.model import orders
from game.model.components import Figure, Health, Intent, Mob, Sheet
from game.session.preview import Odds, Spread
from game.systems.noticing import dozing, prey_of
from game.systems.objectives import beacon_of, goal_of
from game.traits.undead import is_in_mist
from game.ui.battle import wording
from game.ui.battle.hover import Hover
from game.ui.battle.markers import LOOKS
from game.ui.battle.outlook import Outlook
from game.ui.battle.view import markers_of
from game.ui.kit.theme import BONE, CYAN, DIM, GOLD, GREEN, PURPLE, RED, SALMON

_TERRAIN = {
    Terrain.OPEN: ("Open ground", ""),
    Terrain.WALL: ("Wall", "Blocks movement and sight, but not a mob's sense."),
    Terrain.RUBBLE: ("Rubble", "Costs double to enter."),
    Terrain.BARRICADE: ("Barricade", "Costs double to enter."),
    Terrain.WINDOW: ("Window", "Blocks movement but not sight. Gives cover to whoever is beside it."),
    Terrain.DOOR: ("Door", "Walk in to open it. Shut, it blocks sight, and a mob needs an action to break it."),
    Terrain.GATE: ("Gate", "Stand beside it and Use to force it. A mob needs a whole activation to break it."),
    Terrain.LADDER: ("Ladder", 'Leads to the floor above, for 3" of movement.'),
}
_STEERED = "The Master may steer it to other prey or by another way, but not into contact beyond the red line."


class Line(NamedTuple):
    """With no value, the text is a paragraph."""

    text: str
    value: str = ""
    colour: str = BONE
    heading: bool = False


@dataclass
class Dossier:
    title: str
    subtitle: str
    accent: str
    portrait: str | None = None
    headline: tuple[str, str, str] | None = None  # a chance, what of, and with what
    spread: Spread | None = None
    unit: str = ""  # of the spread
    lines: list[Line] = field(default_factory=list)
    extras: list[Line] = field(default_factory=list)  # shown only as far as there is room


def dossier_of(battle: Battle, outlook: Outlook, hover: Hover) -> Dossier:
    subject, preview = hover.subject, hover.preview
    if subject is None:
        dossier = _cell(battle, hover)
    elif subject in battle.squad():
        dossier = _survivor(battle, subject)
    elif hover.figure is None:
        blast = battle.ruleset.fuel_tank
        text = f'Any hit explodes it: a {blast.width:g}" blast, heard at {battle.numbers.senses.noise:g}".'
        dossier = Dossier("Fuel tank", _away(battle, hover.cell), RED, lines=[Line(text, colour=DIM)])
    else:
        dossier = _mob(battle, outlook, hover, subject, brief=preview is not None)
    if preview and preview.odds:
        _add_odds(battle, dossier, hover, preview.odds)
    elif preview and isinstance(hover.orders[0], orders.Use):
        chance = "" if preview.chance is None else wording.percent(preview.chance)
        cost = wording.counted(preview.actions, "action") if preview.actions else "free"
        dossier.headline = chance, preview.says, "opens either way" if hover.orders[0].what == "force" else cost
    dossier.lines[:0] = map(noted, hover.notes)
    if hover.refusal:
        dossier.lines.insert(0, Line(hover.refusal, colour=SALMON))
    _add_notice(battle, dossier, hover)
    if subject is None and not (preview and isinstance(hover.orders[0], orders.Use)):
        _add_prospects(battle, outlook, dossier, hover)
    elif preview and hover.figure and subject not in battle.squad():
        dossier.extras += [Line("Its rules", "", DIM, heading=True), *_profile(battle, hover.figure, brief=True)]
    return dossier


def noted(note: Note) -> Line:
    return Line(note.cause, note.text, (BONE, GREEN, SALMON)[(note.sign > 0) - (note.sign < 0)])


def _away(battle: Battle, cell: Cell) -> str:
    active = battle.flow.active
    return f"{wording.inches(distance(battle.cell(active), cell))} away" if active else ""


def _cell(battle: Battle, hover: Hover) -> Dossier:
    board, cell = battle.board, hover.cell
    terrain = Terrain(board.letter(cell))
    name, about = _TERRAIN[terrain]
    if terrain in (Terrain.DOOR, Terrain.GATE):
        name, about = (f"Shut {name.lower()}", about) if battle.ground.is_shut(cell) else (f"Open {name.lower()}", "")
    if board.floor(cell):
        name = f"{'Roof' if terrain == Terrain.OPEN else name}, floor {board.floor(cell)}"
    subtitle = _away(battle, cell)
    if hover.path and not hover.orders:
        subtitle = wording.march(hover.inches)
    elif hover.path:
        how = "Break away" if hover.preview and hover.preview.odds else "Move" if hover.runs_from is None else "Run"
        how = "Move and run" if hover.runs_from and hover.runs_from > 1 else how
        subtitle = f"{how} {wording.inches(hover.inches)}  ·  {wording.counted(hover.actions, 'action')}"
    dossier = Dossier(name, subtitle, CYAN, lines=[Line(about, colour=DIM)] if about and not hover.path else [])
    if cell in goal_of(battle):
        dossier.lines.append(Line("End an activation here to get out.", colour=GREEN))
    if cell in beacon_of(battle):
        dossier.lines.append(Line("Coming here starts the hold. Be here when it ends.", colour=GREEN))
    if look := next((LOOKS[kind] for kind, spot in markers_of(battle).values() if spot == cell), None):
        dossier.title, dossier.accent = look.name, look.colour
        dossier.lines.insert(0, Line(look.about))
    if battle.ground.can_stand(cell):
        dossier.lines += _cover(battle, cell)
    return dossier


def _cover(battle: Battle, cell: Cell) -> list[Line]:
    board, save = battle.board, battle.ruleset.describe_cover
    own, lines = Terrain(board.letter(cell)), []
    if own in (Terrain.RUBBLE, Terrain.BARRICADE):
        lines.append(Line("Cover all round", save(own), GREEN))
    shields = [near for near in battle.ground.around(cell) if board.letter(near) in SHIELDS]
    sides = [wording.bearing(cell, near) for near in shields if board.floor(near) == board.floor(cell)]
    if sides and own != Terrain.BARRICADE:
        lines.append(Line(f"Cover from {', '.join(sides)}", save(Terrain.BARRICADE), GREEN))
    return lines or [Line("Cover", "none", DIM)]


def _profile(battle: Battle, figure: int, brief: bool = False) -> list[Line]:
    """In brief, only a boss's rules are spelt out."""
    stats = "  ".join(f"{stat.label}{stat.text}" for stat in battle.ruleset.card(battle, figure))
    weapon = battle.get(figure, Sheet).main
    lines = [Line(stats), *([Line(f"{weapon.name}: {battle.ruleset.describe(weapon)}")] if weapon else [])]
    traits = wording.traits_of(battle, figure, reversed(battle.traits(figure)))
    if brief and not battle.value(figure, "boss"):
        return [*lines, Line(", ".join(name for name, _ in traits), colour=DIM)]
    return lines + [Line(f"{name}: {text}", colour=DIM) for name, text in traits]


def _survivor(battle: Battle, survivor: int) -> Dossier:
    health, kind = battle.get(survivor, Health), battle.get(survivor, Figure).kind
    subtitle = f"{battle.ruleset.classes.get(kind, 'Machine')}  ·  {battle.ruleset.wounds_name} {health.wounds}"
    dossier = Dossier(battle.name(survivor), subtitle, CYAN, kind, lines=_profile(battle, survivor))
    if health.status == "fallen":
        fate = f"Bleeding: dies at the end of round {health.dies}." if health.dies else "Stable, but cannot act."
        passing = [trait for trait in battle.traits(survivor) if battle.content.traits[trait].until]
        dossier.lines = [
            Line(f"{name}: {text}", colour=GOLD) for name, text in wording.traits_of(battle, survivor, passing)
        ]
        fate = "" if dossier.lines and not health.dies else f"{fate} "
        dossier.lines.append(Line(f"{fate}A mob beside them will feed.", colour=SALMON))
    return dossier


def _mob(battle: Battle, outlook: Outlook, hover: Hover, mob: int, brief: bool) -> Dossier:
    state, figure = battle.get(mob, Mob), hover.figure or 0
    mood = "at rest" if dozing(battle, mob) else state.state
    subtitle = "  ·  ".join(
        filter(None, (f"×{len(state.figures)}", mood, _away(battle, hover.cell).removesuffix(" away")))
    )
    dossier = Dossier(battle.name(mob), subtitle, wording.side_colour(battle, mob), state.kind)
    # An attack's odds are for the whole mob, so they must not stand under its boss's name.
    if (title := battle.get(figure, Figure).title) and not (brief and len(state.figures) > 1):
        dossier.title, dossier.accent, dossier.portrait = title, PURPLE, battle.get(figure, Figure).kind
    if brief:
        return dossier
    if omen := outlook.omen(mob):
        intent = battle.get(mob, Intent)
        rolled = f"Rolled {sum(intent.faces)}" if intent.faces else "Always"
        dossier.lines.append(Line(rolled, wording.reaction_name(battle, mob, intent), RED))
        dossier.lines.append(Line(f"As things stand, it {wording.omen_words(battle, omen)}."))
        if wording.may_be_steered(battle, omen):
            dossier.lines.append(Line(_STEERED, colour=GOLD))
        if omen.threatens:
            dossier.lines.append(Line(f'Moves {intent.move}"; with a charge', wording.inches(omen.reach), RED))
    elif prey := prey_of(battle, mob):
        dossier.lines.append(Line(f"Hunts {battle.name(prey)}. It does not act again this round."))
    elif not dozing(battle, mob):
        doing = "Heads for the marked spot." if state.state == "searching" else 'Drifts 2D6" at random, or stays put.'
        dossier.lines.append(Line(doing))
    if battle.flow.active and not dozing(battle, mob):
        dossier.lines.append(Line("Hatched: what it sees. Dashed: what it senses.", colour=SALMON))
    dossier.lines += _profile(battle, figure)
    return dossier


def _add_odds(battle: Battle, dossier: Dossier, hover: Hover, odds: Odds) -> None:
    order, volley = hover.orders[0], hover.preview.volley if hover.preview else None
    lines = []
    if not isinstance(order, orders.BreakAway):
        shots = volley and volley.weapon.shape == "shot"
        means = volley.weapon.name if volley else "Charge" if hover.path else "Fight"
        blows = "–".join(map(str, odds.blows_vary or [odds.blows]))
        means += f" ×{blows}" if shots or not volley else f", {odds.blows} hit"
        assert hover.preview is not None
        chance, of = hover.preview.headline(at_tank=hover.subject in battle.tanks)
        dossier.headline, dossier.spread = (wording.percent(chance), of, means), odds.wounds
        dossier.unit = battle.ruleset.harm_name
        if not hover.figure and odds.wounds.get(0) == 1:
            dossier.spread = None
            lines.append(Line("No undead are in its blast.", colour=DIM))
        if hover.preview and hover.preview.chance is not None:
            lines.append(Line(hover.preview.says.capitalize(), wording.percent(hover.preview.chance), GOLD))
        if volley and volley.plants:
            lines.append(Line("After this shot, no moving.", colour=DIM))
        lines += map(noted, odds.notes)
        if (
            odds.first_target
            and hover.figure
            and battle.value(odds.first_target, "crawls_on")
            and not battle.value(odds.first_target, "prone")
        ):
            lines.append(Line("May then crawl on", f"{battle.value(odds.first_target, 'crawls_on'):g}+", SALMON))
        if odds.first_target and battle.value(odds.first_target, "rises_on") and is_in_mist(battle, odds.first_target):
            lines.append(Line("May rise in the mist", f"{battle.value(odds.first_target, 'rises_on'):g}+", SALMON))
        for boss, spread in odds.bosses.items():
            if spread.get(0) == 1:
                continue
            how = "Picks off" if volley and volley.picked == boss else "Wounds"
            lines.insert(0, Line(f"{how} the boss", wording.percent(1 - spread.get(0, Fraction(0))), PURPLE))
        lines += [Line(hover.unpicked, colour=DIM)] if hover.unpicked else []
        dread = next((boss for boss in odds.bosses if battle.value(boss, "dread")), None)
        if dread and isinstance(order, orders.Charge):
            lines.append(Line("The odds include the nerve test for Flayed Hides.", colour=DIM))
    for survivor, spread in odds.risks.items():
        falls = spread.get(battle.get(survivor, Health).wounds, Fraction(0))
        text = wording.percent(1 - spread.get(0, Fraction(0))) + (f", falls {wording.percent(falls)}" if falls else "")
        lines.append(Line(f"Hurts {battle.name(survivor)}", text, RED))
    dossier.lines[:0] = lines


def _add_notice(battle: Battle, dossier: Dossier, hover: Hover) -> None:
    drawn = hover.preview.hearers if hover.preview else []
    standing_there = hover.subject is None and hover.refusal is not None
    if hover.turned_over:
        markers = wording.counted(len(hover.turned_over), "marker")
        dossier.lines.append(Line(f"Turns over {markers}. A mob there may notice you.", colour=PURPLE))
    if hover.alerts or drawn:
        dossier.lines.append(Line("Would notice there" if standing_there else "Will notice", "", RED, heading=True))
    elif hover.orders and not isinstance(hover.orders[0], orders.Hold) and not hover.turned_over:
        hunted = any(battle.get(mob, Mob).state == "hunting" for mob in battle.mobs())
        dossier.lines.append(Line(f"No {'other ' * hunted}mob will notice", "", GREEN, heading=True))
    for alert in hover.alerts:
        cause = wording.CAUSES[alert.cause]
        whom = "you" if alert.survivor == battle.flow.active else battle.name(alert.survivor)
        dossier.lines.append(Line(battle.name(alert.mob), cause.replace("you", whom), SALMON))
    dossier.lines += [Line(battle.name(mob), "may hear", GOLD) for mob in drawn]


def _add_prospects(battle: Battle, outlook: Outlook, dossier: Dossier, hover: Hover) -> None:
    if not battle.ground.can_stand(hover.cell) and not hover.path:
        return
    reaching = [mob for mob, omen in outlook.omens.items() if hover.cell in omen.threatens]
    if reaching:
        dossier.lines.append(Line("Can reach here this round", "", RED, heading=True))
        dossier.lines.append(Line(", ".join(map(battle.name, reaching)), colour=SALMON))
    if hover.orders or hover.refusal:
        dossier.lines.append(Line("Shots from here" if hover.shots else "No shot from here", "", DIM, heading=True))
    for shot in hover.shots:
        odds = "in range" if shot.kill is None else f"{wording.percent(shot.kill)} to kill"
        odds = f"{wording.percent(shot.hurt)} to hurt" if shot.hurt and not shot.kill else odds
        dossier.lines.append(
            Line(f"{battle.name(shot.mob)}, {wording.inches(shot.inches)}", odds, DIM if shot.kill is None else GOLD)
        )
    dossier.lines += [Line(battle.name(alert.mob), "would see a shot", SALMON) for alert in hover.shot_alerts]
