"""The screens that list saves and replays."""
