"""`simulate`: many bot games, and a table of how they went."""

import argparse
import json
import time

from game.cli.options import skirmish_of
from game.sim.batch import run_batch
from game.sim.summary import table


def run(args: argparse.Namespace) -> int:
    started = time.perf_counter()
    report = run_batch(skirmish_of(args, 1), args.games, args.bot, args.jobs, progress=True, record=args.record)
    print(json.dumps(report) if args.json else table(report, time.perf_counter() - started))
    return 0
