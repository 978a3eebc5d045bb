"""No command: the main menu."""

import argparse

from game.cli.window import open_window
from game.ui.menus.title import Title


def run(args: argparse.Namespace) -> int:
    with open_window(args) as app:
        app.show(Title(app))
        app.run()
    return 0
