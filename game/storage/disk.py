"""Writes and removes files, so that neither a crash nor another program costs the player one."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_PAUSES = 0.02, 0.05, 0.1, 0.2, 0.4, 0.5, 0.5, 0.5, 0.5  # seconds between tries


def write_whole(path: Path, content: bytes) -> None:
    """Leaves either the old file or the new, whenever it is stopped. Raises OSError."""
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
    """Removes the file, and any draft that a crash left of it. Raises OSError."""
    _with_retries(lambda: path.unlink(missing_ok=True))
    _draft_of(path).unlink(missing_ok=True)


def _draft_of(path: Path) -> Path:
    """A plain `.tmp` could be the name of a file of the player's."""
    return path.with_name(f"{path.name}.plaguestorm-draft")


def _with_retries(change: Callable[[], object]) -> None:
    """Windows refuses to replace or remove a file while a virus scanner or a sync tool has it open."""
    for pause in _PAUSES:
        try:
            change()
            return
        except PermissionError:
            time.sleep(pause)
    change()
