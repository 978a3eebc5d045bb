"""Holds what every screen relies on: the window, keys, sound, the theme, and the protocols of the shell."""
