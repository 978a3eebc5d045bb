"""Night, and the lights that push it back."""

from game.ui.render.lighting.lighting import Lighting
from game.ui.render.lighting.lights import Glow, Light, Torch

__all__ = ["Glow", "Light", "Lighting", "Torch"]
