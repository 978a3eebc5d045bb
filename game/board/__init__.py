"""Inches, terrain, sight and paths."""
