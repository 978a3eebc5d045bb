"""Runs the main loop, and leads from each screen to the next."""
