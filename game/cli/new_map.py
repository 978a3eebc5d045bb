"""`new-map`: writes a generated city or a starter map for Tiled."""

import argparse
import random

from game.errors import BadInput
from game.tiled.city import generate_city
from game.tiled.starter_files import PROJECT, write_starter

SEEDS = 1_000_000  # A seed is short enough to read out and type again.


def run(args: argparse.Namespace) -> int:
    if args.file and args.file.suffix.lower() != ".tmx":
        raise BadInput(f"{args.file}: Tiled knows a map by its ending; give a name that ends in .tmx")
    if args.starter:
        path = write_starter(args.file)
        print(f"Wrote {path}. In Tiled, open {PROJECT[0].name} beside it, then the map.")
        return 0
    if args.file is None:
        raise BadInput("give a name for the map, such as city.tmx, or --starter")
    seed = random.randrange(SEEDS) if args.seed is None else args.seed
    generate_city(seed).write(args.file)
    print(f"Wrote {args.file} from seed {seed}. If you move it, take the city-tiles folder beside it too.")
    return 0
