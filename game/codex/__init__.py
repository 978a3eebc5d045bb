"""Builds the pages of the codex as data, from the same rules that the game plays by."""
