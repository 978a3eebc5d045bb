"""Night, and the lights that push it back."""

from game.ui.lighting.lighting import Lighting
from game.ui.lighting.lights import Glow, Light, Torch

__all__ = ["Glow", "Light", "Lighting", "Torch"]
