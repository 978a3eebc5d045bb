"""Draws the darkness of night and the lights that shine in it."""

from game.ui.render.lighting.lighting import Lighting
from game.ui.render.lighting.lights import Glow, Light, Torch

__all__ = ["Glow", "Light", "Lighting", "Torch"]
