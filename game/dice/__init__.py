"""Dice that are seeded or scripted for play, and dice that try every roll to give exact odds."""
