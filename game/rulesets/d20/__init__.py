"""One D20 at or under a skill and its ability, with Health, morale and infection."""
