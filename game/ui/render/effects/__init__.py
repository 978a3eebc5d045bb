"""Draws fire, smoke, gunfire and everything else that moves but is not a figure."""

from game.ui.render.effects.effects import Effects

__all__ = ["Effects"]
