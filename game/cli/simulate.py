"""`simulate`: plays many bot games, and prints a table of the results."""

import argparse
import gc
import json
import time
from functools import partial
from itertools import product

from game.ai import make_bot
from game.cli.options import against_bot, skirmish_of
from game.content.story import name_key
from game.launch.skirmish import Skirmish
from game.sim.batch import play_game, run_batch
from game.sim.campaigns import check_choices, play_campaign
from game.sim.summary import table
from game.sim.tournament import tournament_table


def run(args: argparse.Namespace) -> int:
    started = time.perf_counter()
    skirmish, story = skirmish_of(args, 1), None if args.campaign is None else name_key(args.campaign)
    play = play_game if story is None else partial(play_campaign, story=story)
    if story is not None:
        check_choices(skirmish, story)
    pairings = _pairings(args, skirmish)
    gc.freeze()  # All that is loaded by now lasts to the end, so no collection need look at it.
    reports = [
        run_batch(setting, args.games, bot, args.jobs, progress=True, record=args.record, play=play)
        for bot, _, setting in pairings
    ]
    seconds = time.perf_counter() - started
    if len(pairings) == 1:
        bot, master, _ = pairings[0]
        print(json.dumps(reports[0]) if args.json else table(reports[0], bot, master, seconds))
        return 0
    named = [
        {"bot": bot, "master": master} | report for (bot, master, _), report in zip(pairings, reports, strict=True)
    ]
    print(json.dumps({"pairings": named}) if args.json else tournament_table(named, seconds))
    return 0


def _pairings(args: argparse.Namespace, skirmish: Skirmish) -> list[tuple[str, str | None, Skirmish]]:
    """Return each bot with each Master and its skirmish. Every name is checked before the first game is played."""
    settings = [against_bot(skirmish, word) for word in args.master]
    masters = {setting.master if setting.director else None: setting for setting in settings}
    bots = dict.fromkeys(args.bot)
    for bot in bots:
        make_bot(bot, skirmish.seed)
    return [(bot, master, masters[master]) for bot, master in product(bots, masters)]
