"""Describes the cell, survivor, mob or tank under the cursor."""

from game.board.board import Cell, Terrain, distance
from game.board.ground import SHIELDS
from game.engine.battle import Battle
from game.language import tr, trc
from game.model import orders
from game.model.components import Figure, Fire, Health, Intent, Mob, Staying
from game.model.round_state import AskBuy, AskDeploy, AskPrepare
from game.systems.adjacency import foes_beside, gap
from game.systems.barriers import is_open_ground
from game.systems.ground_risks import GroundRisks
from game.systems.horde.forecast import move_of
from game.systems.markers import markers_of
from game.systems.noticing import dozing, noticeability_of, prey_of
from game.systems.story.civilians import leader_of
from game.ui.battle.draw import wording
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.draw.place_marks import PLACE_LOOKS
from game.ui.battle.draw.reaction_marks import marks_of
from game.ui.battle.hud.consequences import add_escort, add_halt, add_notice, add_odds, add_prospects, add_stirring
from game.ui.battle.hud.incoming import add_incoming, course_lines, dice_lines
from game.ui.battle.hud.noise_lines import add_lunges, add_noise, add_pinpointing, answer_lines, mark_lines
from game.ui.battle.hud.pending_lines import add_pending
from game.ui.battle.hud.profile import profile_of
from game.ui.battle.hud.readout_content import Line, Readout, note_line
from game.ui.battle.hud.tool_lines import add_tools
from game.ui.battle.input.hover import Hover, ends_turn
from game.ui.battle.input.threat_preview import ThreatPreview
from game.ui.battle.playback.places import Place, places_at, places_of
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, GREEN, PURPLE, RED, SALMON
from game.ui.render.appearance import figure_for, portrait_of
from game.ui.widgets import number_formats

_TERRAIN = {
    Terrain.OPEN: (tr("Open ground"), ""),
    Terrain.WALL: (tr("Wall or obstacle"), tr("Blocks movement and sight, but not a mob's sense.")),
    Terrain.RUBBLE: (tr("Rubble"), tr("Costs double to enter.")),
    Terrain.BARRICADE: (tr("Barricade"), tr("Costs double to enter.")),
    Terrain.WINDOW: (
        tr("Window, fence or water"),
        tr("Blocks movement but not sight. Gives cover to whoever is beside it."),
    ),
    Terrain.DOOR: (
        tr("Shut door"),
        tr("Walk in to open it. Shut, it blocks sight, and a mob needs an action to break it."),
    ),
    Terrain.GATE: (tr("Shut gate"), tr("Stand beside it and Use to force it. A mob needs a whole turn to break it.")),
    Terrain.LADDER: (tr("Ladder"), ""),
}
_OPENED = {Terrain.DOOR: tr("Open door"), Terrain.GATE: tr("Open gate")}


