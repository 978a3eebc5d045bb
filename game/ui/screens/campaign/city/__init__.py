"""The screen between the missions of a campaign that is played in days, on the map of a city."""
