"""`demo`: the computer plays both sides."""

import argparse
from pathlib import Path

from game.ai import make_bot
from game.cli.options import against_bot, skirmish_of
from game.cli.window import open_window
from game.content.content import load_content
from game.content.mod_folders import mission_map
from game.launch.skirmish import Skirmish, at_tuned_level, fresh_skirmish, launch_skirmish
from game.storage.outputs import Output
from game.tiled.load import load_map
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.screenshot import save_screenshot


def run(args: argparse.Namespace) -> int:
    skirmish = against_bot(skirmish_of(args, fresh_skirmish().seed), args.master)
    launched, bot = launch_skirmish(skirmish), make_bot(args.bot, 0)  # Bad options fail before a window opens.
    if args.screenshot:
        out = Output(args.screenshot, "picture", _map_files(skirmish))
        save_screenshot(launched, bot, args.round, args.size, out)
        return 0
    with open_window(args) as app:
        BattleFlow(
            app, skirmish if args.level else at_tuned_level(skirmish), args.bot, tuned_levels=not args.level
        ).begin()
        app.run()
    return 0


def _map_files(skirmish: Skirmish) -> list[Path]:
    if skirmish.generated:
        return []
    file = skirmish.map or mission_map(load_content(skirmish.mods).missions[skirmish.mission].map)
    return [file, *load_map(file).images]
