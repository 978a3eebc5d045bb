"""Assembles a battle from a mission or scenario, and is the one door through which seats play it."""
