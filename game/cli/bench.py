"""`bench`: measures the screen's speed, in milliseconds and in full-screen blits."""

import argparse
import json

from game.ui.shell.bench import measure


def run(args: argparse.Namespace) -> int:
    figures = measure(args.size)
    if args.json:
        print(json.dumps({name: round(ms, 3) for name, ms in figures.items()}))
    else:
        for name, ms in figures.items():
            print(f"{name.removesuffix('_ms'):10}{ms:8.2f} ms{ms / figures['blit_ms']:8.1f} blits")
    return 0
