"""Scores moves by the cell that they reach, the attack that it allows, and the mobs that would notice on the way."""

from itertools import filterfalse
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.bot import plan_or_none
from game.ai.veteran.assessment import Assessment, Options, ScoredOrder
from game.ai.veteran.attacks import TARGETS, outcome_of, targets
from game.ai.veteran.cell_scores import CellScores
from game.ai.veteran.threat import Threat
from game.board.board import Cell
from game.language import tr
from game.model.orders import BreakAway, Move, Refused
from game.systems.actions.attacking import weapon_for
from game.systems.actions.moving import may_break_away, may_walk
from game.systems.movement_range import reach_of

BLOCK = 3  # Cells are grouped in square blocks of this width, and only the best of each block is examined.
SCOUTED = 6  # This many of those cells get a full check of who would notice.
SECOND_LEG = 0.55  # The run after a move is worth this share of the move.
LEAST_GAIN = 0.004  # A step must be worth at least this much.


class ScoredCell(NamedTuple):
    worth: float
    number: int  # This is its index in the list of cells.
    gain: float  # This is the gain from the position alone, without an attack.
    prospect: float
    target: Threat | None


def moves(view: Assessment) -> Options:
    battle, me = view.battle, view.me
    if not view.style.steps:
        return
    try:
        (may_break_away if view.foes else may_walk)(battle, me)
    except Refused:
        return
    stride = battle.ruleset.allowance(battle, me, view.turn)
    reach = reach_of(battle, me, stride)
    cells = [view.here, *filterfalse(battle.occupant.__contains__, reach.cost)]
    yield None
    scores = CellScores(view, cells, stride)
    yield from scores.survey()
    best = view.to_beat
    for spot in _spots(view, cells, scores):
        if spot.worth <= best:
            return
        order = BreakAway(cells[spot.number]) if view.foes else Move(cells[spot.number])
        if (plan := plan_or_none(battle, order)) is None:
            continue
        woken, parting = view.woken(plan.exposure), plan.attack and outcome_of(view, plan.attack)
        worth = (spot.worth - view.waking_cost(woken) - (parting.cost if parting else 0)) / max(1, plan.actions)
        if worth > best:
            best = worth
            yield _attack_first(view, spot, worth) or ScoredOrder(worth, order, _reason(view, scores, spot, woken))
        else:
            yield None


def _spots(view: Assessment, cells: list[Cell], scores: CellScores) -> list[ScoredCell]:
    """Return the best cell of each of the best blocks, best first."""
    gains = scores.gains() - LEAST_GAIN
    ranking, worths = gains.argsort(kind="stable"), gains.tolist()
    ranking = ranking[ranking > 0]
    blocks = dict(zip(scores.blocks(BLOCK)[ranking].tolist(), ranking.tolist(), strict=True))
    quarry = [(threat, view.range_against(threat)) for threat in _quarry(view)]
    now = view.attack.worth if view.attack else 0.0
    if not quarry:
        best_first = sorted(blocks.values(), key=worths.__getitem__, reverse=True)[:SCOUTED]
        return [ScoredCell(worths[index], index, worths[index], 0.0, None) for index in best_first]
    spots = []
    for index in blocks.values():
        cell, best, target = cells[index], 0.0, None
        for threat, inches in quarry:
            prospect = view.prospect(threat, cell)
            if threat.mob in view.in_sights and view.gun and view.gun.shape == "shot":
                # The plan from here allows for cover and comrades, and the estimate does not.
                prospect = min(prospect, now)
            if prospect > best and threat.seen_from(cell, inches):
                best, target = prospect, threat
        spots.append(ScoredCell(worths[index] + max(0.0, best - now), index, worths[index], best, target))
    return sorted(spots, key=attrgetter("worth"), reverse=True)[:SCOUTED]


def _fires_on_the_move(view: Assessment) -> bool:
    try:
        weapon_for(view.battle, view.me, None, view.here)
    except Refused:
        return False
    return True


def _quarry(view: Assessment) -> list[Threat]:
    """Return the mobs that the survivor might attack after a move."""
    if view.turn.actions < 2 or view.foes:
        return []
    stride = view.battle.numbers.movement.move
    near = [t for t in targets(view) if (t.hunting or not view.travels) and t.span < view.range_against(t) + stride]
    return near[:TARGETS] if near and (view.gun is None or _fires_on_the_move(view)) else []


def _attack_first(view: Assessment, spot: ScoredCell, worth: float) -> ScoredOrder | None:
    """Return the shot from here, if the move can follow it and nothing as good could follow the move."""
    attack = view.shot
    if attack is None or view.turn.actions < 2 or view.foes:
        return None
    if attack.worth <= max(spot.prospect, SECOND_LEG * spot.gain) or not _fires_on_the_move(view):
        return None
    if view.battle.trait_value(view.me, "plants"):
        return ScoredOrder(
            worth, replace(attack.order, mobile=True), tr("{who} fires on the move, so as to be free to step away")
        )
    return attack._replace(worth=worth)


def _reason(view: Assessment, scores: CellScores, spot: ScoredCell, woken: list[Threat]) -> str:
    gain, deed = scores.chief_motive(spot.number)
    if spot.target and spot.worth - spot.gain > gain:
        mob = spot.target.name
        deed = tr("{who} looks for a shot at {mob}", mob=mob) if view.gun else tr("{who} closes on {mob}", mob=mob)
    if view.foes:
        deed = tr("{deed}, breaking away from the melee", deed=deed)
    return tr("{deed}, though {mob} will notice", deed=deed, mob=woken[0].name) if woken else deed