def readout_of(battle: Battle, threats: ThreatPreview, hover: Hover, ground: GroundRisks | None = None) -> Readout:
    subject, preview = hover.subject, hover.preview
    # The odds of a bomb that is aimed at a comrade's cell are not those of killing the comrade.
    if subject is None or (subject in battle.allies() and preview and preview.volley and preview.volley.at):
        readout = _cell(battle, hover)
    elif subject in battle.civilians():
        readout = _civilian(battle, subject, hover)
    elif hover.orders and ends_turn(hover.orders[0]):
        readout = Readout(battle.name(subject), tr("The turn ends"), CYAN, portrait_of(battle, subject))
    elif subject in battle.allies():
        readout = _survivor(battle, subject)
    elif hover.figure is None:
        blast = battle.ruleset.fuel_tank
        width, noise = number_formats.inches(blast.width), number_formats.inches(battle.numbers.senses.noise)
        text = tr("Any hit explodes it: a {width} blast, heard at {distance}.", width=width, distance=noise)
        readout = Readout(tr("Fuel tank"), _away(battle, hover.cell), RED, lines=[Line(text, colour=DIM)])
    else:
        readout = _mob(battle, threats, hover, subject, brief=preview is not None)
    if hover.figure:
        named = (place for place in places_of(battle) if hover.figure in place.figures)
        readout.lines[:0] = [Line(place.label, colour=GOLD) for place in named]
    if preview and preview.odds:
        add_odds(battle, readout, hover, preview.odds)
    elif preview and isinstance(hover.orders[0], orders.Use):
        chance = "" if preview.chance is None else number_formats.percent(preview.chance)
        cost = wording.actions(preview.actions) if preview.actions else trc("cost", "free")
        readout.headline = chance, preview.says, tr("opens either way") if hover.orders[0].what == "force" else cost
    add_tools(battle, threats, readout, hover)
    readout.lines[:0] = map(note_line, hover.notes)
    if hover.refusal:
        readout.lines.insert(0, Line(hover.refusal, colour=SALMON))
    if hover.blocker:
        readout.lines.insert(1, Line(tr("The cross marks what is in the way."), colour=DIM))
    if hover.march_foreseen:
        add_halt(battle, readout, hover.halt)
    add_notice(battle, readout, hover)
    add_noise(battle, readout, hover)
    add_escort(battle, readout, hover)
    if subject is None and not (preview and isinstance(hover.orders[0], orders.Use)):
        add_prospects(battle, readout, hover)
    elif preview and hover.figure and subject not in battle.allies():
        readout.extras += [Line(tr("Its rules"), "", DIM, heading=True), *profile_of(battle, hover.figure, brief=True)]
    add_pending(battle, readout, hover)
    add_incoming(battle, threats, readout, hover, ground)
    add_pinpointing(battle, readout, hover)
    add_lunges(battle, readout, hover)
    add_stirring(readout, hover)
    return readout


def _span(battle: Battle, cell: Cell) -> str:
    active = battle.flow.active
    return number_formats.inches(distance(battle.cell(active), cell)) if active else ""


def _range_to(battle: Battle, mob: int, figure: int) -> str:
    """Return the distance that an attack would cover: to a boss itself, or else to the mob's nearest figure."""
    cells = [battle.cell(figure)] if battle.trait_value(figure, "boss") else battle.cells(mob)
    active = battle.flow.active
    return number_formats.inches(gap(cells, battle.cell(active))) if active and cells else ""


def _away(battle: Battle, cell: Cell) -> str:
    return tr("{distance} away", distance=span) if (span := _span(battle, cell)) else ""


def _move_label(hover: Hover) -> str:
    length = number_formats.inches(hover.inches)
    if hover.runs_from and hover.runs_from > 1:
        return tr("Move and run {distance}", distance=length)
    if hover.preview and hover.preview.odds:
        return tr("Break away {distance}", distance=length)
    return tr("Move {distance}", distance=length) if hover.runs_from is None else tr("Run {distance}", distance=length)


