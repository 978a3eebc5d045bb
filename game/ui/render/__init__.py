"""Draws the world: terrain, lighting, effects and miniatures, through a camera."""
