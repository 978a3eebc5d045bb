"""Draws the battlefield: ground, terrain, doors, and what the fighting leaves behind."""

from game.ui.render.terrain.renderer import TerrainRenderer

__all__ = ["TerrainRenderer"]
