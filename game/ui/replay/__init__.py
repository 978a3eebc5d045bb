"""Watching a recorded battle."""
