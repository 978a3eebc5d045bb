"""`play`: straight into a battle."""

import argparse
import sys
from functools import partial

from game.cli.options import skirmish_of
from game.errors import BadInput
from game.session.scenario import read_scenario
from game.storage.mods import chosen_mods
from game.storage.settings import load_settings
from game.tiled.staging import stage_scenario, stage_skirmish
from game.ui.app import App
from game.ui.tour import Tour, fresh_skirmish


def run(args: argparse.Namespace) -> int:
    skirmish = skirmish_of(args, fresh_skirmish().seed)
    if args.file and args.mods:
        raise BadInput(f"{args.file}: a file names its own mods; leave out --mod")
    if not (args.file or args.mods):
        chosen = chosen_mods(load_settings()[0].mods)
        skirmish = skirmish._replace(mods=chosen.mods)
        for complaint in chosen.complaints.values():
            print(f"plaguestorm: playing without a mod: {complaint}", file=sys.stderr)
    scenario = partial(stage_scenario, read_scenario(args.file), args.file, args.seed) if args.file else None
    # Staged once beforehand, so that bad input is named before any window opens.
    (scenario or partial(stage_skirmish, skirmish))()
    app = App()
    Tour(app, scenario or skirmish).begin()
    app.run()
    return 0
