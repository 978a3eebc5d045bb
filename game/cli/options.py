"""The options that `play`, `demo` and `simulate` share."""

import argparse

from game.content.mods import load_mods
from game.launch.skirmish import Skirmish


def skirmish_of(args: argparse.Namespace, default_seed: int) -> Skirmish:
    seed = default_seed if args.seed is None else args.seed
    return Skirmish(
        args.mission,
        args.map,
        args.rules,
        args.difficulty,
        args.squad,
        seed,
        args.level,
        args.short,
        args.director,
        args.city,
        weapons=args.weapons,
        mods=load_mods(args.mods or ()),
    )
