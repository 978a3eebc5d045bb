"""Draws the figures, and the marks and labels on the board."""
