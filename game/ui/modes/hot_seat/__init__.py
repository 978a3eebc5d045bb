"""The battle screen for one or more players at one keyboard, or for bots alone."""
