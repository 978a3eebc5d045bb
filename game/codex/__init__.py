"""The codex as data: every page under one ruleset, made from the rules that are played."""
