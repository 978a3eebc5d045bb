"""`play`: goes straight into a battle."""

import argparse
import sys
from functools import partial
from pathlib import Path

from game.ai.master import MASTERS
from game.cli.options import against_bot, skirmish_of
from game.cli.window import open_window
from game.errors import BadInput
from game.launch.skirmish import Skirmish, at_level, fresh_skirmish, launch_skirmish, play_scenario_file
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
    unused = _set_up_options(args) if args.file else []
    args.squad = args.squad or max(fresh_skirmish().squad, args.players or 0)
    skirmish = skirmish_of(args, fresh_skirmish().seed)._replace(seating=seating)
    if args.master != "human":
        skirmish = against_bot(skirmish, args.master)
    if args.file and args.mods:
        raise BadInput(f"{args.file}: a file names its own mods; leave out --mod")
    if args.file and args.weapons:
        raise BadInput(f"{args.file}: a file arms its own survivors; leave out --weapons")
    if unused:
        raise BadInput(f"{args.file}: a file sets up its own battle; leave out {', '.join(unused)}")
    if args.file and kind_of(args.file):
        if args.players is not None or args.master:
            raise BadInput(f"{args.file}: a save holds its own seats; leave out --players and --master")
        if args.no_director:
            raise BadInput(f"{args.file}: a save holds its own director; leave out --no-director")
        return _resume_save(args.file, args)
    if not (args.file or args.mods):
        chosen = chosen_mods(load_settings()[0].mods)
        skirmish = at_level(skirmish._replace(mods=chosen.mods), args.level)
        for complaint in chosen.complaints.values():
            print(f"plaguestorm: playing without a mod: {complaint}", file=sys.stderr)
    scenario = partial(play_scenario_file, args.file, args.seed, seating, skirmish.master) if args.file else None
    # Set the battle up once beforehand, so that bad input is reported before any window opens.
    battle = (scenario or partial(launch_skirmish, skirmish))().session.battle
    if scenario:
        _check_director(args, battle.terms.director)
    if (args.players or 0) > (survivors := len(battle.humans())):
        raise BadInput(f"{args.players} players need a survivor each, and the squad has {survivors}")
    with open_window(args) as app:
        BattleFlow(app, scenario or skirmish).begin()
        app.run()
    return 0


def _set_up_options(args: argparse.Namespace) -> list[str]:
    """Return the options that were given and that only a mission's set-up reads."""
    given = [name for name in ("map", "city", "squad", "level", "short") if getattr(args, name)]
    changed = [name for name in ("mission", "rules", "difficulty") if getattr(args, name) != getattr(Skirmish(), name)]
    return [f"--{name}" for name in changed + given]


def _check_director(args: argparse.Namespace, director: bool) -> None:
    """Refuse the options that a scenario's own `director` contradicts."""
    if director and args.no_director:
        raise BadInput(f"{args.file}: it has `director = true`; change that, or leave out --no-director")
    if not director and args.master in MASTERS:
        raise BadInput(f"{args.file}: --master {args.master} needs the director; add `director = true` to the file")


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
