"""`play`: goes straight into a battle."""

import argparse
import sys
from functools import partial
from pathlib import Path

from game.cli.options import skirmish_of
from game.cli.window import open_window
from game.errors import BadInput
from game.launch.skirmish import at_level, fresh_skirmish, launch_skirmish, play_scenario_file
from game.model.seats import Seating, seating_for
from game.storage.archive import Archive, Unreadable, kind_of
from game.storage.mods import chosen_mods
from game.storage.saves import read_save
from game.storage.settings import load_settings
from game.storage.slots import previous_of
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.loading import open_archive


def run(args: argparse.Namespace) -> int:
    seating = _seating(args)
    args.squad = args.squad or max(fresh_skirmish().squad, args.players or 0)
    args.director |= args.master == "human"
    skirmish = skirmish_of(args, fresh_skirmish().seed)._replace(seating=seating)
    if args.file and args.mods:
        raise BadInput(f"{args.file}: a file names its own mods; leave out --mod")
    if args.file and args.weapons:
        raise BadInput(f"{args.file}: a file arms its own survivors; leave out --weapons")
    if args.file and kind_of(args.file):
        if args.players is not None or args.master:
            raise BadInput(f"{args.file}: a save holds its own seats; leave out --players and --master")
        return _resume_save(args.file, args)
    if not (args.file or args.mods):
        chosen = chosen_mods(load_settings()[0].mods)
        skirmish = at_level(skirmish._replace(mods=chosen.mods), args.level)
        for complaint in chosen.complaints.values():
            print(f"plaguestorm: playing without a mod: {complaint}", file=sys.stderr)
    scenario = partial(play_scenario_file, args.file, args.seed, seating) if args.file else None
    # Set the battle up once beforehand, so that bad input is reported before any window opens.
    survivors = len((scenario or partial(launch_skirmish, skirmish))().session.battle.humans())
    if (args.players or 0) > survivors:
        raise BadInput(f"{args.players} players need a survivor each, and the squad has {survivors}")
    with open_window(args) as app:
        BattleFlow(app, scenario or skirmish).begin()
        app.run()
    return 0


def _seating(args: argparse.Namespace) -> Seating:
    if args.players == 0 and args.master != "human":
        raise BadInput("with --players 0 somebody must be the Master: add --master human, or run `demo`")
    return seating_for(1 if args.players is None else args.players, args.master == "human")


def _resume_save(file: Path, args: argparse.Namespace) -> int:
    if args.seed is not None:
        raise BadInput(f"{file}: a save holds its own dice; leave out --seed")
    try:
        archive = Archive(file)
    except Unreadable as error:
        if previous_of(file).is_file():
            raise BadInput(f"{error}. The save before it is {previous_of(file)}") from error
        raise
    read_save(archive)
    with open_window(args) as app:
        open_archive(app, archive)
        app.run()
    return 0
