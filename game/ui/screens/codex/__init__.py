"""The codex on screen."""
