"""Starts a battle on its maps: from a skirmish's choices, a scenario, a lesson or a campaign."""
