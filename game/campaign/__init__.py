"""A squad's way from Arrival to Escape: its roster, its experience and what follows each mission."""
