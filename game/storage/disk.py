"""Writes and removes files in ways that lose nothing if the game crashes or another program has them open."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_PAUSES = 0.02, 0.05, 0.1, 0.2, 0.4, 0.5, 0.5, 0.5, 0.5  # These are the seconds to wait between tries.


def write_whole(path: Path, content: bytes) -> None:
    """Write the file so that an interruption leaves either the old content or the new. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _with_retries(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def remove(path: Path) -> None:
    """Remove the file, and any draft of it that a crash left. Raises OSError."""
    _with_retries(lambda: path.unlink(missing_ok=True))
    _draft_of(path).unlink(missing_ok=True)


def _draft_of(path: Path) -> Path:
    """Return the file's temporary name. A plain `.tmp` could be the name of one of the player's files."""
    return path.with_name(f"{path.name}.plaguestorm-draft")


def _with_retries(change: Callable[[], object]) -> None:
    """Retry a change, because Windows refuses it while a virus scanner or a sync tool has the file open."""
    for pause in _PAUSES:
        try:
            change()
            return
        except PermissionError:
            time.sleep(pause)
    change()
