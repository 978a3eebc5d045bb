"""Seeded, scripted and exploring dice."""
