"""What the commands that open a window share."""

import argparse
import sys
from typing import TYPE_CHECKING

from game.storage.languages import choose_language
from game.storage.settings import load_settings

if TYPE_CHECKING:
    from game.ui.app import App


def set_language() -> list[str]:
    """Returns what is wrong with the translation."""
    faults = choose_language(load_settings()[0].language)
    for fault in faults:
        print(f"plaguestorm: {fault}", file=sys.stderr)
    return faults


def open_window(args: argparse.Namespace) -> "App":
    from game.ui.app import App

    app = App()
    if faults := args.language_faults:
        app.notice.show(faults[0] + f" The new-language command lists all {len(faults)} faults." * (len(faults) > 1))
    return app
