"""Loads Tiled maps, as a `Board` for the rules and `Scenery` for the screen."""
