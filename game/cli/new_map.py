"""`new-map`: write a generated city as a Tiled map."""

import argparse
import random

from game.errors import BadInput
from game.tiled.city import generate_city

SEEDS = 1_000_000  # short enough to read out and type again


def run(args: argparse.Namespace) -> int:
    if args.file.suffix.lower() != ".tmx":
        raise BadInput(f"{args.file}: Tiled knows a map by its ending; give a name that ends in .tmx")
    seed = random.randrange(SEEDS) if args.seed is None else args.seed
    generate_city(seed).write(args.file)
    print(f"Wrote {args.file} from seed {seed}. If you move it, take the city-tiles folder beside it too.")
    return 0
