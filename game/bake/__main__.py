"""Bakes the named parts, or all of them, into `assets/`."""

import argparse
import importlib
import os

from game.paths import ASSETS

PARTS = ("terrain", "figures", "screens", "campaign", "sound")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.bake", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to bake")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for part in parser.parse_args().only:
        print(f"baking {part}")
        importlib.import_module(f"game.bake.{part}").bake(ASSETS)


if __name__ == "__main__":
    main()
