"""Works out what is in the cell under the pointer, and what a click there would do."""

import math
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from game.ai.march import March
from game.ai.march_preview import MarchHalt
from game.board.board import Cell, distance
from game.board.paths import Path
from game.content.trait import Trait
from game.engine.battle import Battle
from game.engine.exchange import odds
from game.engine.strike import OddsNote
from game.language import tr
from game.model.components import Tank, Turn
from game.model.orders import BreakAway, End, Move, Order, Overwatch, Refused, Shoot, Use
from game.session.alarm_preview import AlarmAdded, added_by, added_by_a_lunge
from game.session.escort_preview import Escort, escort_after
from game.session.preview import Preview
from game.session.session import Session
from game.session.takedown_preview import takedowns_after_moving
from game.systems.actions.attacking import volley_at, weapon_for
from game.systems.adjacency import foes_beside, gap
from game.systems.alerting import hearers
from game.systems.horde.lurking import foresee_lunges
from game.systems.leaps import Falls, foresee_falls
from game.systems.master.face_down_markers import seen_along, sleepers_in_earshot
from game.systems.movement_range import length_of, movement_notes
from game.systems.noticing import Alert, Exposure, foresee_alerts
from game.systems.revival import revivals_of
from game.systems.story.areas import within_reach_of
from game.systems.story.jobs import jobs_of
from game.systems.targeting import NOT_IN_SIGHT
from game.systems.volleys import aimed, guns_of, lay_volley
from game.ui.battle.input.threat_preview import ThreatPreview

MOST_SHOTS = 3


class Shot(NamedTuple):
    mob: int
    inches: float
    kill: Fraction | None  # This is None when no shot can be fired after getting there.
    hurt: Fraction = Fraction(0)


@dataclass(eq=False)
class Hover:
    cell: Cell
    subject: int | None = None  # This is a survivor, a mob or a tank.
    figure: int | None = None
    orders: list[Order] = field(default_factory=list)
    refusal: str | None = None
    unpicked: str | None = None  # This says why the boss here cannot be picked off.
    preview: Preview | None = None
    path: Path = ()
    runs_from: int | None = None
    inches: float = 0.0
    actions: int = 0
    alerts: list[Alert] = field(default_factory=list)
    falls: Falls = field(default_factory=Falls)  # These are the falls that a failed leap would cause.
    shots: list[Shot] = field(default_factory=list)
    # These are the further mobs that would notice a shot from there.
    shot_alerts: list[Alert] = field(default_factory=list)
    turned_over: list[int] = field(default_factory=list)
    notes: tuple[OddsNote, ...] = ()
    blocker: Cell | None = None  # This hides the target from the active survivor.
    march_foreseen: bool = False  # Once this is set, `halt` says where the march to this cell would halt.
    halt: MarchHalt | None = None
    stirs: Literal["will", "may"] | None = None
    escort: Escort | None = None  # This is set for an order that moves the survivor or ends their turn.
    alarm: AlarmAdded = field(default_factory=AlarmAdded)
    in_earshot: list[int] = field(default_factory=list)  # These mobs will hear its gunfire, and come.
    woken: list[int] = field(default_factory=list)  # These markers are sleepers whom its gunfire wakes.
    lunges: list[int] = field(default_factory=list)  # These lurking mobs will lunge where a leg of the move ends.
    tool: Trait | None = None  # The order uses this tool.
    takedowns: list[int] = field(default_factory=list)  # After the move, a charge at these mobs is a takedown.


def hover_on(battle: Battle, cell: Cell) -> Hover:
    occupant = battle.occupant.get(cell)
    if occupant is None:
        return Hover(cell)
    figure = None if battle.world.find(occupant, Tank) else occupant
    return Hover(cell, battle.mob_of(occupant) or occupant, figure)


def try_orders(session: Session, hover: Hover, orders: list[Order]) -> None:
    """Preview the first of the orders that is allowed. If none is, record why the first was refused."""
    for order in orders:
        try:
            preview = session.preview(order)
        except Refused as refused:
            hover.refusal = hover.refusal or str(refused)
            hover.unpicked = str(refused) if isinstance(order, Shoot) and order.pick else hover.unpicked
            continue
        hover.orders, hover.refusal, hover.preview = [order], None, preview
        hover.actions, hover.alerts, hover.turned_over = preview.actions, preview.alerts, preview.turned_over
        hover.notes, hover.falls = preview.notes, preview.falls
        hover.stirs, hover.lunges = preview.stirs, preview.lunges
        hover.alarm = added_by(session.battle, order, preview)
        if preview.heard:
            near = hearers(session.battle, preview.path[-1], preview.heard)
            hover.in_earshot = [mob for mob in preview.hearers if mob in near]
            hover.woken = sleepers_in_earshot(session.battle, preview.path[-1], preview.heard, "gunfire")
        if isinstance(order, Use) and (trait := session.battle.content.traits.get(order.what)) and trait.is_tool:
            hover.tool = trait
            return  # Its user stays where they are, so any path is another's.
        if len(preview.path) > 1 or ends_turn(order):
            hover.escort = Escort(preview.followers, tuple(preview.follower_alerts), preview.joining)
        if len(preview.path) > 1:
            hover.path = preview.path
            hover.inches = length_of(session.battle, session.battle.flow.active or 0, preview.path)
        return
    if hover.refusal == NOT_IN_SIGHT and (active := session.battle.flow.active):
        hover.blocker = session.battle.ground.sight.blocker(session.battle.cell(active), hover.cell)


def ends_turn(order: Order) -> bool:
    return isinstance(order, End | Overwatch)


