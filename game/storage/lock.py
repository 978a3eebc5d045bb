"""Keeps a second copy of the game out of the user folder, where the two would overwrite each other's files."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import locket  # It is quick to import, which matters because the title screen waits for the lock.

from game.errors import BadInput
from game.language import tr
from game.paths import user_folder

WAIT_SECONDS = 1.5  # Wait this long, in case the other copy is just closing.


class AlreadyRunning(BadInput):
    def __init__(self) -> None:
        super().__init__(tr("PlagueStorm is already running. Go to its window, or close it and start again."))


@contextmanager
def user_folder_locked() -> Iterator[None]:
    """Hold the lock, or raise AlreadyRunning. The system frees it when the process ends, even if it is killed."""
    with ExitStack() as held:
        try:
            user_folder().mkdir(parents=True, exist_ok=True)
            held.enter_context(locket.lock_file(user_folder() / "running.lock", timeout=WAIT_SECONDS))
        except locket.LockError:
            raise AlreadyRunning from None
        except OSError:
            pass  # The game can be played from a folder that cannot be locked, such as a read-only one.
        yield
