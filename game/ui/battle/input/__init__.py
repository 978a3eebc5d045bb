"""Turns the player's input into previews and orders."""
