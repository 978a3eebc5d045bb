"""The full screens outside a battle. None imports another: each asks the navigator for the next."""
