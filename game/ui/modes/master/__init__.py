"""The battle screen for a person in the Zombie Master's seat."""
