"""Shows one of the player's folders in the system's file manager."""

import webbrowser
from pathlib import Path

from game.errors import BadInput
from game.language import tr


def open_folder(folder: Path) -> None:
    """Open the folder, and make it first if need be. Raises BadInput."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder}: cannot write here ({error.strerror})") from None
    if not webbrowser.open(folder.absolute().as_uri()):
        raise BadInput(tr("No program here opens folders. The folder is {folder}", folder=folder))
