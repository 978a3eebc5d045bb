"""Face-down markers turn over when a survivor sees them. Bought ones close on the squad or lie in ambush."""

import math
from functools import partial

from msgspec.structs import replace

from game.board.board import Cell, distance
from game.board.ground import Ground
from game.board.paths import Field, Path
from game.board.steps import Gait
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr
from game.model.components import Contact, Mob
from game.model.events import MarkerPlaced, MobStirred, NoiseSource, Remark
from game.model.round_state import AskBuy, EndRound
from game.systems.master.offers import usual_size
from game.systems.master.spawning import raise_bought, room_under_marker
from game.systems.story.board_entries import sleepers_on
from game.systems.story.named_mobs import raise_named_mob, size_of

_CREEPING = Gait(doors=False)


class MoveFaceDownMarkers(System):
    steps = (EndRound,)

    def process(self, battle: Battle, step: EndRound) -> None:
        if battle.standing_allies():
            for marker in directors_markers(battle):
                if not battle.get(marker, Contact).waits:
                    _creep(battle, marker)


def directors_markers(battle: Battle) -> list[int]:
    return [marker for marker in battle.world.having(Contact) if not battle.get(marker, Contact).asleep]


def _spots(battle: Battle, ground: Ground, eye: Cell, contact: Contact) -> bool:
    """Return whether a survivor at `eye` turns over the marker.

    One that moves turns over within sensing range even out of sight, so that none can come right up to the squad.
    """
    sensed = not contact.asleep and distance(eye, contact.cell) <= battle.numbers.senses.sense
    return sensed or ground.sees(eye, contact.cell)


def is_seen(battle: Battle, cell: Cell, asleep: bool = False) -> bool:
    eyes = map(battle.cell, battle.humans("standing") if asleep else battle.standing_allies())
    return any(_spots(battle, battle.ground, eye, Contact(cell, None, asleep)) for eye in eyes)


def seen_along(battle: Battle, path: Path) -> list[int]:
    """Return the markers that the active survivor's walk would turn over."""
    markers, ground, seen = battle.world.having(Contact), battle.ground, set[int]()
    for cell in path if markers else ():
        eyes = [cell]
        if ground.is_shut(cell):
            ground = ground.with_open(cell)
            eyes += [battle.cell(other) for other in battle.actors("standing") if other != battle.flow.active]
        seen.update(m for m in markers for eye in eyes if _spots(battle, ground, eye, battle.get(m, Contact)))
    return sorted(seen)


def turn_over_seen(battle: Battle, way: Path = ()) -> bool:
    """Turn over the markers in sight, and return whether there were any.

    `way` is the rest of a walk in progress, which the new figures keep clear of.
    """
    if not (markers := battle.world.having(Contact)):
        return False
    contacts = {marker: battle.get(marker, Contact) for marker in markers}
    seen = [marker for marker, contact in contacts.items() if is_seen(battle, contact.cell, contact.asleep)]
    for marker in seen:
        turn_over(battle, marker, way)
    return bool(seen)


def sleepers_in_earshot(battle: Battle, cell: Cell, radius: float, source: NoiseSource = "other") -> list[int]:
    """Gunfire and moans wake only the sleepers close by, or one volley would empty every room of a building."""
    radius = radius if source == "other" else min(radius, battle.numbers.alarm.wakes_sleepers)
    contacts = {marker: battle.get(marker, Contact) for marker in battle.world.having(Contact)}
    return [marker for marker, one in contacts.items() if one.asleep and distance(one.cell, cell) <= radius]


def turn_over(battle: Battle, marker: int, way: Path = ()) -> None:
    contact = battle.get(marker, Contact)
    battle.world.drop(marker, Contact)
    # The Master's turn counts the markers laid in it as those on the board beyond `markers`.
    if isinstance(ask := battle.flow.prompt, AskBuy) and not contact.asleep:
        battle.update_flow(prompt=replace(ask, markers=ask.markers - 1))
    battle.emit(MarkerPlaced(marker, "contact", None))
    if contact.kind is None:
        battle.emit(Remark(tr("A marker turns over: it was a bluff.")))
    elif contact.entry is not None:
        entry = sleepers_on(battle.story, battle.layout)[contact.entry]
        if cells := room_under_marker(battle, size_of(battle, contact.kind, entry), contact.cell, way):
            raise_named_mob(battle, contact.kind, entry, cells, "revealed")
    else:
        _reveal(battle, contact.kind, contact, way)


def _reveal(battle: Battle, kind: str, contact: Contact, way: Path) -> None:
    """A bought mob goes on toward the spot where the nearest survivor is."""
    if cells := room_under_marker(battle, contact.size or usual_size(battle, kind), contact.cell, way):
        mob = raise_bought(battle, kind, contact.boss, cells, "revealed")
        spot = min(map(battle.cell, battle.standing_allies()), key=partial(distance, contact.cell), default=None)
        if spot:
            battle.change(mob, Mob, state="searching", spot=spot)
            battle.emit(MobStirred(mob, "searching", spot))


def is_shut_out(battle: Battle, cell: Cell) -> bool:
    """Return whether a marker on this cell has no open way to the squad."""
    return math.isinf(walk_to_squad(battle)[cell])


def walk_to_squad(battle: Battle) -> Field:
    squad = tuple(map(battle.cell, battle.standing_allies()))
    return battle.ground.paths(_CREEPING).field(squad, battle.obstacles)


def _creep(battle: Battle, marker: int) -> None:
    """Move a marker toward the squad, stopping where it is first seen. A marker with no way there turns over."""
    start, paths = battle.get(marker, Contact).cell, battle.ground.paths(_CREEPING)
    if is_shut_out(battle, start):
        turn_over(battle, marker)
        return
    path = paths.approach(start, walk_to_squad(battle), battle.numbers.movement.move, battle.obstacles, battle.occupant)
    cell = next((cell for cell in path if is_seen(battle, cell)), path[-1])
    battle.change(marker, Contact, cell=cell)
    battle.emit(MarkerPlaced(marker, "contact", cell))
