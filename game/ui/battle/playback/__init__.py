"""Plays the battle's events onto the screen, with motion, sound and the camera."""
