"""Tiled maps in: a `Board` for the rules and `Scenery` for the screen."""
