"""The options that `play`, `demo` and `simulate` share."""

import argparse

from game.ai.master import MASTERS
from game.content.mods import load_mods
from game.errors import BadInput
from game.launch.skirmish import Skirmish, against, at_level


def skirmish_of(args: argparse.Namespace, default_seed: int) -> Skirmish:
    seed = default_seed if args.seed is None else args.seed
    skirmish = Skirmish(
        args.mission,
        args.map,
        args.rules,
        args.difficulty,
        args.squad,
        seed,
        short=args.short,
        director=not args.no_director,
        generated=args.city,
        weapons=args.weapons,
        mods=load_mods(args.mods or ()),
    )
    return at_level(skirmish, args.level)


def against_bot(skirmish: Skirmish, master: str | None) -> Skirmish:
    """Return the skirmish with the bot that `--master` names."""
    if master == "human":
        raise BadInput("only `play` seats a person as the Master; name a bot with --master, or leave it out")
    if master in MASTERS and not skirmish.director:
        raise BadInput(f"--master {master} needs the director; leave out either --master or --no-director")
    return against(skirmish, master)
