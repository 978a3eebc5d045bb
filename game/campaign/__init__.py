"""The rules of a campaign: its roster, its experience, and what follows each mission."""
