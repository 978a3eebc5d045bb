"""Tiny: every roll is a test of one to three D6, passed by any 5 or 6."""
