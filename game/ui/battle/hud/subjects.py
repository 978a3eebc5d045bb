"""Describes the cell, survivor, mob or tank under the cursor."""

from game.board.board import Cell, Terrain, distance
from game.board.ground import SHIELDS
from game.content.words import counted
from game.engine.battle import Battle
from game.model import orders
from game.model.components import Figure, Health, Intent, Mob, Sheet
from game.systems.noticing import dozing, prey_of
from game.systems.objectives import beacon_of, goal_of
from game.ui.battle import wording
from game.ui.battle.hover import Hover
from game.ui.battle.hud.consequences import add_notice, add_odds, add_prospects
from game.ui.battle.hud.dossier import Dossier, Line, noted
from game.ui.battle.markers import LOOKS
from game.ui.battle.outlook import Outlook
from game.ui.battle.view import markers_of
from game.ui.kit.theme import CYAN, DIM, GOLD, GREEN, PURPLE, RED, SALMON

_TERRAIN = {
    Terrain.OPEN: ("Open ground", ""),
    Terrain.WALL: ("Wall", "Blocks movement and sight, but not a mob's sense."),
    Terrain.RUBBLE: ("Rubble", "Costs double to enter."),
    Terrain.BARRICADE: ("Barricade", "Costs double to enter."),
    Terrain.WINDOW: ("Window", "Blocks movement but not sight. Gives cover to whoever is beside it."),
    Terrain.DOOR: ("Door", "Walk in to open it. Shut, it blocks sight, and a mob needs an action to break it."),
    Terrain.GATE: ("Gate", "Stand beside it and Use to force it. A mob needs a whole activation to break it."),
    Terrain.LADDER: ("Ladder", 'Leads to the floor above, for {ladder:g}" of movement.'),
}
_STEERED = "The Master may steer it to other prey or by another way, but not into contact beyond the red line."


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
        add_odds(battle, dossier, hover, preview.odds)
    elif preview and isinstance(hover.orders[0], orders.Use):
        chance = "" if preview.chance is None else wording.percent(preview.chance)
        cost = counted(preview.actions, "action") if preview.actions else "free"
        dossier.headline = chance, preview.says, "opens either way" if hover.orders[0].what == "force" else cost
    dossier.lines[:0] = map(noted, hover.notes)
    if hover.refusal:
        dossier.lines.insert(0, Line(hover.refusal, colour=SALMON))
    add_notice(battle, dossier, hover)
    if subject is None and not (preview and isinstance(hover.orders[0], orders.Use)):
        add_prospects(battle, outlook, dossier, hover)
    elif preview and hover.figure and subject not in battle.squad():
        dossier.extras += [Line("Its rules", "", DIM, heading=True), *_profile(battle, hover.figure, brief=True)]
    return dossier


def _away(battle: Battle, cell: Cell) -> str:
    active = battle.flow.active
    return f"{wording.inches(distance(battle.cell(active), cell))} away" if active else ""


def _cell(battle: Battle, hover: Hover) -> Dossier:
    board, cell = battle.board, hover.cell
    terrain = Terrain(board.letter(cell))
    name, about = _TERRAIN[terrain]
    about = about.format(ladder=battle.numbers.movement.ladder)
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
        subtitle = f"{how} {wording.inches(hover.inches)}  ·  {counted(hover.actions, 'action')}"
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
