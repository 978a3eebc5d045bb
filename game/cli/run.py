"""`run`: plays a scenario's orders with no display."""

import argparse
import json
from typing import Any

from game.launch.skirmish import LaunchedBattle, launch_scenario
from game.model.orders import Refused
from game.session.report import event_report, preview_report, state_report
from game.session.scenario import read_scenario


def run(args: argparse.Namespace) -> int:
    scenario = read_scenario(args.file)
    for seed in range(scenario.seed, scenario.seed + (args.repeat or 1)):
        print(json.dumps(_play(launch_scenario(scenario, args.file, seed))))
    return 0


def _play(launched: LaunchedBattle) -> dict[str, Any]:
    session, results = launched.session, list[dict[str, Any]]()
    battle = session.battle
    for order in launched.orders:
        try:
            results.append({"refused": None, "preview": preview_report(session, order)})
            session.give(order, undoable=False)
        except Refused as refused:
            results.append({"refused": str(refused), "preview": None})
    return state_report(battle) | {"results": results, "events": event_report(battle, session.take_events())}