def try_approaching(session: Session, threats: ThreatPreview, hover: Hover) -> bool:
    """Preview the shortest walk up to the hovered job or civilian. Return False if neither is hovered."""
    battle, moves, cell = session.battle, threats.moves, hover.cell
    if hover.subject in battle.civilians():
        ground = battle.ground
        doors = [door for door in ground.around(cell) if ground.is_shut(door)]
        beside = frozenset(ground.adjacent(cell)).union(
            door for door in doors if door in ground.with_open(door).adjacent(cell)
        )
    elif not hover.subject and (job := next((job for job in jobs_of(battle) if cell in job.cells), None)):
        if len(job.cells) > 1 and battle.ground.can_stand(cell):
            return False  # Each cell of a wide job is a place to walk to.
        beside = within_reach_of(battle, job.cells)
    else:
        return False
    if isinstance(moves, str):
        hover.refusal = moves
        return True
    for leg in filter(None, (moves.first, moves.second)):
        if free := [(leg.cost[spot], spot) for spot in beside if spot in leg.cost and spot not in battle.occupant]:
            try_going(session, threats, hover, min(free)[1])
            return True
    hover.refusal = tr("Out of reach in this turn.")
    return True


def try_going(session: Session, threats: ThreatPreview, hover: Hover, to: Cell | None = None) -> None:
    """Preview a move to the hovered cell or to `to`, with who would notice it and the shots that could follow."""
    battle, moves, cell = session.battle, threats.moves, to or hover.cell
    active = battle.flow.active
    assert active is not None
    legs = [] if isinstance(moves, str) else moves.legs(cell)
    if not legs or isinstance(moves, str):
        if cell in battle.fires:
            return
        if battle.ground.can_stand(cell):
            hover.refusal = moves if isinstance(moves, str) else tr("Out of reach in this turn.")
            hover.alerts = foresee_alerts(battle, Exposure(active, (cell,)), threats.watchers)
            hover.shots = _shots(battle, active, cell, can_fire=False)
        elif battle.ground.is_shut(cell):
            hover.refusal = moves if isinstance(moves, str) else tr("Move closer first.")
        return
    if foes_beside(battle, active):
        try_orders(session, hover, [BreakAway(cell)])
        with battle.supposing(battle.ground.after(hover.path)):
            hover.shots = _shots(battle, active, cell, can_fire=False)
        return
    hover.orders = [Move(leg[-1]) for leg in legs]
    exposure = moves.exposure(active, cell)
    hover.path, hover.runs_from = exposure.path, exposure.runs_from
    hover.inches, hover.actions = length_of(battle, active, hover.path), len(legs)
    first = battle.ruleset.allowance(battle, active, battle.get(active, Turn))
    allowed = first + length_of(battle, active, hover.path[len(legs[0]) - 1 :])
    hover.notes = movement_notes(battle, active, hover.path, allowed, runs=hover.runs_from is not None)
    hover.alerts = foresee_alerts(battle, exposure, threats.watchers)
    hover.turned_over = seen_along(battle, hover.path)
    walks = exposure.up_to_each_halt()
    hover.lunges = sorted({mob for walk in walks for mob in foresee_lunges(battle, walk, hover.alerts)})
    if hover.lunges:
        hover.alarm = added_by_a_lunge(battle)
    with suppress(Refused):
        hover.stirs = session.stirs(*hover.orders)
    hover.escort = escort_after(battle, legs, {alert.mob for alert in hover.alerts})
    hover.falls = foresee_falls(battle, exposure, hover.alerts, hover.turned_over)
    with battle.supposing(battle.ground.after(hover.path)):
        hover.shots = _shots(battle, active, cell, can_fire=battle.get(active, Turn).actions > len(legs))
    if len(legs) == 1 and threats.takedowns:
        hover.takedowns = takedowns_after_moving(battle, active, [cell], threats.takedowns)
    if any(shot.kill is not None for shot in hover.shots):
        woken = {alert.mob for alert in hover.alerts}
        fired = foresee_alerts(battle, exposure._replace(fires=True), threats.watchers)
        hover.shot_alerts = [alert for alert in fired if alert.mob not in woken]


def try_marching(battle: Battle, hover: Hover, survivor: int) -> None:
    path, inches = March(battle, hover.cell).route(battle, survivor)
    if not battle.ground.can_stand(hover.cell) or math.isinf(inches):
        hover.refusal = tr("The squad has no way there.")
    elif len(path) > 1:
        hover.path, hover.inches = path, inches


def _shots(battle: Battle, survivor: int, cell: Cell, can_fire: bool) -> list[Shot]:
    weapon = next(iter(guns_of(battle, survivor)), None)
    if can_fire:
        try:
            weapon = weapon_for(battle, survivor, cell=cell)
        except Refused:
            can_fire = False
    if weapon is None:
        return []
    spans = sorted((gap(battle.cells(mob), cell), mob) for mob in battle.mobs() if battle.members(mob))
    shots: list[Shot] = []
    for span, mob in spans:
        if span > weapon.range or len(shots) == MOST_SHOTS:
            break
        try:
            volley = volley_at(battle, survivor, weapon, battle.members(mob), cell)
        except Refused:
            continue
        kill, hurt = None, Fraction(0)
        if can_fire and weapon.shape != "blast":
            figures = battle.members(mob)
            losses = odds(lay_volley(battle, aimed(battle, volley)), figures, revivals_of(battle, volley.targets))
            kill = sum((chance for lost, chance in losses.items() if lost.figures), Fraction(0))
            hurt = sum((chance for lost, chance in losses.items() if lost.wounds), Fraction(0))
        shots.append(Shot(mob, distance(cell, battle.cell(volley.targets[0])), kill, hurt))
    return shots