def _cell(battle: Battle, hover: Hover) -> Readout:
    board, cell = battle.board, hover.cell
    terrain = Terrain(board.letter(cell))
    name, about = _TERRAIN[terrain]
    if terrain == Terrain.LADDER:
        cost = number_formats.inches(battle.numbers.movement.ladder)
        about = tr("Leads to the floor above, for {distance} of movement.", distance=cost)
    if terrain == Terrain.GATE and battle.layout.letter(cell) == Terrain.DOOR:
        name = tr("Locked door")
    if terrain == Terrain.GATE and is_open_ground(battle, cell):
        name = tr("Raised barricade")
    if terrain in _OPENED and not battle.ground.is_shut(cell):
        name, about = _OPENED[terrain], ""
    if terrain == Terrain.OPEN and any(site.holds(cell) for site in board.sites_of("building")):
        name = tr("Indoors")
    if board.floor(cell):
        name = tr("{place}, floor {n}", place=tr("Roof") if terrain == Terrain.OPEN else name, n=board.floor(cell))
    subtitle = _away(battle, cell)
    if hover.path and not hover.orders:
        subtitle = wording.march(hover.inches)
    elif hover.path:
        subtitle = f"{_move_label(hover)}  ·  {wording.actions(hover.actions)}"
    readout = Readout(name, subtitle, CYAN, lines=[Line(about, colour=DIM)] if about and not hover.path else [])
    kinds = (kind for kind, spot in markers_of(battle).values() if spot == cell and kind != "cache")
    if not (hover.preview and hover.preview.volley) and (look := next(map(LOOKS.get, kinds), None)):
        readout.title, readout.accent = look.name, look.colour
        readout.lines.insert(0, Line(look.about))
    for fire in (battle.get(marker, Fire) for marker in battle.world.having(Fire)):
        if fire.cell == cell:
            readout.lines.insert(1, Line(tr("It burns until the end of round {n}.", n=fire.last_round), colour=GOLD))
    for place in places_at(battle, cell):
        _add_place(readout, place)
    if (
        not hover.tool
        and cell not in battle.fires
        and battle.ground.can_stand(end := hover.path[-1] if hover.path else cell)
    ):
        readout.lines += cover_lines(battle, end)
    return readout


def _add_place(readout: Readout, place: Place) -> None:
    colour = PLACE_LOOKS[place.kind].colour
    if place.kind == "cache":
        readout.title, readout.accent = place.label, colour
        readout.lines[:0] = Line(place.note, colour=colour), Line(place.about)
    elif place.kind == "job":
        readout.title, readout.accent = tr("Objective"), colour
        readout.lines[:0] = (
            Line(place.label, colour=colour),
            Line(tr("Actions spent"), place.note, colour),
            Line(place.about),
        )
    elif place.objective:
        readout.lines += [Line(place.label, colour=colour), Line(place.about, colour=DIM)]
    else:
        readout.lines.append(Line(place.about, colour=colour))


def _civilian(battle: Battle, civilian: int, hover: Hover) -> Readout:
    subtitle = f"{tr('Civilian')}  ·  {battle.ruleset.wording.health_label} {battle.get(civilian, Health).wounds}"
    readout = Readout(battle.name(civilian), subtitle, BONE, portrait_of(battle, civilian))
    if leader := leader_of(battle, civilian):
        reach = number_formats.inches(battle.numbers.movement.follow)
        text = tr("Follows {leader}, up to {distance} after each turn.", leader=battle.name(leader), distance=reach)
    elif battle.world.find(civilian, Staying):
        text = tr("Stays here, and joins nobody in this turn unless called.")
    else:
        text = tr("Waits until a survivor ends a move beside them.")
    readout.lines.append(Line(text))
    if leader and foes_beside(battle, civilian):
        readout.lines.append(Line(tr("They cannot move while a foe is adjacent."), colour=SALMON))
    if hover.path:
        readout.lines.append(Line(_move_label(hover), wording.actions(hover.actions), CYAN))
    readout.extras = profile_of(battle, civilian)
    return readout


def cover_lines(battle: Battle, cell: Cell) -> list[Line]:
    board, save = battle.board, battle.ruleset.wording.describe_cover
    own, lines = Terrain(board.letter(cell)), []
    if own in (Terrain.RUBBLE, Terrain.BARRICADE):
        lines.append(Line(tr("Cover all round"), save(own), GREEN))
    shields = [near for near in battle.ground.around(cell) if board.letter(near) in SHIELDS]
    sides = [number_formats.bearing(cell, near) for near in shields if board.floor(near) == board.floor(cell)]
    if sides and own != Terrain.BARRICADE:
        lines.append(Line(tr("Cover from {sides}", sides=", ".join(sides)), save(Terrain.BARRICADE), GREEN))
    return lines or [Line(tr("Cover"), trc("cover", "none"), DIM)]


