"""Opens the main menu, when no command is given."""

import argparse

from game.cli.window import open_window


def run(args: argparse.Namespace) -> int:
    with open_window(args) as app:
        app.navigator.to_title()
        app.run()
    return 0
