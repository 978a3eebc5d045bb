"""A battle and its previews in the JSON shapes that `run` prints."""

import re
from typing import Any

from game.content.story import Objective
from game.engine.battle import Battle
from game.engine.trait_notes import names_in
from game.model.components import Figure, Health, Intent, Mob
from game.model.events import Event
from game.model.orders import End, Order
from game.model.tags import tag_of
from game.session.narration import narrate
from game.session.session import Session
from game.systems.initiative import next_order
from game.systems.noticing import prey_of
from game.systems.story.objectives import status_of, where_to_go
from game.systems.story.questions import open_question


def state_report(battle: Battle) -> dict[str, Any]:
    flow = battle.flow
    return {
        "round": flow.round,
        "active": battle.handle(flow.active) if flow.active else None,
        "order": [battle.handle(who) for who in flow.order],
        "next_order": [] if flow.outcome else [battle.handle(who) for who in next_order(battle)],
        "outcome": flow.outcome,
        "alarm": flow.alarm if battle.terms.director else None,
        "figures": {battle.handle(figure): _figure(battle, figure) for figure in battle.world.having(Figure)},
        "mobs": {battle.handle(mob): _mob(battle, mob) for mob in battle.mobs()},
        "objectives": [_objective(battle, objective) for objective in battle.objectives],
        "question": {"text": asked.text, "options": list(asked.labels)} if (asked := open_question(battle)) else None,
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
        "figures": [battle.handle(figure) for figure in state.figures],
    }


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
