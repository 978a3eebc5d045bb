"""Describes what the held piece would do under the cursor, or why it cannot go there."""

from game.board.board import Cell, Terrain
from game.engine.battle import Battle
from game.language import tr
from game.systems.master.face_down_markers import seen_along
from game.systems.preparation.noticing import alerts_at
from game.systems.preparation.pieces import blast_of, placed
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.hud.consequences import markers_line
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.battle.hud.subjects import cover_lines
from game.ui.core.theme import CYAN, DIM, GREEN, RED, SALMON
from game.ui.modes.preparation.order_builder import Held
from game.ui.render.appearance import portrait_of

BARRICADE = tr("Costs double to enter, and spoils a charge over it. It gives cover to either side.")


def name_of(battle: Battle, held: Held) -> str:
    if held.piece == "survivor" and held.origin:
        return battle.name(battle.occupant[held.origin])
    return tr("Barricade") if held.piece == "barricade" else LOOKS["trap"].name


def placing_readout(battle: Battle, held: Held, cell: Cell, objection: str | None) -> Readout:
    who = battle.occupant[held.origin] if held.piece == "survivor" and held.origin else None
    subtitle, accent = (tr("Cannot go here"), RED) if objection else (tr("Put down here"), CYAN)
    readout = Readout(name_of(battle, held), subtitle, accent, portrait_of(battle, who) if who else None)
    if objection:
        readout.lines = [Line(objection, colour=SALMON)]
    elif who:
        readout.lines = _survivor_lines(battle, who, cell)
    elif held.piece == "barricade":
        cover = battle.ruleset.wording.describe_cover(Terrain.BARRICADE)
        readout.lines = [Line(BARRICADE, colour=DIM), Line(tr("Cover"), cover, GREEN)]
    else:
        caught = [battle.occupant[spot] for spot in sorted(blast_of(battle, cell)) if spot in battle.occupant]
        readout.lines = [Line(LOOKS["trap"].about, colour=DIM)]
        readout.lines += [Line(battle.name(one), tr("in its blast"), SALMON) for one in caught]
    return readout


def _survivor_lines(battle: Battle, who: int, cell: Cell) -> list[Line]:
    lines = cover_lines(battle, cell)
    if any(cell in blast_of(battle, trap) for trap in placed(battle, "trap")):
        lines.append(Line(tr("This is within a trap's blast."), colour=SALMON))
    if markers := seen_along(battle, (cell,)):
        lines.append(markers_line(len(markers)))
    if alerts := alerts_at(battle, who, cell):
        lines.append(Line(tr("Will notice"), "", RED, heading=True))
    return lines + [Line(battle.name(alert.mob), colour=SALMON) for alert in alerts]
