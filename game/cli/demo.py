"""`demo`: the computer plays both sides."""

import argparse

from game.cli.options import skirmish_of
from game.cli.window import open_window
from game.tiled.staging import stage_skirmish
from game.ui.screenshot import save_screenshot
from game.ui.tour import Tour, fresh_skirmish


def run(args: argparse.Namespace) -> int:
    skirmish = skirmish_of(args, fresh_skirmish().seed)
    staged = stage_skirmish(skirmish)
    if args.screenshot:
        save_screenshot(staged, args.round, args.size, args.screenshot)
        return 0
    app = open_window(args)
    Tour(app, skirmish, bot="veteran").begin()
    app.run()
    return 0
