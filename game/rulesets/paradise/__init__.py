"""The `paradise` ruleset: the players are undead who got their minds back, and roll 3D6 against target numbers."""
