"""`simulate`: plays many bot games, and prints a table of the results."""

import argparse
import json
import time

from game.cli.options import skirmish_of
from game.sim.batch import play_game, run_batch
from game.sim.campaigns import check_choices, play_campaign
from game.sim.summary import table


def run(args: argparse.Namespace) -> int:
    started = time.perf_counter()
    skirmish, play = skirmish_of(args, 1), play_campaign if args.campaign else play_game
    if args.campaign:
        check_choices(skirmish)
    report = run_batch(skirmish, args.games, args.bot, args.jobs, progress=True, record=args.record, play=play)
    print(json.dumps(report) if args.json else table(report, time.perf_counter() - started))
    return 0
