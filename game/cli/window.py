"""What the commands that open a window share."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.storage.languages import choose_language
from game.storage.lock import AlreadyRunning, user_folder_locked
from game.storage.players import load_players
from game.storage.progress import load_progress
from game.storage.settings import load_settings

if TYPE_CHECKING:
    from game.ui.shell.main_loop import MainLoop


def set_language() -> list[str]:
    """Switch to the player's language, and return the faults in its translation."""
    faults = choose_language(load_settings()[0].language)
    for fault in faults:
        print(f"plaguestorm: {fault}", file=sys.stderr)
    return faults


@contextmanager
def open_window(args: argparse.Namespace) -> Iterator["MainLoop"]:
    """Open the window, and lock the user folder until the block ends. Raises BadInput."""
    from game.ui.shell.main_loop import MainLoop
    from game.ui.shell.message_window import show_message

    try:
        with user_folder_locked():
            app = MainLoop()
            _tell_faults(app, args.language_faults)
            yield app
    except AlreadyRunning as refusal:
        show_message(str(refusal))
        raise


def _tell_faults(app: "MainLoop", of_language: list[str]) -> None:
    """Show faults in the settings, progress, players and language files, since a command may skip the menus that do."""
    notices = list(filter(None, (app.complaint, load_progress()[1], load_players()[1])))
    for notice in notices:
        print(f"plaguestorm: {notice}", file=sys.stderr)
    if of_language:
        more = f" The new-language command lists all {len(of_language)} faults." * (len(of_language) > 1)
        notices.append(of_language[0] + more)
    app.tell(" ".join(notices))
