"""Draws the battlefield: ground, terrain, doors, and what the fighting leaves behind."""

from game.ui.table.table import Table

__all__ = ["Table"]
