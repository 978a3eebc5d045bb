"""`play`: straight into a battle."""

import argparse
from functools import partial

from game.cli.options import skirmish_of
from game.session.scenario import read_scenario
from game.tiled.staging import stage_scenario, stage_skirmish
from game.ui.app import App
from game.ui.tour import Tour, fresh_skirmish


def run(args: argparse.Namespace) -> int:
    skirmish = skirmish_of(args, fresh_skirmish().seed)
    scenario = partial(stage_scenario, read_scenario(args.file), args.file, args.seed) if args.file else None
    # Staged once beforehand, so that bad input is named before any window opens.
    (scenario or partial(stage_skirmish, skirmish))()
    app = App()
    Tour(app, scenario or skirmish).begin()
    app.run()
    return 0
