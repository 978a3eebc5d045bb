"""The options that `play`, `demo` and `simulate` share."""

import argparse

from game.content.mods import load_mods
from game.launch.skirmish import Skirmish, at_level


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
        director=args.director,
        generated=args.city,
        weapons=args.weapons,
        mods=load_mods(args.mods or ()),
    )
    return at_level(skirmish, args.level)
