"""Keeps the garbage collector out of a battle's frames, without keeping the battle once it is over."""

import gc


def release() -> None:
    """Frees the last battle's pictures. Call it before making large ones."""
    gc.unfreeze()
    gc.collect()


def set_aside() -> None:
    """A full collection walks every object in the game, which takes several frames. Those made so far are exempt."""
    gc.freeze()
