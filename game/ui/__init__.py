"""Scenes, drawing, input and sound."""
