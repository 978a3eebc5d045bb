"""Builds a battle from a mission or scenario, and provides the interface through which people and bots play it."""
