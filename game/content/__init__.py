"""Loads and cross-checks `assets/data/`."""
