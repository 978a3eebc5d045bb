"""Fire, smoke, gunfire and the other things that move but are not figures."""

from game.ui.render.effects.effects import Effects

__all__ = ["Effects"]
