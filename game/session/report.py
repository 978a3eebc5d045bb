"""A battle and its previews in the JSON shapes that `run` prints."""

import re
from collections.abc import Iterable
from typing import Any

from game.board.board import Board, Site, Terrain
from game.content.story import Objective
from game.engine.battle import Battle
from game.engine.trait_notes import names_in
from game.model.components import (
    Barrier,
    Figure,
    Health,
    Intent,
    Mob,
    NextIntent,
    Pending,
    Turn,
)
from game.model.events import Event
from game.model.orders import End, Order
from game.model.tags import tag_of
from game.session.narration import narrate
from game.session.session import Session
from game.systems.horde.forecast import forecast
from game.systems.initiative import next_order
from game.systems.markers import markers_of
from game.systems.master.pending import marked_cells, still_to_come
from game.systems.noticing import prey_of
from game.systems.story.objectives import status_of, where_to_go
from game.systems.story.questions import open_question

_SEEN_SITES = ("deploy", "goal", "base", "building", "light")


def state_report(battle: Battle) -> dict[str, Any]:
    flow = battle.flow
    markers = [*markers_of(battle).values(), *(("tank", cell) for cell in battle.obstacles)]
    return {
        "round": flow.round,
        "active": battle.handle(flow.active) if flow.active else None,
        "order": [battle.handle(who) for who in flow.order],
        "next_order": [] if flow.outcome else [battle.handle(who) for who in next_order(battle)],
        "outcome": flow.outcome,
        "actions": battle.get(flow.active, Turn).actions if flow.active else 0,
        "night": flow.night,
        "alarm": flow.alarm if battle.terms.director else None,
        "figures": {battle.handle(figure): _figure(battle, figure) for figure in battle.world.having(Figure)},
        "mobs": {battle.handle(mob): _mob(battle, mob) for mob in battle.mobs()},
        "doors": [_door(battle, battle.get(entity, Barrier)) for entity in battle.world.having(Barrier)],
        "markers": [{"kind": kind, "at": list(cell)} for kind, cell in sorted(markers)],
        "pending": [_pending(battle, pending) for pending in still_to_come(battle).values()],
        "objectives": [_objective(battle, objective) for objective in battle.objectives],
        "question": {"text": asked.text, "options": list(asked.labels)} if (asked := open_question(battle)) else None,
    }


def _door(battle: Battle, barrier: Barrier) -> dict[str, Any]:
    kind = "gate" if battle.board.letter(barrier.cell) == Terrain.GATE else "door"
    state = "broken" if barrier.broken else "open" if barrier.open else "shut"
    return {"kind": kind, "at": list(barrier.cell), "state": state}


def _pending(battle: Battle, pending: Pending) -> dict[str, Any]:
    return {
        "effect": pending.effect,
        "round": pending.round + 1,
        "boss": battle.handle(pending.boss) if pending.boss else None,
        "mob": battle.handle(pending.mob) if pending.mob else None,
        "at": list(pending.cell) if pending.cell else None,
        "cells": [list(cell) for cell in marked_cells(battle, pending)],
    }


def _objective(battle: Battle, objective: Objective) -> dict[str, Any]:
    cells = [list(cell) for cell in sorted(where_to_go(battle, objective))]
    return {"id": objective.id, "label": objective.label, "status": status_of(battle, objective), "cells": cells}


def _figure(battle: Battle, figure: int) -> dict[str, Any]:
    health = battle.get(figure, Health)
    return {
        "kind": battle.get(figure, Figure).kind,
        "at": list(battle.cell(figure)),
        "wounds": health.wounds,
        "status": health.status,
        "stats": battle.ruleset.stats(battle, figure),
    }


def _mob(battle: Battle, mob: int) -> dict[str, Any]:
    state, intent, prey = battle.get(mob, Mob), battle.world.find(mob, Intent), prey_of(battle, mob)
    return {
        "state": state.state,
        "reaction": intent.reaction if intent and state.state == "hunting" else None,
        "prey": battle.handle(prey) if prey else None,
        "plan": _plan(battle, mob) if state.state == "hunting" else None,
        "figures": [battle.handle(figure) for figure in state.figures],
    }


def _plan(battle: Battle, mob: int) -> dict[str, Any] | None:
    """Return what a hunting mob would do in its next turn, if nothing moved before then."""
    flow, ahead = battle.flow, battle.world.find(mob, NextIntent)
    to_come = mob in flow.order[flow.place :]
    intent = battle.world.find(mob, Intent) if to_come else ahead.intent if ahead else None
    if flow.outcome or intent is None or not battle.members(mob):
        return None
    plan = forecast(battle, mob, intent)
    return {
        "round": flow.round if to_come else flow.round + 1,
        "deed": plan.deed,
        "acts": list(plan.acts),
        "target": battle.handle(plan.prey) if plan.prey else None,
    }


def board_report(board: Board, sites: Iterable[Site], warnings: list[str]) -> dict[str, Any]:
    return {
        "width": board.width,
        "height": board.height,
        "terrain": list(board.terrain),
        "floors": list(board.floors),
        "objects": [{"type": one.type, "at": list(one.at), "size": list(one.size), "name": one.name} for one in sites],
        "warnings": warnings,
    }


def seen_board_report(battle: Battle) -> dict[str, Any]:
    """Return the board as it now stands, without the objects by which a mission places its surprises."""
    return board_report(battle.board, (site for site in battle.board.sites if site.type in _SEEN_SITES), [])


def preview_report(session: Session, order: Order) -> dict[str, Any]:
    """Raises Refused."""
    battle, preview = session.battle, session.preview(order)
    alerts = preview.alerts + (preview.follower_alerts if isinstance(order, End) else [])
    report: dict[str, Any] = {"alerts": [battle.handle(mob) for mob in sorted(alert.mob for alert in alerts)]}
    report["alarm"] = preview.alarm
    if preview.stirs:
        report["stirs"] = preview.stirs
    if names := names_in([*preview.notes, *(preview.odds.notes if preview.odds else ())]):
        report["modifiers"] = list(names)
    if preview.odds:
        report["wounds"] = {str(lost): str(chance) for lost, chance in preview.odds.wounds.items()}
    risk = session.danger(order).risk(battle.flow.active or 0)
    mobs = [battle.handle(mob) for mob in sorted(risk.all_mobs)]
    return report | {"danger": {"hurt": round(risk.hurt, 4), "falls": round(risk.falls, 4), "mobs": mobs}}


def event_report(battle: Battle, events: list[Event]) -> list[dict[str, str]]:
    return [
        {"event": re.sub("(?<=.)(?=[A-Z])", "_", tag_of(event)).lower(), "text": "".join(w.text for w in line)}
        for event in events
        for line in narrate(battle, event)
    ]
