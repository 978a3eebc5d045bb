"""The battle screen for lessons and puzzles."""
