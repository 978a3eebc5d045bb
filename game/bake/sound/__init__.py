"""Synthesises every sound into `assets/sounds/`."""

from game.bake.sound.catalogue import bake

__all__ = ["bake"]
