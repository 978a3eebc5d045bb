"""No command: the main menu."""

import argparse

from game.ui.app import App
from game.ui.menus.title import Title


def run(args: argparse.Namespace) -> int:
    app = App()
    app.show(Title(app))
    app.run()
    return 0
