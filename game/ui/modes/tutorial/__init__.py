"""Lessons, puzzles and first-time tips."""