def _survivor(battle: Battle, survivor: int) -> Readout:
    health, kind = battle.get(survivor, Health), battle.get(survivor, Figure).kind
    name = battle.ruleset.characters.classes.get(kind, tr("Machine"))
    subtitle = f"{name}  ·  {battle.ruleset.wording.health_label} {health.wounds}"
    readout = Readout(battle.name(survivor), subtitle, CYAN, portrait_of(battle, survivor))
    readout.lines = profile_of(battle, survivor)
    if health.status == "fallen":
        passing = [trait for trait in battle.traits(survivor) if battle.content.traits[trait].until]
        readout.lines = [
            Line(f"{name}: {text}", colour=GOLD) for name, text in wording.traits_of(battle, survivor, passing)
        ]
        fate = "" if readout.lines and not health.dies else f"{wording.fate(health)} "
        readout.lines.append(Line(fate + tr("A mob beside them will feed."), colour=SALMON))
    return readout


def _mob(battle: Battle, threats: ThreatPreview, hover: Hover, mob: int, brief: bool) -> Readout:
    state, figure = battle.get(mob, Mob), hover.figure or 0
    mood = wording.mood(battle, mob, state.state)
    about = list(filter(None, (mood, _range_to(battle, mob, figure))))
    subtitle = "  ·  ".join((f"×{len(state.figures)}", *about))
    readout = Readout(
        battle.name(mob), subtitle, wording.side_colour(battle, mob), figure_for(battle.content, state.kind)
    )
    # An attack's odds are for the whole mob, so they must not stand under its boss's name.
    if (title := battle.get(figure, Figure).title) and not (brief and len(state.figures) > 1):
        readout.title, readout.accent, readout.portrait = title, PURPLE, portrait_of(battle, figure)
        if len(state.figures) > 1:
            readout.subtitle = "  ·  ".join((tr("one of {n}", n=len(state.figures)), *about))
    found = marks_of(battle, threats.danger.standing, mob)
    marks = list(mark_lines(battle, found._replace(stunned=found.stunned and mob not in threats.takedowns)))
    if brief:
        readout.lines += answer_lines(battle, threats, mob)
        readout.extras += [Line(tr("As things stand"), "", DIM, heading=True), *marks] if marks else []
        return readout
    if threat := threats.threat(mob):
        intent = battle.get(mob, Intent)
        is_lured = threat.plan.deed == "lured"
        if is_lured:
            readout.lines.append(Line(wording.rolled(intent), tr("Lured instead"), GOLD))
        elif not threat.staggered:
            readout.lines.append(Line(wording.rolled(intent), wording.reaction_name(battle, mob, intent), RED))
        readout.lines += answer_lines(battle, threats, mob)
        if is_lured:
            active = battle.flow.active
            sense = number_formats.inches(
                noticeability_of(battle, active).sense if active else battle.numbers.senses.sense
            )
            readout.lines.append(Line(tr("It turns back if it senses a survivor, within {distance}.", distance=sense)))
        elif threat.threatens and threat.reach:
            move = move_of(battle, figure, intent)
            moves = tr("Moves {distance}; with a charge", distance=number_formats.inches(move))
            label = moves if threat.reach > move else tr("Reach this round")
            readout.lines.append(Line(label, number_formats.inches(threat.reach), RED))
    elif state.state == "hunting" and isinstance(battle.flow.prompt, AskPrepare | AskDeploy | AskBuy):
        readout.lines.append(Line(tr("It hunts, and has yet to roll for this round.")))
    elif prey := prey_of(battle, mob):
        readout.lines.append(Line(tr("Hunts {prey}. It does not act again this round.", prey=battle.name(prey))))
    elif state.state == "searching":
        readout.lines.append(Line(tr("Heads for the marked spot.")))
    if not dozing(battle, mob):
        readout.lines += [*course_lines(battle, threats, mob), *marks]
        readout.lines += dice_lines(battle, mob, state.state == "hunting")
    if battle.flow.active and not dozing(battle, mob):
        readout.lines.append(Line(tr("It notices you on the amber dots."), colour=GOLD))
    readout.lines += profile_of(battle, figure)
    return readout
