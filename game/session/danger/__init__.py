"""What the undead will do to each survivor before their next turn, found by running the rules ahead on a copy."""
