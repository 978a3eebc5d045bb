"""`paradise`: undead with their minds back, who roll 3D6 against target numbers."""
